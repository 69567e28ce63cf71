import type { ConsoleLine } from "../model/console";
import type { RunMetrics } from "../model/run-metrics";

export interface ConsoleQuery {
  component: string;
  /** Selects the thread that runs this task. */
  threadTask?: number | undefined;
  /** The maximum number of lines. The latest are returned. */
  limit: number;
}

export interface ConsoleResult {
  /** Oldest first. */
  lines: ConsoleLine[];
  /** True if earlier lines were dropped or exceed `limit`. */
  isTruncated: boolean;
  /** True if tuples were executed without a line, because the source recorded only a sample of them. */
  isSample: boolean;
}

/** Returns true if the retained console of `componentId` omits a tuple that was executed within or after it. */
export function hasConsoleGaps(run: RunMetrics, componentId: string): boolean {
  const lines = run.console.getLines(componentId);
  const tasks = run.components.get(componentId)?.tasks ?? [];
  // Where a task's lines start is unknown once earlier ones have been dropped.
  const startsAtZero = lines.length === run.console.getLineCount(componentId);
  const lastCounts = new Map(startsAtZero ? tasks.map(({ id }) => [id, 0]) : []);
  for (const line of lines) {
    if (!("values" in line)) continue;
    if (line.executedCount > (lastCounts.get(line.task) ?? line.executedCount) + 1) return true;
    lastCounts.set(line.task, line.executedCount);
  }
  return tasks.some(({ id, executed }) => executed > (lastCounts.get(id) ?? executed));
}

/** Returns null if `component` does not exist. */
export function queryConsole(run: RunMetrics, { component, threadTask, limit }: ConsoleQuery): ConsoleResult | null {
  if (!run.components.has(component)) return null;
  const retainedLines = run.console.getLines(component);
  const lines = retainedLines.filter(
    ({ executor: [first, last] }) => threadTask === undefined || (first <= threadTask && threadTask <= last),
  );
  return {
    lines: lines.slice(-limit),
    isTruncated: lines.length > limit || retainedLines.length < run.console.getLineCount(component),
    isSample: hasConsoleGaps(run, component),
  };
}
