import type { Message } from "@tuplescope/core";
import { getSettings } from "@tuplescope/topology";
import { listBottlenecks, UTILIZATION_TOLERANCE } from "../capacity/bottleneck";
import { CapacityModel, isSpout, type SpoutRates } from "../capacity/capacity-model";
import { isLoadAware, MS_PER_SECOND } from "../capacity/component-load";
import { computeLoads, type Loads, type ShuffleState } from "../capacity/loads";
import type { Workload } from "../capacity/workload";

/** An executor with fewer tuples says too little about its load. */
const MIN_EXECUTOR_TUPLES = 50;
/** The noise that is allowed in a measured utilization: of one that must keep up, and of one that waits for cores. */
const TOLERANCES = { keepingUp: 1.015, headroom: 1.05 };

/** What a run of a planned design showed. */
export interface Verification {
  model: CapacityModel;
  loads: Loads;
  /** True if the calculation, on the measured workload, leaves the headroom everywhere. */
  isWithinLimits: boolean;
  /** For each component that was too busy in the run, its measured utilization as a multiple of its limit. */
  overloads: Map<string, number>;
  /** The id of a bolt that fell behind, where a load-aware shuffle dealt the remainder of its ring at random. */
  unevenBoltId: string | undefined;
  /** Set if a spout was held back. */
  spoutLag: Message | undefined;
}

const listRatedSpouts = (model: CapacityModel, rates: SpoutRates) =>
  model.components.filter((component) => isSpout(component) && rates.has(component.id));

/**
 * Returns the utilization that each component's busiest executor would have in a long run: that in `loads`, times the
 * factor by which the run exceeded the calculation on its own keys and on shuffles in `shuffleState`.
 */
function estimateUtilizations(model: CapacityModel, rates: SpoutRates, loads: Loads, shuffleState: ShuffleState) {
  const runLoads = computeLoads(model, model.topology.design, rates, shuffleState);
  const spoutSecs = listRatedSpouts(model, rates).map(
    (spout) => model.getComponentWorkload(spout).tupleCount / rates.get(spout.id)!,
  );
  const durationMs = MS_PER_SECOND * Math.max(...spoutSecs);
  return model.components.flatMap((component) => {
    const { busyMs, tupleCount } = model.getComponentWorkload(component).busiestExecutor;
    const expectedBusyMs = runLoads.components.get(component.id)!.utilization * durationMs;
    if (expectedBusyMs === 0 || tupleCount < MIN_EXECUTOR_TUPLES) return [];
    return { component, utilization: (loads.components.get(component.id)!.utilization * busyMs) / expectedBusyMs };
  });
}

/**
 * @param model The workload of a run of the planned design, on that design.
 * @param workload See `mergeWorkloads`.
 */
export function verifyRun(
  model: CapacityModel,
  rates: SpoutRates,
  maxUtilization: number,
  workload: Workload,
): Verification {
  const { design } = model.topology;
  const loads = computeLoads(new CapacityModel(model.topology, workload), design, rates, "initial");
  const { workerCores, loadAwareShuffle } = getSettings(design);
  // Waiting for a core is the one load that the calculation leaves out. Any other excess evens out in a longer run.
  const hasCores = workerCores !== undefined;
  const limit = Math.min(
    TOLERANCES.keepingUp,
    hasCores ? maxUtilization * TOLERANCES.headroom : Number.POSITIVE_INFINITY,
  );
  const overloads = new Map(
    estimateUtilizations(model, rates, loads, "observed")
      .filter(({ utilization }) => utilization > limit)
      .map(({ component, utilization }) => [component.id, utilization / (hasCores ? maxUtilization : 1)]),
  );
  const unevenBolt = estimateUtilizations(model, rates, loads, "initial").find(
    ({ component, utilization }) =>
      utilization > TOLERANCES.keepingUp && component.inputs.some((edge) => isLoadAware(edge, loadAwareShuffle)),
  );
  const hasFullSample = listRatedSpouts(model, rates).some(
    (spout) => model.getComponentWorkload(spout).busiestExecutor.tupleCount >= MIN_EXECUTOR_TUPLES,
  );
  return {
    model,
    loads,
    isWithinLimits: listBottlenecks(model, design, loads).every(
      ({ resource, utilization }) => resource === "pending" || utilization <= maxUtilization * UTILIZATION_TOLERANCE,
    ),
    overloads,
    unevenBoltId: unevenBolt?.component.id,
    spoutLag: model.workload.warnings.find(({ code }) => hasFullSample && code === "runWarning.spoutBehindRate"),
  };
}

export function isRateSustained({ isWithinLimits, overloads, unevenBoltId, spoutLag }: Verification): boolean {
  return isWithinLimits && overloads.size === 0 && unevenBoltId === undefined && !spoutLag;
}
