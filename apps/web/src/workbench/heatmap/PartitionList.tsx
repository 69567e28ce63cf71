import { createRange, sumValues } from "@tuplescope/core";
import type { CSSProperties } from "react";
import { formatCompact } from "../../ui/format";
import { partitionTexts as texts } from "./messages";

/** More bars than this are indistinguishable in a cell, so a bar then shows the highest lag of several partitions. */
const MAX_BAR_COUNT = 16;
const MAX_TOOLTIP_LINES = 12;
const BAR_WIDTH = 0.8;

/** Two digits of a compact number leave room for the partition beside it. */
const formatLag = (lag: number) => formatCompact(lag < 1000 ? lag : Number(lag.toPrecision(2)));

interface Props {
  /** The partitions of one task. */
  partitions: readonly number[];
  /** The lag of every partition of the topic. Undefined without a run. */
  lags: readonly number[] | undefined;
  /** The lag that fills a bar. */
  lagScale: number;
  layout: "rows" | "summary" | "bars";
}

/** One task's partitions with their lag: a row for each where they fit, and otherwise a bar for each. */
export function PartitionList({ partitions, lags, lagScale, layout }: Props) {
  if (partitions.length === 0) return null;
  const getLag = (partition: number) => lags?.[partition] ?? 0;
  const barCount = Math.min(partitions.length, MAX_BAR_COUNT);
  const getStartIndex = (barIndex: number) => Math.floor((barIndex * partitions.length) / barCount);
  const drawBars = (getHeight: (barIndex: number) => number) =>
    createRange(barCount)
      .map((barIndex) => `M${barIndex + (1 - BAR_WIDTH) / 2} 1v${-getHeight(barIndex)}h${BAR_WIDTH}V1`)
      .join("");
  const getBarLag = (barIndex: number) =>
    Math.max(...partitions.slice(getStartIndex(barIndex), getStartIndex(barIndex + 1)).map(getLag));
  const tooltipLines = partitions
    .toSorted((a, b) => getLag(b) - getLag(a))
    .slice(0, MAX_TOOLTIP_LINES)
    .map((partition) => texts.tooltip({ partition, lag: getLag(partition) }));

  return (
    <div
      className="partitions"
      data-rows={layout === "rows" ? partitions.length : undefined}
      title={tooltipLines.join("\n")}
    >
      {layout === "rows" &&
        partitions.map((partition) => (
          <div
            key={partition}
            data-partition={partition}
            style={{ "--lag": `${(100 * getLag(partition)) / lagScale}%` } as CSSProperties}
          >
            <span>p{partition}</span>
            {lags && <b>{formatLag(getLag(partition))}</b>}
          </div>
        ))}
      {layout === "summary" && (
        <div>
          <span>{lags ? texts.lag() : `${partitions.length}×`}</span>
          {lags && <b>{formatLag(sumValues(partitions.map(getLag)))}</b>}
        </div>
      )}
      <svg viewBox={`0 0 ${barCount} 1`} preserveAspectRatio="none" aria-hidden="true">
        <path d={drawBars(() => 1)} />
        <path d={drawBars((barIndex) => getBarLag(barIndex) / lagScale)} />
      </svg>
    </div>
  );
}
