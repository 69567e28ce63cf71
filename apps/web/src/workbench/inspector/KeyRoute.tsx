import { Button } from "@mantine/core";
import { type FieldType, formatMessage, parseValue, type Value } from "@tuplescope/core";
import type { KeyText } from "@tuplescope/metrics";
import { getSettings, isScriptedEdge, type ResolvedEdge } from "@tuplescope/topology";
import { useState } from "react";
import { useDesign } from "../../state/design/store";
import { followKey } from "../../state/run/controls";
import { useAssignment, useRun } from "../../state/run/store";
import { useRunQuery } from "../../state/run/use-run-query";
import { isSameKey } from "../../ui/format";
import { formMessages } from "../../ui/forms/messages";
import { TextField } from "../../ui/forms/TextField";
import { Slot } from "../widgets/Slot";
import { explainRoute } from "./explain-route";
import { inspectorTexts } from "./messages";
import { explainPrecedingHop } from "./topic/explain-topic-route";

export const SAMPLE_VALUES: Record<FieldType, string> = {
  string: "the",
  int: "1",
  long: "1",
  double: "1.0",
  boolean: "true",
  object: "@00000001",
};
const MAX_SAMPLE_LENGTH = 100;

function parseKeyPart(part: string | null, type: FieldType): Value | undefined {
  return part === null || (part === "null" && type !== "string") ? null : parseValue(part, type);
}

/** Returns a whole tuple with the key `keyValues`, or undefined if the edge has no script that can be tried on one. */
function createScriptInput({ source, stream, keyColumns }: ResolvedEdge, keyValues: (Value | undefined)[]) {
  // Only a recording can produce an object, with its hash code.
  if (!isScriptedEdge(source) || stream!.fields.some(({ type }) => type === "object")) return undefined;
  return stream!.fields.map(({ type }, column) =>
    keyColumns.includes(column) ? keyValues[keyColumns.indexOf(column)] : parseValue(SAMPLE_VALUES[type], type),
  ) as Value[];
}

/** Returns the edge's most frequent key, cached per run and edge so that the input's value stays stable. */
function useMostFrequentKey(edge: number): KeyText | undefined {
  const runId = useRun((state) => state.runId);
  const [cached, setCached] = useState<{ runId: typeof runId; edge: number; key: KeyText }>();
  const key = cached?.runId === runId && cached?.edge === edge ? cached.key : undefined;
  const topKey = useRunQuery(key ? undefined : { type: "keys", edge, limit: 1 })?.rows[0]?.key;
  if (topKey && !key) setCached({ runId, edge, key: topKey });
  return key?.some((part) => part && part.length > MAX_SAMPLE_LENGTH) ? undefined : key;
}

/** Explains how `edge` routes a key, without requiring a run. Defaults to the followed key, then the most frequent. */
export function KeyRoute({ edge }: { edge: ResolvedEdge }) {
  const assignment = useAssignment();
  const loadAware = useDesign((state) => getSettings(state.design).loadAwareShuffle);
  const followedKey = useRun((state) => state.followedKey);
  const mostFrequentKey = useMostFrequentKey(edge.index);
  const [draft, setDraft] = useState<{ followedKeyAtEdit: KeyText | undefined; key: KeyText }>();

  const parseKeyParts = (keyText: KeyText) =>
    edge.key.map(({ type }, fieldIndex) => parseKeyPart(keyText[fieldIndex] ?? null, type));
  const isValidKey = (key: KeyText | undefined) =>
    key?.length === edge.key.length && !parseKeyParts(key).includes(undefined);
  const isDraftCurrent = draft?.key.length === edge.key.length && draft.followedKeyAtEdit === followedKey;
  const keyText = isDraftCurrent
    ? draft.key
    : ([followedKey, mostFrequentKey].find(isValidKey) ?? edge.key.map(({ type }) => SAMPLE_VALUES[type]));
  const values = parseKeyParts(keyText);
  const key = keyText.map((part, fieldIndex) => (values[fieldIndex] === null ? null : part));
  const topicHop = explainPrecedingHop(edge, values, assignment);
  const senderAssignment = topicHop?.senderAssignment ?? assignment;
  const route = values.includes(undefined)
    ? undefined
    : explainRoute(edge, values as Value[], senderAssignment, loadAware);
  const scriptInput = createScriptInput(edge, values);

  return (
    <>
      {edge.key.map(({ name, type }, fieldIndex) => (
        <TextField
          commitDelayMs={0}
          key={name}
          aria-label={inspectorTexts.keyPart({ field: name })}
          classNames={{ input: "mono" }}
          placeholder={keyText[fieldIndex] === null ? "null" : ""}
          rightSection={<span className="muted">{name.slice(0, 12)}</span>}
          rightSectionWidth={84}
          value={keyText[fieldIndex] ?? ""}
          error={values[fieldIndex] === undefined && formatMessage(formMessages.notOfType({ type }))}
          onChange={(text) => setDraft({ followedKeyAtEdit: followedKey, key: keyText.with(fieldIndex, text) })}
          onEnter={() => route && followKey(key)}
        />
      ))}
      {route && scriptInput && <Slot name="ScriptRoute" edge={edge} values={scriptInput} />}
      {route && !scriptInput && (
        <output className="code-block" aria-label={inspectorTexts.route()}>
          {`${[...(topicHop?.steps ?? []), ...route.steps].map(formatMessage).join("\n")}\n`}
          <b>→ {formatMessage(route.destination)}</b>
        </output>
      )}
      {route && !isSameKey(followedKey, key) && (
        <Button variant="default" className="start" onClick={() => followKey(key)}>
          {inspectorTexts.followKey()}
        </Button>
      )}
    </>
  );
}
