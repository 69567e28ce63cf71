import type { Spout } from "@tuplescope/components";
import { sumValues } from "@tuplescope/core";
import { type InputRecording, type TreeOutcome, US_PER_MS, US_PER_SECOND } from "@tuplescope/metrics";
import { isUnboundedSpout } from "@tuplescope/topology";
import type { TupleTree } from "../model/anchors";
import type { Executor } from "../model/executor";
import type { RuntimeComponent } from "../model/runtime-component";
import type { Task } from "../model/task";
import type { Scheduler } from "../scheduling/scheduler";
import type { Emitter } from "./emitter";
import { BATCH_INTERVAL_US, TopicTimers } from "./topic-timers";
import type { Tracer } from "./tracer";

/** The sleep duration of Storm's spout wait strategy after a `nextTuple` call that emits nothing. */
const IDLE_WAIT_US = US_PER_MS;

export interface TupleLimit {
  maxTuples: number;
  /** If true, the limit does not apply to spouts with finite input. */
  unboundedOnly: boolean;
  /** Overrides `DEFAULT_RUN_LIMITS.maxStepsWithoutInput`. */
  maxStepsWithoutInput?: number;
}

/** Returns true if an unfinished task of the same executor has emitted less than `task`, relative to their shares. */
function isAheadOfShare(task: Task, taskShares: number[]): boolean {
  const getProgress = ({ emitted, index }: Task) => (taskShares[index] ? emitted / taskShares[index] : 0);
  return task.executor.tasks.some((other) => !other.finished && getProgress(other) < getProgress(task));
}

/** The loop of Storm's SpoutExecutor: delivers acks and fails, then calls `nextTuple` on the next task. */
export class SpoutExecutor {
  /** False while a rebalance is pending. */
  active = true;
  isLimitReached = false;
  /** True once a task has been stopped by its quota or by a full recording. */
  isInputTruncated = false;
  /** Number of emitted tuples, excluding replays. */
  newTupleCount = 0;
  idlePollCount = 0;
  readonly topicTimers: TopicTimers;
  private limitedTupleCount = 0;

  constructor(
    private readonly emitter: Emitter,
    private readonly scheduler: Scheduler,
    private readonly tracer: Tracer,
    private readonly tupleLimit: TupleLimit | undefined,
    private readonly recording: InputRecording | undefined,
  ) {
    this.topicTimers = new TopicTimers(scheduler, emitter, this);
  }

  /** Runs one step of `executor`. Returns true if a tuple was emitted. */
  runStep(executor: Executor): boolean {
    const { emitter, newTupleCount } = this;
    const { taskShares } = executor.runtimeComponent;
    emitter.inputAnchor = undefined;
    emitter.hop = this.tracer.getRootHop();
    let emittedCount = executor.settledTrees.length > 0 ? this.deliverAcksAndFails(executor) : 0;

    for (let attemptCount = 0; attemptCount < executor.tasks.length && this.canEmit(executor); attemptCount++) {
      const task = executor.tasks[executor.nextTaskIndex]!;
      if (++executor.nextTaskIndex === executor.tasks.length) executor.nextTaskIndex = 0;
      if (task.finished || (taskShares !== undefined && isAheadOfShare(task, taskShares))) continue;
      const newEmitCount = this.callNextTuple(task);
      emittedCount += newEmitCount;
      if (newEmitCount > 0 || !task.finished) break;
    }
    this.applyRateAndTupleLimits(executor, emittedCount, this.newTupleCount > newTupleCount);
    return emittedCount > 0;
  }

  /**
   * Calls the outstanding `ack` and `fail` callbacks of an executor that is about to stop. Storm has called them by
   * then, whereas a spout with a rate takes its next step only when its next tuple is due.
   */
  flushAcksAndFails(executor: Executor): void {
    this.emitter.inputAnchor = this.emitter.hop = undefined;
    this.deliverAcksAndFails(executor);
  }

  hasWork(executor: Executor): boolean {
    return (
      executor.settledTrees.length > 0 || (this.canEmit(executor) && executor.tasks.some((task) => !task.finished))
    );
  }

  /** Counts the outcome of `tree`, and schedules the call to its spout's `ack` or `fail`. */
  enqueueSettledTree(spout: Task, tree: TupleTree, outcome: TreeOutcome): void {
    if (outcome === "acked") {
      spout.ackedTreeCount++;
      spout.latencyUs += this.scheduler.nowUs - tree.createdUs;
    } else {
      spout.failed++;
      if (outcome === "timed out") spout.timedOut++;
    }
    spout.executor.settledTrees.push(tree);
    this.scheduler.wakeExecutor(spout.executor);
  }

  admitsRecord(spout: RuntimeComponent, recordCount: number): boolean {
    if (this.isLimitReached && this.isLimited(spout)) return false;
    const isTruncated = recordCount >= spout.topic!.recordQuota || !!this.recording?.isTruncated;
    this.isInputTruncated ||= isTruncated;
    return !isTruncated;
  }

  countRecord(spout: RuntimeComponent, isProduced: boolean): void {
    if (isProduced) this.countLimitedTuples(spout, 1);
    else this.idlePollCount++;
  }

  private countLimitedTuples(spout: RuntimeComponent, tupleCount: number): void {
    if (!this.isLimited(spout)) return;
    this.limitedTupleCount += tupleCount;
    this.isLimitReached = this.limitedTupleCount >= this.tupleLimit!.maxTuples;
  }

  private isLimited({ component }: RuntimeComponent): boolean {
    return !!this.tupleLimit && (!this.tupleLimit.unboundedOnly || isUnboundedSpout(component));
  }

  private canEmit(executor: Executor): boolean {
    const { runtimeComponent } = executor;
    // The tuple limit stops a topic's producers, and its tasks read what remains.
    if (!this.active || (this.isLimitReached && !runtimeComponent.topic && this.isLimited(runtimeComponent)))
      return false;
    // Storm pools `maxPending` across an executor's tasks, and checks it once per round-robin pass.
    return executor.nextTaskIndex > 0 || executor.pending < runtimeComponent.maxPending * executor.tasks.length;
  }

  private deliverAcksAndFails(executor: Executor): number {
    const { settledTrees, tasks } = executor;
    // A tuple emitted from `ack` or `fail` may settle immediately. Its callback is deferred to the next step.
    const settledCount = settledTrees.length;
    let emittedCount = 0;
    for (let index = 0; index < settledCount; index++) {
      const { spoutTaskId, messageId, outcome } = settledTrees[index]!;
      const task = tasks[spoutTaskId - tasks[0]!.id]!;
      const previousEmitCount = task.emitted;
      this.emitter.task = task;
      if (outcome === "acked") {
        (task.logic as Spout).ack?.(messageId);
      } else {
        task.finished = false;
        (task.logic as Spout).fail?.(messageId);
      }
      emittedCount += task.emitted - previousEmitCount;
    }
    if (settledTrees.length > settledCount) settledTrees.splice(0, settledCount);
    else while (settledTrees.pop());
    return emittedCount;
  }

  private callNextTuple(task: Task): number {
    const { emitted, replayed, tupleQuota } = task;
    if ((tupleQuota !== undefined && emitted - replayed >= tupleQuota) || this.recording?.isTruncated) {
      this.isInputTruncated = task.finished = true;
      return 0;
    }
    this.emitter.task = task;
    task.finished = task.runtimeComponent.taskShares?.[task.index] === 0 || !(task.logic as Spout).nextTuple();
    const emittedCount = task.emitted - emitted;
    this.newTupleCount += emittedCount - (task.replayed - replayed);
    if (task.runtimeComponent.topic !== undefined) this.finishTopicPoll(task, emittedCount > task.replayed - replayed);
    if (emittedCount > 0 || !task.finished) task.invocationCount++;
    if (emittedCount === 0 && !task.finished) {
      this.idlePollCount++;
      task.executor.nextEmitUs = this.scheduler.nowUs + IDLE_WAIT_US;
    }
    return emittedCount;
  }

  private finishTopicPoll(task: Task, hasNewTuple: boolean): void {
    const { topic, pacing, costUs } = task.runtimeComponent;
    if (task.finished) this.topicTimers.scheduleWakeups(task, topic!);
    if (!pacing || !hasNewTuple) return;
    pacing.lastEmitUs = this.scheduler.nowUs;
    const delayUs = pacing.lastEmitUs - topic!.getConsumer(task.index)!.lastNewRecord!.timeUs;
    pacing.lagUs = Math.max(0, delayUs - BATCH_INTERVAL_US - costUs);
  }

  private applyRateAndTupleLimits(executor: Executor, emittedCount: number, hasNewTuple: boolean): void {
    const { runtimeComponent, tasks } = executor;
    if (emittedCount === 0 || runtimeComponent.topic !== undefined) return;
    const { rate, pacing, taskShares } = runtimeComponent;
    if (pacing !== undefined) {
      const { nowUs } = this.scheduler;
      const taskCount = runtimeComponent.tasks.length;
      const rateShare = taskShares ? sumValues(tasks.map(({ index }) => taskShares[index]!)) : tasks.length / taskCount;
      // The clock has microsecond resolution. The fraction carries over, but time spent blocked is not recovered.
      const lagUs = nowUs - runtimeComponent.catchUpUs - executor.nextEmitUs;
      if (lagUs >= 1) {
        runtimeComponent.trailingLagUs += lagUs * rateShare;
        executor.nextEmitUs = nowUs - runtimeComponent.catchUpUs;
      }
      executor.nextEmitUs +=
        emittedCount * ((US_PER_SECOND / rate!) * (taskShares ? 1 / rateShare : taskCount / tasks.length));
      pacing.lastEmitUs = nowUs;
      if (hasNewTuple) {
        pacing.lagUs += runtimeComponent.trailingLagUs;
        runtimeComponent.trailingLagUs = 0;
      }
    }
    this.countLimitedTuples(runtimeComponent, emittedCount);
  }
}
