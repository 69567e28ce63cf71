import { sumValues } from "@tuplescope/core";
import {
  type ComponentMetrics,
  computeSkew,
  getRunCounts,
  getTaskLoads,
  type RunCounts,
  type RunMetrics,
  type Termination,
} from "@tuplescope/metrics";
import { type Assumption, findAssumptions, findMergeBolt } from "@tuplescope/topology";
import { ObservedThroughput, type Throughput } from "../capacity/observed-throughput";
import { countIdleTasks } from "../routing";
import { type BoltResult, collectResults } from "./results";
import { getStateDigest, getStateDigestInSteps } from "./state-results";
import { findVarianceSources, type VarianceSource } from "./variance";

/** The metrics of a variant that derive from its counters, and are therefore available during the run. */
export interface VariantMetrics {
  /** Tuples executed by each of the bolt's tasks. */
  loads: number[];
  /** The maximum task load divided by the mean. */
  skew: number | null;
  idleTaskCount: number;
  /** Set when the run has ended. See `ObservedThroughput.getTotal`. */
  throughput: Throughput | null;
  /** Tuples transferred on all edges. `betweenWorkers` is the subset that crossed a worker boundary. */
  transferred: number;
  betweenWorkers: number;
}

/** What a comparison of results reads of a run that has ended. */
export interface RunResults {
  termination: Termination;
  /** The results of all bolts. Empty unless the run is complete. */
  results: BoltResult[];
  varianceSources: VarianceSource[];
}

/** The metrics and results of a variant whose run has ended. */
export interface VariantOutcome extends VariantMetrics, RunResults {
  /** See `ObservedThroughput.getComponentRate`. */
  componentRate: number;
  spoutTupleCount: number;
  /** True if the spouts were stopped before the end of their input. */
  isInputTruncated: boolean;
  /** The mean number of tasks that hold a key. Approximate if the edge had more keys than the run tracks. */
  keyCopies: { perKey: number; isExact: boolean } | null;
  /** Set if the metrics depend on an assumption, and are therefore not measurements. */
  assumption: Assumption | null;
}

/** Sums over components with no executed tuples: these are spouts, or bolts that have also emitted nothing. */
export function countSpoutTuples({ components }: RunCounts): number {
  return sumValues(
    components.map(({ executed, emitted, replayed }) => (sumValues(executed) > 0 ? 0 : sumValues(emitted) - replayed)),
  );
}

/** Computes the load metrics of bolt `boltId`, and the traffic of the whole topology. */
export function computeVariantMetrics(counts: RunCounts, boltId: string): VariantMetrics {
  const componentCounts = counts.components.find(({ id }) => id === boltId)!;
  const loads = getTaskLoads(componentCounts, !!componentCounts.topic);
  return {
    loads,
    skew: computeSkew(loads) ?? null,
    idleTaskCount: countIdleTasks(loads),
    throughput: null,
    transferred: sumValues(counts.edges.map(({ transferred }) => transferred)),
    betweenWorkers: sumValues(counts.edges.map(({ betweenWorkers }) => betweenWorkers)),
  };
}

/** Uses the bolt's state if it has state and a state key, and otherwise the key statistics of its input edges. */
function computeKeyCopies(
  { components, termination }: RunMetrics,
  boltMetrics: ComponentMetrics,
): VariantOutcome["keyCopies"] {
  const { component, inputs, tasks } = boltMetrics;
  if (component.definition!.resultComparison === "byKey" && tasks.some(({ isStateful }) => isStateful)) {
    // The counter's merge holds each key once at the end, and its state digest is computed and cached anyway.
    const merge = termination?.reason === "complete" ? findMergeBolt(component) : undefined;
    const { distinctCount } = getStateDigest(merge?.inputs.length === 1 ? components.get(merge.id)! : boltMetrics);
    const entryCount = sumValues(tasks.map((task) => task.executed && (task.getState(1)?.size ?? 0)));
    return distinctCount > 0 ? { perKey: entryCount / distinctCount, isExact: true } : null;
  }
  const keyCount = sumValues(inputs.map((input) => input.keyCounts.size));
  if (keyCount === 0) return null;
  return {
    perKey: sumValues(inputs.map((input) => input.keyCounts.keyTaskPairCount)) / keyCount,
    isExact: inputs.every(({ keyCounts }) => !keyCounts.evictionThreshold),
  };
}

/** Reads the keyed state of an ended run into a cache, in short steps. `computeVariantOutcome` then takes little time. */
export function* prepareOutcomeInSteps({ components, termination }: RunMetrics): Generator<void> {
  if (!termination) return;
  for (const boltMetrics of components.values()) {
    const { component } = boltMetrics;
    // The merge holds the result of its counter.
    const isMerged = termination.reason === "complete" && findMergeBolt(component)?.inputs.length === 1;
    if (component.definition?.resultComparison === "byKey" && !isMerged) yield* getStateDigestInSteps(boltMetrics);
  }
}

/** Returns null if the run has not ended, or if `boltId` is neither a bolt nor a spout with a topic. */
export function computeVariantOutcome(metrics: RunMetrics, boltId: string): VariantOutcome | null {
  const boltMetrics = metrics.components.get(boltId);
  const { termination } = metrics;
  if (!boltMetrics || (boltMetrics.isSpout && !boltMetrics.topic) || !termination) return null;
  const counts = getRunCounts(metrics);
  const observedThroughput = new ObservedThroughput(metrics);
  return {
    ...computeVariantMetrics(counts, boltId),
    throughput: observedThroughput.getTotal(),
    componentRate: observedThroughput.getComponentRate(boltId),
    termination,
    spoutTupleCount: countSpoutTuples(counts),
    isInputTruncated: metrics.isInputTruncated ?? false,
    keyCopies: computeKeyCopies(metrics, boltMetrics),
    assumption: findAssumptions(metrics.topology).components.get(boltId) ?? null,
    results: termination.reason === "complete" ? collectResults(metrics, [boltMetrics.component]) : [],
    varianceSources: findVarianceSources(metrics),
  };
}
