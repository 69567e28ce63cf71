import { sumValues } from "@tuplescope/core";
import type { ExecutorMetrics } from "@tuplescope/metrics";
import type { StormEdgeMetrics } from "./edge-metrics";
import type { StormTaskMetrics } from "./task-metrics";

export class StormExecutorMetrics implements ExecutorMetrics {
  /** Storm's backpressure is only sampled, into `lastBlockedUs` and `lastFullUs`. */
  readonly isBlocked = false;
  readonly isFull = false;
  lastBlockedUs = Number.NEGATIVE_INFINITY;
  lastFullUs = Number.NEGATIVE_INFINITY;

  constructor(
    readonly tasks: readonly StormTaskMetrics[],
    private readonly inputs: readonly StormEdgeMetrics[],
  ) {}

  get worker(): number {
    return this.tasks[0]!.worker;
  }

  get pending(): number {
    return sumValues(this.tasks.map(({ isSpout, counters }) => (isSpout ? counters.unacked : 0)));
  }

  get queueLength(): number {
    return sumValues(this.getQueuedCounts().map(({ count }) => count));
  }

  /** Returns the number of queued tuples from each sending task, on each input. */
  getQueuedCounts(): { sender: StormTaskMetrics; count: number }[] {
    return this.inputs.flatMap((input) =>
      input.senders.map((sender) => ({
        sender,
        count: sumValues(this.tasks.map((task) => input.getQueuedCount(sender, task))),
      })),
    );
  }
}
