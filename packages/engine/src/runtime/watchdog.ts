import { type Message, sumValues } from "@tuplescope/core";
import { type Termination, terminationMessages } from "@tuplescope/metrics";
import { hasCycle, type Topology } from "@tuplescope/topology";
import { engineMessages } from "../model/messages";
import type { RuntimeComponent } from "../model/runtime-component";
import { createEndlessTicksTermination } from "../model/tick-observer";
import type { Acker } from "./acker";
import type { Activity } from "./activity";
import type { SpoutExecutor, TupleLimit } from "./spout-executor";
import { checkTrialLimits, type TrialLimits } from "./trial-limits";

/** The limits at which `tuplescope run` stops a non-terminating design. */
export const DEFAULT_RUN_LIMITS = {
  maxTuples: 1_000_000,
  maxStepsWithoutInput: 20_000_000,
  maxTicksWithoutInput: 10_000,
  maxIdlePolls: 100_000,
  /** Replays without an ack: `base`, plus `perTuple` for each input tuple. */
  maxReplaysWithoutAck: { base: 100_000, perTuple: 20 },
} as const;

const CHECK_INTERVAL_STEPS = 65_536;

interface WatchdogContext {
  topology: Topology;
  components: ReadonlyMap<string, RuntimeComponent>;
  acker: Acker;
  spoutExecutor: SpoutExecutor;
  stepCount: number;
  deadlock: Message | undefined;
}

/** Detects termination. Checks only at fixed step counts, after timers and when idle, so `advance` has no effect. */
export class Watchdog {
  nextCheckStep = CHECK_INTERVAL_STEPS;
  private lastInput = { tupleCount: 0, idlePollCount: 0 };
  private lastProgress = { step: 0, ackedCount: 0, replayCount: 0 };
  /** The fewest tuples that each component has had queued since the last new tuple. */
  private readonly minQueuedCounts = new Map<RuntimeComponent, number>();
  private firstIdleState: { tupleCount: number; tickCount: number } | undefined = undefined;
  private readonly hasCycle: boolean;

  constructor(
    private readonly run: WatchdogContext,
    private readonly activity: Activity,
    private readonly tupleLimit: TupleLimit | undefined,
    private readonly trialLimits: TrialLimits | undefined,
  ) {
    this.hasCycle = hasCycle(run.topology);
  }

  /** Terminates a run that has a `tupleLimit` after too many steps without progress, or idle `nextTuple` calls. */
  checkProgress(): Termination | undefined {
    const { run } = this;
    if (run.stepCount < this.nextCheckStep) return undefined;
    this.nextCheckStep += CHECK_INTERVAL_STEPS;
    const trialTermination = this.trialLimits && checkTrialLimits(this.trialLimits, run);
    if (trialTermination) return trialTermination;
    if (!this.tupleLimit) return undefined;

    const { newTupleCount, idlePollCount } = run.spoutExecutor;
    if (newTupleCount > this.lastInput.tupleCount) {
      this.lastInput = { tupleCount: newTupleCount, idlePollCount };
      this.minQueuedCounts.clear();
    }
    const { maxIdlePolls, maxStepsWithoutInput } = { ...DEFAULT_RUN_LIMITS, ...this.tupleLimit };
    if (idlePollCount - this.lastInput.idlePollCount >= maxIdlePolls)
      return { reason: "bound", message: terminationMessages.idleSpout({ pollCount: maxIdlePolls }) };

    const tasks = [...run.components.values()].flatMap((component) => component.tasks);
    const ackedCount = sumValues(tasks.map(({ ackedTreeCount }) => ackedTreeCount));
    const replayCount = sumValues(tasks.map(({ replayed }) => replayed));
    if (this.updateMinQueuedCounts() || ackedCount > this.lastProgress.ackedCount)
      this.lastProgress = { step: run.stepCount, ackedCount, replayCount };
    const { base, perTuple } = DEFAULT_RUN_LIMITS.maxReplaysWithoutAck;
    const futileReplayCount = replayCount - this.lastProgress.replayCount;
    if (futileReplayCount > base + perTuple * newTupleCount)
      return { reason: "bound", message: engineMessages.endlessReplays({ replayCount: futileReplayCount }) };
    if (run.stepCount - this.lastProgress.step < maxStepsWithoutInput) return undefined;
    // Without a cycle or replays, the remaining work is finite.
    if (!this.hasCycle && replayCount === this.lastProgress.replayCount) return undefined;
    const createMessage = this.hasCycle ? engineMessages.endlessCycle : engineMessages.endlessReplaysOrTicks;
    return { reason: "bound", message: createMessage({ stepCount: maxStepsWithoutInput }) };
  }

  /** Returns undefined if any work remains, or if a tick or a timeout can still produce some. */
  checkIdleTermination(): Termination | undefined {
    const { run, activity } = this;
    if (activity.isBusy) return undefined;
    const { deadlock } = run;
    if (deadlock) return { reason: "stalled", message: deadlock };
    if (activity.isAwaitingTimeout) return undefined;
    if (activity.isAwaitingTick) return this.checkTickCycle();
    // Only ticks remain in the queues.
    for (const { executors } of run.components.values()) for (const executor of executors) executor.discardQueue();
    if (run.spoutExecutor.isLimitReached) {
      const message = terminationMessages.tupleLimitReached({ tupleCount: this.tupleLimit!.maxTuples });
      return { reason: "bound", message };
    }
    for (const { component, tasks } of run.components.values())
      if (tasks.some(({ tickObserver }) => tickObserver?.mayHoldWork))
        return createEndlessTicksTermination(component.id);
    const pendingCount = run.acker.pending;
    if (pendingCount === 0) return { reason: "complete" };
    return { reason: "stalled", message: terminationMessages.pendingForever({ pendingCount }) };
  }

  /** In a cycle, what a tick releases can return as work for the next tick. */
  private checkTickCycle(): Termination | undefined {
    if (!this.hasCycle || !this.tupleLimit) return undefined;
    const { components, spoutExecutor } = this.run;
    const tupleCount = spoutExecutor.newTupleCount;
    const tickCount = Math.max(...components.values().map(({ tasks }) => tasks[0]!.ticks));
    if (this.firstIdleState?.tupleCount !== tupleCount) this.firstIdleState = { tupleCount, tickCount };
    const { maxTicksWithoutInput } = DEFAULT_RUN_LIMITS;
    if (tickCount - this.firstIdleState.tickCount < maxTicksWithoutInput) return undefined;
    return { reason: "bound", message: engineMessages.endlessTickCycle({ tickCount: maxTicksWithoutInput }) };
  }

  /** Returns true if a component's queues are shorter than at any earlier check since the last new tuple. */
  private updateMinQueuedCounts(): boolean {
    let hasNewMinimum = false;
    for (const component of this.run.components.values()) {
      const queuedCount = sumValues(component.executors.map(({ queuedTupleCount }) => queuedTupleCount));
      if (queuedCount >= (this.minQueuedCounts.get(component) ?? Number.POSITIVE_INFINITY)) continue;
      this.minQueuedCounts.set(component, queuedCount);
      hasNewMinimum = true;
    }
    return hasNewMinimum;
  }
}
