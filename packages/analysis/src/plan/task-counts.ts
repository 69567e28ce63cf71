import { createRange } from "@tuplescope/core";
import {
  findMergeBolt,
  getConcurrency,
  getEffectiveTaskCount,
  getExecutorCount,
  type ResolvedComponent,
} from "@tuplescope/topology";
import { getMaxTaskCount } from "../advice/fixes";
import { type CapacityModel, isSpout } from "../capacity/capacity-model";
import type { SizingOptions } from "../capacity/size-component";
import { colocatesKeys } from "../keyed-state";
import { isBroadcast, isKeyed, routesToSingleTask } from "../routing";

/**
 * How a search chooses task counts.
 * - `keep`: as in the design, so that a rebalance can apply the plan.
 * - `spare`: at least two for each executor, where possible.
 * - `exact`: one for each executor.
 */
export type TaskPolicy = "keep" | "spare" | "exact";

const SPARE_FACTOR = 2;
/** For few executors, every task count up to this one is tried against the keys. */
const MAX_EXHAUSTIVE_TASK_COUNT = 128;
/** Beyond that, only counts that nearly fill every executor, since one task more than the others costs much. */
const NEAR_MULTIPLES = { maxFactor: 8, maxShortfall: 3 };

/** Returns why more tasks would not share the bolt's work, or would change its results. */
export function findFixedTaskCause({ topology }: CapacityModel, bolt: ResolvedComponent) {
  if (isSpout(bolt)) return undefined;
  if (bolt.inputs.every(isBroadcast)) return "broadcast";
  if (bolt.inputs.every(routesToSingleTask)) return "global";
  const wouldSplitState = bolt.stateKeyFields && !colocatesKeys(bolt) && !findMergeBolt(bolt);
  return wouldSplitState && getEffectiveTaskCount(topology.design, bolt.source) === 1 ? "state" : undefined;
}

/**
 * A further task is not spare if it adds threads, gets its own copy of a broadcast, is a further source, or divides
 * state that nothing says can be divided. Routes that code chooses are known only for the counts that have run.
 */
function canHaveSpareTasks(model: CapacityModel, component: ResolvedComponent, executorCount: number): boolean {
  const { source, inputs, stateKeyFields } = component;
  if (isSpout(component)) return source.topic !== undefined;
  const isPredictable = inputs.every((edge) => isKeyed(edge) || edge.groupingDefinition.routesBy === "random");
  const hasUndeclaredState = model.getComponentWorkload(component).isStateful && !stateKeyFields;
  const isDivided = executorCount > 1 || getEffectiveTaskCount(model.topology.design, source) > 1;
  return getConcurrency(source) === 1 && isPredictable && (!hasUndeclaredState || isDivided || inputs.every(isKeyed));
}

function listKeyedTaskCounts(executorCount: number): number[] {
  const { maxFactor, maxShortfall } = NEAR_MULTIPLES;
  const counts = new Set([
    ...createRange(Math.max(0, MAX_EXHAUSTIVE_TASK_COUNT - executorCount)).map((offset) => executorCount + offset + 1),
    ...createRange(maxFactor * (maxShortfall + 1)).map(
      (index) => ((index % maxFactor) + 1) * executorCount - Math.floor(index / maxFactor),
    ),
  ]);
  const sortedCounts = [...counts].sort((a, b) => a - b);
  const isSpare = (count: number) => count >= SPARE_FACTOR * executorCount;
  return [...sortedCounts.filter(isSpare), ...sortedCounts.filter((count) => !isSpare(count)).reverse()];
}

/** Returns the executor and task counts that a search may give `component`. */
export function getParallelismChoices(
  model: CapacityModel,
  component: ResolvedComponent,
  policy: TaskPolicy,
): Pick<SizingOptions, "maxExecutorCount" | "listTaskCounts"> {
  const { source, inputs } = component;
  const currentCount = getEffectiveTaskCount(model.topology.design, source);
  const hasThreads = getConcurrency(source) > 1;
  if (policy === "keep" || findFixedTaskCause(model, component)) {
    // Fewer executors would run the same threads, and so save nothing.
    const minExecutorCount = hasThreads && policy === "keep" ? Math.min(currentCount, getExecutorCount(source)) : 1;
    return {
      maxExecutorCount: currentCount,
      listTaskCounts: (executorCount) => (executorCount < minExecutorCount ? [] : [currentCount]),
    };
  }
  const maxTaskCount = Math.min(getMaxTaskCount(model.topology), source.topic?.partitions ?? Number.POSITIVE_INFINITY);
  const listPreferredCounts = (executorCount: number) => {
    if (policy === "exact" || hasThreads) return [executorCount];
    if (!canHaveSpareTasks(model, component, executorCount)) return [currentCount, executorCount];
    const counts =
      source.topic || inputs.some(isKeyed)
        ? listKeyedTaskCounts(executorCount)
        : [SPARE_FACTOR * executorCount, executorCount];
    // The current count leaves every key on its task.
    return currentCount >= SPARE_FACTOR * executorCount ? [currentCount, ...counts] : counts;
  };
  return {
    maxExecutorCount: maxTaskCount,
    listTaskCounts: (executorCount) =>
      listPreferredCounts(executorCount).filter((count) => count >= executorCount && count <= maxTaskCount),
  };
}
