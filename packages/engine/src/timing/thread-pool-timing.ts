import type { Value } from "@tuplescope/core";
import { getConcurrency } from "@tuplescope/topology";
import type { Anchor } from "../model/anchors";
import type { Executor, ExecutorTiming, ThreadPoolState } from "../model/executor";
import type { Hop } from "../model/hop";
import { type DequeuedTuple, ReceiveQueue, TICK } from "../model/receive-queue";
import { FifoQueue } from "./fifo-queue";
import { Job } from "./job";
import { Semaphore } from "./semaphore";
import type { TimingContext } from "./timing-context";

type PooledTuple = DequeuedTuple<Anchor | Hop>;

interface FinishedTuple {
  tuple: PooledTuple;
  durationUs: number;
  workUs: number;
}

/**
 * Times an executor whose tasks each have a pool of threads. The executor dequeues while any of its threads is free.
 * A tuple then needs a permit for its key and one of its task's threads, and holds both until it has been executed.
 * At most `queueSize` tuples wait for them, so that backpressure reaches the senders.
 */
export class ThreadPoolTiming implements ExecutorTiming, ThreadPoolState {
  readonly tuples = new Set<PooledTuple>();
  waitingCount = 0;
  private readonly jobs = new Set<Job>();
  private readonly finishedTuples = new FifoQueue<FinishedTuple>();
  /** Passes one finished tuple at a time to the step runner. */
  private readonly executionQueue: ReceiveQueue<Anchor | Hop>;
  /** Keyed by task index. */
  private readonly threads: Map<number, Semaphore<PooledTuple>>;
  /** The keys that have a tuple in progress. */
  private readonly keyPermits = new Map<string, Semaphore<PooledTuple>>();
  private readonly threadCount: number;
  /** The sum of the end times of the finished tuples, minus that of the start times of all tuples in progress. */
  private timeOffsetUs = -0;
  /** The sum of the end times of the backlogs, minus that of their start times. */
  private backlogOffsetUs = -0;

  constructor(
    private readonly executor: Executor,
    private readonly context: TimingContext,
  ) {
    const { runtimeComponent, tasks } = executor;
    const concurrency = getConcurrency(runtimeComponent.component.source);
    this.threads = new Map(tasks.map(({ index }) => [index, new Semaphore(concurrency)]));
    this.threadCount = concurrency * tasks.length;
    this.executionQueue = new ReceiveQueue(runtimeComponent.queueColumnCount, 1);
  }

  get runningCount(): number {
    return this.jobs.size;
  }

  get backlogUs(): number {
    return this.backlogOffsetUs + (this.waitingCount > 0 ? this.context.scheduler.nowUs : 0);
  }

  get unrecordedBusyUs(): number {
    return (this.runningCount * this.context.scheduler.nowUs + this.timeOffsetUs) / this.threadCount;
  }

  private get hasTick(): boolean {
    const { queue } = this.executor;
    return queue.size > 0 && queue.peekInputIndex() === TICK;
  }

  private get canDequeueTuple(): boolean {
    return (
      this.executor.queue.size > 0 &&
      !this.hasTick &&
      this.tuples.size - this.waitingCount < this.threadCount &&
      this.waitingCount < this.context.scheduler.queueSize
    );
  }

  startStep(): void {
    if (this.finishedTuples.size > 0 || this.hasTick || this.canDequeueTuple)
      this.context.scheduler.scheduleStep(this.executor, 0);
  }

  runStep(): boolean {
    const { executor } = this;
    const finishedTuple = this.finishedTuples.shift();
    if (finishedTuple) this.executeTuple(finishedTuple);
    else if (this.hasTick) this.context.stepRunner.runBoltStep(executor, executor.queue)?.recordStepTimes(0, 0);
    while (this.canDequeueTuple) this.dequeueTuple();
    return true;
  }

  stop(): void {
    for (const job of this.jobs) job.cancel();
  }

  private dequeueTuple(): void {
    const { executor } = this;
    const { queue, runtimeComponent } = executor;
    const { scheduler } = this.context;
    const slot = queue.shift();
    const tuple = queue.copyTuple(slot);
    queue.takeMetadata(slot);
    this.tuples.add(tuple);
    if (this.waitingCount++ === 0) this.backlogOffsetUs -= scheduler.nowUs;
    if (queue.size >= scheduler.queueSize) scheduler.handleFreedSlot(executor);
    const key = this.getLimitedKey(tuple);
    const createPermits = () => new Semaphore<PooledTuple>(runtimeComponent.component.source.concurrencyPerKey!.limit);
    if (key === undefined || this.keyPermits.getOrInsertComputed(key, createPermits).acquire(tuple))
      this.requestThread(tuple);
  }

  private getLimitedKey({ inputIndex, targetIndex, values }: PooledTuple): string | undefined {
    const columns = this.executor.runtimeComponent.inputs[inputIndex]!.limitedKeyColumns;
    const formatPart = (value: Value) => (typeof value === "string" ? JSON.stringify(value) : String(value));
    return columns && `${targetIndex} ${columns.map((column) => formatPart(values[column] as Value))}`;
  }

  private requestThread(tuple: PooledTuple): void {
    if (this.threads.get(tuple.targetIndex)!.acquire(tuple)) this.startJob(tuple);
  }

  private startJob(tuple: PooledTuple): void {
    const { scheduler, costModel } = this.context;
    const { tasks, inputs } = this.executor.runtimeComponent;
    const { costColumn } = inputs[tuple.inputIndex]!;
    const costValue = costColumn === undefined ? undefined : tuple.values[costColumn];
    const work = costModel.takeTaskWork(tasks[tuple.targetIndex]!, costValue);
    const job = new Job(scheduler, () => {
      this.jobs.delete(job);
      this.timeOffsetUs += scheduler.nowUs;
      this.finishedTuples.push({ tuple, durationUs: scheduler.nowUs - job.startUs, workUs: work.totalUs });
      scheduler.wakeExecutor(this.executor);
    });
    this.jobs.add(job);
    if (--this.waitingCount === 0) this.backlogOffsetUs += scheduler.nowUs;
    this.timeOffsetUs -= scheduler.nowUs;
    job.start(work);
  }

  private executeTuple({ tuple, durationUs, workUs }: FinishedTuple): void {
    const { executionQueue, keyPermits } = this;
    executionQueue.pushTuple(tuple);
    this.context.stepRunner
      .runBoltStep(this.executor, executionQueue)!
      .recordStepTimes(durationUs / this.threadCount, workUs);
    this.tuples.delete(tuple);
    this.timeOffsetUs -= durationUs;

    const nextOnThread = this.threads.get(tuple.targetIndex)!.release();
    if (nextOnThread) this.startJob(nextOnThread);
    const key = this.getLimitedKey(tuple);
    if (key === undefined) return;
    const permits = keyPermits.get(key)!;
    const nextWithKey = permits.release();
    if (nextWithKey) this.requestThread(nextWithKey);
    else if (permits.usedCount === 0) keyPermits.delete(key);
  }
}
