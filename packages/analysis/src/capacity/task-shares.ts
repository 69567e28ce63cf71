import { computePartialKeyCandidates } from "@tuplescope/components";
import { getPartitionTaskIndex } from "@tuplescope/components/topic";
import { sumValues } from "@tuplescope/core";
import { type Component, getTaskShares, type ResolvedEdge } from "@tuplescope/topology";
import { isBroadcast, routesByKey, routesToSingleTask, splitsKeys, TASKS_PER_SPLIT_KEY } from "../routing";
import type { ComponentWorkload, EdgeWorkload, KeyDistribution } from "./workload";

/** The keys of a key-splitting grouping that are placed one by one, and the passes that balance them. */
const SPLIT_KEY_LIMITS = { keyCount: 2000, passCount: 12 };
const LEVEL_PRECISION = 1e-10;

/** Code that gives one task this multiple of the mean is taken not to divide those tuples on any number of tasks. */
const INDIVISIBLE_SKEW = 10;

export function createEvenShares(length: number, total = 1): Float64Array {
  return new Float64Array(length).fill(total / length);
}

function normalizeCounts(counts: readonly number[]): Float64Array {
  const total = sumValues(counts);
  return total > 0 ? Float64Array.from(counts, (count) => count / total) : createEvenShares(counts.length);
}

/** Returns the total share of all keys but the first `keyCount`. */
function getTailShare({ shares }: KeyDistribution, keyCount: number): number {
  let tailShare = 1;
  for (let index = 0; index < keyCount; index++) tailShare -= shares[index]!;
  return Math.max(0, tailShare);
}

function routeKeys(
  keys: KeyDistribution,
  keyLimit: number,
  targetCount: number,
  getTargetIndex: (hash: number, targetCount: number) => number,
): Float64Array {
  const { hashes, shares } = keys;
  const keyCount = Math.min(keyLimit, hashes.length);
  const targetShares = createEvenShares(targetCount, getTailShare(keys, keyCount));
  for (let index = 0; index < keyCount; index++)
    targetShares[getTargetIndex(hashes[index]!, targetCount)]! += shares[index]!;
  return targetShares;
}

/** Adds many light keys to the least loaded tasks. A task can take only the keys that have it as one of their two. */
function addSplitTail(taskShares: Float64Array, tailShare: number): Float64Array {
  const maxAddedShare = (TASKS_PER_SPLIT_KEY * tailShare) / taskShares.length;
  const getAddedShare = (share: number, level: number) => Math.max(0, Math.min(maxAddedShare, level - share));
  let [minLevel, maxLevel] = [0, 1];
  while (maxLevel - minLevel > LEVEL_PRECISION) {
    const level = (minLevel + maxLevel) / 2;
    let addedShare = 0;
    for (const share of taskShares) addedShare += getAddedShare(share, level);
    if (addedShare < tailShare) minLevel = level;
    else maxLevel = level;
  }
  return taskShares.map((share) => share + getAddedShare(share, maxLevel));
}

/** A sender picks the less used of a key's two tasks, so in the long run each key levels them as far as it can. */
function routeSplitKeys(keys: KeyDistribution, keyLimit: number, taskCount: number): Float64Array {
  const keyCount = Math.min(keyLimit, keys.hashes.length, SPLIT_KEY_LIMITS.keyCount);
  const taskShares = new Float64Array(taskCount);
  const splitKeys = keys.hashes.slice(0, keyCount).map((seed, index) => {
    const [first, second] = computePartialKeyCandidates(seed, taskCount);
    const share = keys.shares[index]!;
    taskShares[first]! += share / 2;
    taskShares[second]! += share / 2;
    return { first, second, share, firstShare: share / 2 };
  });
  for (let pass = 0; pass < SPLIT_KEY_LIMITS.passCount; pass++) {
    for (const key of splitKeys) {
      const levelingShare = (taskShares[key.second]! - taskShares[key.first]!) / 2;
      const movedShare = Math.max(-key.firstShare, Math.min(key.share - key.firstShare, levelingShare));
      key.firstShare += movedShare;
      taskShares[key.first]! += movedShare;
      taskShares[key.second]! -= movedShare;
    }
  }
  return addSplitTail(taskShares, getTailShare(keys, keyCount));
}

/**
 * The routes of code are known only for the task count that ran. On any other, the busiest task is assumed to keep a
 * confined key, and the same skew of the other tuples.
 */
function extrapolateShares({ taskCounts, hotKey, reachesAllTasks }: EdgeWorkload, taskCount: number): Float64Array {
  const observedShare = Math.max(...normalizeCounts(taskCounts));
  const isIndivisible = reachesAllTasks || observedShare * taskCounts.length >= INDIVISIBLE_SKEW;
  const fixedShare = isIndivisible ? observedShare : (hotKey?.share ?? 0);
  const otherSkew = (observedShare - fixedShare) * taskCounts.length;
  const otherShare = fixedShare === observedShare ? 0 : Math.max(1 - fixedShare, otherSkew);
  const maxShare = Math.min(1, Math.max(1 / taskCount, fixedShare + otherShare / taskCount));
  const taskShares = new Float64Array(taskCount).fill((1 - maxShare) / Math.max(1, taskCount - 1));
  taskShares[0] = maxShare;
  return taskShares;
}

export function getObservedShares({ taskCounts }: EdgeWorkload): Float64Array {
  return normalizeCounts(taskCounts);
}

/**
 * Returns each task's share of the work that `edge` delivers, in the long run and regardless of workers.
 *
 * @param keyLimit The heaviest keys that are routed. A low limit gives a quick estimate.
 */
export function computeEdgeShares(
  edge: ResolvedEdge,
  workload: EdgeWorkload,
  taskCount: number,
  keyLimit: number,
): Float64Array {
  const { keys, taskCounts } = workload;
  if (routesToSingleTask(edge)) return new Float64Array(taskCount).fill(1, 0, 1);
  if (isBroadcast(edge) || edge.groupingDefinition.routesBy === "random") return createEvenShares(taskCount);
  if (keys && splitsKeys(edge)) return routeSplitKeys(keys, keyLimit, taskCount);
  const isMeasured = taskCount === taskCounts.length;
  if (!keys || !routesByKey(edge))
    return isMeasured ? getObservedShares(workload) : extrapolateShares(workload, taskCount);
  const hasUnlistedKeys = isMeasured && sumValues(keys.shares) < 1 - 1e-6;
  return hasUnlistedKeys && edge.to!.source.costField === undefined
    ? getObservedShares(workload)
    : routeKeys(keys, keyLimit, taskCount, edge.groupingDefinition.getTaskIndex!);
}

function computePartitionShares(spout: Component, { topic }: ComponentWorkload): Float64Array {
  const { partitions, key } = spout.topic!;
  if (key === undefined || !topic?.keys) return createEvenShares(partitions);
  if (partitions === topic.partitionCounts.length) return normalizeCounts(topic.partitionCounts);
  return routeKeys(topic.keys, Number.POSITIVE_INFINITY, partitions, (hash) => hash % partitions);
}

/** Returns each task's share of the rate of `spout`. */
export function computeSpoutShares(spout: Component, workload: ComponentWorkload, taskCount: number): Float64Array {
  if (!spout.topic) {
    const shares = getTaskShares({ rate: 1, ...spout }, taskCount);
    return shares ? Float64Array.from(shares) : createEvenShares(taskCount);
  }
  const taskShares = new Float64Array(taskCount);
  for (const [partition, share] of computePartitionShares(spout, workload).entries())
    taskShares[getPartitionTaskIndex(partition, taskCount)]! += share;
  return taskShares;
}
