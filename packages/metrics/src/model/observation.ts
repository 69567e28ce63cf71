import type { Message } from "@tuplescope/core";
import { gapMessages } from "./messages";

/** Each component's totals at `timeMs`, in design order. */
export interface HistoryPoint {
  timeMs: number;
  components: { executed: number; emitted: number; queued: number; acked: number; latencyMs: number; lag?: number }[];
}

/** A span of the run in which the tuples of some tasks were not recorded. */
export interface Gap {
  startMs: number;
  endMs: number;
  /**
   * - `restart`: the same executors were recorded again by another process.
   * - `rebalance`: they were recorded again in another assignment.
   * - `interrupted`: their recording ends early, starts late, or is missing for that span.
   * - `missing`: there is no recording of them at all.
   */
  cause: "restart" | "rebalance" | "interrupted" | "missing";
  /** In ascending order. */
  taskIds: number[];
}

/** What only a probe in the user's own topology provides. */
export interface Observation {
  /** The `host:port` of each worker, by index. Null for the worker that stands for all unrecorded ones. */
  readonly workerAddresses: readonly (string | null)[];
  /** In ascending order of `startMs`. */
  readonly gaps: readonly Gap[];
  /** Returns the recorded totals, oldest first. */
  getHistory(): HistoryPoint[];
}

export function describeGap({ startMs, endMs, cause, taskIds }: Gap): Message {
  const tasks = { taskCount: taskIds.length, firstTaskId: taskIds[0]! };
  if (cause === "missing") return gapMessages.missing(tasks);
  return gapMessages.span({ ...tasks, cause, startSecs: startMs / 1000, endSecs: endMs / 1000 });
}
