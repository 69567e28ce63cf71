import type { Host } from "@tuplescope/components";
import { formatMessage } from "@tuplescope/core";
import { type Engine, runToCompletion } from "@tuplescope/engine";
import type { Component, Design } from "@tuplescope/topology";
import { compareOutcomes } from "../compare/comparison";
import { computeVariantOutcome } from "../compare/outcome";
import { createZipfSpout, getTrialAdvice, runTrial } from "../testing";
import type { AdviceKind } from "./advice";
import { type FixTrialHost, FixTrials } from "./fix-trials";
import { generateAdvice } from "./generate-advice";
import { collectRunStatistics } from "./run-statistics";
import { verifyFixes } from "./verify-fixes";

export const fieldsEdge = { grouping: "fields" } as const;
export const createCounter = (executors: number, overrides = {}) => ({ type: "count", executors, ...overrides });
export const getAdviceKinds = (design: Design) => getTrialAdvice(design).map(({ kind }) => kind);
export const createUniformSpout = (rate: number, count = 2000) => createZipfSpout(500, 0, count, { rate });
export const createNumbersSpout = (config: Component["config"]) => ({ id: "numbers", type: "numbers", config });

/** Runs trials in this process. */
export function createTrialHost(host: Host = {}): FixTrialHost {
  return {
    signal: new AbortController().signal,
    async runTrial({ design, options, boltId }) {
      const trial = runTrial(design, options, host);
      return { outcome: computeVariantOutcome(trial, boltId)!, runStats: collectRunStatistics(trial) };
    },
  };
}

/** Returns the advice for the current state of `run`, with the fixes that pass verification and their labels. */
export function getVerifiedAdvice(run: Engine, trialHost = createTrialHost()) {
  const trials = new FixTrials(trialHost);
  return Promise.all(
    generateAdvice(run.topology, collectRunStatistics(run)).map(async (advice) => {
      const verification = await verifyFixes(run.topology.design, advice, trials);
      return { ...advice, ...verification, labels: verification.fixes.map(({ label }) => formatMessage(label)) };
    }),
  );
}

/** Runs `design` to its end, and returns its verified advice of `kind`. */
export async function findVerifiedAdvice(design: Design, kind: AdviceKind, host: Host = {}) {
  const adviceList = await getVerifiedAdvice(runToCompletion(design, { host }), createTrialHost(host));
  return adviceList.find((advice) => advice.kind === kind)!;
}

/** Applies verified fix `fixIndex` of the advice of `kind`, and measures the design before and after. */
export async function measureFix(design: Design, kind: AdviceKind, fixIndex = 0) {
  const { label, apply } = (await findVerifiedAdvice(design, kind)).fixes[fixIndex]!;
  const fixedDesign = apply(design);
  const outcomes = [design, fixedDesign].map(
    (measuredDesign) => computeVariantOutcome(runTrial(measuredDesign), "bolt")!,
  );
  const [before, after] = outcomes;
  const { resultsAgree } = compareOutcomes(outcomes)[1]!;
  return { label: formatMessage(label), fixedDesign, before, after, resultsAgree };
}
