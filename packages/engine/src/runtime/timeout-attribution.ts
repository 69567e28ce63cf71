import { sumValues } from "@tuplescope/core";
import { type Anchor, findTrees, type TupleTree } from "../model/anchors";
import { Hop } from "../model/hop";
import type { RuntimeComponent } from "../model/runtime-component";

/** Attributes each timed-out tree to one bolt: the first that has a tuple of it queued, or else one that retains one. */
export class TimeoutAttribution {
  /** The number of tuples that had been sent to each bolt at the last two expiries, oldest first. */
  private readonly receivedCounts = new Map<RuntimeComponent, [number, number]>();

  constructor(private readonly components: ReadonlyMap<string, RuntimeComponent>) {}

  /** Call it at every expiry, with the trees that it failed. */
  recordExpiry(expiredTrees: readonly TupleTree[], nowUs: number): void {
    const unattributedTrees = new Set(expiredTrees);
    const takeTrees = (anchor: Anchor) => findTrees(anchor).filter((tree) => unattributedTrees.delete(tree));

    for (const bolt of this.components.values()) {
      const receivedCount = sumValues(bolt.inputs.map(({ transferred }) => transferred));
      const [olderCount, previousCount] = this.receivedCounts.get(bolt) ?? [0, 0];
      this.receivedCounts.set(bolt, [previousCount, receivedCount]);
      for (const { queue, threadPool } of bolt.executors) {
        if (unattributedTrees.size === 0) break;
        // An expired tree is at most two timeouts old, so older tuples are not scanned.
        const queuedMetadata = queue.getNewestMetadata(receivedCount - olderCount);
        for (const { metadata } of threadPool?.tuples ?? []) if (metadata) queuedMetadata.push(metadata);
        for (const metadata of queuedMetadata) {
          const anchor = metadata instanceof Hop ? metadata.anchor : metadata;
          for (const { createdUs } of anchor ? takeTrees(anchor) : []) {
            bolt.timedOutTrees.queuedCount++;
            bolt.timedOutTrees.queueWaitUs += nowUs - createdUs;
          }
        }
      }
    }

    for (const { retainedTuples, timedOutTrees } of this.components.values()) {
      for (const tuple of retainedTuples) {
        timedOutTrees.heldCount += takeTrees(tuple.anchor!).length;
        if (findTrees(tuple.anchor!).every(({ outcome }) => outcome)) retainedTuples.delete(tuple);
      }
    }
  }
}
