import { type ComponentMetrics, getRunCounts, type KeyText, type RunMetrics } from "@tuplescope/metrics";
import { ObservedThroughput } from "../capacity/observed-throughput";
import { countSpoutTuples, type RunResults, type VariantMetrics } from "../compare/outcome";
import { collectResults } from "../compare/results";
import { findVarianceSources } from "../compare/variance";
import { isKeyed } from "../routing";
import { mergeTopKeys } from "../top-keys";

const TOP_KEY_LIMIT = 20;

export interface KeySummary {
  key: KeyText;
  count: number;
  /** The indexes of the tasks that got the key. */
  taskIndexes: number[];
}

export interface BoltSummary {
  id: string;
  firstTaskId: number;
  executorCount: number;
  /** Tuples executed by each task. */
  loads: number[];
  /** The heaviest keys of the inputs that are routed by key, in descending order. */
  topKeys: KeySummary[];
  hasExactKeyCounts: boolean;
}

/** The figures of a whole run that a review reads. */
export interface RunSummary extends RunResults, Pick<VariantMetrics, "throughput"> {
  spoutTupleCount: number;
  isInputTruncated: boolean;
  bolts: BoltSummary[];
}

function summarizeBolt({ component, tasks, executors, inputs }: ComponentMetrics): BoltSummary {
  const keyedInputs = inputs.filter(({ edge }) => isKeyed(edge));
  const topKeys = mergeTopKeys(keyedInputs, TOP_KEY_LIMIT)
    .slice(0, TOP_KEY_LIMIT)
    .map(({ key, count, rows }) => ({
      key,
      count,
      taskIndexes: tasks.flatMap(({ index }) => (rows.some(({ counts }) => counts[index]! > 0) ? index : [])),
    }));
  return {
    id: component.id,
    firstTaskId: tasks[0]!.id,
    executorCount: executors.length,
    loads: tasks.map(({ executed }) => executed),
    topKeys,
    hasExactKeyCounts: keyedInputs.every(({ keyCounts }) => keyCounts.evictionThreshold === 0),
  };
}

/**
 * Returns null if the run has not ended.
 * @param includesResults Whether to collect every bolt's result, which needs the output digests of a trial.
 */
export function summarizeRun(
  metrics: RunMetrics,
  { includesResults }: { includesResults: boolean },
): RunSummary | null {
  const { termination } = metrics;
  if (!termination) return null;
  const counts = getRunCounts(metrics);
  const bolts = [...metrics.components.values()].filter(({ isSpout }) => !isSpout);
  const hasResults = includesResults && termination.reason === "complete";
  return {
    termination,
    spoutTupleCount: countSpoutTuples(counts),
    isInputTruncated: (metrics.isInputTruncated ?? false) || termination.reason === "bound",
    throughput: metrics.observation ? null : new ObservedThroughput(metrics).getTotal(),
    bolts: bolts.map(summarizeBolt),
    results: hasResults
      ? collectResults(
          metrics,
          bolts.map(({ component }) => component),
        )
      : [],
    varianceSources: hasResults ? findVarianceSources(metrics) : [],
  };
}
