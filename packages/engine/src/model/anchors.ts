import type { MessageId } from "@tuplescope/components";
import type { Trace, TreeOutcome } from "@tuplescope/metrics";

/** A spout tuple and all tuples anchored to it. A reference count replaces Storm's XOR checksum, with equal results. */
export class TupleTree {
  refCount = 1;
  outcome: TreeOutcome | "lost" | undefined = undefined;
  /** True if the tree's acker lost its state, or was down at the emit. The tree can then only time out. */
  orphaned = false;
  trace: Trace | undefined = undefined;
  /** Links in the doubly linked list of pending trees, ordered by creation time. */
  previous: TupleTree | undefined = undefined;
  next: TupleTree | undefined = undefined;

  constructor(
    readonly spoutTaskId: number,
    readonly messageId: MessageId,
    readonly createdUs: number,
    readonly ackerIndex: number,
  ) {}
}

/** The anchor of a tuple with several anchors. Holds a reference on each parent until its own `refCount` reaches 0. */
export class MultiAnchor {
  refCount = 1;
  failed = false;

  constructor(readonly parents: Anchor[]) {
    for (const parent of parents) parent.refCount++;
  }
}

/**
 * The anchor of a tuple that is anchored to an input that was already acked. The acker never receives the tuple's id
 * from that input, so the tuple does not keep `trees` open, and its ack leaves an unmatched id in their checksums.
 */
export class LateAnchor {
  /** Never positive, so that `Acker.release` handles every ack and not only the last. */
  refCount = -(2 ** 29);

  constructor(readonly trees: readonly TupleTree[]) {}
}

export type Anchor = TupleTree | MultiAnchor | LateAnchor;

/** Returns the distinct trees to which a tuple with `anchor` belongs. */
export function findTrees(anchor: Anchor): readonly TupleTree[] {
  if (anchor instanceof TupleTree) return [anchor];
  const ancestors = new Set<Anchor>([anchor]);
  for (const ancestor of ancestors) {
    if (ancestor instanceof TupleTree) continue;
    for (const parent of ancestor instanceof MultiAnchor ? ancestor.parents : ancestor.trees) ancestors.add(parent);
  }
  return [...ancestors].filter((ancestor) => ancestor instanceof TupleTree);
}
