import type { Host } from "@tuplescope/components";
import type { Value } from "@tuplescope/core";
import type { ResolvedEdge } from "@tuplescope/topology";
import type { KeyText } from "./key-text";

export interface KeyRow {
  key: KeyText;
  /** The Java hash code of the key's list of values, as the source recorded it. `key` may be truncated. */
  hash: number;
  /** Tuples sent to each of the subscriber's tasks. */
  counts: number[];
  /** Upper bound on the number of tuples not counted before the key was admitted. 0 means that `counts` is exact. */
  maxError: number;
  /** Set if a probe recorded the key. `maxError` then bounds the error of `java.count` in both directions. */
  java?: JavaKey;
}

export interface JavaKey {
  /** The class and the hash of each value. */
  types: string[];
  valueHashes: number[];
  /** The distinct hashes that the key had, starting with `KeyRow.hash`. */
  hashes: number[];
  /** The key's tuples. `KeyRow.counts` omits some for a key that reached very many tasks. */
  count: number;
}

/** A class of key values whose `hashCode` depends on the instance or on the JVM. */
export interface UnstableHash {
  javaType: string;
  /** A key that was recorded with several hashes, and the number of tasks that it reached. */
  example?: { key: KeyText; hashCount: number; taskCount: number };
}

/** The most frequent keys of one edge. */
export interface KeyMetrics {
  /** Number of tuples observed, whether or not their keys are tracked. */
  readonly tupleCount: number;
  /** Number of tracked keys. */
  readonly size: number;
  /** Number of distinct (key, target task) pairs among the tracked keys. */
  readonly keyTaskPairCount: number;
  /** Upper bound on the count of any evicted key. 0 while all counts are exact. */
  readonly evictionThreshold: number;
  /** Number of tuples with the followed key, per receiving task. Undefined if no key is followed. */
  readonly followedCounts: readonly number[] | undefined;
  /** True if every key is tracked, although counts may be sampled. By default, if `evictionThreshold` is 0. */
  readonly hasEveryKey?: boolean;
  /** Set by a probe that has found equal keys whose hashes differ, or can. */
  readonly unstableHash?: UnstableHash | undefined;
  /** Returns the `limit` most frequent keys. The followed key is prepended if it is not among them. */
  getTopKeys(limit: number): KeyRow[];
  /** Returns the `limit` most frequent keys of each task, with their counts. */
  getTopKeysByTask(limit: number): [KeyText, number][][];
}

/** The tuples emitted on `edge` and on the other inputs of its subscriber, up to a limit. */
export interface InputRecording {
  readonly edge: ResolvedEdge;
  readonly inputs: readonly EdgeRecording[];
  /** The host in which the scripts of `inputs` can be run again. */
  readonly host: Host;
  /** The total over `inputs`. */
  readonly tupleCount: number;
  /** True if `tupleCount` has reached the limit. */
  readonly isTruncated: boolean;
}

/** The key and the sender of each recorded tuple of one edge, in emit order. */
export interface EdgeRecording {
  readonly edge: ResolvedEdge;
  readonly tupleCount: number;
  /** The distinct keys, in slots from 0 to `size - 1`. A key holds only the values of `edge.key`. */
  readonly keys: { readonly size: number; getKey(slot: number): Value[]; getHash(slot: number): number };
  /** The tuple count of each key, by slot. */
  readonly keyCounts: readonly number[];
  /** The key slot of each tuple. Only the first `tupleCount` elements are valid, as in `senderIndexes`. */
  readonly keySlots: Readonly<Int32Array>;
  /** For each tuple, the index of the sending executor's first task. An executor's tasks share one grouper. */
  readonly senderIndexes: Readonly<Uint16Array>;
  /** For each tuple, all else that the edge's script can read. Undefined if the edge has no script. */
  readonly scriptCalls: readonly { values: Value[]; senderTaskId: number; timeUs: number }[] | undefined;
}
