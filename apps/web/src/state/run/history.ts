import { sumValues } from "@tuplescope/core";
import type { HistoryPoint } from "@tuplescope/metrics";
import type { Snapshot } from "@tuplescope/protocol";
import { createStorageEntry } from "../../ui/platform/web-storage";

const SNAPSHOTS_PER_POINT = 3;
const MAX_HISTORY_POINTS = 600;
/** Limits the stored history to about 1 MB, counted in components times points. */
const MAX_STORED_TOTALS = 12_000;

const storedHistory = createStorageEntry<{ runId: string; points: HistoryPoint[] }>("sessionStorage", "history");

let points: HistoryPoint[] = [];
let snapshotCount = 0;

export const getHistoryPoints = (): readonly HistoryPoint[] => points;

export function resetHistory(): void {
  points = [];
  snapshotCount = 0;
}

/** Stores the history of the run `runId` for `restoreHistory`. A large history is thinned evenly. */
export function storeHistory(runId: string | undefined): void {
  const stride = Math.ceil((points.length * (points[0]?.components.length ?? 0)) / MAX_STORED_TOTALS);
  storedHistory.set(runId ? { runId, points: points.filter((_, index) => index % stride === 0) } : undefined);
}

/** Loads the history that this tab stored before a reload, if it belongs to the run `runId`. */
export function restoreHistory(runId: string): void {
  const stored = storedHistory.get();
  if (stored?.runId === runId) points = stored.points;
}

export function recordHistory({ timeMs, components, status }: Snapshot): void {
  if (snapshotCount++ % SNAPSHOTS_PER_POINT !== 0 && status === "running") return;
  const point: HistoryPoint = {
    timeMs,
    components: components.map(({ executed, emitted, queued, acked, latencyMs, topic }) => ({
      executed: sumValues(executed),
      emitted: sumValues(emitted),
      queued: sumValues(queued),
      acked: sumValues(acked),
      latencyMs,
      ...(topic && { lag: sumValues(topic.lags) }),
    })),
  };
  // Discard points at or after `timeMs`, which exist after a step back.
  points = [...points.filter((existingPoint) => existingPoint.timeMs < timeMs).slice(1 - MAX_HISTORY_POINTS), point];
}
