import type { Host } from "@tuplescope/components";
import { Engine } from "@tuplescope/engine";
import { type Component, type Design, type Edge, resolveRunnableTopology } from "@tuplescope/topology";
import { generateAdvice } from "./advice/generate-advice";
import { collectRunStatistics } from "./advice/run-statistics";
import { compareOutcomes } from "./compare/comparison";
import { computeVariantOutcome } from "./compare/outcome";
import { applyVariant, type Variant } from "./compare/variants";
import type { PlanHost } from "./plan/plan";
import { readSweep } from "./sweep/read-sweep";
import { planTrial, type TrialOptions } from "./trial/plan-trial";
import { ANALYSIS_QUERIES } from "./trial/queries";

/** Runs a trial of `design` to completion. */
export function runTrial(design: Design, trialOptions: TrialOptions = {}, host: Host = {}): Engine {
  const { topology, options } = planTrial(resolveRunnableTopology(design), trialOptions);
  const trial = new Engine(topology, { host, ...options });
  trial.advance();
  return trial;
}

/** Returns a planner's host that runs its trials in this thread, on at most `maxTuples` tuples each. */
export function createPlanHost(maxTuples = Number.POSITIVE_INFINITY, host: Host = {}): PlanHost {
  return {
    runTrial: async (design, options) =>
      ANALYSIS_QUERIES.workload(runTrial(design, { ...options, tuples: Math.min(maxTuples, options.tuples!) }, host)),
  };
}

/** Creates a design of one spout and one bolt, whose id is `bolt`. */
export function createSpoutBoltDesign(spout: Component, bolt: Omit<Component, "id">, edge: Partial<Edge> = {}): Design {
  return { components: [spout, { id: "bolt", ...bolt }], edges: [{ from: spout.id, to: "bolt", ...edge }] };
}

export function createWordsSpout(text: string, repeatCount: number, rate = 100): Component {
  const config = { text: `${text} `.repeat(repeatCount).replaceAll(" ", "\n") };
  return { id: "words", type: "lines", rate, outputFields: ["word"], config };
}

export function createZipfSpout(
  keyCount: number,
  skew: number,
  tupleCount?: number,
  overrides: Partial<Component> = {},
): Component {
  return { id: "keys", type: "keys", config: { keys: keyCount, skew, count: tupleCount }, ...overrides };
}

/** Returns the outcome of a trial of `design`, for the bolt `boltId`. */
export function measureDesign(design: Design, boltId: string, options?: TrialOptions, host?: Host) {
  return computeVariantOutcome(runTrial(design, options, host), boltId)!;
}

/** Runs each of `variants` on edge 0 of `design`, and compares the results. */
export function compareVariants(design: Design, variants: Variant[], options?: TrialOptions, host?: Host) {
  const outcomes = variants.map((variant) =>
    measureDesign(applyVariant(design, 0, variant), design.edges[0]!.to, options, host),
  );
  const comparisons = compareOutcomes(outcomes);
  return { outcomes, comparisons, statuses: comparisons.map(({ status }) => status) };
}

export function runSweep(design: Design, options: TrialOptions = {}) {
  const trial = runTrial(design, { ...options, sweep: 0 });
  return readSweep(async () => ANALYSIS_QUERIES.sweep(trial));
}

export function getTrialAdvice(design: Design, host?: Host) {
  const trial = runTrial(design, {}, host);
  return generateAdvice(trial.topology, collectRunStatistics(trial));
}
