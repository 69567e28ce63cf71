import { NativeSelect } from "@mantine/core";
import { DEFAULT_STREAM, GROUPING_NAMES, GROUPINGS, GROUPINGS_BY_ROLE } from "@tuplescope/components";
import { formatMessage } from "@tuplescope/core";
import { getStreamName, hasCustomGrouping, type ResolvedEdge, setGrouping, updateEdge } from "@tuplescope/topology";
import { editDesign, useDesign } from "../../state/design/store";
import { features } from "../../state/registry/features";
import { FieldChips } from "../../ui/forms/FieldChips";
import { CollapsibleSection, Section } from "../../ui/Section";
import { reconnectEdge } from "../editing/actions";
import { ProblemList } from "../widgets/ProblemList";
import { Slot } from "../widgets/Slot";
import { InspectorHeader } from "./InspectorHeader";
import { KeyRoute } from "./KeyRoute";
import { inspectorTexts } from "./messages";

function EndpointFields({ edge: { index, source } }: { edge: ResolvedEdge }) {
  const components = [...useDesign((state) => state.topology.components).values()];
  const listOptionIds = (candidates: typeof components, currentId: string) => [
    ...new Set([...candidates.map(({ id }) => id), currentId]),
  ];
  const bolts = components.filter(({ definition }) => definition?.kind !== "spout");
  return (
    <div className="pair">
      <NativeSelect
        label={inspectorTexts.from()}
        data={listOptionIds(components, source.from)}
        value={source.from}
        onChange={(event) => reconnectEdge(index, { from: event.target.value })}
      />
      <NativeSelect
        label={inspectorTexts.to()}
        data={listOptionIds(bolts, source.to)}
        value={source.to}
        onChange={(event) => reconnectEdge(index, { to: event.target.value })}
      />
    </div>
  );
}

export function EdgeInspector({ edge }: { edge: ResolvedEdge }) {
  const { index, source, from, to, stream, grouping, key } = edge;
  const problems = useDesign((state) => state.problems).filter((problem) => problem.edge === index);
  const streams = [...new Set([...(from?.streams ?? []).map(({ name }) => name), getStreamName(source)])];
  const { keyed, routesBy, description } = GROUPINGS[grouping];
  const canEditScripts = features.some(({ ScriptRoute }) => ScriptRoute);
  const groupingNames = GROUPING_NAMES.filter((name) => canEditScripts || GROUPINGS[name].routesBy !== "code");
  const selectedNames = source.fields ?? key.map(({ name }) => name);
  const selectStream = (name: string) => reconnectEdge(index, { stream: name === DEFAULT_STREAM ? undefined : name });

  return (
    <>
      <InspectorHeader kind={inspectorTexts.edge()} title={`${source.from} → ${source.to}`} />
      <ProblemList problems={problems} />
      {streams.length > 1 && (
        <NativeSelect
          label={inspectorTexts.stream()}
          data={streams}
          value={getStreamName(source)}
          onChange={(event) => selectStream(event.target.value)}
        />
      )}
      <Section title={inspectorTexts.grouping()}>
        <fieldset className="pair" aria-label={inspectorTexts.grouping()}>
          {groupingNames.map((name) => (
            <button
              key={name}
              type="button"
              className="option"
              title={formatMessage(GROUPINGS[name].description)}
              aria-pressed={name === (source.grouping ?? GROUPINGS_BY_ROLE.default)}
              onClick={() => editDesign((design) => setGrouping(design, index, name))}
            >
              {formatMessage(GROUPINGS[name].label)}
            </button>
          ))}
        </fieldset>
        {!hasCustomGrouping(source) && <p className="muted">{formatMessage(description)}</p>}
      </Section>
      <Slot name="GroupingSection" edge={edge}>
        {stream && (
          <Section title={inspectorTexts.streamFieldsTitle({ id: source.from, stream: stream.name })}>
            <FieldChips
              label={inspectorTexts.fields()}
              fields={stream.fields}
              selectedNames={selectedNames}
              onChange={(fields) => editDesign((design) => updateEdge(design, index, { fields }))}
            />
            {!keyed && (
              <p className="muted">
                {routesBy === "code" ? inspectorTexts.scriptFieldsHint() : inspectorTexts.unkeyedFieldsHint()}
              </p>
            )}
          </Section>
        )}
        {from && to && key.length > 0 && (
          <Section title={inspectorTexts.routeTitle()}>
            <KeyRoute edge={edge} />
          </Section>
        )}
        <Slot name="EdgeSection" edge={edge} />
        <CollapsibleSection title={inspectorTexts.reconnect()} inUse={!from || !to}>
          <EndpointFields edge={edge} />
        </CollapsibleSection>
      </Slot>
    </>
  );
}
