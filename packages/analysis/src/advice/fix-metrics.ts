import type { Message } from "@tuplescope/core";
import { computeSkew } from "@tuplescope/metrics";
import { type Design, getTaskCount, updateComponent } from "@tuplescope/topology";
import type { VariantOutcome } from "../compare/outcome";
import { adviceMessages } from "./messages";
import type { BoltStatistics, RunStatistics } from "./run-statistics";

/** The least relative improvements. They exceed the noise of a random grouping, and bound a sequence of fixes. */
const MIN_IMPROVEMENT_FACTORS = { skew: 1.05, throughput: 1.1, timeouts: 2 };

export interface TrialResult {
  design: Design;
  outcome: VariantOutcome;
  runStats: RunStatistics;
}

export interface MetricChange {
  isImproved: boolean;
  description: Message;
}

export type FixMetric =
  "results" | "idleTasks" | "skew" | "spoutSkew" | "throughput" | "rebalancedThroughput" | "timeouts";

interface FixMetricDefinition {
  /** Returns the design to measure, if the benefit of a fix shows only after another change to bolt `id`. */
  prepareDesign?(fixedDesign: Design, id: string): Design;
  /** Compares the trials without and with a fix, for bolt `id`. */
  computeChange(before: TrialResult, after: TrialResult, id: string): MetricChange;
}

export function findBoltStatistics({ runStats }: TrialResult, boltId: string): BoltStatistics | undefined {
  return runStats.bolts.find(({ id }) => id === boltId);
}

function createThroughputComparison(
  describeChange: (params: { id: string; before: number; after: number }) => Message,
): FixMetricDefinition["computeChange"] {
  return (beforeTrial, afterTrial, id) => {
    const [before, after] = [beforeTrial.outcome.componentRate, afterTrial.outcome.componentRate];
    return {
      isImproved: after > before * MIN_IMPROVEMENT_FACTORS.throughput,
      description: describeChange({ id, before, after }),
    };
  };
}

function computeSpoutSkew({ runStats }: TrialResult, spoutId: string): number | undefined {
  const { executors } = runStats.topics.find(({ id }) => id === spoutId)!;
  return computeSkew(executors.map(({ recordCount }) => recordCount));
}

function createSkewComparison(
  getSkew: (trial: TrialResult, id: string) => number | null | undefined,
  describeChange: (params: { id: string; before: number; after: number }) => Message,
): FixMetricDefinition["computeChange"] {
  return (beforeTrial, afterTrial, id) => {
    const [before, after] = [getSkew(beforeTrial, id) ?? 1, getSkew(afterTrial, id) ?? 1];
    return {
      isImproved: after * MIN_IMPROVEMENT_FACTORS.skew < before,
      description: describeChange({ id, before, after }),
    };
  };
}

export const FIX_METRICS: Record<FixMetric, FixMetricDefinition> = {
  // The verifier compares the results of every fix with those of a single task.
  results: {
    computeChange: (_before, { outcome }, id) => ({
      isImproved: true,
      description: outcome.results.find(({ component }) => component === id)?.declaredStateKey
        ? adviceMessages.colocatedKeys({ id })
        : adviceMessages.correctedResults({ id }),
    }),
  },
  idleTasks: {
    computeChange: ({ outcome: { idleTaskCount: before } }, { outcome: { idleTaskCount: after } }, id) => ({
      isImproved: after < before,
      description: adviceMessages.idleTasksChange({ id, before, after }),
    }),
  },
  skew: { computeChange: createSkewComparison(({ outcome }) => outcome.skew, adviceMessages.skewChange) },
  spoutSkew: { computeChange: createSkewComparison(computeSpoutSkew, adviceMessages.spoutSkewChange) },
  throughput: { computeChange: createThroughputComparison(adviceMessages.throughputChange) },
  rebalancedThroughput: {
    prepareDesign: (design, id) =>
      updateComponent(design, id, { executors: getTaskCount(design.components.find((source) => source.id === id)!) }),
    computeChange: createThroughputComparison(adviceMessages.rebalancedThroughputChange),
  },
  timeouts: {
    computeChange: ({ runStats: { timedOutCount: before }, outcome }, { runStats: { timedOutCount: after } }) => ({
      isImproved: after * MIN_IMPROVEMENT_FACTORS.timeouts < before,
      description: adviceMessages.timeoutsChange({
        before,
        after,
        precision: outcome.termination.reason === "complete" ? "exact" : "lowerBound",
      }),
    }),
  },
};
