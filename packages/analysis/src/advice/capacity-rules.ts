import { formatPercent } from "@tuplescope/core";
import { type Design, getSettings, type ResolvedComponent } from "@tuplescope/topology";
import { routesByKey } from "../routing";
import type { Finding, FixAlternatives, RuleContext } from "./advice";
import { addEvenShuffle, createTaskCountFix, createTickEmitFixes, getMaxTaskCount } from "./fixes";
import { adviceMessages } from "./messages";
import { getRequestedExecutorCount } from "./rebalances";
import { findRequiredWorkerCount } from "./required-counts";
import type { BoltStatistics } from "./run-statistics";
import {
  addRequiredGrouping,
  canDivideWork,
  computeDemand,
  createExecutorCountFix,
  createScaleOutFixes,
} from "./scale-out";

/** Thresholds for Storm's capacity metric: the fraction of the time that an executor is busy. */
const CAPACITY_THRESHOLDS = { enter: 0.9, exit: 0.75, minTuples: 50, minTimeMs: 1000 };
/** An executor that is `minLagMs` of work behind its input is reported without waiting for more samples. */
const LAG_THRESHOLDS = { minLagMs: 2000, minTuples: 3 };
/** Behind a spout without a rate, a bolt must have this many times the spout's work to count as overloaded. */
const MIN_DEMAND_WITHOUT_RATE = 1.25;
/** From this share of the busiest task's tuples, a key leaves nothing for more tasks to take over. */
const DOMINANT_KEY_SHARE = 0.9;
const TASKS_PER_EXECUTOR = 4;

/**
 * Returns true if the bolt's work is near or above what its input allows. A spout without a rate saturates some
 * executor in any design, so the bolt must then have an explicit `costMs` that makes it slower than the spout.
 */
export function isOverloaded({ source }: ResolvedComponent, boltStats: BoltStatistics): boolean {
  return boltStats.input.isRateLimited
    ? computeDemand(boltStats) >= CAPACITY_THRESHOLDS.exit
    : source.costMs !== undefined && computeDemand(boltStats) >= MIN_DEMAND_WITHOUT_RATE;
}

function isAtCapacity({ topology, bolt, boltStats, findActiveAdvice }: RuleContext): boolean {
  const { busiestExecutor, input, receivedCount } = boltStats;
  const { capacity, elapsedMs, workMs, queuedMs, wasBlocked } = busiestExecutor;
  if (!topology.isObserved && !input.isRateLimited && !isOverloaded(bolt, boltStats)) return false;
  const isLagging = workMs - input.durationMs >= LAG_THRESHOLDS.minLagMs && receivedCount >= LAG_THRESHOLDS.minTuples;
  // The capacity of an executor whose input started late is still low, but its queue already shows the overload.
  if (isLagging && !wasBlocked && queuedMs >= Math.max(LAG_THRESHOLDS.minLagMs, elapsedMs)) return true;
  if (findActiveAdvice("at-capacity")) return capacity >= CAPACITY_THRESHOLDS.exit;
  const hasEnoughSamples = elapsedMs >= CAPACITY_THRESHOLDS.minTimeMs && receivedCount >= CAPACITY_THRESHOLDS.minTuples;
  return (isLagging || hasEnoughSamples) && capacity >= CAPACITY_THRESHOLDS.enter;
}

function hasDominantKey({ bolt, boltStats: { keys, loads, busiestExecutor, receivedCount } }: RuleContext): boolean {
  if (!keys || busiestExecutor.taskIds.length > 1 || !bolt.inputs.every(routesByKey)) return false;
  const busiestTaskLoad = Math.min(receivedCount, Math.max(...loads) + busiestExecutor.queuedCount);
  return keys.topKeys[0]!.count >= DOMINANT_KEY_SHARE * busiestTaskLoad;
}

/** A load-aware shuffle may send nothing to the added workers, so the alternative turns it off. */
function createWorkerCountFixes(context: RuleContext): FixAlternatives {
  const workers = findRequiredWorkerCount(context);
  if (workers === undefined || workers <= getSettings(context.topology.design).workers) return [];
  const addWorkers = (design: Design) => ({ ...design, workers });
  const fix = { label: adviceMessages.workersFix({ count: workers }), apply: addWorkers };
  return [fix, addEvenShuffle(fix)];
}

/**
 * Reports a bolt whose busiest executor is saturated.
 *
 * @param skewFixes The fixes for the bolt's uneven load, if a rule reported one.
 */
export function checkExecutorCapacity(context: RuleContext, skewFixes: FixAlternatives[]): Finding | undefined {
  if (!isAtCapacity(context)) return undefined;
  const { bolt, boltStats, topology } = context;
  const { taskIds, capacity, queuedCount, queuedMs, wasQueueFull, lacksCores } = boltStats.busiestExecutor;
  const isDivisible = canDivideWork(context) && !hasDominantKey(context);
  const hasBacklog =
    queuedCount >= CAPACITY_THRESHOLDS.minTuples || (queuedCount > 1 && queuedMs >= LAG_THRESHOLDS.minLagMs);
  const isLimitedByDesign = boltStats.executorCount === topology.design.maxTaskParallelism;
  const executorRemedy = isDivisible ? (isLimitedByDesign ? "maxTasks" : "other") : "reduceWork";
  return {
    kind: "at-capacity",
    message: adviceMessages.atCapacity({
      id: bolt.id,
      tasks: taskIds.length === 1 ? "single" : "other",
      firstTaskId: taskIds[0]!,
      lastTaskId: taskIds.at(-1)!,
      capacity: formatPercent(capacity),
      backlog: wasQueueFull ? "full" : hasBacklog ? "waiting" : "other",
      queuedCount,
      remedy: lacksCores ? "cores" : executorRemedy,
      maxTaskCount: getMaxTaskCount(topology),
    }),
    metric: "throughput",
    candidateFixes: [
      lacksCores ? createWorkerCountFixes(context) : [],
      ...(skewFixes.length > 0 && taskIds.length === 1 ? skewFixes : createTickEmitFixes(bolt)),
      ...(isDivisible ? createScaleOutFixes(context) : []),
    ],
  };
}

/**
 * Reports a bolt that a rebalance cannot scale, because it has one task per executor. That is the usual configuration,
 * so the rule applies only if `needsMoreExecutors` is true or a rebalance requested more executors.
 */
export function checkSpareTasks(context: RuleContext, needsMoreExecutors: boolean): Finding | undefined {
  const { bolt, boltStats, runStats, topology } = context;
  const { id } = bolt;
  const { executorCount, loads, keys } = boltStats;
  if (executorCount < loads.length || !canDivideWork(context)) return undefined;
  const requestedCount = getRequestedExecutorCount(runStats.parallelismOverrides, id) ?? 0;
  const isRebalanceCapped = requestedCount > executorCount;
  const taskCount = Math.min(
    getMaxTaskCount(topology),
    isRebalanceCapped ? requestedCount : TASKS_PER_EXECUTOR * executorCount,
  );
  const canAddTasks = taskCount > loads.length;
  // Spare tasks that no key reaches would be reported as wasted.
  const hasTooFewKeys = !!keys?.isComplete && keys.topKeys.length < taskCount;
  if (!isRebalanceCapped && !(needsMoreExecutors && canAddTasks && !hasTooFewKeys)) return undefined;
  const fix = isRebalanceCapped ? createExecutorCountFix(context, taskCount) : createTaskCountFix(bolt, taskCount);
  return {
    kind: "no-spare-tasks",
    message: isRebalanceCapped
      ? adviceMessages.rebalanceCapped({ id, executorCount: requestedCount, taskCount: loads.length })
      : adviceMessages.noSpareTasks({ id, taskCount: loads.length }),
    metric: isRebalanceCapped ? "throughput" : "rebalancedThroughput",
    candidateFixes: canAddTasks ? [addRequiredGrouping(context, fix)] : [],
  };
}
