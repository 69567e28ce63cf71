import type { RateCurve } from "@tuplescope/analysis/plan";
import { formatMessage } from "@tuplescope/core";
import { Chart, SERIES_COLORS } from "../../ui/Chart";
import { formatDuration, formatRate } from "../../ui/format";
import { plannerTexts as texts } from "./texts/messages";
import type { PlanState } from "./use-plan";

const SERIES_LABELS = [texts.design(), texts.planSeries()];
const THROUGHPUT_COLORS = SERIES_COLORS.slice(0, SERIES_LABELS.length);
const LATENCY_COLORS = [...THROUGHPUT_COLORS, ...THROUGHPUT_COLORS];
/** The axis extends this far beyond the highest throughput, to show that it levels off. */
const AXIS_FACTOR = 1.2;

function listOfferedRates(curves: RateCurve[]): number[] {
  const maxRates = curves.map(({ tuplesPerSecond }) => tuplesPerSecond).filter(Number.isFinite);
  const pointRates = curves.flatMap(({ points }) => points.map(({ offeredRate }) => offeredRate));
  return [...new Set([0, ...pointRates, ...maxRates, AXIS_FACTOR * Math.max(0, ...maxRates)])].sort((a, b) => a - b);
}

function LatencyTable({ curves }: Pick<PlanState, "curves">) {
  return (
    <details>
      <summary className="muted">{texts.values()}</summary>
      <table className="table numeric">
        <thead>
          <tr>
            <td />
            {[texts.offeredRate(), texts.median(), texts.p99()].map((label) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {SERIES_LABELS.flatMap((label, index) =>
            curves[index]?.points.map(({ offeredRate, medianMs, p99Ms }) => (
              <tr key={`${label} ${offeredRate}`}>
                <th scope="row">{label}</th>
                <td>{formatRate(offeredRate)}</td>
                <td>{formatDuration(medianMs)}</td>
                <td>{formatDuration(p99Ms)}</td>
              </tr>
            )),
          )}
        </tbody>
      </table>
    </details>
  );
}

/** Throughput and latency against the offered rate, for the design and for the plan. */
export function RateCharts({ curves, isDone }: Pick<PlanState, "curves" | "isDone">) {
  const rates = listOfferedRates(curves.filter((curve) => curve !== undefined));
  const throughputs = curves.map((curve) =>
    rates.map((rate) => (curve ? Math.min(rate, curve.tuplesPerSecond) : null)),
  );
  const latencies = (["medianMs", "p99Ms"] as const).flatMap((metric) =>
    curves.map((curve) =>
      rates.map((rate) => curve?.points.find(({ offeredRate }) => offeredRate === rate)?.[metric] ?? null),
    ),
  );
  return (
    <section className="stack" aria-label={texts.curves()} aria-busy={!isDone}>
      <h3 className="planner-title">{texts.curves()}</h3>
      {SERIES_LABELS.map((label, index) => (
        <p key={label}>
          <span className="swatch" style={{ background: THROUGHPUT_COLORS[index] }} /> <b>{label}</b>{" "}
          {curves[index] ? formatMessage(curves[index].description) : !isDone && texts.measuring()}
        </p>
      ))}
      <div className="planner-columns">
        <Chart title={texts.throughputChart()} data={[rates, ...throughputs]} colors={THROUGHPUT_COLORS} height={160} />
        <Chart
          title={texts.latencyChart()}
          data={[rates, ...latencies]}
          colors={LATENCY_COLORS}
          firstDashedIndex={SERIES_LABELS.length}
          height={160}
        />
      </div>
      <LatencyTable curves={curves} />
    </section>
  );
}
