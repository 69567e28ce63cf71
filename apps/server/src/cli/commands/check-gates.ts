import { applySpoutRates, findRateViolation, findSkewViolations } from "@tuplescope/analysis";
import type { Message } from "@tuplescope/core";
import type { Report } from "@tuplescope/metrics";
import { readDesign, type Topology } from "@tuplescope/topology";
import type { GateOptions } from "../options/gates";
import { printError } from "../output/terminal";
import type { TrialRunner } from "./trial-runner";

interface GateContext {
  report: Report;
  topology: Topology;
  trialRunner: TrialRunner;
  signal: AbortSignal;
}

/** Runs the design again, with the spouts at their required rates. */
async function findRateViolations(
  { minRate, maxTuples }: GateOptions & { maxTuples?: number },
  { topology, trialRunner, signal }: GateContext,
): Promise<Message[]> {
  if (!minRate) return [];
  const design = readDesign(applySpoutRates(topology.design, minRate));
  try {
    const run = await trialRunner.runTrial(design, { tuples: maxTuples, workload: true }, signal);
    const workload = await run.query({ type: "workload" });
    return [...minRate.keys()].flatMap((id) => findRateViolation(design, workload, id) ?? []);
  } finally {
    await trialRunner.stopAll();
  }
}

/** Prints an error for each limit that is exceeded or cannot be checked. Returns true if there is none. */
export async function checkGates(options: GateOptions, context: GateContext): Promise<boolean> {
  const { maxSkew } = options;
  const violations = [
    ...(maxSkew
      ? findSkewViolations(context.report, context.topology, (id) => maxSkew.get(id) ?? maxSkew.get(""))
      : []),
    ...(await findRateViolations(options, context)),
  ];
  for (const violation of violations) printError(violation);
  return violations.length === 0;
}
