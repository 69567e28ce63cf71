import { formatMessage, getLocale, sumValues } from "@tuplescope/core";
import { computeSkew, type Report, type TaskReport } from "@tuplescope/metrics";
import { lessonMessages } from "./messages";

/** The input of a metric: the tasks of component `id`, and a state key, which is empty if the metric takes none. */
interface MetricInput {
  report: Report;
  id: string;
  tasks: TaskReport[];
  key: string;
}

/** The first items of a list, and the number of the remaining ones. */
interface ItemList {
  items: string[];
  omittedCount: number;
}

/** The value of each metric expression, in no particular language. It is JSON, so null represents NaN. */
export type MetricValues = Record<string, number | ItemList | null>;

interface Metric {
  /** The argument count: 0, 1 (a component) or 2 (a component and a key). */
  arity: 0 | 1 | 2;
  /** True if the metric returns a list, which can be interpolated but not compared. */
  isText?: true;
  compute(input: MetricInput): number | ItemList;
}

const MAX_LIST_ITEMS = 16;
const numberFormat = new Intl.NumberFormat(getLocale(), { maximumFractionDigits: 2 });

function createItemList(items: string[]): ItemList {
  return { items: items.slice(0, MAX_LIST_ITEMS), omittedCount: Math.max(0, items.length - MAX_LIST_ITEMS) };
}

function formatItemList({ items, omittedCount }: ItemList): string {
  if (items.length === 0) return formatMessage(lessonMessages.emptyList());
  return formatMessage(
    omittedCount > 0
      ? lessonMessages.truncatedList({ items: { sequence: items }, omittedCount })
      : lessonMessages.list({ items }),
  );
}

/** Returns the per-task values of the heatmap: executed tuples for a bolt, or emitted tuples for a spout. */
function getTaskLoads({ report, id, tasks }: MetricInput): number[] {
  const isBolt = report.edges.some(({ to }) => to === id);
  return tasks.map((task) => (isBolt ? task.executed : task.emitted));
}

const findTasksWithKey = ({ tasks, key }: MetricInput) =>
  tasks.filter(({ state }) => state && Object.hasOwn(state, key));
const getPartialValues = (input: MetricInput) => findTasksWithKey(input).map(({ state }) => Number(state![input.key]));

function listRows({ tasks }: MetricInput): ItemList {
  const tuples = tasks.flatMap(({ state }) => (Array.isArray(state?.tuples) ? state.tuples : []));
  return createItemList(tuples.map((tuple) => `(${[tuple].flat().map(String).join(", ")})`));
}

const createSumMetric = (counterName: "executed" | "emitted" | "acked" | "failed" | "replayed"): Metric => ({
  arity: 1,
  compute: ({ tasks }) => sumValues(tasks.map((task) => task[counterName] ?? 0)),
});

/** The metrics that a lesson file can use, by their names in that format. See docs/lessons.md. */
export const METRICS: Record<string, Metric> = {
  executed: createSumMetric("executed"),
  emitted: createSumMetric("emitted"),
  acked: createSumMetric("acked"),
  failed: createSumMetric("failed"),
  replayed: createSumMetric("replayed"),
  busiest: { arity: 1, compute: (input) => Math.max(...getTaskLoads(input)) },
  skew: { arity: 1, compute: (input) => computeSkew(getTaskLoads(input)) ?? Number.NaN },
  working: { arity: 1, compute: (input) => getTaskLoads(input).filter((load) => load > 0).length },
  idle: { arity: 1, compute: (input) => getTaskLoads(input).filter((load) => load === 0).length },
  lag: {
    arity: 1,
    // Without a topic it has no value, so that removing the topic meets no goal.
    compute: ({ tasks }) =>
      tasks[0]?.partitions
        ? Math.max(...tasks.flatMap(({ partitions }) => partitions!.map(({ maxLag }) => maxLag)))
        : Number.NaN,
  },
  executors: { arity: 1, compute: ({ tasks }) => new Set(tasks.map(({ executor }) => executor[0])).size },
  crossed: {
    arity: 1,
    compute: ({ report, id }) =>
      sumValues(report.edges.map(({ to, betweenWorkers }) => (to === id ? betweenWorkers : 0))),
  },
  sum: { arity: 2, compute: (input) => sumValues(getPartialValues(input)) },
  holders: { arity: 2, compute: (input) => findTasksWithKey(input).length },
  home: { arity: 2, compute: (input) => findTasksWithKey(input)[0]?.id ?? Number.NaN },
  // Without `workerCores` it has no value, so that removing the limit meets no goal.
  cores: { arity: 0, compute: ({ report }) => sumValues(report.workers?.map(({ cores }) => cores) ?? [Number.NaN]) },
  seconds: { arity: 0, compute: ({ report }) => report.timeMs / 1000 },
  loads: { arity: 1, isText: true, compute: (input) => createItemList(getTaskLoads(input).map(numberFormat.format)) },
  parts: {
    arity: 2,
    isText: true,
    compute: (input) => createItemList(getPartialValues(input).map(numberFormat.format)),
  },
  rows: { arity: 1, isText: true, compute: listRows },
};

/** Parses `metric(component, key)`. The key is everything after the first comma, so it may contain commas. */
export function parseMetricExpression(expression: string) {
  const [, name = "", id = "", key] = /^(\w+)\(([^,]*)(?:,(.*))?\)$/s.exec(expression.trim()) ?? [];
  const metric = Object.hasOwn(METRICS, name) ? METRICS[name] : undefined;
  const argumentCount = key !== undefined ? 2 : id.trim() ? 1 : 0;
  return { name, metric, argumentCount, id: id.trim(), key: key?.trim() ?? "" };
}

/** Evaluates `expression` on `report`. The expression must have been validated by `parseLesson`. */
export function evaluateMetric(expression: string, report: Report): number | ItemList {
  const { metric, id, key } = parseMetricExpression(expression);
  return metric!.compute({ report, id, key, tasks: report.tasks.filter(({ component }) => component === id) });
}

export function formatMetricValue(value: number | ItemList): string {
  if (typeof value === "object") return formatItemList(value);
  return Number.isNaN(value) ? formatMessage(lessonMessages.noValue()) : numberFormat.format(value);
}

const PLACEHOLDER_PATTERN = /\{(\w+\([^{}]*\))\}/g;

/** Returns the expression of each `{metric(...)}` placeholder in `text`. */
export function findMetricExpressions(text: string): string[] {
  return [...text.matchAll(PLACEHOLDER_PATTERN)].map(([, expression]) => expression!);
}

/** Evaluates each `{metric(...)}` placeholder of `text` on `report`. */
export function evaluatePlaceholders(text: string, report: Report): MetricValues {
  return Object.fromEntries(
    findMetricExpressions(text).map((expression) => {
      const value = evaluateMetric(expression, report);
      return [expression, Number.isNaN(value) ? null : value];
    }),
  );
}

/** Replaces each `{metric(...)}` placeholder in `text` with its entry of `metricValues`, in the active language. */
export function interpolateMetrics(text: string, metricValues: MetricValues): string {
  return text.replace(PLACEHOLDER_PATTERN, (_, expression: string) =>
    formatMetricValue(metricValues[expression] ?? Number.NaN),
  );
}
