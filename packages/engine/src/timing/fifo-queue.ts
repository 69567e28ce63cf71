interface Node<Item> {
  item: Item;
  next: Node<Item> | undefined;
}

/** A linked list, because `Array.shift` takes linear time on a long array. */
export class FifoQueue<Item> {
  size = 0;
  private head: Node<Item> | undefined = undefined;
  private tail: Node<Item> | undefined = undefined;

  push(item: Item): void {
    const node = { item, next: undefined };
    if (this.size++ === 0) this.head = node;
    else this.tail!.next = node;
    this.tail = node;
  }

  shift(): Item | undefined {
    const { head } = this;
    if (head === undefined) return undefined;
    this.head = head.next;
    if (--this.size === 0) this.tail = undefined;
    return head.item;
  }
}
