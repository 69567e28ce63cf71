import { findSkewViolations, generateAdvice } from "@tuplescope/analysis";
import { formatCount, formatMessage, formatPercent } from "@tuplescope/core";
import type { Report } from "@tuplescope/metrics";
import type { WatchedTopology } from "@tuplescope/storm-runtime/watch";
import { formatAdvice } from "../output/advice";
import { serializeRun } from "../output/json/run";
import { formatReportTable } from "../output/report-table";
import { alignColumns, escapeControlCharacters, printChunks, printError, truncateToWidth } from "../output/terminal";
import { type KeyJson, listEdgeKeys } from "./edge-keys";
import { messages } from "./messages";
import type { WatchOptions } from "./options";

const TABLE_KEY_COUNT = 5;
const KEY_WIDTH = 48;
const TASKS_WIDTH = 32;

function formatKeyTable({ from, stream, to, transferred }: Report["edges"][number], keys: KeyJson[]): string {
  const heading = formatMessage(messages.keysHeading({ from: stream === "default" ? from : `${from}/${stream}`, to }));
  const rows = keys
    .slice(0, TABLE_KEY_COUNT)
    .map(({ key, count, maxError, tasks }) => [
      truncateToWidth(escapeControlCharacters(key.map(String).join(", ")), KEY_WIDTH),
      formatCount(count),
      maxError > 0 ? `± ${formatCount(maxError)}` : "",
      formatPercent(count / Math.max(count, transferred)),
      truncateToWidth(tasks.map((id) => `#${id}`).join(" "), TASKS_WIDTH),
    ]);
  const lines = alignColumns(rows, (column) => column === 1 || column === 3);
  return [escapeControlCharacters(heading), ...lines].join("\n  ");
}

/** Prints the counts, keys and advice of `watched`, as tables or as JSON. */
export async function printReport(watched: WatchedTopology, { json }: WatchOptions): Promise<void> {
  const { topology } = watched.run;
  const report = watched.query({ type: "report" });
  const edgeKeys = listEdgeKeys(watched.run);
  // No trial can run the user's classes, so the advice has no verified fixes.
  const advice = generateAdvice(topology, watched.query({ type: "evidence" })).map((item) => ({ ...item, fixes: [] }));
  if (json) return printChunks(serializeRun(report, advice, [], undefined, edgeKeys));
  const keyTables = report.edges.flatMap((edge, index) =>
    edgeKeys[index]!.length > 0 ? formatKeyTable(edge, edgeKeys[index]!) : [],
  );
  console.log([formatReportTable(report, topology), ...keyTables].join("\n\n") + formatAdvice(advice));
}

/** Prints an error for each bolt above its `--max-skew`. Returns true if there is none. */
export function checkMaxSkew(watched: WatchedTopology, { maxSkew }: WatchOptions): boolean {
  const getMaxSkew = (id: string) => maxSkew?.get(id) ?? maxSkew?.get("");
  const violations = findSkewViolations(watched.query({ type: "report" }), watched.run.topology, getMaxSkew);
  for (const violation of violations) printError(violation);
  return violations.length === 0;
}
