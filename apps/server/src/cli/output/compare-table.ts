import {
  type ComparisonResult,
  type describeEdge,
  describeOmittedDisruptions,
  describeSweep,
  describeTrialInput,
  getComparisonStatusLabel,
  METRIC_ROWS,
  type SweepResult,
  type VariantOutcome,
} from "@tuplescope/analysis";
import { formatMessage } from "@tuplescope/core";
import type { Design } from "@tuplescope/topology";
import { renderBar } from "./report-table";
import { alignColumns, escapeControlCharacters } from "./terminal";

/** Maximum task count for which per-task bars are printed. More would push the metrics off the screen. */
const MAX_BAR_ROWS = 32;
const LISTED_TASK_COUNTS = [1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 32, 48, 64, 96, 128];

export interface ComparedVariant {
  setting: ReturnType<typeof describeEdge>;
  outcome: VariantOutcome;
  comparison: ComparisonResult;
}

const getVariantLetter = (index: number) => "ABCD"[index]!;

/** Formats one column per variant: per-task load bars on a common scale, followed by the variant's metrics. */
export function formatComparisonTable(variants: readonly ComparedVariant[], design: Design): string {
  const createRow = (label: string, formatCell: (variant: ComparedVariant, index: number) => string) =>
    [label, ...variants.map((variant, index) => `${formatCell(variant, index)} `)].map(escapeControlCharacters);
  const maxLoad = Math.max(1, ...variants.flatMap(({ outcome }) => outcome.loads));
  const maxTaskCount = Math.max(...variants.map(({ setting }) => setting.tasks));
  const barRows = Array.from({ length: maxTaskCount <= MAX_BAR_ROWS ? maxTaskCount : 0 }, (_, taskIndex) =>
    createRow(taskIndex === 0 ? "Tuples for each task" : "", ({ outcome }) => {
      const load = outcome.loads[taskIndex];
      return load === undefined ? "" : load === 0 ? "idle" : renderBar(load / maxLoad);
    }),
  );
  const metricRows = METRIC_ROWS.map(({ label, describeValue }) =>
    createRow(formatMessage(label), ({ outcome }) => {
      const value = describeValue(outcome);
      if (!value) return "-";
      return value.note ? `${formatMessage(value.text)} (${formatMessage(value.note)})` : formatMessage(value.text);
    }),
  );
  const rows = [
    createRow("", (_, index) => `${getVariantLetter(index)}${index === 0 ? ", as designed" : ""}`),
    createRow("", ({ setting }) => formatMessage(setting.title)),
    createRow("", ({ setting }) => formatMessage(setting.parallelism)),
    ...barRows,
    ...metricRows,
    createRow("Results", ({ comparison }) => formatMessage(getComparisonStatusLabel(comparison.status))),
  ];
  const disruptionNote = describeOmittedDisruptions(design);
  return [
    ...alignColumns(rows, () => false),
    "",
    ...variants.map(({ comparison }, index) =>
      escapeControlCharacters(`${getVariantLetter(index)}: ${formatMessage(comparison.explanation)}`),
    ),
    `${formatMessage(describeTrialInput(variants.map(({ outcome }) => outcome)))} Counts are real; throughput comes from the cost model.`,
    ...(disruptionNote ? [formatMessage(disruptionNote)] : []),
  ].join("\n");
}

/** Formats a subset of the sweep's task counts, which always includes `designTaskCount` and the skew outliers. */
export function formatSweepTable(sweep: SweepResult, designTaskCount: number): string {
  const { points, outlierTaskCounts } = sweep;
  const listedPoints = points.filter(({ taskCount }) =>
    [...LISTED_TASK_COUNTS, ...outlierTaskCounts, designTaskCount].includes(taskCount),
  );
  const hasScript = points[0]?.script !== undefined;
  const maxSkew = Math.max(
    ...listedPoints.flatMap(({ fields, partialKey, script }) => [fields.skew, partialKey.skew, script?.skew ?? 0]),
  );
  const rows = listedPoints.map(({ taskCount, fields, partialKey, script }) => [
    String(taskCount),
    ...[fields, partialKey].flatMap(({ skew, minSkew }) => [
      skew.toFixed(2),
      minSkew.toFixed(2),
      renderBar(skew / maxSkew),
    ]),
    ...(hasScript ? [script?.skew.toFixed(2) ?? "-", script ? renderBar(script.skew / maxSkew) : ""] : []),
    [taskCount === designTaskCount && "as designed", outlierTaskCounts.includes(taskCount) && "unlucky"]
      .filter(Boolean)
      .join(", "),
  ]);
  const header = ["tasks", "fields", "floor", "", "partial key", "floor", "", ...(hasScript ? ["script", ""] : []), ""];
  const table = rows.length > 0 ? [...alignColumns([header, ...rows], (column) => header[column] !== ""), ""] : [];
  return [
    "Busiest over mean, by task count",
    ...table,
    escapeControlCharacters(describeSweep(sweep).map(formatMessage).join(" ")),
  ].join("\n");
}
