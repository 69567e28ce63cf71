import { type Message, sumValues } from "@tuplescope/core";
import { getCostUs, type KeyText, US_PER_MS } from "@tuplescope/metrics";
import {
  ACKER_COMPONENT_ID,
  type Design,
  getMaxSpoutPending,
  getSettings,
  type ResolvedComponent,
} from "@tuplescope/topology";
import { formatKey } from "../format";
import { type CapacityModel, isSpout, type SpoutRates } from "./capacity-model";
import { MS_PER_SECOND } from "./component-load";
import { computeLoads, type Loads } from "./loads";
import { bottleneckMessages } from "./messages";

/** Absorbs floating-point error, so that work which fits exactly is not over its limit. */
export const UTILIZATION_TOLERANCE = 1 + 1e-6;

/** A load-aware shuffle leaves its worker when the queues there are this full. */
const SPILL_QUEUE_SHARE = 0.8;

/** Something that saturates when the rates are divided by `utilization`. */
export interface Bottleneck {
  resource: "executor" | "key" | "cores" | "ackers" | "pending";
  /** For `cores`, the component that uses most of them in `worker`. */
  component: string;
  utilization: number;
  worker?: number;
  key?: KeyText;
}

export function describeBottleneck({ resource, component, worker = 0, key = [] }: Bottleneck): Message {
  return bottleneckMessages[resource]({ id: component, worker, key: formatKey(key) });
}

function findBusiestComponent({ assignment, components }: Loads, worker: number): string {
  const usages = [...components].map(([id, { executorCores }]) => {
    const { executors } = assignment.components.get(id)!;
    return { id, cores: sumValues(executorCores.filter((_, index) => executors[index]!.worker === worker)) };
  });
  return usages.reduce((a, b) => (b.cores > a.cores ? b : a)).id;
}

/** Returns the time that a tuple of each component takes through the slowest path from there, with no queueing. */
export function computePathTimesMs(model: CapacityModel): Map<ResolvedComponent, number> {
  const downstreamTimesMs = new Map<ResolvedComponent, number>();
  for (const component of model.components.toReversed()) {
    const edges = component.outputs.filter((edge) => !edge.replaced && model.getEdgeWorkload(edge).tupleCount > 0);
    const { tupleCount } = model.getComponentWorkload(component);
    const edgeTimesMs = edges.map((edge) => {
      const workload = model.getEdgeWorkload(edge);
      // A path that only some tuples take adds to the mean in proportion.
      return Math.min(1, workload.tupleCount / tupleCount) * (workload.costMs + (downstreamTimesMs.get(edge.to!) ?? 0));
    });
    const ownTimeMs = isSpout(component) ? getCostUs(component) / US_PER_MS : 0;
    downstreamTimesMs.set(component, ownTimeMs + Math.max(0, ...edgeTimesMs));
  }
  return downstreamTimesMs;
}

/** By Little's law, a spout needs its rate times its latency in pending tuples. */
function listPendingBottlenecks(model: CapacityModel, design: Design, { assignment, flows }: Loads): Bottleneck[] {
  const pathTimesMs = computePathTimesMs(model);
  return design.components.flatMap((source): Bottleneck[] => {
    const spout = model.topology.components.get(source.id)!;
    const maxPending = getMaxSpoutPending(design, source);
    if (maxPending === undefined || !model.getComponentWorkload(spout).isTracked) return [];
    const pendingCount = (flows.get(spout)![0]!.tuplesPerSecond * pathTimesMs.get(spout)!) / MS_PER_SECOND;
    const utilization = pendingCount / (maxPending * assignment.components.get(source.id)!.taskCount);
    return [{ resource: "pending", component: source.id, utilization }];
  });
}

/** Returns everything in `design` that can saturate, the most utilized first. */
export function listBottlenecks(model: CapacityModel, design: Design, loads: Loads): Bottleneck[] {
  const bottlenecks = [...loads.components].map(
    ([component, { utilization, limitedKey }]): Bottleneck =>
      limitedKey
        ? { resource: "key", component, utilization, key: limitedKey }
        : { resource: "executor", component, utilization },
  );
  bottlenecks.push({ resource: "ackers", component: ACKER_COMPONENT_ID, utilization: loads.ackerUtilization });
  if (design.workerCores !== undefined) {
    const maxCores = Math.max(...loads.workerCores);
    const worker = loads.workerCores.indexOf(maxCores);
    const component = findBusiestComponent(loads, worker);
    bottlenecks.push({ resource: "cores", component, worker, utilization: maxCores / design.workerCores });
  }
  return [...bottlenecks, ...listPendingBottlenecks(model, design, loads)].sort(
    (a, b) => b.utilization - a.utilization,
  );
}

/** Returns false if the pending limits keep the queues too short for a load-aware shuffle to leave its worker. */
function canSpill(model: CapacityModel, design: Design, { assignment, flows }: Loads): boolean {
  const rates = [...flows.values()].map((inflows) => sumValues(inflows.map(({ tuplesPerSecond }) => tuplesPerSecond)));
  return design.components.some((source) => {
    const spout = model.topology.components.get(source.id)!;
    if (!isSpout(spout)) return false;
    const maxPending = model.getComponentWorkload(spout).isTracked ? getMaxSpoutPending(design, source) : undefined;
    const fanOut = Math.max(...rates) / flows.get(spout)![0]!.tuplesPerSecond;
    const maxQueued =
      (maxPending ?? Number.POSITIVE_INFINITY) * assignment.components.get(source.id)!.taskCount * fanOut;
    return maxQueued >= SPILL_QUEUE_SHARE * getSettings(design).queueSize;
  });
}

/** Returns `listBottlenecks` for `design` after a long time at its highest throughput, with the spouts in the ratio of `rates`. */
export function listSaturatedBottlenecks(model: CapacityModel, design: Design, rates: SpoutRates): Bottleneck[] {
  const localLoads = computeLoads(model, design, rates, "local");
  const local = listBottlenecks(model, design, localLoads);
  if (!canSpill(model, design, localLoads)) return local;
  const spilled = listBottlenecks(model, design, computeLoads(model, design, rates, "spilled"));
  return spilled[0]!.utilization < local[0]!.utilization ? spilled : local;
}
