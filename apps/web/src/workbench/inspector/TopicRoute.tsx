import { type Field, formatMessage, type Message, parseValue, type Value } from "@tuplescope/core";
import { type Assignment, getSettings, type ResolvedComponent, type ResolvedEdge } from "@tuplescope/topology";
import { useState } from "react";
import { useDesign } from "../../state/design/store";
import { useAssignment, useRun } from "../../state/run/store";
import { formMessages } from "../../ui/forms/messages";
import { TextField } from "../../ui/forms/TextField";
import { explainRoute } from "./explain-route";
import { SAMPLE_VALUES } from "./KeyRoute";
import { explainTopicHop } from "./topic/explain-topic-route";
import { topicTexts as texts, topicRouteMessages } from "./topic/messages";

/** Returns where `edge` sends the tuples whose field `keyField` has `value`. */
function describeNextHop(
  edge: ResolvedEdge,
  keyField: Field,
  value: Value,
  assignment: Assignment,
  loadAware: boolean,
): Message {
  const { keyed, routesBy } = edge.groupingDefinition;
  const hasSameKey = edge.key.length === 1 && edge.key[0]!.name === keyField.name;
  const isKnown = routesBy !== "code" && (hasSameKey || !keyed);
  return topicRouteMessages.nextHop({
    id: edge.source.to,
    destination: isKnown
      ? explainRoute(
          edge,
          edge.key.map(() => value),
          assignment,
          loadAware,
        ).destination
      : topicRouteMessages.unknownDestination(),
  });
}

/** Explains both hops of a record: from its key to a task of `spout`, and from there to each subscriber. */
export function TopicRoute({ spout, keyField }: { spout: ResolvedComponent; keyField: Field }) {
  const { name, type } = keyField;
  const assignment = useAssignment();
  const loadAware = useDesign((state) => getSettings(state.design).loadAwareShuffle);
  const followedKey = useRun((state) => state.followedKey);
  const [draft, setDraft] = useState<string>();
  const text = draft ?? followedKey?.[0] ?? SAMPLE_VALUES[type];
  const value = parseValue(text, type) ?? undefined;
  const edges = spout.outputs.filter(
    ({ to, replaced, stream }) => to && !replaced && stream?.fields.some((field) => field.name === name),
  );
  const hop = value === undefined ? undefined : explainTopicHop(spout, value, assignment);

  return (
    <>
      <TextField
        commitDelayMs={0}
        label={texts.routeTitle()}
        classNames={{ input: "mono" }}
        rightSection={<span className="muted">{name.slice(0, 12)}</span>}
        rightSectionWidth={84}
        value={text}
        error={!hop && formatMessage(formMessages.notOfType({ type }))}
        onChange={setDraft}
      />
      {hop && (
        <output className="code-block" aria-label={texts.route()}>
          {hop.steps.map(formatMessage).join("\n")}
          {edges.map((edge) => (
            <b
              key={edge.index}
            >{`\n${formatMessage(describeNextHop(edge, keyField, value!, hop.senderAssignment, loadAware))}`}</b>
          ))}
        </output>
      )}
    </>
  );
}
