import { Checkbox } from "@mantine/core";
import type { HopRecord, Trace } from "@tuplescope/metrics";
import { MAX_HOPS_PER_TRACE } from "@tuplescope/metrics";
import { findExecutor } from "@tuplescope/topology";
import { useEffect, useState } from "react";
import { getUnsupportedReason, useAssignment, useRun } from "../../state/run/store";
import { useRunQuery } from "../../state/run/use-run-query";
import { formatClock, formatDuration, formatTuple } from "../../ui/format";
import { EmptyState } from "./EmptyState";
import { treesTexts } from "./messages";

const MAX_LISTED_TRACES = 40;
/** Limits indentation, because a cycle in the topology produces a tree whose depth equals its size. */
const MAX_INDENT_DEPTH = 12;

/** ICU selectors cannot contain spaces. */
const formatOutcome = (outcome: (Trace | HopRecord)["outcome"]) =>
  treesTexts.outcome({ outcome: outcome.replace(" ", "_") });

function flattenTree(hop: HopRecord, depth = 0): { hop: HopRecord; depth: number }[] {
  return [{ hop, depth }, ...hop.children.flatMap((child) => flattenTree(child, depth + 1))];
}

function TupleTree({ trace }: { trace: Trace }) {
  const assignment = useAssignment();
  const formatTask = (task: number) => `${findExecutor(assignment, task)?.component} #${task}`;
  const describeHop = ({ to, from, outcome, executedMs, emittedMs }: HopRecord, depth: number) => {
    if (depth === 0) {
      const formatRoot = trace.replay ? treesTexts.replayedRoot : treesTexts.root;
      return formatRoot({ task: formatTask(from), outcome: formatOutcome(trace.outcome) });
    }
    if (to === undefined) return treesTexts.noSubscriber();
    const params = { task: formatTask(to), outcome: formatOutcome(outcome) };
    return executedMs === undefined
      ? treesTexts.hop(params)
      : treesTexts.executedHop({ ...params, duration: formatDuration(executedMs - emittedMs) });
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrollable region must be keyboard-focusable
    <ul className="tree" aria-label={treesTexts.tree()} tabIndex={0}>
      {flattenTree(trace.root).map(({ hop, depth }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: tuples have no unique key
        <li key={index} style={{ marginLeft: 16 * Math.min(depth, MAX_INDENT_DEPTH) }} data-outcome={hop.outcome}>
          <span className="mono">{formatTuple(hop.values)}</span>{" "}
          <span className="muted">{describeHop(hop, depth)}</span>
        </li>
      ))}
      {trace.hopCount > MAX_HOPS_PER_TRACE && (
        <li className="muted">{treesTexts.truncated({ limit: MAX_HOPS_PER_TRACE })}</li>
      )}
    </ul>
  );
}

function TraceBrowser({ failedOnly }: { failedOnly: boolean }) {
  const [selectedId, setSelectedId] = useState<string>();
  // The list is frozen while hovered, because its rows would otherwise move before a click during a run.
  const [frozenResult, setFrozenResult] = useState<ReturnType<typeof useRunQuery<{ type: "traces" }>>>();
  const latestResult = useRunQuery({ type: "traces", failedOnly });
  const traces = (frozenResult ?? latestResult)?.traces.slice(-MAX_LISTED_TRACES).reverse() ?? [];
  const id = selectedId ?? traces.find(({ hopCount }) => hopCount > 2)?.id ?? traces[0]?.id;
  const trace = useRunQuery(id === undefined ? undefined : { type: "trace", id });
  useEffect(() => void (trace && setSelectedId((currentId) => currentId ?? trace.id)), [trace]);
  if (traces.length === 0)
    return failedOnly && latestResult ? <EmptyState noDataText={treesTexts.noFailures()} /> : <EmptyState />;

  return (
    <div className="split">
      <ul
        className="trace-list"
        aria-label={treesTexts.list()}
        onPointerEnter={() => setFrozenResult(latestResult)}
        onPointerLeave={() => setFrozenResult(undefined)}
      >
        {traces.map(({ id: traceId, root, outcome }) => (
          <li key={traceId}>
            <button
              type="button"
              className="option"
              aria-pressed={traceId === id}
              onClick={() => setSelectedId(traceId)}
            >
              <span className="mono">{formatTuple(root.values)}</span>
              <span className="option-note">
                {outcome === "untracked" ? formatClock(root.emittedMs) : formatOutcome(outcome)}
              </span>
            </button>
          </li>
        ))}
      </ul>
      {trace ? <TupleTree trace={trace} /> : <p className="empty">{treesTexts.noSelection()}</p>}
    </div>
  );
}

export default function TreesTab() {
  const runId = useRun((state) => state.runId);
  const [failedOnly, setFailedOnly] = useState(false);
  const unsupportedReason = useRun((state) => getUnsupportedReason("traces", state));
  if (unsupportedReason) return <EmptyState noDataText={unsupportedReason} />;
  return (
    <div className="panel-view">
      <Checkbox
        className="panel-note"
        label={treesTexts.failedOnly()}
        checked={failedOnly}
        onChange={({ target }) => setFailedOnly(target.checked)}
      />
      {/* A new run or filter invalidates the selected trace. */}
      <TraceBrowser key={`${runId} ${failedOnly}`} failedOnly={failedOnly} />
    </div>
  );
}
