import type { MessageId } from "@tuplescope/components";
import type { TreeOutcome } from "@tuplescope/metrics";
import { type Anchor, findTrees, MultiAnchor, TupleTree } from "../model/anchors";
import type { Executor } from "../model/executor";
import type { Task } from "../model/task";
import type { AckerExecutor } from "../timing/acker-executor";

/** A reference count that no single ack brings to 0. */
const UNSETTLED_REF_COUNT = 2 ** 29;

export class Acker {
  pending = 0;
  /** If undefined, a message takes no time. */
  executors: readonly AckerExecutor[] | undefined = undefined;
  private head: TupleTree | undefined = undefined;
  private tail: TupleTree | undefined = undefined;
  private createdTreeCount = 0;
  private readonly tasksById: Task[] = [];
  /** The time at which each acker last started, or will start. */
  private readonly startTimesUs: Float64Array;

  constructor(
    readonly ackerCount: number,
    tasks: readonly Task[],
    private readonly onSettled: (spout: Task, tree: TupleTree, outcome: TreeOutcome) => void,
  ) {
    for (const task of tasks) this.tasksById[task.id] = task;
    this.startTimesUs = new Float64Array(Math.max(1, ackerCount));
  }

  get hasQueuedMessages(): boolean {
    return !!this.executors?.some(({ queueLength }) => queueLength > 0);
  }

  /** Creates a pending tree with a `refCount` of 1 for the emit itself. The caller must `ack` that reference. */
  createTree(spout: Task, messageId: MessageId, nowUs: number): TupleTree {
    const tree = new TupleTree(spout.id, messageId, nowUs, this.createdTreeCount++ % this.startTimesUs.length);
    tree.orphaned = nowUs < this.startTimesUs[tree.ackerIndex]!;
    tree.previous = this.tail;
    if (this.tail) this.tail.next = tree;
    else this.head = tree;
    this.tail = tree;
    this.pending++;
    spout.executor.pending++;
    return tree;
  }

  release(anchor: Anchor): void {
    if (--anchor.refCount > 0) return;
    if (anchor instanceof TupleTree) {
      if (!anchor.orphaned) this.settleTree(anchor, "acked");
    } else if (anchor instanceof MultiAnchor) {
      for (const parent of anchor.parents) this.release(parent);
    } else {
      for (const tree of anchor.trees) tree.refCount++;
    }
  }

  /**
   * Sends ack number `ackCount` of a tuple, or a spout's message about a new tree. Each ack XORs the tuple's id into
   * the checksum, so an even count keeps an open tree from completing, and an odd count cancels that.
   */
  ack(anchor: Anchor, sender: Executor, ackCount = 1): void {
    if (this.executors === undefined) {
      this.applyAck(anchor, ackCount);
      return;
    }
    // As in Storm, there is one message for each tree. It carries the change that the ack makes to that tree's count.
    const trees = findTrees(anchor);
    const refCounts = trees.map(({ refCount }) => refCount);
    for (const tree of trees) tree.refCount = UNSETTLED_REF_COUNT;
    this.applyAck(anchor, ackCount);
    for (const [index, tree] of trees.entries()) {
      const change = tree.refCount - UNSETTLED_REF_COUNT;
      tree.refCount = refCounts[index]!;
      this.sendMessage(tree, sender, () => {
        tree.refCount += change;
        if (tree.refCount <= 0 && !tree.orphaned) this.settleTree(tree, "acked");
      });
    }
  }

  fail(anchor: Anchor, sender: Executor): void {
    if (this.executors === undefined) this.applyFail(anchor);
    else for (const tree of findTrees(anchor)) this.sendMessage(tree, sender, () => this.applyFail(tree));
  }

  private sendMessage(tree: TupleTree, sender: Executor, applyMessage: () => void): void {
    const executor = this.executors![tree.ackerIndex % this.executors!.length]!;
    executor.receiveMessage(sender, () => {
      if (tree.outcome) return;
      applyMessage();
      // The acker sends the outcome to the spout.
      if (tree.outcome && this.getSpout(tree).executor.worker !== executor.worker) executor.remoteSendCount++;
    });
  }

  private applyAck(anchor: Anchor, ackCount: number): void {
    if (ackCount === 1) {
      this.release(anchor);
      return;
    }
    for (const tree of findTrees(anchor)) {
      if (ackCount % 2 === 0) tree.refCount++;
      else this.release(tree);
    }
  }

  private applyFail(anchor: Anchor): void {
    if (anchor instanceof TupleTree) {
      if (!anchor.orphaned) this.settleTree(anchor, "failed");
    } else if (!(anchor instanceof MultiAnchor)) {
      for (const tree of anchor.trees) this.applyFail(tree);
    } else if (!anchor.failed) {
      anchor.failed = true;
      for (const parent of anchor.parents) this.applyFail(parent);
    }
  }

  /** Fails the pending trees that were created at or before `cutoffUs`, and returns them. */
  expireTrees(cutoffUs: number): TupleTree[] {
    const expiredTrees: TupleTree[] = [];
    while (this.head && this.head.createdUs <= cutoffUs) {
      expiredTrees.push(this.head);
      this.settleTree(this.head, "timed out");
    }
    return expiredTrees;
  }

  /** Discards the pending trees of the stopped `spouts`, and orphans those of `ackerIndexes` until `startUs`. */
  handleRestart(spouts: ReadonlySet<Task>, ackerIndexes: ReadonlySet<number>, startUs: number): void {
    for (const index of ackerIndexes) this.startTimesUs[index] = startUs;
    for (let tree = this.head; tree;) {
      const next: TupleTree | undefined = tree.next;
      if (spouts.has(this.getSpout(tree))) this.removeTree(tree, "lost");
      else if (ackerIndexes.has(tree.ackerIndex)) tree.orphaned = true;
      tree = next;
    }
  }

  private getSpout({ spoutTaskId }: TupleTree): Task {
    return this.tasksById[spoutTaskId]!;
  }

  private settleTree(tree: TupleTree, outcome: TreeOutcome): void {
    if (tree.outcome) return;
    this.removeTree(tree, outcome);
    this.onSettled(this.getSpout(tree), tree, outcome);
  }

  private removeTree(tree: TupleTree, outcome: TreeOutcome | "lost"): void {
    const { previous, next } = tree;
    if (previous) previous.next = next;
    else this.head = next;
    if (next) next.previous = previous;
    else this.tail = previous;
    tree.previous = tree.next = undefined;
    tree.outcome = outcome;
    if (tree.trace) tree.trace.outcome = outcome;
    this.pending--;
    this.getSpout(tree).executor.pending--;
  }
}
