import { sumValues } from "@tuplescope/core";
import type { ExecutorMetrics } from "../model/run-metrics";

/** Returns the per-task load that the heatmap displays: tuples executed for a bolt, tuples emitted for a spout. */
export function getTaskLoads(counts: { executed: number[]; emitted: number[] }, isSpout: boolean): number[] {
  return isSpout ? counts.emitted : counts.executed;
}

/** Returns the ratio of the maximum to the mean of `loads` (1 is uniform), or undefined if all loads are 0. */
export function computeSkew(loads: readonly number[]): number | undefined {
  const totalLoad = sumValues(loads);
  return totalLoad > 0 ? (Math.max(...loads) * loads.length) / totalLoad : undefined;
}

/** Returns the fraction of its capacity window for which `executor` was busy, from 0 to 1. */
export function getExecutorCapacity({ capacityWindow, tasks }: ExecutorMetrics, nowUs: number): number {
  const { busyUs, elapsedUs } = capacityWindow ?? {
    busyUs: sumValues(tasks.map((task) => task.busyUs)),
    elapsedUs: nowUs,
  };
  return elapsedUs > 0 ? Math.min(1, busyUs / elapsedUs) : 0;
}
