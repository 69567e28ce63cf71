import { GROUPINGS_BY_ROLE, type Grouping, type GroupingDefinition } from "@tuplescope/components";
import { formatPercent, sumValues } from "@tuplescope/core";
import type { Fix } from "@tuplescope/topology";
import { formatKey } from "../format";
import { hasDeclaredStateKey, isMergeableCounter, isUnmergedCounter } from "../keyed-state";
import {
  computeKeyedLoads,
  countIdleTasks,
  getKeyFieldNames,
  routesByKey,
  routesToSingleTask,
  TASKS_PER_SPLIT_KEY,
} from "../routing";
import type { Finding, FixAlternatives, RuleContext } from "./advice";
import {
  addEvenShuffle,
  createFieldsGroupingFix,
  createGroupingEdit,
  createMergeEdit,
  createTaskCountFix,
  createTickEmitFixes,
  getMaxRequestedExecutorCount,
  getMaxTaskCount,
  isShuffleUneven,
} from "./fixes";
import { describeInputKeys } from "./input-labels";
import { adviceMessages } from "./messages";
import type { KeyStatistics } from "./run-statistics";

/** A key is hot if its tuples alone raise a task's load to `enter` times the mean. It stays hot down to `exit`. */
const HOT_KEY_THRESHOLDS = { enter: 1.25, exit: 1.1, minTuples: 200, standardDeviations: 3, minRatioToMeanKey: 2 };
/** The key set is assumed complete once the mean tuple count per key reaches `minTuplesPerKey`. */
const CARDINALITY_THRESHOLDS = { minTuplesPerKey: 20, minTuples: 50 };
/** With `minKeysPerTask` keys per task, uniform hashing leaves fewer than 1% of the tasks idle. */
const COLLISION_THRESHOLDS = { minKeysPerTask: 5, minIdleFraction: 0.25, minTuples: 200 };

/** The keys of a bolt, with the grouping that maps each key to one task. */
export interface RoutedKeys extends KeyStatistics {
  grouping: GroupingDefinition;
}

/** `fix` switches the bolt to shuffle, which must be even for the load to be. */
function ensureEvenShuffle(context: RuleContext, fix: Fix): FixAlternatives {
  return [isShuffleUneven(context) ? addEvenShuffle(fix) : fix];
}

function createShuffleFixes(context: RuleContext): FixAlternatives[] {
  const apply = createGroupingEdit(context.bolt, GROUPINGS_BY_ROLE.even);
  return context.boltStats.isStateful || hasDeclaredStateKey(context.bolt)
    ? []
    : [ensureEvenShuffle(context, { label: adviceMessages.shuffleFix(), apply })];
}

/** Returns the fixes that spread a bolt's tuples over the tasks that its groupings leave idle. */
function createIdleTaskRegroupingFixes(context: RuleContext): FixAlternatives[] {
  const { bolt } = context;
  return bolt.stateKeyFields?.length && !bolt.inputs.every(routesByKey)
    ? [[createFieldsGroupingFix(bolt)]]
    : createShuffleFixes(context);
}

/** Returns no fix if a rebalance needs more than `taskCount` tasks. */
function createTaskCountFixes(context: RuleContext, taskCount: number): FixAlternatives[] {
  return taskCount < getMaxRequestedExecutorCount(context) ? [] : [[createTaskCountFix(context.bolt, taskCount)]];
}

/** Reports a bolt with several tasks whose inputs all route to a single task. */
export function checkGlobalGrouping(context: RuleContext): Finding | undefined {
  const { bolt, boltStats } = context;
  const { loads } = boltStats;
  if (loads.length === 1 || loads[0] === 0 || !bolt.inputs.every(routesToSingleTask)) return undefined;
  return {
    kind: "global-many",
    message: adviceMessages.globalIdleTasks({
      id: bolt.id,
      tupleCount: sumValues(loads),
      idleTaskCount: loads.length - 1,
    }),
    metric: "idleTasks",
    candidateFixes: [...createTaskCountFixes(context, 1), ...createIdleTaskRegroupingFixes(context)],
  };
}

export function computeTaskLoads({ grouping, topKeys }: RoutedKeys, taskCount: number): number[] {
  const keyCounts = topKeys.map(({ count }) => count);
  return computeKeyedLoads(grouping, keyCounts, (index) => topKeys[index]!.hash, taskCount);
}

/** Returns the first of `candidates` that minimizes the idle task count, then the maximum load. */
function selectBestTaskCount(keys: RoutedKeys, candidates: number[]): number {
  const scores = candidates.map((taskCount) => {
    const loads = computeTaskLoads(keys, taskCount);
    return { taskCount, idleTaskCount: countIdleTasks(loads), maxLoad: Math.max(...loads) };
  });
  return scores.sort((a, b) => a.idleTaskCount - b.idleTaskCount || a.maxLoad - b.maxLoad)[0]!.taskCount;
}

/** Returns undefined unless all inputs route by key, with the same function from hash to task. */
export function getRoutedKeys({ bolt: { inputs }, boltStats: { keys } }: RuleContext): RoutedKeys | undefined {
  const groupings = inputs.map(({ groupingDefinition }) => groupingDefinition);
  const isRoutedAlike = new Set(groupings.map(({ getTaskIndex }) => getTaskIndex)).size === 1;
  return keys && isRoutedAlike && inputs.every(routesByKey) ? { ...keys, grouping: groupings[0]! } : undefined;
}

function hasFewerKeysThanTasks({ isComplete, topKeys }: KeyStatistics, taskCount: number): boolean {
  return isComplete && topKeys.length < taskCount;
}

/** Reports a fields grouping with fewer distinct keys than tasks. */
export function checkLowKeyCardinality(context: RuleContext): Finding | undefined {
  const { bolt, boltStats, findActiveAdvice } = context;
  const { loads, receivedCount } = boltStats;
  const keys = getRoutedKeys(context);
  if (!keys || !hasFewerKeysThanTasks(keys, loads.length)) return undefined;
  const distinctKeyCount = keys.topKeys.length;
  if (
    !findActiveAdvice("few-keys") &&
    receivedCount <
      Math.max(CARDINALITY_THRESHOLDS.minTuples, CARDINALITY_THRESHOLDS.minTuplesPerKey * distinctKeyCount)
  )
    return undefined;
  const idleTaskCount = countIdleTasks(computeTaskLoads(keys, loads.length));
  const keyLabels = describeInputKeys(bolt, getKeyFieldNames);
  const bestTaskCount = selectBestTaskCount(
    keys,
    keys.topKeys.map((_, index) => index + 1),
  );
  return {
    kind: "few-keys",
    message: adviceMessages.fewKeys({
      id: bolt.id,
      tupleCount: receivedCount,
      keys: keyLabels,
      keyNameCount: keyLabels.length,
      valueCount: distinctKeyCount,
      idleTaskCount,
      taskCount: loads.length,
    }),
    metric: "idleTasks",
    candidateFixes: [...createTaskCountFixes(context, bestTaskCount), ...createIdleTaskRegroupingFixes(context)],
  };
}

/**
 * Reports a task count that leaves many tasks idle although there are enough keys: for example 31 for short strings,
 * or 4 for ids that are multiples of 4.
 */
export function checkHashCollisions(context: RuleContext): Finding | undefined {
  const { bolt, boltStats, findActiveAdvice } = context;
  const { loads } = boltStats;
  const keys = getRoutedKeys(context);
  const taskCount = loads.length;
  if (!keys || !loads.includes(0) || keys.minKeyCount < COLLISION_THRESHOLDS.minKeysPerTask * taskCount)
    return undefined;
  // A task that has executed no tuples may have queued tuples, so the key hashes are checked too.
  const unreachedTaskCount = computeTaskLoads(keys, taskCount).filter(
    (load, index) => load === 0 && loads[index] === 0,
  ).length;
  const meetsThreshold = findActiveAdvice("unlucky-count")
    ? unreachedTaskCount > 0
    : unreachedTaskCount >= COLLISION_THRESHOLDS.minIdleFraction * taskCount &&
      sumValues(loads) >= COLLISION_THRESHOLDS.minTuples;
  if (!meetsThreshold) return undefined;
  const direction = taskCount + 4 > getMaxTaskCount(context.topology) ? -1 : 1;
  const adjacentTaskCounts = [1, 2, 3, 4].map((offset) => Math.max(1, taskCount + direction * offset));
  return {
    kind: "unlucky-count",
    message: adviceMessages.hashCollisions({
      id: bolt.id,
      keyCount: keys.minKeyCount,
      precision: keys.isComplete ? "exact" : "lowerBound",
      taskCount,
      idleTaskCount: unreachedTaskCount,
    }),
    metric: "idleTasks",
    candidateFixes: createTaskCountFixes(context, selectBestTaskCount(keys, adjacentTaskCounts)),
  };
}

/** For a stateful bolt, offers shuffle only if partial key is insufficient, to minimize the copies of each key. */
function createDistributionFixes(
  context: RuleContext,
  usesPartialKey: boolean,
  isPartialKeySufficient: boolean,
): FixAlternatives[] {
  const { bolt, boltStats } = context;
  if (!boltStats.isStateful) return createShuffleFixes(context);
  const addsMerge = isUnmergedCounter(bolt);
  const createEdit = (grouping: Grouping) => createMergeEdit(bolt, createGroupingEdit(bolt, grouping));
  const partialKeyFix = {
    label: addsMerge ? adviceMessages.partialKeyAndMergeFix() : adviceMessages.partialKeyFix(),
    apply: createEdit(GROUPINGS_BY_ROLE.keySplitting),
  };
  const shuffleFixes = ensureEvenShuffle(context, {
    label: addsMerge ? adviceMessages.shuffleAndMergeFix() : adviceMessages.shuffleFix(),
    apply: createEdit(GROUPINGS_BY_ROLE.even),
  });
  if (usesPartialKey) return [shuffleFixes];
  return isPartialKeySufficient ? [[partialKeyFix, ...shuffleFixes]] : [[partialKeyFix], shuffleFixes];
}

/** Returns the fixes that move tuples from a saturated task to the idle ones. */
export function createLoadSpreadingFixes(context: RuleContext): FixAlternatives[] {
  const { bolt } = context;
  return isMergeableCounter(bolt) && bolt.inputs.every(routesByKey)
    ? createDistributionFixes(context, false, true)
    : createIdleTaskRegroupingFixes(context);
}

/** Reports a key whose share of the tuples sets a lower bound on the bolt's skew. */
export function checkHotKey(context: RuleContext): Finding | undefined {
  const { bolt, boltStats, findActiveAdvice } = context;
  const { keys, receivedCount, loads, isStateful } = boltStats;
  const isCounter = isMergeableCounter(bolt);
  // Unless its state can be merged, the bolt needs a key in one task, so the only fix is a lower upstream emit rate.
  const requiresColocation = bolt.stateKeyFields !== undefined && !isCounter;
  const hasDeclaredKey = hasDeclaredStateKey(bolt);
  if (!keys || (requiresColocation && !hasDeclaredKey && createTickEmitFixes(bolt).length === 0)) return undefined;
  const tasksPerKey = Math.max(...bolt.inputs.map((edge) => edge.groupingDefinition.maxTasksPerKey ?? loads.length));
  const usesPartialKey = tasksPerKey > 1;
  const keyShare = keys.topKeys[0]!.count / receivedCount;
  const computeMinSkew = (tupleShare: number, candidateCount: number) => (tupleShare * loads.length) / candidateCount;
  const minSkew = computeMinSkew(keyShare, tasksPerKey);
  const shareLowerBound =
    keyShare - HOT_KEY_THRESHOLDS.standardDeviations * Math.sqrt((keyShare * (1 - keyShare)) / receivedCount);
  const isHot = findActiveAdvice("hot-key")
    ? minSkew >= HOT_KEY_THRESHOLDS.exit
    : receivedCount >= HOT_KEY_THRESHOLDS.minTuples &&
      computeMinSkew(shareLowerBound, tasksPerKey) >= HOT_KEY_THRESHOLDS.enter;
  // A few keys with similar counts are a low-cardinality problem, which `checkLowKeyCardinality` reports.
  const isLowCardinality =
    !usesPartialKey &&
    hasFewerKeysThanTasks(keys, loads.length) &&
    keyShare * keys.topKeys.length < HOT_KEY_THRESHOLDS.minRatioToMeanKey;
  if (!isHot || (isLowCardinality && !findActiveAdvice("hot-key"))) return undefined;

  const candidateFixes = requiresColocation
    ? createTickEmitFixes(bolt)
    : createDistributionFixes(
        context,
        usesPartialKey,
        computeMinSkew(keyShare, TASKS_PER_SPLIT_KEY) < HOT_KEY_THRESHOLDS.enter,
      );
  // Only its grouping suggests that an observed bolt needs a key in one task.
  const splitsState =
    context.topology.isObserved || ((isStateful || bolt.definition!.isStandIn) && !isCounter && !requiresColocation);
  const otherCaveat = hasDeclaredKey ? "declaredKey" : "other";
  return {
    kind: "hot-key",
    message: adviceMessages.hotKey({
      id: bolt.id,
      key: formatKey(keys.topKeys[0]!.key),
      share: formatPercent(keyShare),
      tasksPerKey,
      minSkew,
      caveat: isUnmergedCounter(bolt) ? "addsMerge" : splitsState ? "splitsState" : otherCaveat,
    }),
    metric: requiresColocation ? "throughput" : "skew",
    candidateFixes,
  };
}
