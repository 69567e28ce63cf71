import { type Message, sumValues } from "@tuplescope/core";
import { describeTermination, getCostUs, US_PER_SECOND } from "@tuplescope/metrics";
import { type Design, findAssumptions, getConcurrency, resolveTopology, updateComponent } from "@tuplescope/topology";
import { type Bottleneck, describeBottleneck, listBottlenecks } from "../capacity/bottleneck";
import { CapacityModel, isSpout, listSpoutRates, type SpoutRates } from "../capacity/capacity-model";
import { MS_PER_SECOND } from "../capacity/component-load";
import { computeLoads } from "../capacity/loads";
import type { Workload } from "../capacity/workload";
import { joinSentences } from "../format";
import { findReachableComponents } from "../keyed-state";
import { analysisMessages } from "../messages";
import { describeUnmeasuredSkew } from "./max-skew";

/** Absorbs the rounding of times to whole microseconds. */
const MAX_UTILIZATION = 1.0001;

/** Returns `design` with each spout of `rates` emitting at that rate. */
export function applySpoutRates(design: Design, rates: ReadonlyMap<string, number>): Design {
  return rates.entries().reduce((result, [id, rate]) => updateComponent(result, id, { rate }), design);
}

/** A spout without a rate is taken to spread its tuples over the trial, or to emit as fast as it can if that is slower. */
function listTrialRates(model: CapacityModel): SpoutRates {
  const rates = listSpoutRates(model.topology);
  const spouts = model.components.filter(isSpout).map((spout) => ({ spout, ...model.getComponentWorkload(spout) }));
  const durationsSecs = spouts.map(({ spout, id, tupleCount, busiestExecutor }) =>
    rates.has(id) ? tupleCount / rates.get(id)! : (busiestExecutor.tupleCount * getCostUs(spout)) / US_PER_SECOND,
  );
  const durationSecs = Math.max(...durationsSecs);
  return new Map(spouts.map(({ id, tupleCount }) => [id, rates.get(id) ?? (tupleCount && tupleCount / durationSecs)]));
}

/**
 * Returns why the design cannot sustain the rate of spout `spoutId`, or cannot be shown to. A queue can hide an overload
 * for the length of a trial, so the trial's workload goes through the planner's calculation.
 *
 * @param design A design from `applySpoutRates`.
 * @param workload That of a trial of `design`.
 */
export function findRateViolation(design: Design, workload: Workload, spoutId: string): Message | undefined {
  const topology = resolveTopology(design);
  const model = new CapacityModel(topology, workload);
  const spout = topology.components.get(spoutId)!;
  const params = { spoutId, rate: spout.source.rate! };
  const reachable = findReachableComponents([spout]);
  const loads = computeLoads(model, design, listTrialRates(model), "initial");
  const affectsSpout = ({ resource, component, worker }: Bottleneck) => {
    if (resource === "ackers") return model.getComponentWorkload(spout).isTracked;
    if (resource !== "cores") return reachable.has(topology.components.get(component)!);
    return [...reachable].some(({ id }) =>
      loads.assignment.components.get(id)!.executors.some((executor) => executor.worker === worker),
    );
  };
  const bottleneck = listBottlenecks(model, design, loads).find(affectsSpout)!;
  if (bottleneck.utilization > MAX_UTILIZATION) {
    const maxRate = params.rate / bottleneck.utilization;
    return bottleneck.resource === "executor"
      ? analysisMessages.rateLimitedByBolt({ ...params, id: bottleneck.component, maxRate })
      : analysisMessages.rateLimited({ ...params, bottleneck: describeBottleneck(bottleneck), maxRate });
  }

  const { warnings, termination } = workload;
  const lag = warnings.find(({ code, params }) => code === "runWarning.spoutBehindRate" && params.spout === spoutId);
  if (lag) return joinSentences(analysisMessages.rateNotSustained(params), lag);
  if (termination!.reason !== "complete")
    return joinSentences(analysisMessages.rateUnchecked(params), describeTermination(termination!)!);
  if (model.getComponentWorkload(spout).tupleCount === 0)
    return joinSentences(analysisMessages.rateUnchecked(params), analysisMessages.noTuples());

  const assumptions = findAssumptions(topology);
  for (const bolt of [...reachable].filter((component) => !isSpout(component))) {
    // Whatever its real keys are, a bolt keeps up if one task could do all of its work.
    const workMs = sumValues(loads.flows.get(bolt)!.map(({ costMs }) => costMs)) / getConcurrency(bolt.source);
    const dependsOnRoutes = loads.assignment.components.get(bolt.id)!.taskCount > 1 && workMs > MS_PER_SECOND;
    const cause = dependsOnRoutes && describeUnmeasuredSkew(bolt, assumptions);
    if (cause) return joinSentences(analysisMessages.rateUnchecked(params), cause);
  }
  return undefined;
}
