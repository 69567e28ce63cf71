import { FifoQueue } from "./fifo-queue";

/** Gives a fixed number of permits to items, in the order of their requests. */
export class Semaphore<Item> {
  usedCount = 0;
  private readonly waitingItems = new FifoQueue<Item>();

  constructor(private readonly permitCount: number) {}

  /** Returns true if `item` has a permit. Otherwise, a later `release` returns `item`. */
  acquire(item: Item): boolean {
    const hasPermit = this.usedCount < this.permitCount;
    if (hasPermit) this.usedCount++;
    else this.waitingItems.push(item);
    return hasPermit;
  }

  /** Returns the waiting item that gets the permit, if any. */
  release(): Item | undefined {
    const item = this.waitingItems.shift();
    if (item === undefined) this.usedCount--;
    return item;
  }
}
