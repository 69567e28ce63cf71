import type { ComparisonResult, MetricRow } from "@tuplescope/analysis";
import { getComparisonStatusLabel } from "@tuplescope/analysis";
import { formatMessage } from "@tuplescope/core";
import type { TrialState } from "./use-trials";

export function MetricValue({
  row,
  metrics,
  compact,
}: {
  row: MetricRow;
  metrics: TrialState["metrics"];
  compact?: boolean;
}) {
  const { text, note } = (metrics && row.describeValue(metrics)) ?? {};
  return (
    <>
      <b>{text ? formatMessage(text) : "–"}</b>{" "}
      {!compact && <span className="muted hint">{note && formatMessage(note)}</span>}
    </>
  );
}

export function ComparisonResultText({ comparison }: { comparison: ComparisonResult | undefined }) {
  if (!comparison) return "–";
  return (
    <>
      <b className="comparison-status" data-status={comparison.status}>
        {formatMessage(getComparisonStatusLabel(comparison.status))}.
      </b>{" "}
      <span className="muted hint">{formatMessage(comparison.explanation)}</span>
    </>
  );
}
