/** A FIFO queue with amortized constant-time operations, which `Array.prototype.shift` lacks on a large array. */
export class Queue<Item> {
  private inbox: Item[] = [];
  /** In reverse order. */
  private outbox: Item[] = [];

  push(item: Item): void {
    this.inbox.push(item);
  }

  peek(): Item | undefined {
    return this.outbox.at(-1) ?? this.inbox[0];
  }

  shift(): Item | undefined {
    if (this.outbox.length === 0 && this.inbox.length > 0) {
      const { inbox, outbox } = this;
      this.outbox = inbox.reverse();
      this.inbox = outbox;
    }
    return this.outbox.pop();
  }
}
