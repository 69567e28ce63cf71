import { NativeSelect } from "@mantine/core";
import type { KeyRow } from "@tuplescope/metrics";
import { type ComponentAssignment, getTaskIds, type ResolvedEdge } from "@tuplescope/topology";
import { followKey } from "../../state/run/controls";
import { useAssignment, useRun } from "../../state/run/store";
import { useRunQuery } from "../../state/run/use-run-query";
import { formatKeyLabel, isSameKey } from "../../ui/format";
import { Section } from "../../ui/Section";
import { recordedKeyTexts as texts } from "./messages";

const MAX_KEYS = 50;
const MAX_LISTED_TASKS = 8;

/** Uses the hashes that the JVM computed, because the text of a Java object does not determine them. */
function listRouteSteps({ key, java }: KeyRow, { groupingDefinition }: ResolvedEdge, taskCount: number): string[] {
  const { types, valueHashes, hashes } = java!;
  const { keyed, getTaskIndex } = groupingDefinition;
  return [
    ...types.map((type, index) => texts.valueHash({ value: String(key[index]), type, hash: valueHashes[index]! })),
    ...(keyed ? hashes : []).flatMap((hash) => [
      texts.listHash({ hash }),
      ...(getTaskIndex ? [texts.floorMod({ hash, taskCount, index: getTaskIndex(hash, taskCount) })] : []),
    ]),
  ];
}

function describeDestination({ counts }: KeyRow, receiver: ComponentAssignment): string {
  const taskIds = getTaskIds(receiver).filter((_, index) => counts[index]! > 0);
  return taskIds.length > MAX_LISTED_TASKS
    ? texts.manyDestinations({ taskCount: taskIds.length })
    : texts.destination({ tasks: { sequence: taskIds.map((id) => `#${id}`) } });
}

/** Explains the route of the followed key on `edge`, or else of its heaviest. */
export function RecordedKeyRoute({ edge }: { edge: ResolvedEdge }) {
  const receiver = useAssignment().components.get(edge.source.to)!;
  const followedKey = useRun((state) => state.followedKey);
  const rows = useRunQuery({ type: "keys", edge: edge.index, limit: MAX_KEYS })?.rows ?? [];
  const row = rows.find(({ key }) => isSameKey(followedKey, key)) ?? rows[0];
  if (!row) return null;
  return (
    <Section title={texts.title()}>
      <NativeSelect
        aria-label={texts.select()}
        data={rows.map(({ key }, index) => ({ value: String(index), label: formatKeyLabel(key) }))}
        value={String(rows.indexOf(row))}
        onChange={(event) => followKey(rows[Number(event.target.value)]!.key)}
      />
      <p>{texts.count({ count: row.java!.count, maxError: row.maxError })}</p>
      <figure className="code-block" aria-label={texts.route()}>
        {`${listRouteSteps(row, edge, receiver.taskCount).join("\n")}\n`}
        <b>{describeDestination(row, receiver)}</b>
      </figure>
    </Section>
  );
}
