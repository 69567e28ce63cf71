import { formatPercent, sumValues } from "@tuplescope/core";
import type { ComponentCounts } from "@tuplescope/metrics";
import { getTaskLoads } from "@tuplescope/metrics";
import type { ComponentAssignment } from "@tuplescope/topology";
import type { HeatMode } from "../../state/view/store";
import { formatCompact, formatRate } from "../../ui/format";

/** The number of non-zero levels of the color scale in heatmap.css. Level 0 is idle. */
export const HEAT_LEVEL_COUNT = 9;
/** The number of `data-worker` values that have a color in heatmap.css. */
export const WORKER_COLOR_COUNT = 6;

/** Maps `fraction` of the full scale to a level from 1 to `HEAT_LEVEL_COUNT`, or to 0 unless it is positive. */
export function computeHeatLevel(fraction: number): number {
  return fraction > 0 ? 1 + Math.round(Math.min(1, fraction) * (HEAT_LEVEL_COUNT - 1)) : 0;
}

/** One component's counts, and its counts `spanMs` earlier. Without `previousCounts`, rates cover the whole run. */
export interface MetricsSample {
  counts: ComponentCounts;
  previousCounts: ComponentCounts | undefined;
  spanMs: number;
}

export interface HeatValue {
  level: number;
  text: string;
}

/** Returns the greater of the maximum and twice the mean of `values`, so that a uniform load maps to mid-scale. */
export function computeScaleMax(values: readonly number[]): number {
  return Math.max(...values, (2 * sumValues(values)) / values.length);
}

/** Returns each task's tuples in the span that `mode` shows. */
export function selectLoads(mode: HeatMode, counts: ComponentCounts, isSpout: boolean): number[] {
  return (mode === "minute" && counts.lastMinuteLoads) || getTaskLoads(counts, isSpout);
}

interface HeatOptions {
  componentAssignment: ComponentAssignment;
  isSpout: boolean;
  queueSize: number;
  /** Counts at or above this value use compact notation. */
  compactThreshold: number;
  scaleMax?: number | undefined;
}

/** Returns each task's heat level and label for the metric that `mode` selects. */
export function computeHeatValues(mode: HeatMode, sample: MetricsSample, options: HeatOptions): HeatValue[] {
  const { componentAssignment, isSpout, queueSize, compactThreshold, scaleMax } = options;
  const { counts, previousCounts, spanMs } = sample;
  const loads = selectLoads(mode, counts, isSpout);
  const scaleValues = (values: number[], format: (value: number) => string) => {
    const maxValue = scaleMax ?? computeScaleMax(values);
    return values.map((value) => ({ level: computeHeatLevel(value / maxValue), text: format(value) }));
  };
  const repeatForTasks = (getHeatValue: (executorIndex: number) => HeatValue) =>
    componentAssignment.executors.flatMap(({ firstTask, lastTask }, executorIndex) =>
      Array<HeatValue>(lastTask - firstTask + 1).fill(getHeatValue(executorIndex)),
    );
  switch (mode) {
    case "total":
    case "minute":
      return scaleValues(loads, (load) => formatCompact(load, compactThreshold));
    case "rate": {
      const previousLoads = previousCounts && getTaskLoads(previousCounts, isSpout);
      const rates = loads.map((load, taskIndex) =>
        spanMs > 0 ? ((load - (previousLoads?.[taskIndex] ?? 0)) * 1000) / spanMs : 0,
      );
      return scaleValues(rates, compactThreshold > 1000 ? formatRate : (rate) => formatCompact(rate));
    }
    case "busy":
      return repeatForTasks((executorIndex) => {
        const capacity = counts.executorCapacities[executorIndex] ?? 0;
        return { level: computeHeatLevel(capacity), text: formatPercent(capacity) };
      });
    case "queue":
      return repeatForTasks((executorIndex) => {
        const queued = counts.queued[executorIndex] ?? 0;
        return { level: computeHeatLevel(queued / queueSize), text: formatCompact(queued, compactThreshold) };
      });
  }
}
