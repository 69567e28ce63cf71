import type { VerifiedAdvice } from "@tuplescope/analysis";
import { formatMessage } from "@tuplescope/core";
import type { ConsoleLine, Report, StateChunk, TaskReport } from "@tuplescope/metrics";

/** Serializes `object` without its closing brace, so that more members can follow. */
const serializeOpenObject = (object: object) => JSON.stringify(object).slice(0, -1);

function toTaskJson(task: TaskReport) {
  return {
    id: task.id,
    component: task.component,
    executor: task.executor,
    worker: task.worker,
    executed: task.executed,
    emitted: task.emitted,
    transferred: task.transferred,
    acked: task.acked,
    failed: task.failed,
    capacity: task.capacity,
    queued: task.queued,
    inProgress: task.inProgress,
    completeLatencyMs: task.completeLatencyMs,
    timedOut: task.timedOut,
    replayed: task.replayed,
    ticks: task.ticks,
    restarts: task.restarts,
    lost: task.lost,
    partitions: task.partitions?.map(({ partition, endOffset, lag, maxLag, committedOffset }) => ({
      partition,
      records: endOffset,
      lag,
      maxLag,
      committed: committedOffset,
    })),
  };
}

function toAdviceJson(advice: VerifiedAdvice) {
  return {
    kind: advice.kind,
    component: advice.component,
    message: formatMessage(advice.message),
    fixes: advice.fixes.map((fix) => formatMessage(fix.label)),
    measurements: advice.fixes.map((fix) => formatMessage(fix.measurement)),
    noFixReason: advice.rejection && formatMessage(advice.rejection.reason),
  };
}

function toConsoleLineJson(line: ConsoleLine) {
  return {
    timeMs: line.timeMs,
    worker: line.worker,
    executor: line.executor,
    component: line.component,
    task: line.task,
    ...("values" in line ? { from: line.from, values: line.values } : { message: line.message }),
  };
}

function toSummaryJson(report: Report, advice: readonly VerifiedAdvice[], edgeKeys?: readonly object[][]) {
  return {
    ended: report.ended,
    message: report.message && formatMessage(report.message),
    component: report.component,
    edge: report.edge,
    line: report.line,
    warnings: report.warnings.length > 0 ? report.warnings.map(formatMessage) : undefined,
    timeMs: report.timeMs,
    pending: report.pendingCount,
    edges: report.edges.map((edge, index) => ({
      from: edge.from,
      stream: edge.stream,
      to: edge.to,
      transferred: edge.transferred,
      betweenWorkers: edge.betweenWorkers,
      keys: edgeKeys?.[index],
    })),
    restarts: report.restarts.map((restart) => ({
      timeMs: restart.timeMs,
      cause: restart.cause,
      workers: restart.workers,
    })),
    workers: report.workers?.map(({ cores, coresInUse }, worker) => ({ worker, cores, coresInUse })),
    ackers: report.ackers?.map(({ worker, executed, queued, capacity }) => ({ worker, executed, queued, capacity })),
    latencies: report.latencies?.map(({ component, medianMs, p99Ms }) => ({ component, medianMs, p99Ms })),
    slowdowns: report.slowdowns,
    log: report.log.map((entry) => ({ timeMs: entry.timeMs, task: entry.task, message: entry.message })),
    advice: advice.length > 0 ? advice.map(toAdviceJson) : undefined,
  };
}

/**
 * Yields the output of `run --json`. Its keys are a public format: see docs/command-line.md. The state can have
 * millions of keys, so only one chunk of it is held at a time. If reading it fails, the JSON is completed first.
 *
 * @param stateChunks In task id order, as `report.tasks` is.
 * @param edgeKeys The `keys` of each of `report.edges`, which only `watch` has.
 */
export async function* serializeRun(
  report: Report,
  advice: readonly VerifiedAdvice[],
  stateChunks: AsyncIterable<StateChunk> | Iterable<StateChunk>,
  consoleLines?: readonly ConsoleLine[],
  edgeKeys?: readonly object[][],
): AsyncGenerator<string> {
  let nextTaskIndex = 0;
  /** The braces that close the last task written. */
  let closingText = "";
  /** Returns the tasks up to and including `lastTaskId`, and leaves the last one open. */
  function openTasks(lastTaskId: number): string {
    let text = "";
    for (; (report.tasks[nextTaskIndex]?.id ?? Number.NaN) <= lastTaskId; nextTaskIndex++) {
      text += `${closingText && `${closingText},`}${serializeOpenObject(toTaskJson(report.tasks[nextTaskIndex]!))}`;
      closingText = "}";
    }
    return text;
  }

  const summary = { ...toSummaryJson(report, advice, edgeKeys), console: consoleLines?.map(toConsoleLineJson) };
  yield `${serializeOpenObject(summary)},"tasks":[`;
  try {
    for await (const { taskId, membersJson } of stateChunks) {
      const tasksText = openTasks(taskId);
      closingText = "}}";
      yield `${tasksText}${tasksText ? ',"state":{' : ","}${membersJson}`;
    }
  } finally {
    yield `${openTasks(Number.POSITIVE_INFINITY)}${closingText}]}\n`;
  }
}
