import type { Executor } from "../model/executor";

function isBefore(a: Executor, b: Executor): boolean {
  return a.dueUs < b.dueUs || (a.dueUs === b.dueUs && a.sequenceNumber < b.sequenceNumber);
}

/**
 * Scheduled executors, ordered by due time. Executors of equal cost finish in start order, so most are appended to a
 * FIFO linked list. An executor that is due before the list's tail is inserted into a binary heap instead.
 */
export class ExecutorPriorityQueue {
  size = 0;
  private listHead: Executor | undefined = undefined;
  private listTail: Executor | undefined = undefined;
  private readonly heap: Executor[] = [];
  private heapSize = 0;
  private nextSequenceNumber = 0;

  peek(): Executor | undefined {
    const { listHead } = this;
    if (this.heapSize === 0) return listHead;
    const heapRoot = this.heap[0]!;
    return listHead !== undefined && isBefore(listHead, heapRoot) ? listHead : heapRoot;
  }

  add(entry: Executor, dueUs: number): void {
    entry.dueUs = dueUs;
    entry.sequenceNumber = this.nextSequenceNumber++;
    this.insert(entry);
  }

  /** Precondition: `entry` is the result of `peek()`. */
  remove(entry: Executor): void {
    this.size--;
    if (entry === this.listHead) this.listHead = entry.next;
    else if (--this.heapSize > 0) this.siftDown(this.heap[this.heapSize]!);
  }

  removeAll(executorsToRemove: ReadonlySet<Executor>): void {
    const retainedExecutors: Executor[] = [];
    for (let entry = this.peek(); entry; entry = this.peek()) {
      this.remove(entry);
      if (!executorsToRemove.has(entry)) retainedExecutors.push(entry);
    }
    for (const entry of retainedExecutors) this.insert(entry);
  }

  private insert(entry: Executor): void {
    this.size++;
    if (this.listHead !== undefined && entry.dueUs < this.listTail!.dueUs) {
      this.siftUp(entry);
      return;
    }
    if (this.listHead === undefined) this.listHead = entry;
    else this.listTail!.next = entry;
    entry.next = undefined;
    this.listTail = entry;
  }

  private siftUp(entry: Executor): void {
    const { heap } = this;
    let index = this.heapSize++;
    while (index > 0) {
      const parentIndex = (index - 1) >> 1;
      if (!isBefore(entry, heap[parentIndex]!)) break;
      heap[index] = heap[parentIndex]!;
      index = parentIndex;
    }
    heap[index] = entry;
  }

  private siftDown(entry: Executor): void {
    const { heap, heapSize } = this;
    let index = 0;
    for (let childIndex = 1; childIndex < heapSize; childIndex = 2 * index + 1) {
      if (childIndex + 1 < heapSize && isBefore(heap[childIndex + 1]!, heap[childIndex]!)) childIndex++;
      if (!isBefore(heap[childIndex]!, entry)) break;
      heap[index] = heap[childIndex]!;
      index = childIndex;
    }
    heap[index] = entry;
  }
}
