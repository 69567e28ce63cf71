import { InputError, sumValues } from "@tuplescope/core";
import { describeTermination } from "@tuplescope/metrics";
import {
  applyPatch,
  type Design,
  getEffectiveTaskCount,
  getExecutorCount,
  hasTimingSettings,
  isUnboundedSpout,
  resolveRunnableTopology,
  type Topology,
} from "@tuplescope/topology";
import { CapacityModel, isSpout, listSpoutRates, type SpoutRates } from "../capacity/capacity-model";
import { routesByCode } from "../routing";
import type { TrialOptions } from "../trial/plan-trial";
import { dependsOnConfiguration } from "./merge-workloads";
import { plannerMessages } from "./messages";
import type { PlanHost } from "./plan";

interface Sample {
  tuples: number;
  maxSteps: number;
}

const PILOT: Sample = { tuples: 2000, maxSteps: 200_000 };
const SAMPLE_LIMITS = { minTuples: 2000, maxTuples: 150_000, maxSecs: 20_000 };
/** The engine steps of a trial, weighted by their real time. */
const STEPS = { perRun: 300_000, perComponent: 12_000 };
/** A short run has this share of the tuples, or more to load every executor and to fill a pending window. */
const SHORT_SAMPLE = { sizeFactor: 0.2, tuplesPerExecutor: 60, minSecs: 0.15 };
/** The real time of a script's step, relative to that of a built-in component. */
const SCRIPT_STEP_WEIGHT = 10;
/** The same for any step of a design with cores, concurrency or varying costs. */
const TIMED_STEP_WEIGHT = 3;

export const sumRates = (rates: SpoutRates) => sumValues([...rates.values()]);

/** Returns the rate of each spout that has one. One with finite input and no rate is a one-off load, and is omitted. */
export function readSpoutRates(topology: Topology): SpoutRates {
  const spouts = [...topology.components.values()].filter(isSpout);
  const rates = listSpoutRates(topology);
  const unratedSpout = spouts.find((spout) => !rates.has(spout.id) && (rates.size === 0 || isUnboundedSpout(spout)));
  if (unratedSpout) throw new InputError(plannerMessages.missingRate({ id: unratedSpout.id }));
  return rates;
}

/**
 * Runs a trial of `design`, and returns its workload on that design.
 * @throws InputError if the run fails or stalls.
 */
export async function measureModel(design: Design, trial: TrialOptions, host: PlanHost): Promise<CapacityModel> {
  const topology = resolveRunnableTopology(design);
  const workload = await host.runTrial(design, { ...trial, workload: true });
  const { termination } = workload;
  if (termination?.reason === "failed" || termination?.reason === "stalled")
    throw new InputError(plannerMessages.trialFailed({ cause: describeTermination(termination)! }));
  return new CapacityModel(topology, workload);
}

/** Returns `design` without the settings that affect only when tuples arrive, and that make a run slower. */
function removeTiming(design: Design): Design {
  const components = design.components.map((component) =>
    applyPatch(component, { replay: component.topic ? false : undefined, maxSpoutPending: undefined }),
  );
  return applyPatch(design, {
    components,
    maxSpoutPending: undefined,
    workerCores: undefined,
    ackerCostMs: undefined,
    transferCostMs: undefined,
  });
}

/** Runs a trial of a design that may be far from keeping up, so without the replays that would follow from that. */
export async function measurePilotModel(design: Design, host: PlanHost, sample = PILOT): Promise<CapacityModel> {
  const { workload } = await measureModel(removeTiming(design), sample, host);
  return new CapacityModel(resolveRunnableTopology(design), workload);
}

export function countSpoutTuples(model: CapacityModel): number {
  return sumValues(model.components.filter(isSpout).map((spout) => model.getComponentWorkload(spout).tupleCount));
}

/** Returns the weighted steps that one spout tuple causes, including those that a bounded run left in its queues. */
function countStepsPerTuple(model: CapacityModel, rates: SpoutRates): number {
  const flows = model.computeFlows(rates, ({ source }) => getEffectiveTaskCount(model.topology.design, source));
  const stepRates = [...flows].flatMap(([{ definition }, inflows]) =>
    inflows.map(({ edge, tuplesPerSecond }) => {
      const callsScript = definition?.runsInSandbox || (edge && routesByCode(edge));
      return tuplesPerSecond * (callsScript ? SCRIPT_STEP_WEIGHT : 1);
    }),
  );
  return Math.max(1, sumValues(stepRates) / sumRates(rates));
}

function fitSample(model: CapacityModel, rates: SpoutRates, stepCount: number, sizeFactor = 1): Sample {
  const { minTuples, maxTuples, maxSecs } = SAMPLE_LIMITS;
  const stepsPerTuple = countStepsPerTuple(model, rates);
  const tupleCount = sizeFactor * Math.min(maxTuples, stepCount / stepsPerTuple, maxSecs * sumRates(rates));
  // Rounding down to thousands makes a sample a whole number of passes over many small inputs.
  const tuples = Math.max(minTuples, 1000 * Math.floor(tupleCount / 1000));
  return { tuples, maxSteps: 10 * Math.max(stepCount, STEPS.perComponent * model.components.length) };
}

/** Measures the keys and ratios of an unplanned `design`. Its steps are cheap, with no timing and few executors. */
export async function measureBaselineModel(design: Design, rates: SpoutRates, host: PlanHost): Promise<CapacityModel> {
  const pilotModel = await measurePilotModel(design, host);
  const sample = fitSample(pilotModel, rates, Math.max(STEPS.perRun, STEPS.perComponent * design.components.length));
  const isPilotSufficient = sample.tuples <= PILOT.tuples && pilotModel.workload.termination?.reason === "complete";
  return isPilotSufficient ? pilotModel : measurePilotModel(design, host, sample);
}

/** Returns the size of a run of `design` that takes about the same real time for any design. */
export function chooseRunSample(model: CapacityModel, design: Design, rates: SpoutRates, sizeFactor = 1): Sample {
  const stepWeight = hasTimingSettings(design) ? TIMED_STEP_WEIGHT : 1;
  return fitSample(model, rates, STEPS.perRun / stepWeight, sizeFactor);
}

/** Returns the size of the run that verifies a planned `design`. It is short unless it must measure a workload too. */
export function chooseVerificationSample(model: CapacityModel, design: Design, rates: SpoutRates): Sample {
  const fullSample = chooseRunSample(model, design, rates);
  if (model.components.some(dependsOnConfiguration)) return fullSample;
  const { sizeFactor, tuplesPerExecutor, minSecs } = SHORT_SAMPLE;
  const neededCount = Math.max(
    chooseRunSample(model, design, rates, sizeFactor).tuples,
    tuplesPerExecutor * Math.max(...design.components.map(getExecutorCount)),
    Math.ceil(minSecs * sumRates(rates)),
  );
  return { ...fullSample, tuples: Math.min(fullSample.tuples, neededCount) };
}
