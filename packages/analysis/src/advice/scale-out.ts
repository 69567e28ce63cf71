import { GROUPINGS, GROUPINGS_BY_ROLE } from "@tuplescope/components";
import { createRange } from "@tuplescope/core";
import {
  disableLoadAwareShuffle,
  type Fix,
  findMergeBolt,
  getSettings,
  type ResolvedEdge,
  updateComponent,
} from "@tuplescope/topology";
import { colocatesKeys, hasScriptState } from "../keyed-state";
import { computeKeyedLoads, isBroadcast, routesByCode, routesByKey, routesToSingleTask, splitsKeys } from "../routing";
import type { FixAlternatives, RuleContext } from "./advice";
import {
  addEvenShuffle,
  createFieldsGroupingFix,
  createGroupingEdit,
  createTaskCountEdit,
  getMaxTaskCount,
  isShuffleUneven,
} from "./fixes";
import { adviceMessages } from "./messages";
import { getRequestedExecutorCount, listScheduledRebalances, raiseScheduledExecutorCounts } from "./rebalances";
import { listRequiredExecutorCounts } from "./required-counts";
import type { BoltStatistics } from "./run-statistics";

/** Where the rates state no demand, or placement is what overloads the bolt, its executors are multiplied by this. */
const SCALE_FACTORS = { min: 2, max: 4 };
/** The most fields that are tried as the key of a script's state. */
const MAX_SCRIPT_KEY_FIELDS = 4;
/** The key set is assumed complete once the mean tuple count per key reaches this value. */
const MIN_TUPLES_PER_KEY = 5;
/** Below this ratio of the mean executor capacity to the highest, load-aware shuffle counts as a cause of overload. */
const MAX_UNEVEN_CAPACITY_RATIO = 0.8;

const usesShuffle = ({ groupingDefinition }: ResolvedEdge) => !!groupingDefinition.isRoundRobin;
const countActiveTasks = ({ loads }: BoltStatistics) => loads.filter((load) => load > 0).length;

/** Returns the work of the bolt's busiest executor, as a multiple of the time in which the spouts emit it. */
export function computeDemand({ busiestExecutor, input }: BoltStatistics): number {
  return input.durationMs > 0 ? busiestExecutor.workMs / input.durationMs : 0;
}

/** Returns false if additional tasks would receive no tuples, or would split a result that one task holds. */
export function canDivideWork({ bolt, boltStats }: RuleContext): boolean {
  const { inputs, stateKeyFields, definition } = bolt;
  if (inputs.every(isBroadcast)) return false;
  if (stateKeyFields) return stateKeyFields.length > 0;
  if (definition?.resultComparison === "summed") return countActiveTasks(boltStats) > 1;
  return !boltStats.isStateful || !inputs.some(routesToSingleTask);
}

function combineFixes(label: Fix["label"], applyGrouping: Fix["apply"], fix: Fix): Fix {
  return { label, apply: (design) => fix.apply(applyGrouping(design)) };
}

/** A script declares no state key, so each field that all its inputs have is a candidate. */
function addScriptKeyGroupings({ bolt }: RuleContext, fix: Fix): FixAlternatives {
  const hasField = (name: string) =>
    bolt.inputs.every(({ stream }) => stream!.fields.some((field) => field.name === name));
  const fieldNames = bolt.inputFields.map(({ name }) => name).filter(hasField);
  return fieldNames.slice(0, MAX_SCRIPT_KEY_FIELDS).map((field) => {
    const label = adviceMessages.withNamedFieldsFix({ fix: fix.label, field });
    return combineFixes(label, createFieldsGroupingFix(bolt, () => [field]).apply, fix);
  });
}

function needsStateKeyGrouping({ bolt }: RuleContext): boolean {
  return (
    !!bolt.stateKeyFields && (bolt.inputs.some(routesToSingleTask) || !(colocatesKeys(bolt) || findMergeBolt(bolt)))
  );
}

function needsScriptKeyGrouping({ bolt, boltStats }: RuleContext): boolean {
  const mayHoldKeyedState = hasScriptState(bolt) && boltStats.collectionSizes?.length !== 0;
  return mayHoldKeyedState && countActiveTasks(boltStats) <= 1 && !bolt.inputs.every(routesByKey);
}

/**
 * Extends `fix`, which adds tasks, with a grouping change where needed. Any grouping is valid for one task, but several
 * tasks need a grouping that preserves the results and uses them all.
 */
export function addRequiredGrouping(context: RuleContext, fix: Fix): FixAlternatives {
  const { bolt, topology } = context;
  const hasSingleTaskInput = bolt.inputs.some(routesToSingleTask);
  if (needsStateKeyGrouping(context)) {
    const label = adviceMessages.withFieldsFix({ fix: fix.label });
    const regroupedFix = combineFixes(label, createFieldsGroupingFix(bolt).apply, fix);
    // A script is replaced only if a trial shows that it does not serve the added tasks.
    return bolt.inputs.every(routesByCode) ? [fix, regroupedFix] : [regroupedFix];
  }
  if (needsScriptKeyGrouping(context)) return addScriptKeyGroupings(context, fix);

  const applyShuffle = createGroupingEdit(bolt, GROUPINGS_BY_ROLE.even);
  const groupedFix = hasSingleTaskInput
    ? combineFixes(adviceMessages.withShuffleFix({ fix: fix.label }), applyShuffle, fix)
    : fix;
  const isLoadAware = getSettings(topology.design).loadAwareShuffle;
  // Load-aware shuffle may send nothing to the new executors, if they are in other workers.
  return isLoadAware && (hasSingleTaskInput || bolt.inputs.some(usesShuffle))
    ? [groupedFix, addEvenShuffle(groupedFix)]
    : [groupedFix];
}

/** Returns `maxCount`, or a lower task count if all keys are known and it gives the busiest task no more tuples. */
function selectTaskCount({ bolt, boltStats }: RuleContext, maxCount: number): number {
  const { keys, receivedCount, executorCount } = boltStats;
  if (
    !keys?.isComplete ||
    receivedCount < MIN_TUPLES_PER_KEY * keys.topKeys.length ||
    bolt.inputs.some((edge) => splitsKeys(edge) || routesByCode(edge))
  )
    return maxCount;
  const grouping = GROUPINGS[GROUPINGS_BY_ROLE.keyColocating];
  const keyCounts = keys.topKeys.map(({ count }) => count);
  const scores = createRange(maxCount - executorCount).map((offset) => {
    const taskCount = executorCount + 1 + offset;
    const loads = computeKeyedLoads(grouping, keyCounts, (index) => keys.topKeys[index]!.hash, taskCount);
    return { taskCount, maxLoad: Math.max(...loads) };
  });
  return scores.sort((a, b) => a.maxLoad - b.maxLoad)[0]!.taskCount;
}

/** If a scheduled rebalance has set the bolt's executor count, the fix raises the count of that rebalance. */
export function createExecutorCountFix({ topology, bolt, boltStats, runStats }: RuleContext, count: number): Fix {
  const addsTasks = count > boltStats.loads.length;
  const applyTaskCount = createTaskCountEdit(bolt, Math.max(count, boltStats.loads.length));
  const isRebalanced = listScheduledRebalances(topology.design, runStats.timeMs).some(
    (rebalance) => getRequestedExecutorCount(rebalance, bolt.id) !== undefined,
  );
  const [createLabel, createLabelWithTasks] = isRebalanced
    ? [adviceMessages.rebalanceFix, adviceMessages.rebalanceAndTasksFix]
    : [adviceMessages.executorsFix, adviceMessages.executorsAndTasksFix];
  return {
    label: (addsTasks ? createLabelWithTasks : createLabel)({ count }),
    apply(design) {
      const scaledDesign = isRebalanced ? design : updateComponent(design, bolt.id, { executors: count });
      return raiseScheduledExecutorCounts(applyTaskCount(scaledDesign), bolt.id, count);
    },
  };
}

function listExecutorCounts(context: RuleContext): number[] {
  const { boltStats, topology } = context;
  const { executorCount, loads } = boltStats;
  const isRegrouped = needsStateKeyGrouping(context) || needsScriptKeyGrouping(context);
  const requiredCounts = listRequiredExecutorCounts(context, isRegrouped).filter((count) => count > executorCount);
  if (requiredCounts.length > 0) return [...new Set(requiredCounts)];
  const scaleFactor = computeDemand(boltStats) > SCALE_FACTORS.min ? SCALE_FACTORS.max : SCALE_FACTORS.min;
  const count = Math.min(getMaxTaskCount(topology), executorCount * scaleFactor);
  if (count <= executorCount) return [];
  return count <= loads.length ? [count] : [...new Set([selectTaskCount(context, count), count])];
}

/** Returns the fixes that share the work of the bolt's busiest executor with other executors. */
export function createScaleOutFixes(context: RuleContext): FixAlternatives[] {
  if (!canDivideWork(context)) return [];
  const { bolt, boltStats } = context;
  const hasUnusedExecutors =
    isShuffleUneven(context) &&
    bolt.inputs.some(usesShuffle) &&
    boltStats.meanCapacity < MAX_UNEVEN_CAPACITY_RATIO * boltStats.busiestExecutor.capacity;
  const evenShuffleFixes = hasUnusedExecutors
    ? [{ label: adviceMessages.evenShuffleFix(), apply: disableLoadAwareShuffle }]
    : [];
  const executorFixes = listExecutorCounts(context).flatMap((count) =>
    addRequiredGrouping(context, createExecutorCountFix(context, count)),
  );
  return [evenShuffleFixes, executorFixes];
}
