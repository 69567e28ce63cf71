import { copyValue } from "./copy-string";
import type { Value } from "./value";

/** Java hash codes collide easily ("Aa", "BB"), so a key that exceeds this probe count is stored in a Map instead. */
const MAX_PROBES = 100;
const GOLDEN_RATIO = 0x9e3779b1;
/** A bucket packs slot + 1 above this many low bits of the hash, which allows 16 million keys. */
const TAG_BITS = 8;
const TAG_MASK = 2 ** TAG_BITS - 1;

/**
 * An open-addressing hash table that assigns consecutive slots from 0 to distinct keys. Unlike a Map, it does not
 * serialize a compound key, and it reuses the Java hash code that routing has already computed.
 */
export class KeyIndex {
  size = 0;
  /** The values of key `slot` start at `slot * width`. */
  readonly values: Value[] = [];
  private readonly hashes: number[] = [];
  /** Compact enough for the CPU cache. The hash tag lets most mismatches be rejected without reading `values`. */
  private buckets = new Int32Array(16);
  private shift = 28;
  private readonly overflowSlots = new Map<string, number>();

  constructor(readonly width: number) {}

  /** Returns the slot of the key in `columns` of `values`. A new key gets slot `size`, or -1 if `insert` is false. */
  findSlot(hash: number, values: readonly Value[], columns: readonly number[], insert = true): number {
    const { buckets } = this;
    let bucketIndex = this.getInitialBucketIndex(hash);
    for (let probe = 0; probe < MAX_PROBES; probe++) {
      const bucket = buckets[bucketIndex]!;
      if (bucket === 0) {
        if (!insert) return -1;
        buckets[bucketIndex] = encodeBucket(this.size, hash);
        return this.appendKey(hash, values, columns);
      }
      const slot = (bucket >>> TAG_BITS) - 1;
      if (((bucket ^ hash) & TAG_MASK) === 0 && this.isKeyAtSlot(slot, values, columns)) return slot;
      bucketIndex = (bucketIndex + 1) & (buckets.length - 1);
    }
    return this.findOverflowSlot(hash, values, columns, insert);
  }

  getKey(slot: number): Value[] {
    return this.values.slice(slot * this.width, (slot + 1) * this.width);
  }

  getHash(slot: number): number {
    return this.hashes[slot]!;
  }

  /** Removes all keys except those in `slots`, which must be ascending, and renumbers the remaining keys from 0. */
  retainSlots(slots: readonly number[]): void {
    const { values, hashes, width } = this;
    slots.forEach((oldSlot, newSlot) => {
      hashes[newSlot] = hashes[oldSlot]!;
      for (let i = 0; i < width; i++) values[newSlot * width + i] = values[oldSlot * width + i] as Value;
    });
    this.size = slots.length;
    hashes.length = slots.length;
    values.length = slots.length * width;
    this.rehash();
  }

  private getInitialBucketIndex(hash: number): number {
    return Math.imul(hash, GOLDEN_RATIO) >>> this.shift;
  }

  private isKeyAtSlot(slot: number, values: readonly Value[], columns: readonly number[]): boolean {
    const { width } = this;
    // As in Java, NaN equals itself and 0.0 is not -0.0.
    if (width === 1) return Object.is(this.values[slot], values[columns[0]!]);
    for (let i = 0; i < width; i++) {
      if (!Object.is(this.values[slot * width + i], values[columns[i]!])) return false;
    }
    return true;
  }

  private findOverflowSlot(
    hash: number,
    values: readonly Value[],
    columns: readonly number[],
    insert: boolean,
  ): number {
    const key = columns.slice(0, this.width).map((column) => values[column] as Value);
    const overflowKey = serializeOverflowKey(hash, key);
    const slot = this.overflowSlots.get(overflowKey);
    if (slot !== undefined || !insert) return slot ?? -1;
    this.overflowSlots.set(overflowKey, this.size);
    return this.appendKey(hash, values, columns);
  }

  private appendKey(hash: number, values: readonly Value[], columns: readonly number[]): number {
    for (let i = 0; i < this.width; i++) this.values.push(copyValue(values[columns[i]!] as Value));
    this.hashes.push(hash);
    if (++this.size * getMinBucketsPerKey(this.size) > this.buckets.length) this.rehash();
    return this.size - 1;
  }

  private rehash(): void {
    this.shift = Math.min(28, Math.clz32(this.size * getMinBucketsPerKey(this.size)));
    const buckets = new Int32Array(2 ** (32 - this.shift));
    this.buckets = buckets;
    this.overflowSlots.clear();
    for (let slot = 0; slot < this.size; slot++) {
      const hash = this.hashes[slot]!;
      let bucketIndex = this.getInitialBucketIndex(hash);
      let probe = 0;
      for (; probe < MAX_PROBES && buckets[bucketIndex] !== 0; probe++)
        bucketIndex = (bucketIndex + 1) & (buckets.length - 1);
      if (probe < MAX_PROBES) buckets[bucketIndex] = encodeBucket(slot, hash);
      else this.overflowSlots.set(serializeOverflowKey(hash, this.getKey(slot)), slot);
    }
  }
}

/** The minimum number of buckets per key. A small table uses more, so that most lookups need one probe. */
function getMinBucketsPerKey(keyCount: number): number {
  return keyCount <= 2048 ? 4 : 2;
}

function encodeBucket(slot: number, hash: number): number {
  return ((slot + 1) << TAG_BITS) | (hash & TAG_MASK);
}

function serializeOverflowKey(hash: number, key: readonly Value[]): string {
  return JSON.stringify([hash, ...key.map((value) => `${typeof value} ${value}`)]);
}
