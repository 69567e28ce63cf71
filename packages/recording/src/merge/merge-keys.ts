import { type Cell, sumValues } from "@tuplescope/core";
import type { KeyText } from "@tuplescope/metrics";
import { MAX_SMALLEST_IDS, type RecordedKey, type RecordedKeys } from "../format/schema";

const INTEGER_TYPE_PATTERN = /^java\.lang\.(?:Byte|Short|Integer|Long)$/;
const FLOAT_TYPE_PATTERN = /^java\.lang\.(?:Float|Double)$/;

/** A key over all workers. `hash` and `valueHashes` are those of the worker that sent it most often. */
export interface MergedKey extends Omit<RecordedKey, "otherHash" | "tasks"> {
  /** The distinct hashes that the key had. There are several only if its `hashCode` is faulty. */
  hashes: number[];
  /** The tuple count of each task that it reached, by task id. */
  taskCounts: Map<number, number>;
}

export interface MergedKeys extends Omit<RecordedKeys, "heaviest" | "sampleHashes" | "smallestIds"> {
  /** The heaviest first. */
  heaviest: MergedKey[];
  /** True if `heaviest` has every key that was sampled, though its counts may be estimates. */
  hasEveryKey: boolean;
}

/** Merges what several workers recorded of one edge's keys. Returns undefined if `parts` is empty. */
export function mergeKeys(allParts: readonly RecordedKeys[]): MergedKeys | undefined {
  const fields = allParts.at(-1)?.fields;
  if (!fields) return undefined;
  // A rebalance can change the config, and with it the field that is recorded.
  const parts = allParts.filter((part) => JSON.stringify(part.fields) === JSON.stringify(fields));
  const keysById = new Map<number, MergedKey>();
  for (const key of parts.flatMap(({ heaviest }) => heaviest).sort((a, b) => b.count - a.count)) {
    const { otherHash, tasks, ...properties } = key;
    const merged = keysById.getOrInsertComputed(key.id, () => ({
      ...properties,
      count: 0,
      maxError: 0,
      hashes: [],
      taskCounts: new Map(),
    }));
    merged.count += key.count;
    merged.maxError += key.maxError;
    merged.unstableHash ??= key.unstableHash;
    for (const hash of [key.hash, otherHash ?? key.hash]) if (!merged.hashes.includes(hash)) merged.hashes.push(hash);
    for (const [taskId, count] of tasks) merged.taskCounts.set(taskId, (merged.taskCounts.get(taskId) ?? 0) + count);
  }
  let hasEveryKey = true;
  for (const { heaviest, isExact, smallestIds, ...part } of parts) {
    const listedIds = new Set(heaviest.map(({ id }) => id));
    for (const key of keysById.values()) if (!listedIds.has(key.id)) key.maxError += part.maxUnlistedCount;
    hasEveryKey &&= isExact || (smallestIds.length < MAX_SMALLEST_IDS && smallestIds.length === listedIds.size);
  }
  return {
    fields,
    tupleCount: sumValues(parts.map(({ tupleCount }) => tupleCount)),
    isExact: parts.every(({ isExact }) => isExact),
    maxUnlistedCount: sumValues(parts.map(({ maxUnlistedCount }) => maxUnlistedCount)),
    heaviest: [...keysById.values()].sort((a, b) => b.count - a.count),
    hasEveryKey,
  };
}

/** Returns the values of `key` as text. If only hashes were recorded, each is "#" and its hash. */
export function getKeyText({ values, valueHashes }: MergedKey): KeyText {
  return values ?? valueHashes.map((hash) => `#${hash}`);
}

/** Like `getKeyText`, but a Java number or boolean that JSON can hold exactly keeps its type. */
export function getKeyValues(key: MergedKey): Cell[] {
  return getKeyText(key).map((text, index) => {
    const [type, number] = [key.types[index]!, Number(text)];
    if (text === null || !key.values) return text;
    if (type === "java.lang.Boolean") return text === "true";
    if (INTEGER_TYPE_PATTERN.test(type) && Number.isSafeInteger(number)) return number;
    return FLOAT_TYPE_PATTERN.test(type) && Number.isFinite(number) ? number : text;
  });
}
