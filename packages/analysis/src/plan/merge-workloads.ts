import { getTickSecs, type ResolvedComponent } from "@tuplescope/topology";
import type { CapacityModel } from "../capacity/capacity-model";
import type { Workload } from "../capacity/workload";
import { hasOpaqueRoutes } from "../routing";

/** Two output counts differ if they are this many standard deviations of a Poisson count apart. */
const MAX_DEVIATIONS = 4;

const emitsOnTicks = (component: ResolvedComponent) => getTickSecs(component) > 0 && component.outputs.length > 0;

/** Returns true if only a run of a planned design shows the component's output or its routes. */
export function dependsOnConfiguration(component: ResolvedComponent): boolean {
  return emitsOnTicks(component) || component.outputs.some(hasOpaqueRoutes);
}

function hasOtherOutput(component: ResolvedComponent, baseline: CapacityModel, run: CapacityModel): boolean {
  const { tupleCount, replayCount } = run.getComponentWorkload(component);
  const scale = tupleCount / Math.max(1, baseline.getComponentWorkload(component).tupleCount);
  const hasOtherRatio = component.outputs.some((edge) => {
    const expectedCount = scale * baseline.getEdgeWorkload(edge).tupleCount;
    const deviation = Math.sqrt(Math.max(1, expectedCount));
    return Math.abs(run.getEdgeWorkload(edge).tupleCount - expectedCount) > MAX_DEVIATIONS * deviation;
  });
  return hasOtherRatio || replayCount > 0 || emitsOnTicks(component);
}

/**
 * Returns the best estimate of a planned design's workload. It is `baseline.workload` itself if `run` adds nothing.
 *
 * @param baseline A long run of the unplanned design, whose keys and ratios have the smaller sampling error.
 * @param run A run of the planned design. It replaces the outputs that the configuration changes, and all downstream.
 */
export function mergeWorkloads(baseline: CapacityModel, run: CapacityModel): Workload {
  const { components, topology } = run;
  const changed = new Set(components.filter((component) => hasOtherOutput(component, baseline, run)));
  for (const { outputs } of changed) for (const { to } of outputs) changed.add(to!);
  for (const component of components) if (dependsOnConfiguration(component)) changed.add(component);
  if (changed.size === 0) return baseline.workload;
  // The flow through a cycle is a ratio of several components' counts, which must come from one run.
  if (topology.edges.some(({ from, to }) => components.indexOf(to!) <= components.indexOf(from!))) return run.workload;
  const selectModel = (component: ResolvedComponent) => (changed.has(component) ? run : baseline);
  return {
    ...run.workload,
    components: components.map((component) => selectModel(component).getComponentWorkload(component)),
    edges: components.flatMap((sender) => sender.outputs.map((edge) => selectModel(sender).getEdgeWorkload(edge))),
  };
}
