import { formatPercent } from "@tuplescope/core";
import { findExecutor, formatEdgeName, getTaskIds } from "@tuplescope/topology";
import { useAssignment, useRun } from "../../state/run/store";
import { useRunQuery } from "../../state/run/use-run-query";
import { formatRichText } from "../../ui/rich-text";
import { EmptyState } from "./EmptyState";
import { useFocusedEdge } from "./focus";
import { Matrix } from "./Matrix";
import { sendersTexts } from "./messages";

const MAX_CELLS = 4096;

export default function SendersTab() {
  const edge = useFocusedEdge();
  const { components } = useAssignment();
  const counts = useRun((state) => edge && state.frame?.snapshot.edges[edge.index]);
  const detail = useRunQuery(edge && { type: "senders", edge: edge.index });
  if (!edge || !detail || !counts?.transferred) return <EmptyState />;

  const [from, to] = [components.get(edge.source.from)!, components.get(edge.source.to)!];
  const rows = detail.rows.slice(0, Math.ceil(MAX_CELLS / to.taskCount));
  const formatSender = (task: number) => sendersTexts.row({ task, worker: findExecutor(from, task)!.worker });
  return (
    <>
      <p className="panel-note">
        {formatRichText(sendersTexts.note, {
          edge: <b>{formatEdgeName(edge.source)}</b>,
          share: formatPercent(counts.betweenWorkers / counts.transferred),
          count: counts.transferred,
        })}{" "}
        {rows.length < from.taskCount && sendersTexts.truncated({ rowCount: rows.length, count: from.taskCount })}
      </p>
      <Matrix
        label={sendersTexts.table()}
        cornerLabel={sendersTexts.sender()}
        tasks={getTaskIds(to)}
        rows={rows.map((sentCounts, senderIndex) => ({
          id: String(senderIndex),
          header: formatSender(from.firstTask + senderIndex),
          counts: sentCounts,
        }))}
      />
    </>
  );
}
