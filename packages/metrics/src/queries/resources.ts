import { findSlowdownFactor, getSettings, type Slowdown } from "@tuplescope/topology";
import type { CapacityWindow } from "../model/resources";
import type { ExecutorMetrics, RunMetrics } from "../model/run-metrics";
import { US_PER_MS } from "../model/time";

/** A key is omitted if the run has no such data. See the properties of the same names in `RunMetrics`. */
export interface ResourceCounts {
  /** Indexed by worker. */
  workers?: { cores: number; coresInUse: number }[];
  ackers?: { worker: number; executed: number; queued: number; capacity: number }[];
  latencies?: { component: string; medianMs: number; p99Ms: number }[];
  slowdowns?: Slowdown[];
}

function getBusyRatio({ busyUs, elapsedUs }: CapacityWindow): number {
  return elapsedUs > 0 ? busyUs / elapsedUs : 0;
}

/** Returns each task's slowdown multiplied by its worker's, or undefined if no task of `component` is slowed down. */
export function getSlowdownFactors(
  component: string,
  executors: readonly ExecutorMetrics[],
  { slowdowns }: RunMetrics,
): number[] | undefined {
  if (!slowdowns?.length) return undefined;
  const factors = executors.flatMap(({ worker, tasks }) =>
    tasks.map(
      ({ index }) =>
        findSlowdownFactor(slowdowns, { worker }) * findSlowdownFactor(slowdowns, { component, taskIndex: index }),
    ),
  );
  return factors.some((factor) => factor > 1) ? factors : undefined;
}

export function getResourceCounts({ topology, components, workers, ackers, slowdowns }: RunMetrics): ResourceCounts {
  const latencies = [...components].flatMap(([component, { latencies: histogram }]) => {
    if (!histogram) return [];
    const getPercentileMs = (share: number) => histogram.getPercentileUs(share) / US_PER_MS;
    return { component, medianMs: getPercentileMs(0.5), p99Ms: getPercentileMs(0.99) };
  });
  const cores = getSettings(topology.design).workerCores!;
  return {
    ...(workers && {
      workers: workers.map(({ capacityWindow }) => ({ cores, coresInUse: getBusyRatio(capacityWindow) })),
    }),
    ...(ackers && {
      ackers: ackers.map(({ worker, executed, queueLength, capacityWindow }) => ({
        worker,
        executed,
        queued: queueLength,
        capacity: getBusyRatio(capacityWindow),
      })),
    }),
    ...(latencies.length > 0 && { latencies }),
    ...(!!slowdowns?.length && { slowdowns: [...slowdowns] }),
  };
}
