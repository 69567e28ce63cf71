import type { Bolt } from "@tuplescope/components";
import { getTickSecs, type Settings } from "@tuplescope/topology";
import type { Executor } from "../model/executor";
import type { RuntimeComponent } from "../model/runtime-component";
import type { Task } from "../model/task";
import type { Acker } from "./acker";
import type { SpoutExecutor } from "./spout-executor";

function isAwaitingTick({ tickObserver, logic }: Task): boolean {
  return tickObserver ? tickObserver.isAwaitingTick() : !!(logic as Bolt).isAwaitingTick?.();
}

function holdsWorkForTick({ component, tasks }: RuntimeComponent): boolean {
  return getTickSecs(component) > 0 && tasks.some(isAwaitingTick);
}

function isAwaitingRecord({ topic }: RuntimeComponent): boolean {
  return topic !== undefined && topic.workTimerCount > 0;
}

/** Finds the work that remains in a run. Ticks recur without end, so a queued tick is not work. */
export class Activity {
  private readonly spouts: RuntimeComponent[];
  private readonly bolts: RuntimeComponent[];

  constructor(
    components: ReadonlyMap<string, RuntimeComponent>,
    private readonly settings: Settings,
    private readonly spoutExecutor: SpoutExecutor,
    private readonly acker: Acker,
  ) {
    this.spouts = [...components.values()].filter(({ isSpout }) => isSpout);
    this.bolts = [...components.values()].filter(({ isSpout }) => !isSpout);
  }

  /** True if an executor can make progress on a tuple, or a rebalance or a worker restart is in progress. */
  get isBusy(): boolean {
    const isBoltBusy = (executor: Executor) =>
      !executor.isRunning ||
      (executor.scheduled && (executor.queuedTupleCount > 0 || executor.isFull)) ||
      !!executor.threadPool?.runningCount;
    return (
      !this.spoutExecutor.active ||
      this.spouts.some(isAwaitingRecord) ||
      this.acker.hasQueuedMessages ||
      this.spouts.some(({ executors }) => executors.some(({ isRunning, scheduled }) => !isRunning || scheduled)) ||
      this.bolts.some(({ executors }) => executors.some(isBoltBusy))
    );
  }

  /** True if a pending tree will be failed unless it is acked, which may cause a replay. */
  get isAwaitingTimeout(): boolean {
    return this.acker.pending > 0 && this.settings.messageTimeouts && !this.spoutExecutor.isLimitReached;
  }

  /** Precondition: `isBusy` is false. */
  get isAwaitingTick(): boolean {
    return this.bolts.some(holdsWorkForTick);
  }

  /** Returns true if all spouts are done, and neither `bolt` nor any bolt upstream of it has work left. */
  isDrained(bolt: RuntimeComponent): boolean {
    const { spoutExecutor } = this;
    const isSpoutActive = (executor: Executor) => !executor.isRunning || spoutExecutor.hasWork(executor);
    if (!spoutExecutor.active || this.isAwaitingTimeout || this.acker.hasQueuedMessages) return false;
    if (this.spouts.some(isAwaitingRecord)) return false;
    if (this.spouts.some(({ executors }) => executors.some(isSpoutActive))) return false;
    const upstreamBolts = new Set([bolt]);
    for (const { executors, inputs } of upstreamBolts) {
      if (executors.some(({ isRunning, queuedTupleCount }) => !isRunning || queuedTupleCount > 0)) return false;
      for (const { from } of inputs) if (!from.isSpout) upstreamBolts.add(from);
    }
    return !upstreamBolts.values().some(holdsWorkForTick);
  }
}
