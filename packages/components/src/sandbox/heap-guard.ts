import { ComponentError } from "../api/task";
import { messages } from "./messages";

/** The approximate number of bytes that scripts may emit between two heap checks. */
const HEAP_CHECK_BYTES = 16 << 20;

/** Queues are bounded in tuples, not bytes, and an out-of-memory crash would not identify the component. */
export class HeapGuard {
  private uncheckedBytes = 0;

  constructor(private readonly isHeapNearlyFull?: () => boolean) {}

  /** @throws ComponentError if a check is due and the host's heap is nearly full. */
  addEmittedBytes(byteCount: number): void {
    this.uncheckedBytes += byteCount;
    if (this.uncheckedBytes <= HEAP_CHECK_BYTES) return;
    this.uncheckedBytes = 0;
    if (this.isHeapNearlyFull?.()) throw new ComponentError(messages.heapFull());
  }
}
