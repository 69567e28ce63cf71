import { sumValues } from "@tuplescope/core";
import {
  type ComponentMetrics,
  type ExecutorMetrics,
  getCostUs,
  type RunMetrics,
  US_PER_MS,
} from "@tuplescope/metrics";
import { getConcurrency } from "@tuplescope/topology";

const SATURATED_CORE_SHARE = 0.9;

export interface ExecutorStatistics {
  taskIds: number[];
  worker: number;
  /** The time since the last rebalance, or since the executor started. */
  elapsedMs: number;
  /** Storm's capacity metric: the fraction of `elapsedMs` in which the executor was busy. */
  capacity: number;
  /** The processing time of all tuples that its tasks have received in the run, for each thread. It includes `queuedMs`, and no wait for a core. */
  workMs: number;
  queuedCount: number;
  queuedMs: number;
  /** True if it has waited for a core, in a worker whose cores are all in use. */
  lacksCores: boolean;
  /** This flag and `wasBlocked` cover `elapsedMs`. */
  wasQueueFull: boolean;
  wasBlocked: boolean;
}

export function getBusyUs({ tasks }: ExecutorMetrics): number {
  return sumValues(tasks.map(({ busyUs }) => busyUs));
}

/** Returns the statistics of each of a bolt's executors, in descending order of their work since the last rebalance. */
export function collectExecutorStatistics(
  { component, executors }: ComponentMetrics,
  { nowUs, workers, topology }: RunMetrics,
): ExecutorStatistics[] {
  const concurrency = getConcurrency(component.source);
  const getRecentWorkMs = ({ capacity, elapsedMs, queuedMs }: ExecutorStatistics) => capacity * elapsedMs + queuedMs;
  return executors
    .map((executor) => {
      const { busyUs, elapsedUs } = executor.capacityWindow ?? { busyUs: getBusyUs(executor), elapsedUs: nowUs };
      const threadCount = concurrency > 1 ? concurrency * executor.tasks.length : 1;
      const queuedMs = (executor.queueLength * getCostUs(component)) / threadCount / US_PER_MS;
      const workUs = sumValues(executor.tasks.map((task) => task.workUs ?? task.busyUs * threadCount)) / threadCount;
      const coreWindow = workers?.[executor.worker]?.capacityWindow;
      return {
        taskIds: executor.tasks.map(({ id }) => id),
        worker: executor.worker,
        elapsedMs: elapsedUs / US_PER_MS,
        capacity: elapsedUs > 0 ? Math.min(1, busyUs / elapsedUs) : 0,
        workMs: workUs / US_PER_MS + queuedMs,
        queuedCount: executor.queueLength,
        queuedMs,
        lacksCores:
          !!coreWindow &&
          coreWindow.busyUs >= SATURATED_CORE_SHARE * topology.design.workerCores! * coreWindow.elapsedUs &&
          workUs < getBusyUs(executor),
        wasQueueFull: executor.lastFullUs >= nowUs - elapsedUs,
        wasBlocked: executor.lastBlockedUs >= nowUs - elapsedUs,
      };
    })
    .sort((a, b) => getRecentWorkMs(b) - getRecentWorkMs(a));
}
