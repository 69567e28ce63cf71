import { createEndlessTicksTermination, engineMessages, GRACE_PERIOD_TICKS } from "@tuplescope/engine";
import { type Termination, terminationMessages } from "@tuplescope/metrics";
import { getMaxSpoutPending, getSettings, hasCycle } from "@tuplescope/topology";
import type { StormRunMetrics, StormTaskMetrics } from "../metrics";
import { messages } from "./messages";

export const CHECK_INTERVAL_MS = 100;

/** Timeouts are measured in checks, not wall-clock time, so that a system suspend is not detected as a stall. */
export const toCheckCount = (seconds: number) => (seconds * 1000) / CHECK_INTERVAL_MS;
const FINAL_ACK_TIMEOUT_CHECKS = toCheckCount(5);
const ACK_TIMEOUT_CHECKS = toCheckCount(15);
const STALL_TIMEOUT_SECS = 60;

/** The built-in engine's non-termination limits, scaled to the throughput of a Storm run. */
const MAX_STEPS_WITHOUT_INPUT = 1_000_000;
const MAX_IDLE_POLLS = 10_000;

const isStopped = ({ counters }: StormTaskMetrics) => counters.stopReason !== undefined;

/** Detects the termination of a run. Storm itself runs a topology until it is killed. */
export class Watchdog {
  private readonly spouts: StormTaskMetrics[];
  private readonly maxTickSecs: number;
  private readonly hasCycle: boolean;
  private progress = { signature: "", unchangedChecks: 0 };
  private lastInput = { tupleCount: 0, handledCount: 0, quiescentChecks: 0 };

  constructor(
    private readonly metrics: StormRunMetrics,
    private readonly mustTerminate: boolean,
  ) {
    this.spouts = [...metrics.tasks.values()].filter(({ isSpout }) => isSpout);
    this.maxTickSecs = Math.max(0, ...metrics.topology.design.components.map(({ tickSecs }) => tickSecs ?? 0));
    this.hasCycle = hasCycle(metrics.topology);
  }

  /** True if the spouts will emit nothing more, and all that they emitted has been executed. */
  get hasInputEnded(): boolean {
    return this.spouts.every(isStopped) && this.metrics.pendingCount === 0 && this.metrics.isQuiescent;
  }

  /** Call it every `CHECK_INTERVAL_MS`. */
  checkTermination(): Termination | undefined {
    const { metrics } = this;
    const { isQuiescent, pendingCount, handledCount } = metrics;
    const executedCount = metrics.sumOverTasks(({ executed }) => executed);
    const tupleCount = metrics.sumOverTasks(({ isSpout, emitted, replayed }) => (isSpout ? emitted - replayed : 0));
    // While the topology is quiescent, executions caused by ticks do not count as progress.
    const signature = `${tupleCount} ${pendingCount} ${this.maxTickSecs > 0 && isQuiescent ? "" : executedCount}`;
    this.progress = {
      signature,
      unchangedChecks: signature === this.progress.signature ? this.progress.unchangedChecks + 1 : 0,
    };
    if (tupleCount > this.lastInput.tupleCount) this.lastInput = { tupleCount, handledCount, quiescentChecks: 0 };
    return (
      (isQuiescent ? this.checkQuiescentRun(tupleCount) : this.checkBusyRun()) ??
      (this.mustTerminate ? this.checkNonTermination() : undefined)
    );
  }

  private checkQuiescentRun(tupleCount: number): Termination | undefined {
    const { pendingCount, tasks, executors, topology } = this.metrics;
    const { design } = topology;
    if (tasks.values().some(({ counters }) => counters.awaitsTick)) return this.checkTickCycle();
    if (this.spouts.every(isStopped)) {
      if (this.spouts.some(({ counters }) => counters.stopReason === "quota")) {
        return pendingCount === 0 || this.progress.unchangedChecks > FINAL_ACK_TIMEOUT_CHECKS
          ? { reason: "bound", message: terminationMessages.tupleLimitReached({ tupleCount }) }
          : undefined;
      }
      const releasingTask = tasks.values().find(({ counters }) => counters.mayHoldWork);
      if (releasingTask) return createEndlessTicksTermination(releasingTask.component.id);
      if (pendingCount === 0) return { reason: "complete" };
    }
    const areSpoutsBlocked = executors.every(({ tasks, pending }) => {
      const maxPending = getMaxSpoutPending(design, tasks[0]!.component.source) ?? Number.POSITIVE_INFINITY;
      return tasks.every((task) => !task.isSpout || isStopped(task)) || pending >= maxPending * tasks.length;
    });
    const timeoutChecks = Math.max(ACK_TIMEOUT_CHECKS, toCheckCount(GRACE_PERIOD_TICKS * this.maxTickSecs));
    const { messageTimeouts } = getSettings(design);
    if (messageTimeouts || !areSpoutsBlocked || this.progress.unchangedChecks < timeoutChecks) return undefined;
    return { reason: "stalled", message: terminationMessages.pendingForever({ pendingCount }) };
  }

  /** In a cycle, what a tick releases can return as work for the next tick. */
  private checkTickCycle(): Termination | undefined {
    if (!this.hasCycle || !this.mustTerminate) return undefined;
    if (++this.lastInput.quiescentChecks < toCheckCount(GRACE_PERIOD_TICKS * this.maxTickSecs)) return undefined;
    return { reason: "bound", message: engineMessages.endlessTickCycle({ tickCount: GRACE_PERIOD_TICKS }) };
  }

  private checkBusyRun(): Termination | undefined {
    if (this.progress.unchangedChecks < toCheckCount(STALL_TIMEOUT_SECS)) return undefined;
    return { reason: "stalled", message: messages.stalled({ seconds: STALL_TIMEOUT_SECS }) };
  }

  private checkNonTermination(): Termination | undefined {
    const { handledCount, isQuiescent } = this.metrics;
    const activeSpouts = this.spouts.filter((spout) => !isStopped(spout));
    const areSpoutsIdle =
      activeSpouts.length > 0 && activeSpouts.every(({ counters }) => counters.idlePollCount >= MAX_IDLE_POLLS);
    if (isQuiescent && areSpoutsIdle)
      return { reason: "bound", message: terminationMessages.idleSpout({ pollCount: MAX_IDLE_POLLS }) };
    // Without a cycle or replays, the remaining work is finite.
    if (!this.hasCycle && !this.spouts.some(({ replayed }) => replayed > 0)) return undefined;
    if (handledCount - this.lastInput.handledCount < MAX_STEPS_WITHOUT_INPUT) return undefined;
    const createMessage = this.hasCycle ? engineMessages.endlessCycle : engineMessages.endlessReplaysOrTicks;
    return { reason: "bound", message: createMessage({ stepCount: MAX_STEPS_WITHOUT_INPUT }) };
  }
}
