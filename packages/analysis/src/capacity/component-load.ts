import { getCostUs, type KeyText, US_PER_SECOND } from "@tuplescope/metrics";
import {
  getConcurrency,
  getTickSecs,
  partitionTasks,
  type ResolvedComponent,
  type ResolvedEdge,
} from "@tuplescope/topology";
import { getKeyFieldNames, isKeyed } from "../routing";
import type { CapacityModel, Inflow } from "./capacity-model";
import { computeSpoutShares } from "./task-shares";

export const MS_PER_SECOND = 1000;

export interface Parallelism {
  executors: number;
  tasks: number;
}

/** The work of each of a component's tasks, in milliseconds per second. */
export interface TaskWork {
  costMs: Float64Array;
  cpuMs: Float64Array;
}

/** A utilization is the share of the time for which something is busy. Above 1, it falls behind. */
export interface ComponentLoad {
  /** The highest utilization of an executor, of a task's threads, or of the threads that one key may use. */
  utilization: number;
  /** Set if `concurrencyPerKey` determines `utilization`. */
  limitedKey: KeyText | undefined;
  /** The cores that each executor keeps busy. */
  executorCores: number[];
}

export const isLoadAware = ({ groupingDefinition }: ResolvedEdge, loadAwareShuffle: boolean) =>
  loadAwareShuffle && !!groupingDefinition.isRoundRobin;

/** Returns equal shares for the first task of each executor, which are all that a load-aware shuffle ends up using. */
export function createFirstTaskShares({ tasks, executors }: Parallelism): Float64Array {
  const shares = new Float64Array(tasks);
  let taskIndex = 0;
  for (const taskCount of partitionTasks(tasks, executors)) {
    shares[taskIndex] = 1 / executors;
    taskIndex += taskCount;
  }
  return shares;
}

/** Returns each task's share of `inflow`, regardless of workers. See `computeEdgeShares` for `keyLimit`. */
export function getInflowShares(
  model: CapacityModel,
  component: ResolvedComponent,
  { edge }: Inflow,
  parallelism: Parallelism,
  { loadAwareShuffle, keyLimit }: { loadAwareShuffle: boolean; keyLimit?: number | undefined },
): Float64Array {
  if (!edge) return computeSpoutShares(component.source, model.getComponentWorkload(component), parallelism.tasks);
  // Where the tasks of an executor share its thread, the even start is the worse case. With their own, it is the better.
  return isLoadAware(edge, loadAwareShuffle) && getConcurrency(component.source) > 1
    ? createFirstTaskShares(parallelism)
    : model.getEdgeShares(edge, parallelism.tasks, keyLimit);
}

/** @param shares The task shares of each of `inflows`. */
export function computeTaskWork(inflows: readonly Inflow[], shares: Float64Array[], taskCount: number): TaskWork {
  const work = { costMs: new Float64Array(taskCount), cpuMs: new Float64Array(taskCount) };
  inflows.forEach(({ costMs, cpuMs }, inflowIndex) => {
    const taskShares = shares[inflowIndex]!;
    for (let index = 0; index < taskCount; index++) {
      work.costMs[index]! += costMs * taskShares[index]!;
      work.cpuMs[index]! += cpuMs * taskShares[index]!;
    }
  });
  return work;
}

/** Returns the busiest key of the bolt's `concurrencyPerKey`, and the utilization of its threads in one task. */
function findLimitedKey(
  model: CapacityModel,
  bolt: ResolvedComponent,
  inflows: readonly Inflow[],
  shares: Float64Array[],
) {
  const { fields, limit } = bolt.source.concurrencyPerKey!;
  const keyLoads = new Map<string, { key: KeyText; utilization: number }>();
  inflows.forEach(({ edge, costMs }, index) => {
    const { limitedKey } = model.getEdgeWorkload(edge!);
    if (!limitedKey) return;
    const isConfined = isKeyed(edge!) && getKeyFieldNames(edge!).every((name) => fields.includes(name));
    const taskShare = isConfined
      ? 1 / Math.min(shares[index]!.length, edge!.groupingDefinition.maxTasksPerKey!)
      : Math.max(...shares[index]!);
    const keyLoad = keyLoads.getOrInsert(JSON.stringify(limitedKey.key), { key: limitedKey.key, utilization: 0 });
    keyLoad.utilization += (costMs * limitedKey.share * taskShare) / limit / MS_PER_SECOND;
  });
  return [...keyLoads.values()].sort((a, b) => b.utilization - a.utilization)[0];
}

export function computeComponentLoad(
  model: CapacityModel,
  component: ResolvedComponent,
  { inflows, shares, work }: { inflows: readonly Inflow[]; shares: Float64Array[]; work: TaskWork },
  { executors, tasks }: Parallelism,
): ComponentLoad {
  const concurrency = getConcurrency(component.source);
  const tickSecs = getTickSecs(component);
  const tickShare = tickSecs > 0 && concurrency === 1 ? getCostUs(component) / US_PER_SECOND / tickSecs : 0;
  let utilization = 0;
  let taskIndex = 0;
  const executorCores = partitionTasks(tasks, executors).map((taskCount) => {
    let busyMs = 0;
    let cpuMs = 0;
    for (const endIndex = taskIndex + taskCount; taskIndex < endIndex; taskIndex++) {
      const costMs = work.costMs[taskIndex]!;
      busyMs = concurrency > 1 ? Math.max(busyMs, costMs / concurrency) : busyMs + costMs;
      cpuMs += work.cpuMs[taskIndex]!;
    }
    // Ticks reduce the available time rather than add work, so that utilization stays proportional to the rate.
    const availableMs = MS_PER_SECOND * Math.max(Number.EPSILON, 1 - taskCount * tickShare);
    utilization = Math.max(utilization, busyMs / availableMs);
    return cpuMs / MS_PER_SECOND;
  });
  const keyLoad = component.source.concurrencyPerKey && findLimitedKey(model, component, inflows, shares);
  return keyLoad && keyLoad.utilization > utilization
    ? { utilization: keyLoad.utilization, limitedKey: keyLoad.key, executorCores }
    : { utilization, limitedKey: undefined, executorCores };
}
