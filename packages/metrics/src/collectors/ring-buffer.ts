/** Retains the last `capacity` items added. */
export class RingBuffer<Item> {
  totalAdded = 0;
  private readonly buffer: Item[] = [];

  constructor(private readonly capacity: number) {}

  add(item: Item): void {
    this.buffer[this.totalAdded++ % this.capacity] = item;
  }

  /** Returns the retained items, oldest first. */
  toArray(): Item[] {
    const oldestIndex = this.totalAdded % this.capacity;
    return [...this.buffer.slice(oldestIndex), ...this.buffer.slice(0, oldestIndex)];
  }
}
