import type { CSSProperties } from "react";
import { computeHeatValues } from "../heatmap/heat-scale";
import { type NodeContentProps, useHeatmapData } from "./LiveHeatmap";

/** More stripes than this are indistinguishable at low zoom. */
const MAX_STRIPES = 16;
/** The gap between two stripes, as a percentage of the width of the strip. */
const GAP_PERCENT = 1.6;

/** The low-zoom heatmap: one element, with a stripe per task, or per range of tasks at the range's maximum level. */
export function HeatStripes(props: NodeContentProps) {
  const { sample, mode, ...options } = useHeatmapData(props);
  const { taskCount } = props.componentAssignment;
  const heatValues =
    sample && computeHeatValues(mode, sample, { ...options, compactThreshold: Number.POSITIVE_INFINITY });
  const levels = heatValues?.map(({ level }) => level) ?? Array<number>(taskCount).fill(0);
  const stripeCount = Math.min(taskCount, MAX_STRIPES);
  const getStartIndex = (stripeIndex: number) => Math.floor((stripeIndex * taskCount) / stripeCount);
  const stripes = Array.from({ length: stripeCount }, (_, stripeIndex) => {
    const level = Math.max(...levels.slice(getStartIndex(stripeIndex), getStartIndex(stripeIndex + 1)));
    const endPercent = ((100 + GAP_PERCENT) * (stripeIndex + 1)) / stripeCount;
    const color = level === 0 ? "var(--line)" : `var(--heat-${level})`;
    return `${color} 0 ${endPercent - GAP_PERCENT}%, transparent 0 ${endPercent}%`;
  });
  return <div className="heat-stripes" data-task-strip style={{ "--stripes": stripes.join() } as CSSProperties} />;
}
