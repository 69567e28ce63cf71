import { formatMessage } from "@tuplescope/core";
import { formatEdgeName, hasCustomGrouping, type ResolvedComponent, type ResolvedEdge } from "@tuplescope/topology";
import { useDesign } from "../../state/design/store";
import { useUi } from "../../state/view/store";
import TaskInspector from "../../workbench/inspector/TaskInspector";
import { useFocusedEdge } from "../../workbench/panel/focus";
import AdviceSection from "../analysis/AdviceSection";
import { watchPageTexts as texts } from "./messages";
import { RecordedKeyRoute } from "./RecordedKeyRoute";

function describeGrouping({ source, groupingDefinition }: ResolvedEdge): string {
  if (hasCustomGrouping(source)) return source.imported?.className ?? texts.customGrouping();
  const grouping = formatMessage(groupingDefinition.label);
  return groupingDefinition.keyed && source.fields
    ? texts.keyedGrouping({ grouping, fields: { sequence: source.fields } })
    : grouping;
}

function Header({ kind, title, detail }: { kind: string; title: string; detail: string | undefined }) {
  return (
    <header>
      <span className="caption">{kind}</span>
      <h2>{title}</h2>
      <p className="muted">{detail}</p>
    </header>
  );
}

function ComponentDetails({ component: { id, definition, source } }: { component: ResolvedComponent }) {
  return (
    <>
      <Header kind={texts[definition!.kind]()} title={id} detail={source.imported?.className} />
      <AdviceSection component={id} />
    </>
  );
}

function EdgeDetails({ edge }: { edge: ResolvedEdge }) {
  return (
    <>
      <Header kind={texts.edge()} title={formatEdgeName(edge.source)} detail={describeGrouping(edge)} />
      <AdviceSection component={edge.source.to} />
    </>
  );
}

/** Shows the selected task or component, or else the edge that the views show. */
export function WatchInspector() {
  const task = useUi((state) => state.task);
  const selectedId = useUi((state) => state.selection.components[0]);
  const component = useDesign((state) => state.topology.components.get(selectedId ?? ""));
  const edge = useFocusedEdge();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: its content must be scrollable by keyboard
    <aside className="inspector watch-inspector" aria-label={texts.inspector()} tabIndex={0}>
      {component && task !== undefined ? (
        <>
          <TaskInspector component={component} task={task} />
          <AdviceSection component={component.id} />
        </>
      ) : (
        <>
          {component ? <ComponentDetails component={component} /> : edge && <EdgeDetails edge={edge} />}
          {edge && (!component || edge.to === component) && <RecordedKeyRoute edge={edge} />}
          {!component && <p className="hint">{texts.hint()}</p>}
        </>
      )}
    </aside>
  );
}
