import type { LoadSummary, SweepPoint, SweepResult, VariantOutcome } from "@tuplescope/analysis";
import { formatMessage } from "@tuplescope/core";
import { type Assumption, getStreamName, type ResolvedEdge } from "@tuplescope/topology";
import type { ComparedVariant } from "../compare-table";

/** The values of `restsOn`. */
const ASSUMPTION_VALUES: Record<Assumption, string> = {
  syntheticKeys: "synthetic keys",
  customGrouping: "a custom grouping",
  standInDirectEmit: "a stand-in's choice of task",
};

function toVariantJson({ setting, outcome, comparison }: ComparedVariant) {
  const { throughput, keyCopies } = outcome;
  return {
    title: formatMessage(setting.title),
    grouping: setting.grouping,
    fields: setting.fields,
    tasks: setting.tasks,
    executors: setting.executors,
    merge: setting.merge,
    ended: outcome.termination.reason,
    loads: outcome.loads,
    skew: outcome.skew,
    idleTasks: outcome.idleTaskCount,
    throughput: throughput && { perSecond: throughput.tuplesPerSecond, limitedBy: throughput.bottleneckId },
    transferred: outcome.transferred,
    betweenWorkers: outcome.betweenWorkers,
    spoutTuples: outcome.spoutTupleCount,
    cutShort: outcome.isInputTruncated,
    copies: keyCopies && { perKey: keyCopies.perKey, exact: keyCopies.isExact },
    restsOn: outcome.assumption && ASSUMPTION_VALUES[outcome.assumption],
    resultsAgree: comparison.resultsAgree,
    results: formatMessage(comparison.explanation),
  };
}

function toGroupingMetricsJson(metrics: SweepPoint["fields"]) {
  return { skew: metrics.skew, excess: metrics.excessLoad, idle: metrics.idleTaskCount, floor: metrics.minSkew };
}

function toSweepJson(sweep: SweepResult, assumption: VariantOutcome["assumption"] | undefined) {
  return {
    key: sweep.keyFields,
    tuples: sweep.tupleCount,
    full: sweep.isTruncated,
    keys: sweep.keyCount,
    hottest: sweep.hottestKey && { key: sweep.hottestKey.key, share: sweep.hottestKey.share },
    points: sweep.points.map((point) => ({
      tasks: point.taskCount,
      fields: toGroupingMetricsJson(point.fields),
      partialKey: toGroupingMetricsJson(point.partialKey),
      script: point.script && toGroupingMetricsJson(point.script),
    })),
    unlucky: sweep.outlierTaskCounts,
    scriptError: sweep.scriptFailure && {
      tasks: sweep.scriptFailure.taskCount,
      message: formatMessage(sweep.scriptFailure.cause),
    },
    restsOn: assumption && ASSUMPTION_VALUES[assumption],
  };
}

/** Serializes the output of `compare --json`. Its keys are a public format: see docs/compare.md. */
export function serializeComparison(
  edge: ResolvedEdge["source"],
  variants: readonly ComparedVariant[],
  sweep: SweepResult | undefined,
  sweepAssumption: VariantOutcome["assumption"] | undefined,
  observed?: LoadSummary,
): string {
  return JSON.stringify({
    edge: { from: edge.from, stream: getStreamName(edge), to: edge.to },
    variants: variants.map(toVariantJson),
    observed: observed && {
      tasks: observed.taskCount,
      skew: observed.skew,
      idleTasks: observed.idleTaskCount,
      perSecond: observed.tuplesPerSecond,
    },
    sweep: sweep && toSweepJson(sweep, sweepAssumption),
  });
}
