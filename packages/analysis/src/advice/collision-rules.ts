import { createRange, formatPercent, sumValues } from "@tuplescope/core";
import type { Fix } from "@tuplescope/topology";
import { applyVariant, createScaledVariant } from "../compare/variants";
import { formatKey, truncateList } from "../format";
import type { Finding, RuleContext } from "./advice";
import { computeTaskLoads, getRoutedKeys, type RoutedKeys } from "./distribution-rules";
import { getMaxRequestedExecutorCount, getMaxTaskCount } from "./fixes";
import { adviceMessages } from "./messages";

const THRESHOLDS = {
  minTuples: 200,
  /** The skew at which the advice appears, and down to which it stays. */
  enterSkew: 1.5,
  exitSkew: 1.3,
  /** A key is heavy if it has this share of a task's mean load. */
  minKeyLoad: 0.25,
  /** Above this share of the heavy keys' tuples, the heaviest is a hot key, and the collision matters little. */
  maxHeaviestShare: 0.75,
  /** Another task count must lower the skew by this factor. */
  minSkewReduction: 1.2,
};
const MIN_CANDIDATE_COUNT = 4;
const MAX_ALTERNATIVES = 3;

/** Predicts the skew on `taskCount` tasks. The keys beyond `topKeys` are taken to spread evenly. */
function predictSkew(keys: RoutedKeys, tupleCount: number, taskCount: number): number {
  const loads = computeTaskLoads(keys, taskCount);
  return (Math.max(...loads) * taskCount + tupleCount - sumValues(loads)) / tupleCount;
}

/** Returns the task counts from the present one upward that separate the heavy keys, the best first. */
function findBetterTaskCounts(context: RuleContext, keys: RoutedKeys, skew: number): number[] {
  const { loads, receivedCount } = context.boltStats;
  const candidateCount = Math.max(MIN_CANDIDATE_COUNT, loads.length >> 1);
  return createRange(candidateCount)
    .map((offset) => loads.length + 1 + offset)
    .filter((count) => count <= getMaxTaskCount(context.topology) && count >= getMaxRequestedExecutorCount(context))
    .map((taskCount) => ({ taskCount, skew: predictSkew(keys, receivedCount, taskCount) }))
    .filter((candidate) => candidate.skew * THRESHOLDS.minSkewReduction <= skew)
    .sort((a, b) => a.skew - b.skew)
    .slice(0, MAX_ALTERNATIVES)
    .map(({ taskCount }) => taskCount);
}

/** Reports several heavy keys that hash to the bolt's busiest task, if another task count separates them. */
export function checkCollidingKeys(context: RuleContext): Finding | undefined {
  const { bolt, boltStats, findActiveAdvice } = context;
  const { loads, receivedCount, executorCount, firstTaskId } = boltStats;
  const keys = getRoutedKeys(context);
  if (!keys || receivedCount < THRESHOLDS.minTuples) return undefined;
  const skew = predictSkew(keys, receivedCount, loads.length);
  if (skew < (findActiveAdvice("colliding-keys") ? THRESHOLDS.exitSkew : THRESHOLDS.enterSkew)) return undefined;

  const keyLoads = computeTaskLoads(keys, loads.length);
  const taskIndex = keyLoads.indexOf(Math.max(...keyLoads));
  const heavyKeys = keys.topKeys.filter(
    ({ hash, count }) =>
      count * loads.length >= THRESHOLDS.minKeyLoad * receivedCount &&
      keys.grouping.getTaskIndex!(hash, loads.length) === taskIndex,
  );
  const heavyCount = sumValues(heavyKeys.map(({ count }) => count));
  if (heavyKeys.length < 2 || heavyKeys[0]!.count > THRESHOLDS.maxHeaviestShare * heavyCount) return undefined;
  const taskCounts = findBetterTaskCounts(context, keys, skew);
  if (taskCounts.length === 0) return undefined;

  const createParallelismFix = (count: number): Fix => ({
    label: (executorCount < loads.length ? adviceMessages.tasksFix : adviceMessages.executorsAndTasksFix)({ count }),
    apply: (design) => applyVariant(design, bolt.inputs[0]!.index, createScaledVariant(bolt.source, count)),
  });
  return {
    kind: "colliding-keys",
    message: adviceMessages.collidingKeys({
      id: bolt.id,
      keys: truncateList(heavyKeys.map(({ key }) => `“${formatKey(key)}”`)),
      taskId: firstTaskId + taskIndex,
      taskCount: loads.length,
      share: formatPercent(heavyCount / receivedCount),
    }),
    metric: "skew",
    candidateFixes: [taskCounts.map(createParallelismFix)],
  };
}
