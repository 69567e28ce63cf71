import type { Value } from "@tuplescope/core";
import type { LatencyHistogram } from "@tuplescope/metrics";

/** The `inputIndex` of a tick tuple, which has no input edge. */
export const TICK = -1;

/** Offsets in a tuple's header. The address packs the input index, the target index and a has-metadata bit. */
const ADDRESS_OFFSET = 0;
const SOURCE_OFFSET = 1;
const HASH_OFFSET = 2;
const HEADER_LENGTH = 3;
/** Must be wide enough for `LIMITS.tasksPerComponent`. */
const TARGET_BITS = 12;
const INITIAL_CAPACITY = 4;
/** Minimum number of slots added when a queue grows beyond `limit`. */
const MIN_OVERFLOW_SLOTS = 32;
const PREFETCH_SLOT_COUNT = 64;
const INTS_PER_CACHE_LINE = 16;

function linearizeRing<Item>(ring: Item[], head: number, extraCapacity: number): (Item | undefined)[] {
  return ring.slice(head).concat(ring.slice(0, head), new Array(extraCapacity).fill(undefined));
}

/** The spout emit that caused a tuple, whether or not the tuple is anchored to it. */
export interface TupleOrigin {
  readonly createdUs: number;
  readonly latencies: LatencyHistogram;
  /** Number of tuples of this origin that are not executed yet. */
  refCount: number;
}

/** A tuple outside a queue. `values` has an element for each column of the queue, which may be more than its fields. */
export interface DequeuedTuple<TupleMetadata> {
  inputIndex: number;
  targetIndex: number;
  sourceTaskId: number;
  hash: number;
  values: Value[];
  metadata: TupleMetadata | undefined;
}

/** An executor's receive queue, stored as parallel ring buffers so that enqueuing a tuple does not allocate. */
export class ReceiveQueue<TupleMetadata> {
  size = 0;
  private headers = new Int32Array(INITIAL_CAPACITY * HEADER_LENGTH);
  private values: (Value | undefined)[];
  /** Metadata of tracked or traced tuples. Allocated lazily, and never accessed for other tuples. */
  private metadata: (TupleMetadata | undefined)[] | undefined = undefined;
  private capacity = INITIAL_CAPACITY;
  /** The slot of the oldest tuple. */
  head = 0;
  private tail = 0;
  /** Prevents dead-code elimination of the reads in `prefetchSlots`. */
  prefetchChecksum = 0;

  /** `fieldCount` is the number of values per tuple. `limit` is the size above which senders are blocked. */
  constructor(
    private readonly fieldCount: number,
    private readonly limit: number,
  ) {
    this.values = new Array(INITIAL_CAPACITY * fieldCount).fill(undefined);
  }

  /** Enqueues a tuple and returns its slot, to be passed to `setValue`. */
  push(
    inputIndex: number,
    targetIndex: number,
    sourceTaskId: number,
    hash: number,
    metadata: TupleMetadata | undefined,
  ): number {
    if (this.size === this.capacity) this.grow();
    const { tail: slot, headers } = this;
    this.tail = slot + 1 === this.capacity ? 0 : slot + 1;
    this.size++;
    headers[slot * HEADER_LENGTH + ADDRESS_OFFSET] =
      (((inputIndex << TARGET_BITS) | targetIndex) << 1) | (metadata === undefined ? 0 : 1);
    headers[slot * HEADER_LENGTH + SOURCE_OFFSET] = sourceTaskId;
    headers[slot * HEADER_LENGTH + HASH_OFFSET] = hash;
    if (metadata !== undefined) {
      this.metadata ??= new Array(this.capacity).fill(undefined);
      this.metadata[slot] = metadata;
    }
    return slot;
  }

  setValue(slot: number, column: number, value: Value): void {
    this.values[slot * this.fieldCount + column] = value;
  }

  /** Dequeues the oldest tuple and returns its slot, valid until the next `push`. Callers must call `takeMetadata`. */
  shift(): number {
    const slot = this.head;
    this.head = slot + 1 === this.capacity ? 0 : slot + 1;
    // Resetting an empty queue reuses the first slots, which stay in the CPU cache.
    if (--this.size === 0) this.head = this.tail = 0;
    else if (this.size > PREFETCH_SLOT_COUNT && slot % PREFETCH_SLOT_COUNT === 0) this.prefetchSlots(slot);
    return slot;
  }

  copyTuple(slot: number): DequeuedTuple<TupleMetadata> {
    return {
      inputIndex: this.getInputIndex(slot),
      targetIndex: this.getTargetIndex(slot),
      sourceTaskId: this.getSourceTaskId(slot),
      hash: this.getHash(slot),
      values: this.values.slice(slot * this.fieldCount, (slot + 1) * this.fieldCount) as Value[],
      metadata: this.metadata?.[slot],
    };
  }

  pushTuple({ inputIndex, targetIndex, sourceTaskId, hash, values, metadata }: DequeuedTuple<TupleMetadata>): void {
    const slot = this.push(inputIndex, targetIndex, sourceTaskId, hash, metadata);
    for (let column = 0; column < values.length; column++) this.setValue(slot, column, values[column] as Value);
  }

  /** Stores `origin` in the last column, which the queue's owner must have reserved for it. */
  setOrigin(slot: number, origin: TupleOrigin | undefined): void {
    (this.values as unknown[])[(slot + 1) * this.fieldCount - 1] = origin;
  }

  getOrigin(slot: number): TupleOrigin | undefined {
    return (this.values as unknown[])[(slot + 1) * this.fieldCount - 1] as TupleOrigin | undefined;
  }

  /** Returns the oldest tuple's index in the receiving component's `inputs`, or `TICK`. */
  peekInputIndex(): number {
    return this.getInputIndex(this.head);
  }

  /** Returns the receiving task's index. */
  getTargetIndex(slot: number): number {
    return (this.headers[slot * HEADER_LENGTH + ADDRESS_OFFSET]! >> 1) & ((1 << TARGET_BITS) - 1);
  }

  /** Returns the sending task's id. */
  getSourceTaskId(slot: number): number {
    return this.headers[slot * HEADER_LENGTH + SOURCE_OFFSET]!;
  }

  getHash(slot: number): number {
    return this.headers[slot * HEADER_LENGTH + HASH_OFFSET]!;
  }

  getValue(slot: number, column: number): Value {
    return this.values[slot * this.fieldCount + column] as Value;
  }

  takeMetadata(slot: number): TupleMetadata | undefined {
    if ((this.headers[slot * HEADER_LENGTH + ADDRESS_OFFSET]! & 1) === 0) return undefined;
    const metadata = this.metadata![slot];
    this.metadata![slot] = undefined;
    return metadata;
  }

  /** Returns the metadata of the newest `tupleCount` tuples, for those that have any. Ticks are not counted. */
  getNewestMetadata(tupleCount: number): TupleMetadata[] {
    const { metadata, head, capacity } = this;
    const result: TupleMetadata[] = [];
    for (let offset = this.size - 1, remaining = tupleCount; metadata && offset >= 0 && remaining > 0; offset--) {
      const slot = (head + offset) % capacity;
      if (this.getInputIndex(slot) !== TICK) remaining--;
      if (metadata[slot] !== undefined) result.push(metadata[slot]);
    }
    return result;
  }

  /** Returns the slots of the oldest `tupleCount` tuples. Ticks are not counted. */
  getOldestSlots(tupleCount: number): number[] {
    const slots: number[] = [];
    for (let offset = 0; offset < this.size && slots.length < tupleCount; offset++) {
      const slot = (this.head + offset) % this.capacity;
      if (this.getInputIndex(slot) !== TICK) slots.push(slot);
    }
    return slots;
  }

  /** Removes the tuples beyond `limit` for which `shouldRemove`, given their slot, returns true. Keeps the ticks. */
  removeOverflow(shouldRemove: (slot: number) => boolean): void {
    const { headers, values, metadata, head, capacity, limit, fieldCount, size } = this;
    if (size <= limit) return;
    this.size = limit;
    for (let offset = limit; offset < size; offset++) {
      const slot = (head + offset) % capacity;
      if (this.getInputIndex(slot) !== TICK && shouldRemove(slot)) continue;
      const newSlot = (head + this.size++) % capacity;
      headers.copyWithin(newSlot * HEADER_LENGTH, slot * HEADER_LENGTH, (slot + 1) * HEADER_LENGTH);
      values.copyWithin(newSlot * fieldCount, slot * fieldCount, (slot + 1) * fieldCount);
      if (metadata) metadata[newSlot] = this.takeMetadata(slot);
    }
    this.tail = (head + this.size) % capacity;
  }

  getInputIndex(slot: number): number {
    return this.headers[slot * HEADER_LENGTH + ADDRESS_OFFSET]! >> (TARGET_BITS + 1);
  }

  /**
   * Reads up to `PREFETCH_SLOT_COUNT` slots from `startSlot`. The tuples of a long queue have been evicted from the CPU
   * cache, and reading them in a batch overlaps the cache misses.
   */
  private prefetchSlots(startSlot: number): void {
    const { headers, values, fieldCount } = this;
    const endSlot = Math.min(startSlot + PREFETCH_SLOT_COUNT, this.capacity);
    let checksum = 0;
    for (let offset = startSlot * HEADER_LENGTH; offset < endSlot * HEADER_LENGTH; offset += INTS_PER_CACHE_LINE)
      checksum ^= headers[offset]!;
    for (let offset = startSlot * fieldCount; offset < endSlot * fieldCount; offset++)
      if (typeof values[offset] === "string") checksum++;
    this.prefetchChecksum = checksum & 1;
  }

  /** Grows minimally beyond `limit`, so that a full queue writes to slots that were just read and are still cached. */
  private grow(): void {
    const { headers, head, capacity, limit, fieldCount } = this;
    const extraCapacity =
      capacity < limit ? Math.min(capacity, limit - capacity) : Math.max(MIN_OVERFLOW_SLOTS, capacity - limit);
    this.headers = new Int32Array((capacity + extraCapacity) * HEADER_LENGTH);
    this.headers.set(headers.subarray(head * HEADER_LENGTH));
    this.headers.set(headers.subarray(0, head * HEADER_LENGTH), (capacity - head) * HEADER_LENGTH);
    this.values = linearizeRing(this.values, head * fieldCount, extraCapacity * fieldCount);
    this.metadata &&= linearizeRing(this.metadata, head, extraCapacity);
    this.head = 0;
    this.tail = capacity;
    this.capacity += extraCapacity;
  }
}
