import { ALL_TASKS } from "@tuplescope/components";
import {
  createRange,
  type FieldType,
  hashKey,
  KeyIndex,
  parseKey,
  SparseCounts,
  TopK,
  type Value,
} from "@tuplescope/core";
import type { ResolvedEdge } from "@tuplescope/topology";
import type { KeyMetrics, KeyRow } from "../model/key-metrics";
import { type KeyText, toKeyText } from "../model/key-text";

/** Number of keys that a run counts exactly, divided equally among its edges. */
export const KEY_BUDGET = 131_072;
/** A key has one counter per reachable task. Above this count, it consumes proportionally more of the budget. */
const COUNTERS_PER_KEY = 8;
/** Above this average key length, a key consumes proportionally more of the budget. */
const CHARACTERS_PER_KEY = 100;
/** Above this task count, each key's counters are sparse, because most keys then reach few of the tasks. */
const MAX_DENSE_TASK_COUNT = 64;
const MIN_KEY_CAPACITY = 64;
/** Up to this table size, keys bypass the admission filter, so that a uniform distribution still yields rows. */
const MAX_UNFILTERED_KEYS = 2048;
/** Limits the filter to a size that fits in the CPU cache. */
const MAX_BUCKET_COUNT = 16_384;
const MEDIAN_SAMPLE_SIZE = 1024;
/** A bucket admits its next key at `evictionThreshold + offset + factor` × the mean number of increments per bucket. */
const ADMISSION_THRESHOLD = { factor: 2, offset: 8 };

export interface KeyCountsOptions {
  /** The subscriber's task count. */
  taskCount: number;
  /** Number of keys to count exactly. */
  budget: number;
  /** True to record the target of each tuple even where the grouping determines it, as an observer of Storm must. */
  recordsTargets?: boolean;
}

/** An edge, or the partitioner of a topic. */
interface KeyedRoute extends Pick<ResolvedEdge, "key" | "keyColumns"> {
  groupingDefinition: Pick<ResolvedEdge["groupingDefinition"], "isBroadcast" | "getTaskIndex">;
}

interface FollowedKey {
  hash: number;
  key: Value[];
  counts: number[];
}

/**
 * Counts tuples per key and target task on one edge, using Filtered Space-Saving. When the table is full, the half
 * with the lowest counts is evicted. Keys outside the table then share hash-bucket counters, and are admitted once
 * their bucket reaches a threshold. Heavy hitters are retained with an error bound, and rare keys cause no allocation.
 */
export class KeyCounts implements KeyMetrics {
  tupleCount = 0;
  evictionThreshold = 0;
  private followed: FollowedKey | undefined = undefined;
  private readonly index: KeyIndex;
  private readonly columns: readonly number[];
  private readonly types: readonly FieldType[];
  private readonly taskCount: number;
  /** Returns the task index for a key's hash, or `ALL_TASKS`. Undefined if the target of each tuple is recorded. */
  private readonly getTargetIndex: ((hash: number, taskCount: number) => number) | undefined = undefined;
  /** The task count, or 1 if the key's hash determines its target task or `sparseRows` holds the targets. */
  private readonly countersPerKey: number;
  /** The tuples sent to each task, by slot. */
  private sparseRows: SparseCounts[] | undefined = undefined;
  private readonly capacity: number;
  private readonly bucketCount: number;
  private counts = new Float64Array(0);
  private maxErrors = new Float64Array(0);
  /** Per hash bucket, an upper bound on the count of any key that is not in the table. */
  private filterBuckets = new Float64Array(0);
  private filteredTupleCount = 0;
  /** False while new keys bypass the admission filter. */
  private isFilterActive = false;
  private characterCount = 0;
  private readonly characterBudget: number;

  constructor(edge: KeyedRoute, { taskCount, budget, recordsTargets = false }: KeyCountsOptions) {
    this.columns = edge.keyColumns;
    this.types = edge.key.map(({ type }) => type);
    this.taskCount = taskCount;
    const { isBroadcast, getTaskIndex } = edge.groupingDefinition;
    if (!recordsTargets) this.getTargetIndex = isBroadcast ? () => ALL_TASKS : getTaskIndex;
    this.index = new KeyIndex(this.columns.length);
    const reachableTaskCount = this.getTargetIndex ? 1 : taskCount;
    if (reachableTaskCount > MAX_DENSE_TASK_COUNT) this.sparseRows = [];
    this.countersPerKey = this.sparseRows ? 1 : reachableTaskCount;
    this.capacity = Math.max(MIN_KEY_CAPACITY, Math.floor(budget / Math.max(1, reachableTaskCount / COUNTERS_PER_KEY)));
    this.bucketCount = 2 ** Math.floor(Math.log2(Math.min(this.capacity, MAX_BUCKET_COUNT)));
    this.characterBudget = Math.max(MIN_KEY_CAPACITY, budget) * CHARACTERS_PER_KEY;
  }

  get size(): number {
    return this.index.size;
  }

  get keyTaskPairCount(): number {
    let pairCount = 0;
    for (let slot = 0; slot < this.size; slot++)
      this.forEachTarget(slot, (targetIndex) => (pairCount += targetIndex === ALL_TASKS ? this.taskCount : 1));
    return pairCount;
  }

  get followedCounts(): readonly number[] | undefined {
    return this.followed?.counts;
  }

  /** Counts a tuple sent to the task at `targetIndex`. Returns the key's slot, or -1 if the key is not in the table. */
  countTuple(hash: number, values: readonly Value[], targetIndex: number): number {
    const { countersPerKey, followed } = this;
    this.tupleCount++;
    if (followed !== undefined && followed.hash === hash) this.countFollowedKey(followed, values, targetIndex);
    let slot = this.index.findSlot(hash, values, this.columns, false);
    if (slot < 0 && !this.countIfNotAdmitted(hash)) slot = this.admitKey(hash, values);
    if (slot < 0) return slot;
    this.counts[countersPerKey === 1 ? slot : slot * countersPerKey + targetIndex]!++;
    if (this.sparseRows !== undefined) this.sparseRows[slot]!.addCount(targetIndex, 1);
    return slot;
  }

  getFirstValue(slot: number): Value {
    return this.index.values[slot * this.index.width] as Value;
  }

  /**
   * Starts counting `keyText` exactly, separately from the table. Undefined clears the followed key.
   * @returns False if earlier tuples with this key may be uncounted, in which case an exact count requires a replay.
   */
  followKey(keyText: KeyText | undefined): boolean {
    const { types } = this;
    const values = keyText && parseKey(keyText, types);
    this.followed = undefined;
    const isTypeMismatch = (value: Value, column: number) => typeof value === "string" && types[column] !== "string";
    if (values?.length !== types.length || values.some(isTypeMismatch)) return true;
    const columns = createRange(values.length);
    const hash = hashKey(values, columns, types);
    const slot = this.index.findSlot(hash, values, columns, false);
    this.followed = { hash, key: values, counts: slot < 0 ? Array(this.taskCount).fill(0) : this.getRow(slot).counts };
    return (slot < 0 ? (this.filterBuckets[this.getBucketIndex(hash)] ?? 0) : this.maxErrors[slot]) === 0;
  }

  /** Returns the hash and the count of every tracked key. */
  getHashCounts(): { hashes: number[]; counts: number[] } {
    const slots = createRange(this.size);
    return {
      hashes: slots.map((slot) => this.index.getHash(slot)),
      counts: slots.map((slot) => this.getTotalCount(slot)),
    };
  }

  getTopKeys(limit: number): KeyRow[] {
    const topSlots = new TopK(limit);
    for (let slot = 0; slot < this.size; slot++) topSlots.offerItem(slot, this.getTotalCount(slot));
    const rows = topSlots.items.map((slot) => this.getRow(slot));
    if (!this.followed?.counts.some((count) => count > 0)) return rows;
    const followedRow = {
      key: toKeyText(this.followed.key),
      hash: this.followed.hash,
      counts: [...this.followed.counts],
      maxError: 0,
    };
    const rowIndex = rows.findIndex(({ key }) => key.every((value, column) => value === followedRow.key[column]));
    return rowIndex < 0 ? [followedRow, ...rows] : rows.with(rowIndex, followedRow);
  }

  getTopKeysByTask(limit: number): [KeyText, number][][] {
    const { index, taskCount } = this;
    // An edge sends either every key or no key to all tasks, so the ranking of task 0 then serves them all.
    const rankings = Array<TopK | undefined>(taskCount);
    let isBroadcast = false;
    let slot = 0;
    const offerSlot = (targetIndex: number, count: number) => {
      isBroadcast = targetIndex === ALL_TASKS;
      const rankingIndex = isBroadcast ? 0 : targetIndex;
      rankings[rankingIndex] ??= new TopK(limit);
      rankings[rankingIndex].offerItem(slot, count);
    };
    for (; slot < index.size; slot++) this.forEachTarget(slot, offerSlot);
    const listKeys = ({ items, weights }: TopK) =>
      items.map((item, rank): [KeyText, number] => [toKeyText(index.getKey(item)), weights[rank]!]);
    const keysByTask = Array(taskCount).fill(isBroadcast ? listKeys(rankings[0]!) : []);
    for (let taskIndex = 0; taskIndex < taskCount; taskIndex++)
      if (rankings[taskIndex]) keysByTask[taskIndex] = listKeys(rankings[taskIndex]!);
    return keysByTask;
  }

  /** Calls `callback` for each task that has received the key in `slot`, or once with `ALL_TASKS`. */
  private forEachTarget(slot: number, callback: (targetIndex: number, count: number) => void): void {
    const { counts, countersPerKey, taskCount } = this;
    if (this.getTargetIndex) {
      callback(this.getTargetIndex(this.index.getHash(slot), taskCount), counts[slot]!);
    } else if (this.sparseRows) {
      for (const [taskIndex, count] of this.sparseRows[slot]!.entries()) callback(taskIndex, count);
    } else {
      for (let taskIndex = 0; taskIndex < taskCount; taskIndex++) {
        const count = counts[slot * countersPerKey + taskIndex]!;
        if (count > 0) callback(taskIndex, count);
      }
    }
  }

  private getRow(slot: number): KeyRow {
    const { index } = this;
    const counts: number[] = Array(this.taskCount).fill(0);
    this.forEachTarget(slot, (targetIndex, count) => {
      if (targetIndex === ALL_TASKS) counts.fill(count);
      else counts[targetIndex] = count;
    });
    return { key: toKeyText(index.getKey(slot)), hash: index.getHash(slot), counts, maxError: this.maxErrors[slot]! };
  }

  private getTotalCount(slot: number): number {
    let total = 0;
    for (let offset = slot * this.countersPerKey; offset < (slot + 1) * this.countersPerKey; offset++)
      total += this.counts[offset]!;
    return total;
  }

  private countFollowedKey({ key, counts }: FollowedKey, values: readonly Value[], targetIndex: number): void {
    if (!key.every((value, column) => Object.is(value, values[this.columns[column]!]))) return;
    if (targetIndex !== ALL_TASKS) counts[targetIndex]!++;
    else for (const taskIndex of counts.keys()) counts[taskIndex]!++;
  }

  private get loadFactor(): number {
    return Math.max(this.size / this.capacity, this.characterCount / this.characterBudget);
  }

  private getCharacterCount(slot: number): number {
    const { values, width } = this.index;
    let characterCount = 0;
    for (let offset = slot * width; offset < (slot + 1) * width; offset++)
      characterCount += (values[offset] as string | null)?.length ?? 0;
    return characterCount;
  }

  private getBucketIndex(hash: number): number {
    return (Math.imul(hash, 0x85ebca6b) >>> 8) & (this.bucketCount - 1);
  }

  /** Increments the filter bucket for `hash` and returns true, or returns false if the key qualifies for admission. */
  private countIfNotAdmitted(hash: number): boolean {
    if (!this.isFilterActive) return false;
    const bucketIndex = this.getBucketIndex(hash);
    const excessCount = this.filterBuckets[bucketIndex]! - this.evictionThreshold - ADMISSION_THRESHOLD.offset;
    if (excessCount * this.bucketCount >= ADMISSION_THRESHOLD.factor * this.filteredTupleCount) return false;
    this.filterBuckets[bucketIndex]!++;
    this.filteredTupleCount++;
    return true;
  }

  private admitKey(hash: number, values: readonly Value[]): number {
    const { index } = this;
    if (this.loadFactor >= 1) this.evictInfrequentKeys();
    const slot = index.findSlot(hash, values, this.columns);
    if (slot === this.maxErrors.length) {
      const { counts, maxErrors } = this;
      const newCapacity = Math.min(this.capacity, Math.max(8, 2 * slot));
      this.counts = new Float64Array(newCapacity * this.countersPerKey);
      this.counts.set(counts);
      this.maxErrors = new Float64Array(newCapacity);
      this.maxErrors.set(maxErrors);
    }
    this.sparseRows?.push(new SparseCounts(this.taskCount));
    this.maxErrors[slot] = this.evictionThreshold === 0 ? 0 : this.filterBuckets[this.getBucketIndex(hash)]!;
    this.characterCount += this.getCharacterCount(slot);
    this.isFilterActive = this.evictionThreshold > 0 && (this.loadFactor >= 0.5 || index.size >= MAX_UNFILTERED_KEYS);
    return slot;
  }

  private evictInfrequentKeys(): void {
    const { counts, maxErrors, countersPerKey, size } = this;
    const getUpperBound = (slot: number) => this.getTotalCount(slot) + maxErrors[slot]!;
    const sampleSize = Math.min(size, MEDIAN_SAMPLE_SIZE);
    const sample = Float64Array.from({ length: sampleSize }, (_, sampleIndex) =>
      getUpperBound(Math.floor((sampleIndex * size) / sampleSize)),
    ).sort();
    const medianCount = sample[sampleSize >> 1]!;
    if (this.evictionThreshold === 0) this.filterBuckets = new Float64Array(this.bucketCount);
    this.evictionThreshold = Math.max(this.evictionThreshold, medianCount);

    const retainedSlots: number[] = [];
    for (let slot = 0; slot < size; slot++) {
      if (getUpperBound(slot) <= medianCount) {
        this.characterCount -= this.getCharacterCount(slot);
        const bucketIndex = this.getBucketIndex(this.index.getHash(slot));
        this.filterBuckets[bucketIndex] = Math.max(this.filterBuckets[bucketIndex]!, getUpperBound(slot));
        continue;
      }
      for (let taskIndex = 0; taskIndex < countersPerKey; taskIndex++)
        counts[retainedSlots.length * countersPerKey + taskIndex] = counts[slot * countersPerKey + taskIndex]!;
      maxErrors[retainedSlots.length] = maxErrors[slot]!;
      retainedSlots.push(slot);
    }
    counts.fill(0, retainedSlots.length * countersPerKey);
    this.sparseRows &&= retainedSlots.map((slot) => this.sparseRows![slot]!);
    this.index.retainSlots(retainedSlots);
  }
}
