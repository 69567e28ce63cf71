import { sumValues } from "@tuplescope/core";
import { getCostUs, getCpuUs, US_PER_MS } from "@tuplescope/metrics";
import { iterateTopologically, type ResolvedComponent, type ResolvedEdge, type Topology } from "@tuplescope/topology";
import { isBroadcast } from "../routing";
import { computeEdgeShares } from "./task-shares";
import type { ComponentWorkload, EdgeWorkload, Workload } from "./workload";

/** Tuples per second, by spout id. A spout that is omitted emits nothing. */
export type SpoutRates = ReadonlyMap<string, number>;

/** The tuples that reach a component from one source, and their work. Times are milliseconds per second. */
export interface Inflow {
  /** Undefined for a spout's own tuples. */
  edge: ResolvedEdge | undefined;
  tuplesPerSecond: number;
  costMs: number;
  cpuMs: number;
  /** The share of the tuples that belong to a tuple tree. */
  trackedShare: number;
}

export type Flows = ReadonlyMap<ResolvedComponent, readonly Inflow[]>;

export const isSpout = ({ definition }: ResolvedComponent) => definition?.kind === "spout";

/** Returns the rates that the design itself gives its spouts. */
export function listSpoutRates({ components }: Topology): SpoutRates {
  const spouts = [...components.values()].filter(isSpout);
  return new Map(spouts.flatMap(({ id, source }) => (source.rate === undefined ? [] : [[id, source.rate]])));
}

/** A workload on its topology. It says what reaches each component at any rates and task counts. */
export class CapacityModel {
  /** In topological order. */
  readonly components: readonly ResolvedComponent[];
  private readonly componentWorkloads: Map<string, ComponentWorkload>;
  private readonly edgeWorkloads: Map<number, EdgeWorkload>;
  private readonly sharesCache = new Map<string, Float64Array>();

  /** `topology` must have the components and edges of the run that `workload` measures. */
  constructor(
    readonly topology: Topology,
    readonly workload: Workload,
  ) {
    this.components = [...iterateTopologically(topology.components.values())];
    this.componentWorkloads = new Map(workload.components.map((component) => [component.id, component]));
    this.edgeWorkloads = new Map(workload.edges.map((edge) => [edge.index, edge]));
  }

  getComponentWorkload({ id }: ResolvedComponent): ComponentWorkload {
    return this.componentWorkloads.get(id)!;
  }

  getEdgeWorkload({ index }: ResolvedEdge): EdgeWorkload {
    return this.edgeWorkloads.get(index)!;
  }

  /** See `computeEdgeShares`. The result must not be modified. */
  getEdgeShares(edge: ResolvedEdge, taskCount: number, keyLimit = Number.POSITIVE_INFINITY): Float64Array {
    return this.sharesCache.getOrInsertComputed(`${edge.index} ${taskCount} ${keyLimit}`, () =>
      computeEdgeShares(edge, this.getEdgeWorkload(edge), taskCount, keyLimit),
    );
  }

  /** Scales what each component emitted in the run by the change in its input. A cycle scales with its entry. */
  computeFlows(rates: SpoutRates, getTaskCount: (bolt: ResolvedComponent) => number): Flows {
    /** For each component, the factor from the run's emit counts to tuples per second, and its output's `trackedShare`. */
    const outputs = new Map<ResolvedComponent, { scale: number; trackedShare: number }>();
    const computeEdgeInflow = (edge: ResolvedEdge): Inflow => {
      const { tupleCount, taskCounts, costMs, cpuMs } = this.getEdgeWorkload(edge);
      const { scale, trackedShare } = outputs.get(edge.from!)!;
      const sentCount = isBroadcast(edge) ? tupleCount * getTaskCount(edge.to!) : sumValues(taskCounts);
      const tuplesPerSecond = scale * sentCount;
      return { edge, tuplesPerSecond, costMs: tuplesPerSecond * costMs, cpuMs: tuplesPerSecond * cpuMs, trackedShare };
    };
    const countSentTuples = (edges: ResolvedEdge[]) =>
      sumValues(edges.map((edge) => sumValues(this.getEdgeWorkload(edge).taskCounts)));

    for (const component of this.components) {
      const { tupleCount, isTracked } = this.getComponentWorkload(component);
      if (isSpout(component)) {
        const scale = tupleCount > 0 ? (rates.get(component.id) ?? 0) / tupleCount : 0;
        outputs.set(component, { scale, trackedShare: Number(isTracked) });
        continue;
      }
      const forwardEdges = component.inputs.filter(({ from }) => outputs.has(from!));
      const inflows = forwardEdges.map(computeEdgeInflow);
      const rate = sumValues(inflows.map(({ tuplesPerSecond }) => tuplesPerSecond));
      const trackedRate = sumValues(inflows.map((inflow) => inflow.tuplesPerSecond * inflow.trackedShare));
      // A run that was stopped early has executed only a part of what it sent.
      const executedCount = (countSentTuples(forwardEdges) * tupleCount) / countSentTuples(component.inputs);
      outputs.set(component, {
        scale: executedCount > 0 ? rate / executedCount : 0,
        trackedShare: rate > 0 && component.source.anchor !== false ? trackedRate / rate : 0,
      });
    }

    const computeSpoutInflow = (spout: ResolvedComponent): Inflow => {
      const { tupleCount, replayCount } = this.getComponentWorkload(spout);
      const { scale, trackedShare } = outputs.get(spout)!;
      const tuplesPerSecond = scale * (tupleCount + replayCount);
      const [costMs, cpuMs] = [getCostUs(spout), getCpuUs(spout)].map((us) => (tuplesPerSecond * us) / US_PER_MS);
      return { edge: undefined, tuplesPerSecond, costMs: costMs!, cpuMs: cpuMs!, trackedShare };
    };
    return new Map(
      this.components.map((component) => [
        component,
        isSpout(component) ? [computeSpoutInflow(component)] : component.inputs.map(computeEdgeInflow),
      ]),
    );
  }
}
