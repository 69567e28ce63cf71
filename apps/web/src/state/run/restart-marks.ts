import type { Snapshot } from "@tuplescope/protocol";

/** How long a rebalance stays marked after its workers are back, in the run's time. */
const REBALANCE_MARK_DURATION_MS = 6000;

/**
 * Whether the tasks of `worker` are marked as restarted. A kill singles out one worker, so its mark stays until a
 * rebalance renumbers the workers. A rebalance often restarts every task, so its mark expires.
 */
export function isMarkedRestarted(snapshot: Snapshot | undefined, worker: number): boolean {
  if (!snapshot) return false;
  const { restarts, timeMs: nowMs, status } = snapshot;
  const lastRebalanceIndex = restarts.findLastIndex(({ cause }) => cause === "rebalance");
  return restarts.slice(Math.max(0, lastRebalanceIndex)).some(({ cause, workers, timeMs, downtimeMs }) => {
    const isRecent = status !== "ended" && nowMs < timeMs + downtimeMs + REBALANCE_MARK_DURATION_MS;
    return workers.includes(worker) && (cause === "killWorker" || isRecent);
  });
}
