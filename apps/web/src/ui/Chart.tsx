import { useElementSize } from "@mantine/hooks";
import { getLocale } from "@tuplescope/core";
import { useEffect, useRef } from "react";
import uPlot from "uplot";
import { drawStripedSeries, LINE_WIDTH } from "./chart-stripes";
import "uplot/dist/uPlot.min.css";
import { useColorScheme } from "./color-scheme";
import { formatCompact } from "./format";

/** The Okabe-Ito palette, which is distinguishable under all types of color vision deficiency. */
export const SERIES_COLORS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#8a94a6", "#c9bb1f"];

interface Props {
  title: string;
  /** The x values, then each series' y values. */
  data: uPlot.AlignedData;
  /** One color per series. The array must be referentially stable, or the plot is recreated. */
  colors: readonly string[];
  xUnit?: string;
  height?: number;
  /** Series at this index and above are dashed. */
  firstDashedIndex?: number;
  /** Ranges of x values to shade, because they have no data. */
  gaps?: readonly [start: number, end: number][];
  /** A vertical line at `x`. Clicking or dragging on the chart calls `onMove` with the new x value. */
  marker?: { x: number; onMove(x: number): void };
}

/** Shades each of `ranges`, at least 3 pixels wide so that a short one is visible. */
function shadeRanges(chart: uPlot, ranges: readonly [number, number][]): void {
  const { left, top, width, height } = chart.bbox;
  chart.ctx.fillStyle = "#e69f0040";
  for (const [start, end] of ranges) {
    const [startX, endX] = [start, end].map((x) => Math.min(chart.valToPos(x, "x", true), left + width));
    chart.ctx.fillRect(startX!, top, Math.max(3, endX! - startX!), height);
  }
}

export function Chart({
  title,
  data,
  colors,
  xUnit = "",
  height = 120,
  firstDashedIndex = Number.POSITIVE_INFINITY,
  gaps = [],
  marker,
}: Props) {
  const { ref, width } = useElementSize<HTMLDivElement>();
  const containerRef = useRef<HTMLDivElement>(null);
  const isDark = useColorScheme() === "dark";
  const plotRef = useRef<uPlot>(undefined);
  const markerRef = useRef(marker);
  const gapsRef = useRef(gaps);

  useEffect(() => {
    if (!containerRef.current || width === 0) return;
    const gridStyle = { stroke: isDark ? "#2b323e" : "#e5e8ee", width: 1 };
    const axisStyle = {
      stroke: isDark ? "#9aa5b6" : "#5b6678",
      grid: gridStyle,
      ticks: { show: false },
      font: "11px sans-serif",
    };
    const formatTick = (value: number) => (value < 10 ? String(Number(value.toPrecision(3))) : formatCompact(value));
    plotRef.current = new uPlot(
      {
        width,
        height,
        legend: { show: false },
        cursor: { show: false },
        scales: { x: { time: false }, y: { range: (_, __, max) => [0, max > 0 ? max * 1.1 : 1] } },
        axes: [
          {
            ...axisStyle,
            size: 22,
            values: (_, ticks) => ticks.map((tick) => `${tick.toLocaleString(getLocale())}${xUnit}`),
          },
          { ...axisStyle, size: 42, space: 24, values: (_, ticks) => ticks.map(formatTick) },
        ],
        series: [
          {},
          ...colors.map((stroke, seriesIndex) => ({
            stroke,
            width: LINE_WIDTH,
            pxAlign: false,
            spanGaps: true,
            points: { show: false },
            ...(seriesIndex >= firstDashedIndex && { width: 1, dash: [5, 4] }),
          })),
        ],
        hooks: {
          drawAxes: [(chart) => shadeRanges(chart, gapsRef.current)],
          draw: [
            (chart) => drawStripedSeries(chart, colors.slice(0, firstDashedIndex)),
            (chart) => {
              if (!markerRef.current) return;
              chart.ctx.fillStyle = axisStyle.stroke;
              chart.ctx.fillRect(
                chart.valToPos(markerRef.current.x, "x", true) - 1,
                chart.bbox.top,
                2,
                chart.bbox.height,
              );
            },
          ],
        },
      },
      [[], ...colors.map(() => [])],
      containerRef.current,
    );
    const chart = plotRef.current;
    chart.over.onpointerdown = chart.over.onpointermove = ({ buttons, offsetX }) =>
      buttons === 1 && markerRef.current?.onMove(chart.posToVal(offsetX, "x"));
    return () => plotRef.current?.destroy();
  }, [width, height, isDark, colors, xUnit, firstDashedIndex]);

  useEffect(() => {
    markerRef.current = marker;
    gapsRef.current = gaps;
    plotRef.current?.setData(data);
  });

  return (
    <figure className="chart" ref={ref}>
      <figcaption className="muted">{title}</figcaption>
      <div ref={containerRef} style={{ height }} role="img" aria-label={title} />
    </figure>
  );
}
