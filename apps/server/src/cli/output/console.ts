import { styleText } from "node:util";
import { type ConsoleCapacities, type ConsoleLine, formatThreadName } from "@tuplescope/metrics";
import type { RunProcess } from "../../runs/run-process";
import { outputMessages } from "./messages";
import { alignColumns, escapeControlCharacters, printNote, truncateToWidth } from "./terminal";

const THREAD_COLORS = ["cyan", "yellow", "green", "magenta", "blue", "red"] as const;
const MAX_THREAD_COLUMNS = 16;
const THREAD_COLUMN_WIDTH = 40;

/** Returns the lines of all components in `capacities`, oldest first, with a note on each that has lost earlier ones. */
export async function queryConsoleLines(run: RunProcess, capacities: ConsoleCapacities): Promise<ConsoleLine[]> {
  const linesByComponent: ConsoleLine[][] = [];
  for (const [component, limit] of capacities) {
    const { lines, isTruncated } = (await run.query({ type: "console", component, limit }))!;
    if (isTruncated) printNote(outputMessages.consoleTruncated({ id: component, count: lines.length }));
    linesByComponent.push(lines);
  }
  return linesByComponent.flat().sort((a, b) => a.order - b.order);
}

const formatTime = ({ timeMs }: ConsoleLine) => timeMs.toFixed(3);
const formatThread = (line: ConsoleLine) => escapeControlCharacters(formatThreadName(line));
const formatContent = (line: ConsoleLine) =>
  escapeControlCharacters("values" in line ? JSON.stringify(line.values) : `log: ${line.message}`);

/** Formats `lines` as a table, which is colored by thread on a terminal. */
export function formatConsole(lines: readonly ConsoleLine[], isByThread: boolean): string {
  const threads = [...new Set(lines.toSorted((a, b) => a.executor[0] - b.executor[0]).map(formatThread))];
  const threadIndexes = new Map(threads.map((thread, index) => [thread, index]));
  const hasColumns = isByThread && threads.length <= MAX_THREAD_COLUMNS;
  if (isByThread && !hasColumns)
    printNote(outputMessages.tooManyThreads({ maxCount: MAX_THREAD_COLUMNS, count: threads.length }));

  const createListRow = (line: ConsoleLine) => [
    formatTime(line),
    String(line.worker),
    formatThread(line),
    `#${line.task}`,
    formatContent(line),
  ];
  const createColumnRow = (line: ConsoleLine) => [
    formatTime(line),
    ...threads
      .map(() => "")
      .with(
        threadIndexes.get(formatThread(line))!,
        truncateToWidth(`#${line.task} ${formatContent(line)}`, THREAD_COLUMN_WIDTH),
      ),
  ];
  const [header, ...rows] = hasColumns
    ? alignColumns([["ms", ...threads], ...lines.map(createColumnRow)], (column) => column === 0)
    : alignColumns([["ms", "worker", "thread", "task", "values"], ...lines.map(createListRow)], (column) => column < 2);
  const colorRow = (row: string, index: number) =>
    styleText(THREAD_COLORS[threadIndexes.get(formatThread(lines[index]!))! % THREAD_COLORS.length]!, row);
  return [header, ...rows.map(colorRow), ""].join("\n");
}
