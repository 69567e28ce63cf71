import type { State } from "@tuplescope/components";
import { createRange } from "@tuplescope/core";
import type { ComponentMetrics, MetricsQueryType, RunMetrics, TaskMetrics } from "../model/run-metrics";
import type { HopRecord, Trace } from "../model/traces";
import { queryConsole } from "./console";
import { mergeKeyCounts } from "./merge-key-counts";
import { createReport } from "./report";
import { createStatePage } from "./state-pages";

const MAX_SENDER_ROWS = 256;
const MAX_LISTED_TRACES = 100;
const MAX_LISTED_TARGETS = 6;
const MAX_TASK_ENTRIES = 20;
const MAX_RESULT_ENTRIES = 2000;
const MAX_RESULT_ENTRIES_PER_TASK = 50;

const FAILURE_OUTCOMES = new Set<(Trace | HopRecord)["outcome"]>(["failed", "timed out", "lost", "not acked"]);

/** Whether `trace` or any of its tuples failed. A tree without a message id has no outcome of its own. */
function hasFailure(trace: Trace): boolean {
  const hasFailedHop = (hop: HopRecord): boolean =>
    FAILURE_OUTCOMES.has(hop.outcome) || hop.children.some(hasFailedHop);
  return FAILURE_OUTCOMES.has(trace.outcome) || hasFailedHop(trace.root);
}

function omitChildren({ children: _, ...hop }: HopRecord): Omit<HopRecord, "children"> {
  return hop;
}

/** Adds the first tasks that were sent a copy of the emit, and their number. Only a traced emit has any. */
function toStreamRow(emit: HopRecord) {
  const targets = emit.children.flatMap(({ to }) => to ?? []);
  return { ...omitChildren(emit), targets: targets.slice(0, MAX_LISTED_TARGETS), targetCount: targets.length };
}

function getTaskDetails(
  { recentTuples }: RunMetrics,
  { component, isSpout, inputs }: ComponentMetrics,
  task: TaskMetrics,
) {
  const recentHops = isSpout
    ? component
        .streams!.flatMap((_, streamIndex) => recentTuples.getEmits(component.id, streamIndex))
        .filter(({ from }) => from === task.id)
    : recentTuples.getInputs(task.id);
  // A key with a high merged count may have a low rank on an individual input.
  const keysPerInput = inputs.length > 1 ? 10 * MAX_TASK_ENTRIES : MAX_TASK_ENTRIES;
  const keysByInput = inputs.map(({ keyCounts }) => keyCounts.getTopKeysByTask(keysPerInput)[task.index]!);
  return {
    keys: mergeKeyCounts(keysByInput).slice(0, MAX_TASK_ENTRIES),
    keysExact: inputs.every(({ keyCounts }) => keyCounts.evictionThreshold === 0),
    state: task.getState(MAX_TASK_ENTRIES) ?? null,
    recent: recentHops.slice(-MAX_TASK_ENTRIES).map(omitChildren),
  };
}

/** Handlers for client queries about one element of a run. A handler returns null if the element does not exist. */
export const DETAIL_QUERIES = {
  keys(run: RunMetrics, { edge, limit }: { edge: number; limit: number }) {
    const keys = run.edges.get(edge)?.keyCounts;
    return keys
      ? { rows: keys.getTopKeys(limit), distinct: keys.size, evictionThreshold: keys.evictionThreshold }
      : null;
  },

  senders(run: RunMetrics, { edge }: { edge: number }) {
    const edgeMetrics = run.edges.get(edge);
    if (!edgeMetrics) return null;
    const { from, to } = edgeMetrics.edge.source;
    const columnCount = run.components.get(to)!.tasks.length;
    const getSenderRow = ({ index }: TaskMetrics) =>
      createRange(columnCount).map((column) => edgeMetrics.sentCounts.getCount(index * columnCount + column));
    return { rows: run.components.get(from)!.tasks.slice(0, MAX_SENDER_ROWS).map(getSenderRow) };
  },

  stream(run: RunMetrics, { component, stream }: { component: string; stream: string }) {
    const streamIndex =
      run.components.get(component)?.component.streams?.findIndex(({ name }) => name === stream) ?? -1;
    return streamIndex < 0 ? null : { rows: run.recentTuples.getEmits(component, streamIndex).map(toStreamRow) };
  },

  task(run: RunMetrics, { id }: { id: number }) {
    for (const component of run.components.values()) {
      const task = component.tasks.find((candidate) => candidate.id === id);
      if (task) return getTaskDetails(run, component, task);
    }
    return null;
  },

  results(run: RunMetrics, { component }: { component: string }) {
    const tasks = run.components.get(component)?.tasks;
    if (!tasks) return null;
    const limit = Math.min(MAX_RESULT_ENTRIES_PER_TASK, Math.ceil(MAX_RESULT_ENTRIES / tasks.length));
    return { states: tasks.map((task): State | null => task.getState(limit) ?? null) };
  },

  traces: ({ traces = [] }: RunMetrics, { failedOnly }: { failedOnly?: boolean | undefined }) => ({
    traces: (failedOnly ? traces.filter(hasFailure) : traces)
      .slice(-MAX_LISTED_TRACES)
      .map(({ root, ...trace }) => ({ ...trace, root: omitChildren(root) })),
  }),

  trace: (run: RunMetrics, { id }: { id: string }) => run.traces?.find((trace) => trace.id === id) ?? null,

  log: ({ log }: RunMetrics) => ({ lines: log.getLines(), total: log.lineCount }),

  history: ({ observation }: RunMetrics) => (observation ? { points: observation.getHistory() } : null),

  console: queryConsole,

  report: createReport,

  statePage: createStatePage,
} satisfies Partial<Record<MetricsQueryType, (run: RunMetrics, query: never) => unknown>>;
