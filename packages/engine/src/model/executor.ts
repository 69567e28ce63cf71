import type { Grouper } from "@tuplescope/components";
import { sumValues } from "@tuplescope/core";
import { type CapacityWindow, type ExecutorMetrics, type RoutedTuple, truncateValue } from "@tuplescope/metrics";
import type { Anchor, TupleTree } from "./anchors";
import { Hop } from "./hop";
import { type DequeuedTuple, ReceiveQueue, TICK } from "./receive-queue";
import type { RuntimeComponent } from "./runtime-component";
import type { RuntimeEdge } from "./runtime-edge";
import type { Task } from "./task";

export interface Route {
  runtimeEdge: RuntimeEdge;
  /** Undefined on a direct edge. */
  grouper: Grouper | undefined;
}

export interface Router {
  createRoutes(executor: Executor, streamIndex: number): Route[];
}

/** An executor or an acker, whose full queue blocks its senders. */
export interface Receiver {
  blockedSenders: Executor[];
  lastFullUs: number;
}

/** Times the steps of an executor whose steps do not all take `costUs`. */
export interface ExecutorTiming {
  /** The busy time that the executor's tasks have not counted yet. */
  readonly unrecordedBusyUs: number;
  /** Starts the work of the next step, if there is any. */
  startStep(): void;
  /** Runs the step that is due. Returns true if the executor may have more work. */
  runStep(): boolean;
  /** Cancels the work in progress. */
  stop(): void;
}

/** The tuples that an executor has dequeued for its tasks' own threads, and that are not executed yet. */
export interface ThreadPoolState {
  /** Oldest first. */
  readonly tuples: ReadonlySet<DequeuedTuple<Anchor | Hop>>;
  /** Number of `tuples` that wait for a thread or for their key. */
  readonly waitingCount: number;
  /** The time for which `waitingCount` has been positive. */
  readonly backlogUs: number;
  /** Number of `tuples` whose cost has not elapsed yet. */
  readonly runningCount: number;
}

/** One thread of a worker. A restart replaces the executor. */
export class Executor implements ExecutorMetrics {
  dueUs = 0;
  /** Breaks `dueUs` ties in scheduling order, which makes a run deterministic. */
  sequenceNumber = 0;
  /** The next node in the linked list of `ExecutorPriorityQueue`. */
  next: Executor | undefined = undefined;
  scheduled = false;
  /** False before its worker has started, and after it has stopped. */
  isRunning = false;
  readonly costUs: number;
  /** A tuple's metadata is its `Anchor`, or for a traced tuple a `Hop` that holds the anchor. */
  readonly queue: ReceiveQueue<Anchor | Hop>;
  timing: ExecutorTiming | undefined = undefined;
  /** Set for a bolt with a `concurrency` above 1. */
  threadPool: ThreadPoolState | undefined = undefined;
  /** Number of tuples and acker messages that it has sent to other workers, and not yet spent the transfer cost on. */
  remoteSendCount = 0;
  /** Set when its worker starts. */
  router: Router | undefined = undefined;
  /** The next task to get a `nextTuple` call, or the tick at the head of the queue. */
  nextTaskIndex = 0;
  /** The queue load that its worker last sent to the other workers. */
  reportedLoad = -0;

  /** Number of full queues that block this executor. */
  blockerCount = 0;
  /** The senders that are blocked on this executor's queue. */
  blockedSenders: Executor[] = [];
  /** Set while the worker's tick timer waits for `slotCount` slots of this executor's queue to be freed. */
  blockedTimer: { slotCount: number; resume(): void } | undefined = undefined;
  lastBlockedUs = Number.NEGATIVE_INFINITY;
  lastFullUs = Number.NEGATIVE_INFINITY;

  /** This field and the next two apply only to spout executors. */
  pending = 0;
  nextEmitUs: number;
  /** Tuple trees whose `ack` or `fail` callback has not been called yet. */
  settledTrees: TupleTree[] = [];

  /** The routes of the streams on which it has emitted, indexed by stream. */
  private readonly routes: (Route[] | undefined)[] = [];
  private queuedTickCount = 0;
  private windowStart: { timeUs: number; busyUs: number };

  constructor(
    readonly runtimeComponent: RuntimeComponent,
    readonly tasks: Task[],
    public worker: number,
    private readonly scheduler: { readonly nowUs: number; readonly queueSize: number },
  ) {
    this.costUs = runtimeComponent.costUs;
    this.nextEmitUs = scheduler.nowUs + (runtimeComponent.isSpout ? this.costUs : 0);
    this.queue = new ReceiveQueue(runtimeComponent.queueColumnCount, scheduler.queueSize);
    this.windowStart = { timeUs: scheduler.nowUs, busyUs: this.busyUs };
  }

  get queueLength(): number {
    return this.queue.size + (this.threadPool?.waitingCount ?? 0);
  }

  /** Includes the tuples in progress, and excludes ticks. */
  get queuedTupleCount(): number {
    return this.queue.size - this.queuedTickCount + (this.threadPool?.tuples.size ?? 0);
  }

  get backlogUs(): number | undefined {
    return this.threadPool?.backlogUs;
  }

  get inProgressCount(): number | undefined {
    return this.threadPool && this.threadPool.tuples.size - this.threadPool.waitingCount;
  }

  get isBlocked(): boolean {
    return this.blockerCount > 0;
  }

  get isFull(): boolean {
    return this.blockedSenders.length > 0;
  }

  get capacityWindow(): CapacityWindow {
    const { timeUs, busyUs } = this.windowStart;
    return { busyUs: this.busyUs - busyUs, elapsedUs: this.scheduler.nowUs - timeUs };
  }

  /** Includes the elapsed part of the step in progress. */
  private get busyUs(): number {
    const currentStepUs = this.scheduled ? Math.max(0, this.costUs - (this.dueUs - this.scheduler.nowUs)) : 0;
    return sumValues(this.tasks.map(({ busyUs }) => busyUs)) + (this.timing?.unrecordedBusyUs ?? currentStepUs);
  }

  peekQueue(limit: number): RoutedTuple[] {
    const { queue, runtimeComponent } = this;
    const tuples = [...(this.threadPool?.tuples.values() ?? [])].slice(0, limit);
    tuples.push(...queue.getOldestSlots(limit - tuples.length).map((slot) => queue.copyTuple(slot)));
    return tuples.map(({ inputIndex, sourceTaskId, targetIndex, values }) => {
      const { edge, fieldCount } = runtimeComponent.inputs[inputIndex]!;
      return {
        edge: edge.index,
        from: sourceTaskId,
        to: runtimeComponent.tasks[targetIndex]!.id,
        values: values.slice(0, fieldCount).map((value) => truncateValue(value)),
      };
    });
  }

  getRoutes(streamIndex: number): Route[] {
    this.routes[streamIndex] ??= this.router!.createRoutes(this, streamIndex);
    return this.routes[streamIndex];
  }

  resetCapacityWindow(): void {
    this.windowStart = { timeUs: this.scheduler.nowUs, busyUs: this.busyUs };
  }

  enqueueTick(): void {
    this.queue.push(TICK, 0, 0, 0, undefined);
    this.queuedTickCount++;
  }

  /** Precondition: the head of the queue is a tick. */
  dequeueTick(): void {
    this.queue.shift();
    this.queuedTickCount--;
  }

  /** Discards the work in progress and the queue, and counts each tuple in them as lost. */
  stop(): void {
    this.isRunning = false;
    for (const { targetIndex, metadata } of this.threadPool?.tuples ?? []) this.recordLoss(targetIndex, metadata);
    this.timing?.stop();
    this.discardQueue();
  }

  /** Empties the queue, and counts each tuple in it as lost. */
  discardQueue(): void {
    const { queue } = this;
    while (queue.size > 0) {
      if (queue.peekInputIndex() === TICK) this.dequeueTick();
      else this.discardSlot(queue.shift());
    }
  }

  /** Discards the emits that the tasks `senderIds` hold for this executor's full queue, and counts them as lost. */
  discardPendingEmits(senderIds: ReadonlySet<number>): void {
    this.queue.removeOverflow((slot) => {
      const isLost = senderIds.has(this.queue.getSourceTaskId(slot));
      if (isLost) this.discardSlot(slot);
      return isLost;
    });
  }

  private discardSlot(slot: number): void {
    this.recordLoss(this.queue.getTargetIndex(slot), this.queue.takeMetadata(slot));
  }

  private recordLoss(targetIndex: number, metadata: Anchor | Hop | undefined): void {
    this.runtimeComponent.tasks[targetIndex]!.lost++;
    if (metadata instanceof Hop) metadata.outcome = "lost";
  }
}
