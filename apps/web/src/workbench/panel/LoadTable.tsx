import { formatCount, formatDecimal, sumValues } from "@tuplescope/core";
import type { ComponentCounts } from "@tuplescope/metrics";
import { useRun } from "../../state/run/store";
import { formatDuration } from "../../ui/format";
import { loadTexts } from "./messages";

const METRIC_NAMES = ["emitted", "transferred", "executed", "acked", "failed"] as const;
const LATENCY_COLUMNS = [
  { key: "medianMs", label: loadTexts.medianLatency() },
  { key: "p99Ms", label: loadTexts.p99Latency() },
] as const;
const MAX_ROWS = 60;

interface Props {
  rows: { counts: ComponentCounts; isSpout: boolean }[];
}

/** Storm UI's metrics, one row per component. */
export function LoadTable({ rows }: Props) {
  const latencies = useRun((state) => state.frame?.snapshot.latencies);
  return (
    <table className="table numeric" aria-label={loadTexts.table()}>
      <thead>
        <tr>
          {(["component", ...METRIC_NAMES, "capacity", "completeLatency"] as const).map((name) => (
            <th key={name} scope="col">
              {loadTexts[name]()}
            </th>
          ))}
          {latencies &&
            LATENCY_COLUMNS.map(({ label }) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
        </tr>
      </thead>
      <tbody>
        {rows.slice(0, MAX_ROWS).map(({ counts, isSpout }) => (
          <tr key={counts.id}>
            <th scope="row">{counts.id}</th>
            {METRIC_NAMES.map((name) => (
              <td key={name}>{isSpout && name === "executed" ? "" : formatCount(sumValues(counts[name]))}</td>
            ))}
            <td>{isSpout ? "" : formatDecimal(counts.capacity, 3)}</td>
            <td>
              {isSpout && sumValues(counts.acked) > 0 ? formatDuration(counts.latencyMs / sumValues(counts.acked)) : ""}
            </td>
            {latencies &&
              LATENCY_COLUMNS.map(({ key }) => {
                const latency = latencies.find(({ component }) => component === counts.id);
                return <td key={key}>{latency && formatDuration(latency[key])}</td>;
              })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
