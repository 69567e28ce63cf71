import { formatCount } from "@tuplescope/core";
import type { KeyRow } from "@tuplescope/metrics";
import { formatEdgeName, getTaskIds } from "@tuplescope/topology";
import { useDesign } from "../../state/design/store";
import { useAssignment, useRun } from "../../state/run/store";
import { useRunQuery } from "../../state/run/use-run-query";
import { isSameKey } from "../../ui/format";
import { formatRichText } from "../../ui/rich-text";
import { KeyButton } from "../widgets/KeyButton";
import { EmptyState } from "./EmptyState";
import { useFocusedEdge } from "./focus";
import { computeRowLimit, Matrix } from "./Matrix";
import { keysTexts } from "./messages";

/** Returns the Java types, the hashes and the count with its error bound, of a key that a probe recorded. */
function describeJavaKey({ java, maxError }: KeyRow): string[] | undefined {
  if (!java) return undefined;
  const types = java.types.map((type) => type.replace(/^java\.lang\./, ""));
  const error = maxError > 0 ? ` ± ${formatCount(maxError)}` : "";
  return [types.join(", "), java.hashes.join(", "), formatCount(java.count) + error];
}

export default function KeysTab() {
  const edge = useFocusedEdge();
  const componentAssignment = useAssignment().components.get(edge?.source.to ?? "");
  const followedKey = useRun((state) => state.followedKey);
  const isObserved = useDesign((state) => state.topology.isObserved);
  const detail = useRunQuery(
    edge &&
      componentAssignment && { type: "keys", edge: edge.index, limit: computeRowLimit(componentAssignment.taskCount) },
  );
  if (!edge || !componentAssignment) return <p className="empty">{keysTexts.noEdge()}</p>;
  if (isObserved && !edge.source.fields)
    return (
      <EmptyState noDataText={keysTexts.notRecorded({ edge: formatEdgeName(edge.source), bolt: edge.source.to })} />
    );
  if (!detail?.rows.length) return <EmptyState />;

  const { rows, distinct, evictionThreshold } = detail;
  const maxTasksPerKey = Math.max(...rows.map(({ counts }) => counts.filter(Boolean).length));
  return (
    <>
      <p className="panel-note">
        {formatRichText(keysTexts.spread, { edge: <b>{formatEdgeName(edge.source)}</b>, taskCount: maxTasksPerKey })}{" "}
        {evictionThreshold > 0
          ? isObserved
            ? keysTexts.sampled()
            : keysTexts.approximate({ maxError: Math.max(...rows.map(({ maxError }) => maxError)) })
          : distinct > rows.length
            ? keysTexts.truncated({ rowCount: rows.length, count: distinct })
            : keysTexts.total({ count: distinct })}
      </p>
      <Matrix
        label={keysTexts.table()}
        cornerLabel={edge.key.map(({ name }) => name).join(", ") || keysTexts.key()}
        tasks={getTaskIds(componentAssignment)}
        detailLabels={isObserved ? [keysTexts.javaType(), keysTexts.hash(), keysTexts.tupleCount()] : undefined}
        rows={rows.map((row) => ({
          id: JSON.stringify([row.key, row.hash, row.java?.types]),
          header: <KeyButton keyText={row.key} />,
          details: describeJavaKey(row),
          counts: row.counts,
          followed: isSameKey(followedKey, row.key),
        }))}
      />
    </>
  );
}
