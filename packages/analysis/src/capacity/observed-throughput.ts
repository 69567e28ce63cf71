import { sumValues } from "@tuplescope/core";
import type { RunMetrics } from "@tuplescope/metrics";
import { findUpstreamComponents } from "../keyed-state";
import { listBottlenecks } from "./bottleneck";
import { CapacityModel, isSpout } from "./capacity-model";
import { computeLoads } from "./loads";
import { measureWorkload } from "./measure-workload";

export interface Throughput {
  /** The total over the spouts, in the ratio in which they emitted. */
  tuplesPerSecond: number;
  /** The component that saturates first, or that uses most of the cores that do. */
  bottleneckId: string;
}

/** Removes floating-point error from a quotient. */
const computeRate = (tupleCount: number, utilization: number) => Number((tupleCount / utilization).toPrecision(12));

/** The rates at which a trial's work would saturate its design, with every tuple routed as it was. */
export class ObservedThroughput {
  private readonly model;
  private readonly tupleCounts;
  private readonly loads;

  constructor(private readonly metrics: RunMetrics) {
    this.model = new CapacityModel(metrics.topology, measureWorkload(metrics));
    const spouts = this.model.components.filter(isSpout);
    // As rates, the counts make a utilization the seconds that the whole input takes.
    this.tupleCounts = new Map(spouts.map((spout) => [spout.id, this.model.getComponentWorkload(spout).tupleCount]));
    this.loads = computeLoads(this.model, metrics.topology.design, this.tupleCounts, "observed");
  }

  /**
   * Returns what the bolts, topics, ackers and cores could take, however fast the spouts are. Null unless the run is
   * complete, because queued tuples and pending replays have had no cost yet.
   */
  getTotal(): Throughput | null {
    const { topology, termination } = this.metrics;
    const bottleneck = listBottlenecks(this.model, topology.design, this.loads).find(({ resource, component: id }) => {
      const component = topology.components.get(id)!;
      return resource === "executor" ? !isSpout(component) || component.source.topic : resource !== "pending";
    });
    if (!bottleneck?.utilization || termination?.reason !== "complete") return null;
    const tuplesPerSecond = computeRate(sumValues([...this.tupleCounts.values()]), bottleneck.utilization);
    return { tuplesPerSecond, bottleneckId: bottleneck.component };
  }

  /** Returns the rate of its own spouts that saturates component `id` or a worker of it, or 0 if it had no work. */
  getComponentRate(id: string): number {
    const { components, workerCores, assignment } = this.loads;
    const { design } = this.metrics.topology;
    const component = this.metrics.topology.components.get(id)!;
    const coreUtilizations = assignment.components
      .get(id)!
      .executors.map(({ worker }) => workerCores[worker]! / (design.workerCores ?? Number.POSITIVE_INFINITY));
    const utilization = Math.max(components.get(id)!.utilization, ...coreUtilizations);
    const upstream = findUpstreamComponents(component).add(component);
    const tupleCount = sumValues([...upstream].map((source) => this.tupleCounts.get(source.id) ?? 0));
    return utilization > 0 ? computeRate(tupleCount, utilization) : 0;
  }
}
