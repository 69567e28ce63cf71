/** A reusable timer. It is in at most one `TimerHeap` at a time. */
export class Timer {
  dueUs = 0;
  sequenceNumber = 0;
  /** The index in its heap, or -1. */
  heapIndex = -1;

  constructor(readonly callback: () => void) {}
}

function isBefore(a: Timer, b: Timer): boolean {
  return a.dueUs < b.dueUs || (a.dueUs === b.dueUs && a.sequenceNumber < b.sequenceNumber);
}

/** A binary heap of timers that can be moved and cancelled, ordered by due time and then by scheduling order. */
export class TimerHeap {
  private readonly timers: Timer[] = [];
  private nextSequenceNumber = 0;

  get size(): number {
    return this.timers.length;
  }

  peek(): Timer | undefined {
    return this.timers[0];
  }

  /** Adds `timer`, or moves it if it is in the heap. */
  set(timer: Timer, dueUs: number): void {
    timer.dueUs = dueUs;
    timer.sequenceNumber = this.nextSequenceNumber++;
    this.sift(timer, timer.heapIndex < 0 ? this.timers.push(timer) - 1 : timer.heapIndex);
  }

  /** Has no effect if `timer` is in no heap. */
  remove(timer: Timer): void {
    if (timer.heapIndex < 0) return;
    const lastTimer = this.timers.pop()!;
    if (lastTimer !== timer) this.sift(lastTimer, timer.heapIndex);
    timer.heapIndex = -1;
  }

  /** Moves `timer` up or down from the vacant `startIndex` to its position. */
  private sift(timer: Timer, startIndex: number): void {
    const { timers } = this;
    let index = startIndex;
    for (;;) {
      let nextIndex = (index - 1) >> 1;
      if (index === 0 || !isBefore(timer, timers[nextIndex]!)) {
        nextIndex = 2 * index + 1;
        if (nextIndex + 1 < timers.length && isBefore(timers[nextIndex + 1]!, timers[nextIndex]!)) nextIndex++;
        if (nextIndex >= timers.length || !isBefore(timers[nextIndex]!, timer)) break;
      }
      timers[index] = timers[nextIndex]!;
      timers[index]!.heapIndex = index;
      index = nextIndex;
    }
    timers[index] = timer;
    timer.heapIndex = index;
  }
}
