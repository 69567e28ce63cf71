import { createRange, floorMod, hashString, type Random, sumValues } from "@tuplescope/core";
import { type ComponentAssignment, findExecutor, getTaskIds } from "@tuplescope/topology";
import { MAX_SMALLEST_IDS, type RecordedKey, type RecordedKeys } from "../format/schema";
import type { InputSpec, KeySpec } from "./topology-spec";

const SAMPLE_ERROR_SHARE = 0.02;
const SAMPLE_SIZE = 4096;

const getValueHash = ({ value, enumHashes }: KeySpec, worker: number) => enumHashes?.[worker] ?? hashString(value);
const getListHash = (key: KeySpec, worker: number) => (31 + getValueHash(key, worker)) | 0;

/** Divides `tupleCount` among `partCount` parts, which differ by at most 1. */
function divideEvenly(tupleCount: number, partCount: number): number[] {
  return createRange(partCount).map((index) => Math.floor((tupleCount + partCount - 1 - index) / partCount));
}

/** Returns how many of the `tupleCount` tuples of a sender in `worker` reach each task of `receiver`. */
export function routeTuples(input: InputSpec, tupleCount: number, worker: number, receiver: ComponentAssignment) {
  const { grouping, keys = [] } = input;
  const { taskCount } = receiver;
  if (grouping === "all") return Array<number>(taskCount).fill(tupleCount);
  if (grouping === "local_or_shuffle") {
    const localIds = getTaskIds(receiver).filter((id) => findExecutor(receiver, id)!.worker === worker);
    const localCounts = divideEvenly(tupleCount, localIds.length);
    if (localIds.length > 0) return getTaskIds(receiver).map((id) => localCounts[localIds.indexOf(id)] ?? 0);
  }
  const keyCounts = keys.map(({ share }) => Math.floor(share * tupleCount));
  const counts = divideEvenly(tupleCount - sumValues(keyCounts), taskCount);
  for (const [index, key] of keys.entries())
    counts[floorMod(getListHash(key, worker), taskCount)]! += keyCounts[index]!;
  return counts;
}

/** Returns the keys that `worker` records, whose senders have emitted `tupleCounts`. */
export function simulateKeys(
  keys: readonly KeySpec[],
  tupleCounts: readonly number[],
  context: { worker: number; receiver: ComponentAssignment; isSampled: boolean; random: Random },
): RecordedKeys {
  const { worker, receiver, isSampled, random } = context;
  const heaviest = keys.map((key, id): RecordedKey => {
    const count = sumValues(tupleCounts.map((tupleCount) => Math.floor(key.share * tupleCount)));
    const [hash, type] = [getListHash(key, worker), key.javaType ?? "java.lang.String"];
    return {
      id,
      values: [key.value],
      types: [type],
      valueHashes: [getValueHash(key, worker)],
      hash,
      ...(key.enumHashes && { unstableHash: { cause: "enum", type } }),
      count,
      maxError: isSampled ? Math.ceil(count * SAMPLE_ERROR_SHARE) : 0,
      tasks: [[receiver.firstTask + floorMod(hash, receiver.taskCount), count]],
    };
  });
  const tupleCount = sumValues(tupleCounts);
  const hasTail = sumValues(heaviest.map(({ count }) => count)) < tupleCount;
  const sampleHash = () => {
    let remainingShare = random.nextDouble();
    for (const key of keys) {
      remainingShare -= key.share;
      if (remainingShare < 0) return getValueHash(key, worker);
    }
    return random.nextInt(2 ** 31);
  };
  return {
    fields: ["key"],
    tupleCount,
    isExact: !isSampled && !hasTail,
    maxUnlistedCount: hasTail ? Math.min(...heaviest.map(({ count }) => count), tupleCount) : 0,
    heaviest: heaviest.sort((a, b) => b.count - a.count),
    sampleHashes: Array.from({ length: Math.min(SAMPLE_SIZE, tupleCount) }, sampleHash),
    smallestIds: hasTail ? createRange(MAX_SMALLEST_IDS).map((index) => index * 2 ** 32) : createRange(keys.length),
  };
}
