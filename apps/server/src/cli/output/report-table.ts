import { formatCount, formatMessage, type Json, sumValues } from "@tuplescope/core";
import { computeSkew, getTaskLoads, type Report, type TaskReport } from "@tuplescope/metrics";
import { hasCustomGrouping, type ResolvedComponent, type ResolvedEdge, type Topology } from "@tuplescope/topology";
import { outputMessages } from "./messages";
import { formatResourceLines } from "./resource-lines";
import { alignColumns, escapeControlCharacters, truncateToWidth } from "./terminal";

const BAR_WIDTH = 20;
const PARTIAL_BLOCKS = " ▏▎▍▌▋▊▉";
const STATE_WIDTH = 48;

/** Renders `fraction`, from 0 to 1, as a bar of up to `BAR_WIDTH` block characters. */
export function renderBar(fraction: number): string {
  const eighths = Math.ceil(fraction * BAR_WIDTH * 8);
  return ("█".repeat(eighths >> 3) + PARTIAL_BLOCKS[eighths & 7]).trimEnd();
}

/** Formats a spout task's total lag, the highest that one of its partitions has had, and the partitions. */
function formatPartitions(partitions: NonNullable<TaskReport["partitions"]>): string {
  if (partitions.length === 0) return "no partition";
  const lag = formatCount(sumValues(partitions.map((partition) => partition.lag)));
  const maxLag = formatCount(Math.max(...partitions.map((partition) => partition.maxLag)));
  const names = partitions.map(({ partition }) => `p${partition}`).join(" ");
  return truncateToWidth(`lag ${lag}, peak ${maxLag}  ${names}`, STATE_WIDTH);
}

function formatState(state: Record<string, Json> = {}): string {
  const entries = Object.entries(state);
  if (entries.every(([, value]) => typeof value === "number") && !("total" in state && "distinct" in state)) {
    entries.sort((a, b) => Number(b[1]) - Number(a[1]));
  }
  const formattedEntries = entries.map(
    ([name, value]) => `${name} ${typeof value === "number" ? value.toLocaleString("en") : JSON.stringify(value)}`,
  );
  return truncateToWidth(escapeControlCharacters(formattedEntries.join("  ")), STATE_WIDTH);
}

/** Includes the types, because they affect the hash and may have been inferred from a file. A probe has only names. */
function formatFields(fields: readonly { name: string; type: string }[], { isObserved }: Topology): string {
  return `(${fields.map(({ name, type }) => (isObserved ? name : `${name}: ${type}`)).join(", ")})`;
}

function formatInput({ source, grouping, groupingDefinition, key }: ResolvedEdge, topology: Topology): string {
  const fields = groupingDefinition.keyed ? ` ${formatFields(key, topology)}` : "";
  const customLabel = topology.isObserved ? "custom" : `custom, routed here as ${grouping}`;
  const groupingLabel = hasCustomGrouping(source) ? customLabel : grouping;
  return `${source.from}${source.stream ? `/${source.stream}` : ""} by ${groupingLabel}${fields}`;
}

function formatHeading(
  { id, source, inputs, streams = [] }: ResolvedComponent,
  loads: number[],
  topology: Topology,
): string {
  const skew = loads.length > 1 ? computeSkew(loads) : undefined;
  const fields = streams.flatMap((stream) => stream.fields);
  const parts = [
    topology.isObserved ? source.imported?.className : source.type,
    inputs.length > 0
      ? `from ${inputs.map((input) => formatInput(input, topology)).join(", ")}`
      : fields.length > 0 && `emits ${formatFields(fields, topology)}`,
    source.topic &&
      inputs.length === 0 &&
      `${source.topic.partitions} partitions${source.topic.key ? ` by ${source.topic.key}` : ""}`,
    skew && `busiest ${skew.toFixed(2)}× mean`,
  ];
  return escapeControlCharacters(`${id} · ${parts.filter(Boolean).join(" · ")}`);
}

/** Formats the output of `run`: one row with a load bar per task, grouped by component. */
export function formatReportTable(report: Report, topology: Topology): string {
  const hasAckMetrics = report.tasks.some(
    ({ failed, completeLatencyMs }) => failed > 0 || completeLatencyMs !== undefined,
  );
  const metrics = ["executed", "emitted", ...(hasAckMetrics ? (["acked", "failed"] as const) : [])] as const;
  const header = ["task", "executor", "worker", ...metrics, "", topology.isObserved ? "" : "state"];

  const sections = [...topology.components.values()].map((component) => {
    const tasks = report.tasks.filter((task) => task.component === component.id);
    const taskCounts = { executed: tasks.map((task) => task.executed), emitted: tasks.map((task) => task.emitted) };
    const loads = getTaskLoads(taskCounts, component.definition?.kind === "spout");
    const maxLoad = Math.max(1, ...loads);
    const createRow = (task: TaskReport, index: number) => [
      `#${task.id}`,
      task.executor.join("-"),
      String(task.worker),
      ...metrics.map((metric) => formatCount(task[metric])),
      loads[index] ? renderBar(loads[index] / maxLoad) : "idle",
      task.partitions ? formatPartitions(task.partitions) : formatState(task.state),
    ];
    return { heading: formatHeading(component, loads, topology), rows: tasks.map(createRow) };
  });

  const lines = alignColumns([header, ...sections.flatMap(({ rows }) => rows)], (column) => column < header.length - 2);
  const [headerLine] = lines.splice(0, 1);
  const body = sections.flatMap(({ heading, rows }) => [
    heading,
    ...lines.splice(0, rows.length).map((line) => `  ${line}`),
  ]);
  const executed = report.tasks.reduce((total, task) => total + task.executed, 0);
  const summary = outputMessages.runEnded({ reason: report.ended, count: executed });
  const footer =
    report.ended === "bound" && !topology.isObserved
      ? outputMessages.withTupleLimitHint({ summary, cause: report.message! })
      : summary;
  const warnings = report.warnings.map((cause) =>
    escapeControlCharacters(formatMessage(outputMessages.warning({ cause }))),
  );
  return [`  ${headerLine}`, ...body, "", ...formatResourceLines(report), formatMessage(footer), ...warnings].join(
    "\n",
  );
}
