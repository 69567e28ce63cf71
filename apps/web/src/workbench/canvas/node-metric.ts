import { formatDecimal, formatPercent, sumValues } from "@tuplescope/core";
import { type ComponentCounts, computeSkew, getTaskLoads } from "@tuplescope/metrics";
import type { ResolvedComponent } from "@tuplescope/topology";
import { formatCompact } from "../../ui/format";
import { hasBacklog } from "../heatmap/partition-lags";
import { HIGH_SKEW_THRESHOLD } from "../heatmap/Skew";
import { metricTexts as texts } from "./messages";

const HIGH_CAPACITY_THRESHOLD = 0.8;
const MAX_NOISE_DEVIATIONS = 4;

export interface NodeMetric {
  text: string;
  /** True if the figure shows a cause for concern in this component. */
  isHot: boolean;
}

/** True if random routing alone explains the busiest task's excess. A count's variance is then at most its mean. */
function isSamplingNoise(loads: readonly number[], { inputs }: ResolvedComponent): boolean {
  const mean = sumValues(loads) / loads.length;
  const isRandom = inputs.length > 0 && inputs.every((edge) => edge.groupingDefinition.routesBy === "random");
  return isRandom && Math.max(...loads) - mean < MAX_NOISE_DEVIATIONS * Math.sqrt(mean);
}

/** Returns the most worrying figure of a component, or its tuple count if none is worrying. */
export function selectNodeMetric(
  counts: ComponentCounts,
  component: ResolvedComponent,
  length: "normal" | "compact",
): NodeMetric {
  const isSpout = component.definition?.kind === "spout";
  const loads = getTaskLoads(counts, isSpout);
  const [skew, failedCount] = [computeSkew(loads) ?? 0, sumValues(counts.failed)];
  if (counts.slowdownFactors)
    return {
      text: texts.slow({ length, count: counts.slowdownFactors.filter((factor) => factor > 1).length }),
      isHot: true,
    };
  if (counts.backpressure.includes("bottleneck")) return { text: texts.bottleneck({ length }), isHot: true };
  if (failedCount > 0) return { text: texts.failed({ length, count: formatCompact(failedCount) }), isHot: true };
  if (counts.topic && hasBacklog(counts.topic))
    return { text: texts.lag({ length, count: formatCompact(sumValues(counts.topic.lags)) }), isHot: true };
  if (skew >= HIGH_SKEW_THRESHOLD && !isSamplingNoise(loads, component))
    return { text: texts.skew({ length, skew: formatDecimal(skew, 1) }), isHot: true };
  if (!isSpout && counts.capacity >= HIGH_CAPACITY_THRESHOLD)
    return { text: texts.busy({ length, capacity: formatPercent(counts.capacity) }), isHot: true };
  if (counts.backpressure.includes("blocked")) return { text: texts.blocked({ length }), isHot: false };
  return { text: formatCompact(sumValues(loads)), isHot: false };
}
