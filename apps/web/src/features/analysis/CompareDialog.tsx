import { NativeSelect, Tabs } from "@mantine/core";
import { DEFAULT_TRIAL_TUPLE_LIMIT, type Variant } from "@tuplescope/analysis";
import { describeProblem, formatEdgeName, getTaskCount, type ResolvedEdge } from "@tuplescope/topology";
import { useEffect, useState } from "react";
import { useDesign } from "../../state/design/store";
import { useUi } from "../../state/view/store";
import { Dialog } from "../../ui/dialogs/Dialog";
import { closeDialog } from "../../ui/dialogs/store";
import { ErrorCallout } from "../../ui/ErrorCallout";
import { analysisFeatureMessages } from "./messages";
import { SweepView } from "./SweepView";
import { compareTexts as texts } from "./texts/messages";
import { VariantsView } from "./VariantsView";
import "./analysis.css";

export type CompareView = "variants" | "sweep";

const TUPLE_LIMIT_OPTIONS = [
  { value: "", label: texts.allTuples({ count: DEFAULT_TRIAL_TUPLE_LIMIT }) },
  ...[1000, 10_000, 100_000, 1_000_000].map((tuples) => ({
    value: String(tuples),
    label: texts.firstTuples({ count: tuples }),
  })),
];

/**
 * Returns the index of the selected edge, else of an input of a selected component, else of the edge with the most
 * target tasks.
 */
function getDefaultEdgeIndex(edges: ResolvedEdge[]): number | undefined {
  const { selection } = useUi.getState();
  const defaultEdge =
    edges.find(({ index }) => selection.edges.includes(index)) ??
    edges.find(({ source }) => selection.components.includes(source.to)) ??
    edges.toSorted((a, b) => getTaskCount(b.to!.source) - getTaskCount(a.to!.source))[0];
  return defaultEdge?.index;
}

export default function CompareDialog(props: { view: CompareView }) {
  const [{ design, topology, problems }] = useState(useDesign.getState);
  const edges = topology.edges.filter(({ replaced, from, to }) => !replaced && from && to);
  const [index, setIndex] = useState(() => getDefaultEdgeIndex(edges));
  const [view, setView] = useState(props.view);
  const [tupleLimitText, setTupleLimitText] = useState("");
  const [variantsByEdge, setVariantsByEdge] = useState(new Map<number, Variant[]>());
  // The metrics describe the design at the time the dialog opened, and another tab can modify the design.
  useEffect(() => useDesign.subscribe((state) => state.design !== design && closeDialog()), [design]);

  const edge = edges.find((candidateEdge) => candidateEdge.index === index);
  const error = problems.find(({ severity }) => severity === "error");
  if (error || !edge) {
    return (
      <Dialog title={texts.title()}>
        <ErrorCallout
          message={
            error
              ? analysisFeatureMessages.notRunnable({ cause: describeProblem(error, design) })
              : analysisFeatureMessages.noEdge()
          }
        />
      </Dialog>
    );
  }
  const viewProps = { design, edge, tuples: Number(tupleLimitText) || undefined };
  const key = `${index} ${tupleLimitText}`;
  return (
    <Dialog title={texts.title()} size={1240} yOffset="2dvh" xOffset="1vw" className="compare">
      <Tabs variant="none" value={view} onChange={(nextView) => setView(nextView as CompareView)} keepMounted={false}>
        <div className="panel-bar compare-bar">
          <Tabs.List aria-label={texts.views()}>
            <Tabs.Tab value="variants">{texts.variants()}</Tabs.Tab>
            <Tabs.Tab value="sweep">{texts.sweep()}</Tabs.Tab>
          </Tabs.List>
          <NativeSelect
            label={texts.edge()}
            data={edges.map((candidateEdge) => ({
              value: String(candidateEdge.index),
              label: formatEdgeName(candidateEdge.source),
            }))}
            value={index}
            onChange={(event) => setIndex(Number(event.target.value))}
          />
          <NativeSelect
            label={texts.input()}
            data={TUPLE_LIMIT_OPTIONS}
            value={tupleLimitText}
            onChange={(event) => setTupleLimitText(event.target.value)}
          />
        </div>
        <Tabs.Panel value="variants">
          <VariantsView
            key={key}
            {...viewProps}
            variants={variantsByEdge.get(edge.index)}
            onChange={(variants) => setVariantsByEdge(new Map(variantsByEdge).set(edge.index, variants))}
          />
        </Tabs.Panel>
        <Tabs.Panel value="sweep">
          <SweepView key={key} {...viewProps} />
        </Tabs.Panel>
      </Tabs>
    </Dialog>
  );
}
