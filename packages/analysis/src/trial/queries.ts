import type { InputRecording, RunMetrics } from "@tuplescope/metrics";
import { collectRunStatistics } from "../advice/run-statistics";
import { measureWorkload } from "../capacity/measure-workload";
import { computeVariantOutcome } from "../compare/outcome";
import { sweepPartitions } from "../partition-sweep/partition-sweep";
import { summarizeRun } from "../review/run-summary";
import { Sweep, type SweepResult } from "../sweep/sweep";

const sweepCache = new WeakMap<InputRecording, Sweep>();

/** Computes one batch of task counts. Repeat the call until the result's `done` is true. */
function advanceSweep(metrics: RunMetrics): SweepResult | null {
  const { termination, recording, isInputTruncated = false, topology, assignment } = metrics;
  if (!termination || !recording) return null;
  const isPartial = isInputTruncated || termination.reason !== "complete";
  const environment = { topology, assignment, host: recording.host };
  return sweepCache.getOrInsertComputed(recording, () => new Sweep(recording, isPartial, environment)).advance();
}

/** The analysis queries on a run, by query type. Null means that no result exists. */
export const ANALYSIS_QUERIES = {
  evidence: collectRunStatistics,
  outcome: (metrics: RunMetrics, { component }: { component: string }) => computeVariantOutcome(metrics, component),
  partitionSweep: (metrics: RunMetrics, { component }: { component: string }) => sweepPartitions(metrics, component),
  summary: summarizeRun,
  sweep: advanceSweep,
  workload: measureWorkload,
};
