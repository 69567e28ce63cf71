import { formatMessage } from "@tuplescope/core";
import { type ComponentCounts, describeGap, type HistoryPoint } from "@tuplescope/metrics";
import { useMemo } from "react";
import { useDesign } from "../../state/design/store";
import { getHistoryPoints } from "../../state/run/history";
import { useRun } from "../../state/run/store";
import { useRunQuery } from "../../state/run/use-run-query";
import { useUi } from "../../state/view/store";
import { Chart, SERIES_COLORS } from "../../ui/Chart";
import { partitionTexts } from "../heatmap/messages";
import { EmptyState } from "./EmptyState";
import { LoadTable } from "./LoadTable";
import { loadTexts } from "./messages";

/** Rates are computed over this many history points, to smooth the noise of individual tuples. */
const SMOOTHING_WINDOW = 3;

type ComponentTotals = HistoryPoint["components"][number];

function formatReliabilityCounts(counts: ComponentCounts): string {
  const sequence = (["pending", "timedOut", "replayed", "lost"] as const)
    .filter((name) => counts[name] > 0)
    .map((name) => loadTexts[name]({ count: counts[name] }));
  return sequence.length > 0 ? `${loadTexts.reliability({ id: counts.id, counts: { sequence } })} ` : "";
}

/** Returns the history that this page has collected. A line needs two points, so a single point is preceded by the start of the run. */
function getChartPoints(): readonly HistoryPoint[] {
  const points = getHistoryPoints();
  const [firstPoint, secondPoint] = points;
  if (!firstPoint?.timeMs || secondPoint) return points;
  const components = firstPoint.components.map(() => ({ executed: 0, emitted: 0, queued: 0, acked: 0, latencyMs: 0 }));
  return [{ timeMs: 0, components }, firstPoint];
}

export default function LoadTab() {
  const snapshot = useRun((state) => state.frame?.snapshot);
  const { components } = useDesign((state) => state.topology);
  const selectedIds = useUi((state) => state.selection.components);
  const allRows = (snapshot?.components ?? []).map((counts, index) => ({
    counts,
    index,
    isSpout: components.get(counts.id)?.definition?.kind === "spout",
  }));
  const exceedsSeriesLimit = allRows.length > SERIES_COLORS.length;
  const sortedRows = exceedsSeriesLimit
    ? allRows.toSorted((a, b) => Number(selectedIds.includes(b.counts.id)) - Number(selectedIds.includes(a.counts.id)))
    : allRows;
  const chartedRows = sortedRows.slice(0, SERIES_COLORS.length);
  const colors = useMemo(() => SERIES_COLORS.slice(0, chartedRows.length), [chartedRows.length]);
  const observation = snapshot?.observation;
  const recordedPoints = useRunQuery(observation && { type: "history" })?.points;
  if (!snapshot) return <EmptyState />;

  const points = observation ? (recordedPoints ?? []) : getChartPoints();
  // Recorded points are at least a second apart, and smoothing them would hide a gap.
  const smoothingWindow = observation ? 1 : SMOOTHING_WINDOW;
  const gaps = observation?.gaps ?? [];
  const gapRanges = gaps.flatMap(({ cause, startMs, endMs }): [number, number][] =>
    cause === "missing" ? [] : [[startMs / 1000, endMs / 1000]],
  );
  const renderChart = (
    title: string,
    computeValue: (
      current: ComponentTotals,
      previous: ComponentTotals | undefined,
      spanMs: number,
      isSpout: boolean,
    ) => number | null,
  ) => {
    const series = chartedRows.map(({ index, isSpout, counts }) =>
      points.map((point, pointIndex) => {
        const previous = pointIndex === 0 ? undefined : points[Math.max(0, pointIndex - smoothingWindow)];
        // No time has passed at the start of the run, so it takes the rates of the first interval.
        const rateEnd = point.timeMs === 0 ? (points[1] ?? point) : point;
        const { queued, lag = counts.topic && 0 } = point.components[index]!;
        return computeValue(
          { ...rateEnd.components[index]!, queued, ...(lag !== undefined && { lag }) },
          previous?.components[index],
          rateEnd.timeMs - (previous?.timeMs ?? 0),
          isSpout,
        );
      }),
    );
    return (
      <Chart
        title={title}
        colors={colors}
        gaps={gapRanges}
        xUnit=" s"
        data={[points.map(({ timeMs }) => timeMs / 1000), ...series]}
      />
    );
  };
  const hasLatency = !observation && allRows.some(({ counts }) => counts.latencyMs > 0);

  return (
    <>
      <ul className="panel-note chips" aria-label={loadTexts.legend()}>
        {chartedRows.map(({ counts: { id } }, seriesIndex) => (
          <li key={id}>
            <span className="swatch" style={{ background: colors[seriesIndex] }} /> {id}&ensp;
          </li>
        ))}
      </ul>
      <div className="charts">
        {allRows.some(({ counts }) => counts.topic) &&
          renderChart(partitionTexts.chartTitle(), (current) => current.lag ?? null)}
        {renderChart(loadTexts.throughput(), (current, previous, spanMs, isSpout) => {
          const metricName = isSpout ? "emitted" : "executed";
          return spanMs > 0 ? ((current[metricName] - (previous?.[metricName] ?? 0)) * 1000) / spanMs : null;
        })}
        {!observation &&
          renderChart(loadTexts.queues(), (current, _, __, isSpout) => (isSpout ? null : current.queued))}
        {hasLatency &&
          renderChart(loadTexts.latency(), (current, previous, _, isSpout) => {
            const acked = current.acked - (previous?.acked ?? 0);
            return isSpout && acked > 0 ? (current.latencyMs - (previous?.latencyMs ?? 0)) / acked : null;
          })}
      </div>
      {gaps.length > 0 && (
        <ul className="panel-note" aria-label={loadTexts.gaps()}>
          {gaps.map((gap) => (
            <li key={`${gap.cause} ${gap.startMs}`}>{formatMessage(describeGap(gap))}</li>
          ))}
        </ul>
      )}
      <LoadTable rows={sortedRows} />
      <p className="panel-note">
        {sortedRows.map(({ counts }) => formatReliabilityCounts(counts))}
        {snapshot.engine ? loadTexts.measuredTimes() : loadTexts.modelledTimes()}{" "}
        {exceedsSeriesLimit && loadTexts.selectComponents()}
      </p>
    </>
  );
}
