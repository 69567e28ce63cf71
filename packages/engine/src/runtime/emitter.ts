import {
  ALL_TASKS,
  type Collector,
  ComponentError,
  type EmitOptions,
  LISTED_TASKS,
  type PendingTuple,
} from "@tuplescope/components";
import { hashKey, type Value } from "@tuplescope/core";
import { type Anchor, findTrees, LateAnchor, MultiAnchor } from "../model/anchors";
import type { Hop } from "../model/hop";
import { engineMessages } from "../model/messages";
import type { TupleOrigin } from "../model/receive-queue";
import type { RuntimeEdge } from "../model/runtime-edge";
import type { RetainedTuple, Task } from "../model/task";
import type { Scheduler } from "../scheduling/scheduler";
import type { Acker } from "./acker";
import type { Tracer } from "./tracer";

/** Returns the anchor of the tuples that are anchored to `tuple`, or undefined if `tuple` is not tracked. */
function getChildAnchor({ anchor, ackCount }: RetainedTuple): Anchor | undefined {
  return anchor && ackCount > 0 ? new LateAnchor(findTrees(anchor)) : anchor;
}

function getSubscriptionParams({ input, to }: RuntimeEdge) {
  return { stream: input.stream, subscriber: to.component.id };
}

/** Routes emitted tuples to the target queues. Only one task executes at a time, so all tasks share one instance. */
export class Emitter {
  /** The currently executing task. */
  task!: Task;
  /** The anchor of the current input tuple. */
  inputAnchor: Anchor | undefined = undefined;
  /** Defined while the emits of `task` are traced. */
  hop: Hop | undefined = undefined;
  pendingTuple: RetainedTuple | undefined = undefined;
  /** The origin of the current input tuple or spout emit. */
  origin: TupleOrigin | undefined = undefined;

  readonly collector: Collector = {
    emit: (values, streamIndex = 0, options) => {
      if (options === undefined && this.hop === undefined) this.emit(values, streamIndex, this.anchor, undefined);
      else this.emitWithOptions(values, streamIndex, options ?? {});
    },
    retainInput: () => this.retainInput(),
    ack: (tuple) => this.settleTuple(tuple, true),
    fail: (tuple) => this.settleTuple(tuple, false),
    hasOpenTree(tuple) {
      const { anchor } = tuple as RetainedTuple;
      return anchor !== undefined && findTrees(anchor).some(({ outcome }) => outcome === undefined);
    },
  };

  constructor(
    private readonly scheduler: Scheduler,
    private readonly acker: Acker,
    private readonly tracer: Tracer,
    /** Requires the receive queues to have a column for origins. */
    readonly propagatesOrigins: boolean,
  ) {}

  /** The default anchor for tuples that `task` emits. */
  private get anchor(): Anchor | undefined {
    if (this.inputAnchor === undefined || !this.task.runtimeComponent.anchorsEmits) return undefined;
    return this.pendingTuple === undefined ? this.inputAnchor : getChildAnchor(this.pendingTuple);
  }

  private emit(
    values: readonly Value[],
    streamIndex: number,
    anchor: Anchor | undefined,
    parentHop: Hop | undefined,
  ): void {
    const { task } = this;
    const routes = task.executor.getRoutes(streamIndex);
    for (let i = 0; i < routes.length; i++) {
      const { runtimeEdge, grouper } = routes[i]!;
      if (grouper === undefined)
        throw new ComponentError(engineMessages.regularEmitToDirectStream(getSubscriptionParams(runtimeEdge)));
      const hash = hashKey(values, runtimeEdge.keyColumns, runtimeEdge.keyTypes);
      const targetIndex = grouper.chooseTask(hash, values, task.id);
      if (targetIndex === LISTED_TASKS) {
        this.sendCopies(runtimeEdge, grouper.targetIndexes!, values, hash, anchor, parentHop);
        continue;
      }
      const keySlot = this.recordKey(runtimeEdge, hash, values, targetIndex);
      if (targetIndex !== ALL_TASKS)
        this.sendTuple(runtimeEdge, runtimeEdge.to.tasks[targetIndex]!, values, hash, keySlot, anchor, parentHop);
      else
        for (const target of runtimeEdge.to.tasks)
          this.sendTuple(runtimeEdge, target, values, hash, keySlot, anchor, parentHop);
    }
    task.emitted++;
  }

  /** Sends one copy of a tuple for each of `targetIndexes`. Its key is counted for each copy. */
  private sendCopies(
    runtimeEdge: RuntimeEdge,
    targetIndexes: readonly number[],
    values: readonly Value[],
    hash: number,
    anchor: Anchor | undefined,
    parentHop: Hop | undefined,
  ): void {
    runtimeEdge.recorder?.recordTuple(this.task, hash, values, this.scheduler.nowUs);
    for (const targetIndex of targetIndexes) {
      const keySlot = runtimeEdge.keyCounts.countTuple(hash, values, targetIndex);
      this.sendTuple(runtimeEdge, runtimeEdge.to.tasks[targetIndex]!, values, hash, keySlot, anchor, parentHop);
    }
  }

  /** Equivalent of Storm's Task.getOutgoingTasks for a direct emit. */
  private emitDirect(
    values: readonly Value[],
    streamIndex: number,
    taskId: number,
    anchor?: Anchor,
    parentHop?: Hop,
  ): void {
    const routes = this.task.executor.getRoutes(streamIndex);
    if (routes.length === 0) {
      const stream = this.getStreamName(streamIndex);
      throw new ComponentError(engineMessages.directEmitWithoutSubscribers({ taskId, stream }));
    }
    for (const { runtimeEdge, grouper } of routes) {
      const { tasks } = runtimeEdge.to;
      const target = tasks[taskId - tasks[0]!.id];
      if (target === undefined) continue;
      if (grouper !== undefined) {
        const params = { taskId, ...getSubscriptionParams(runtimeEdge) };
        throw new ComponentError(engineMessages.directEmitToRegularGrouping(params));
      }
      const hash = hashKey(values, runtimeEdge.keyColumns, runtimeEdge.keyTypes);
      const keySlot = this.recordKey(runtimeEdge, hash, values, target.index);
      this.sendTuple(runtimeEdge, target, values, hash, keySlot, anchor, parentHop);
    }
    this.task.emitted++;
  }

  /** Slow path for emits that are tracked, explicitly anchored, direct or traced. */
  private emitWithOptions(
    values: readonly Value[],
    streamIndex: number,
    { task: target, id, replay, anchors }: EmitOptions,
  ): void {
    const { task, acker, scheduler } = this;
    const parentHop = this.hop && this.tracer.recordEmit(this.hop, task, streamIndex, values, replay, scheduler.nowUs);
    if (replay) task.replayed++;
    let { anchor } = this;
    let ownedAnchor: Anchor | undefined;
    if (task.runtimeComponent.isSpout && id !== undefined) {
      const tree = acker.createTree(task, id, scheduler.nowUs);
      tree.trace = parentHop?.trace;
      if (tree.trace) tree.trace.outcome = "pending";
      ownedAnchor = tree;
      anchor = acker.ackerCount > 0 ? tree : undefined;
    } else if (anchors) {
      const parents = (anchors as RetainedTuple[]).flatMap((tuple) => getChildAnchor(tuple) ?? []);
      ownedAnchor = parents.length > 1 ? new MultiAnchor(parents) : undefined;
      anchor = ownedAnchor ?? parents[0];
    }
    if (target === undefined) this.emit(values, streamIndex, anchor, parentHop);
    else this.emitDirect(values, streamIndex, target, anchor, parentHop);
    if (ownedAnchor instanceof MultiAnchor) acker.release(ownedAnchor);
    else if (ownedAnchor) acker.ack(ownedAnchor, task.executor);
  }

  private getStreamName(streamIndex: number): string {
    return this.task.runtimeComponent.component.streams![streamIndex]!.name;
  }

  /** Records the key of one emit on `runtimeEdge`. Returns its slot in the key table, or -1 if it is not tracked. */
  private recordKey(
    { keyCounts, recorder }: RuntimeEdge,
    hash: number,
    values: readonly Value[],
    targetIndex: number,
  ): number {
    if (recorder !== undefined) recorder.recordTuple(this.task, hash, values, this.scheduler.nowUs);
    return keyCounts.countTuple(hash, values, targetIndex);
  }

  private sendTuple(
    runtimeEdge: RuntimeEdge,
    target: Task,
    values: readonly Value[],
    hash: number,
    keySlot: number,
    anchor?: Anchor,
    parentHop?: Hop,
  ): void {
    const { task, scheduler } = this;
    const receiver = target.executor;
    const { queue } = receiver;
    const metadata = parentHop ? this.tracer.recordSend(parentHop, runtimeEdge, task, target, anchor) : anchor;
    const queueSlot = queue.push(runtimeEdge.inputIndex, target.index, task.id, hash, metadata);
    // Enqueue the key table's long-lived copy, so that the new string is collected in the young generation.
    const keyColumn = keySlot < 0 ? -1 : runtimeEdge.keyColumns[0];
    for (let i = 0; i < runtimeEdge.fieldCount; i++) {
      queue.setValue(
        queueSlot,
        i,
        i === keyColumn ? runtimeEdge.keyCounts.getFirstValue(keySlot) : (values[i] as Value),
      );
    }

    if (this.propagatesOrigins) {
      queue.setOrigin(queueSlot, this.origin);
      if (this.origin) this.origin.refCount++;
    }
    if (anchor !== undefined) anchor.refCount++;
    task.transferred++;
    runtimeEdge.transferred++;
    runtimeEdge.sentCounts.addCount(task.index * runtimeEdge.to.tasks.length + target.index, 1);
    if (receiver.worker !== task.executor.worker) {
      runtimeEdge.betweenWorkers++;
      task.executor.remoteSendCount++;
    }
    if (!receiver.scheduled) {
      // Storm's Netty client drops what it cannot send to a worker that is down.
      if (receiver.isRunning) scheduler.wakeExecutor(receiver);
      else receiver.discardQueue();
    }
    if (queue.size > scheduler.queueSize) scheduler.blockSender(task.executor, receiver);
  }

  private retainInput(): RetainedTuple {
    if (!this.pendingTuple) {
      const { task, inputAnchor: anchor, hop } = this;
      this.pendingTuple = { task, anchor, hop, isSettled: false, ackCount: 0 };
      task.unacked++;
      if (anchor) task.runtimeComponent.retainedTuples.add(this.pendingTuple);
      if (hop) hop.outcome = "not acked";
    }
    return this.pendingTuple;
  }

  /** As in Storm's BoltOutputCollectorImpl, a tuple may be acked or failed any number of times. */
  private settleTuple(pendingTuple: PendingTuple, isAck: boolean): void {
    const tuple = pendingTuple as RetainedTuple;
    const { task, anchor, hop } = tuple;
    if (tuple.isSettled) task.repeatedSettleCount++;
    else task.unacked--;
    tuple.isSettled = true;
    if (isAck) tuple.ackCount++;
    else task.failed++;
    if (hop && (!isAck || hop.record?.outcome !== "failed")) hop.outcome = isAck ? "executed" : "failed";
    if (hop && !isAck) this.tracer.recordFailure(hop, task);
    if (!anchor) return;
    task.runtimeComponent.retainedTuples.delete(tuple);
    if (isAck) this.acker.ack(anchor, task.executor, tuple.ackCount);
    else this.acker.fail(anchor, task.executor);
  }

  /** Fails the current input tuple, unless the bolt has already acked or failed it explicitly. */
  failInput(): void {
    const tuple = this.retainInput();
    if (!tuple.isSettled) this.settleTuple(tuple, false);
  }
}
