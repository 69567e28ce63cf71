import { type Bolt, FailedException } from "@tuplescope/components";
import type { Value } from "@tuplescope/core";
import type { Anchor } from "../model/anchors";
import type { Executor } from "../model/executor";
import { Hop } from "../model/hop";
import { type ReceiveQueue, TICK } from "../model/receive-queue";
import type { Scheduler } from "../scheduling/scheduler";
import type { Acker } from "./acker";
import type { Activity } from "./activity";
import type { ConsoleRecorder } from "./console-recorder";
import type { Emitter } from "./emitter";
import type { Tracer } from "./tracer";

/** The loop of Storm's BoltExecutor: executes the tuples and ticks in the receive queue, in order. */
export class BoltExecutor {
  /** Reusable buffer for the values of the tuple being executed. */
  private readonly values: Value[];

  constructor(
    private readonly emitter: Emitter,
    private readonly scheduler: Scheduler,
    private readonly tracer: Tracer,
    private readonly console: ConsoleRecorder,
    private readonly acker: Acker,
    private readonly activity: Activity,
    maxFieldCount: number,
  ) {
    this.values = Array(maxFieldCount).fill(null);
  }

  /** Executes the oldest tuple in `queue`, which must not be empty, on `executor`. */
  runStep(executor: Executor, queue: ReceiveQueue<Anchor | Hop>): void {
    const { emitter, values, scheduler } = this;
    const { runtimeComponent } = executor;
    const inputIndex = queue.peekInputIndex();
    emitter.pendingTuple = undefined;
    if (inputIndex === TICK) {
      this.runTickStep(executor);
      return;
    }
    const slot = queue.shift();
    const task = runtimeComponent.tasks[queue.getTargetIndex(slot)]!;
    const metadata = queue.takeMetadata(slot);
    const hop = metadata !== undefined && metadata instanceof Hop ? metadata : undefined;
    const anchor = hop === undefined ? (metadata as Anchor | undefined) : hop.anchor;
    if (queue.size >= scheduler.queueSize) scheduler.handleFreedSlot(executor);
    emitter.task = task;
    emitter.inputAnchor = anchor;

    const runtimeEdge = runtimeComponent.inputs[inputIndex]!;
    const sourceTaskId = queue.getSourceTaskId(slot);
    const hash = runtimeEdge.sharesHash ? queue.getHash(slot) : undefined;
    for (let i = 0; i < runtimeEdge.fieldCount; i++) values[i] = queue.getValue(slot, i);
    task.executed++;
    emitter.hop =
      hop === undefined && !this.tracer.tracesAllTuples
        ? undefined
        : this.tracer.recordExecution(hop, runtimeEdge, sourceTaskId, task, values, scheduler.nowUs);
    if (emitter.hop !== undefined || this.console.selectedIds !== undefined)
      this.console.recordExecution(emitter.hop, runtimeEdge, sourceTaskId, task, values, scheduler.nowUs);
    try {
      (task.logic as Bolt).execute(values, runtimeEdge.input, sourceTaskId, hash);
    } catch (error) {
      if (!(error instanceof FailedException)) throw error;
      emitter.failInput();
    }
    if (anchor !== undefined && emitter.pendingTuple === undefined) this.acker.ack(anchor, executor);
  }

  /** Delivers the tick at the head of the queue to one task. The tick is dequeued with the executor's last task. */
  private runTickStep(executor: Executor): void {
    const { emitter, scheduler } = this;
    const task = executor.tasks[executor.nextTaskIndex]!;
    if (++executor.nextTaskIndex === executor.tasks.length) {
      executor.nextTaskIndex = 0;
      executor.dequeueTick();
      if (executor.queue.size >= scheduler.queueSize) scheduler.handleFreedSlot(executor);
    }
    const { tickObserver } = task;
    // A bolt that emits on every tick would keep its subscribers busy forever, so its ticks end with its work.
    if (tickObserver?.hasEmittedOnLastTick && this.activity.isDrained(task.runtimeComponent)) return;
    task.invocationCount++;
    emitter.task = task;
    emitter.inputAnchor = undefined;
    emitter.hop = this.tracer.recordTick(task);
    if (tickObserver) tickObserver.runTick();
    else (task.logic as Bolt).tick?.();
  }
}
