import { sumValues } from "@tuplescope/core";
import {
  applyPatch,
  type Design,
  getEffectiveTaskCount,
  getSettings,
  type ResolvedComponent,
} from "@tuplescope/topology";
import type { CapacityModel, SpoutRates } from "../capacity/capacity-model";
import type { Parallelism } from "../capacity/component-load";
import { ComponentSizer } from "../capacity/size-component";
import { isBroadcast } from "../routing";
import { getParallelismChoices, type TaskPolicy } from "./task-counts";

/** A plan may have this multiple of the fewest executors, to get spare tasks or to change less of the design. */
export const MAX_EXECUTOR_EXCESS = 1.04;

/** What a plan must achieve. */
export interface Goal {
  model: CapacityModel;
  /** The model's design, with any `loadAwareShuffle`. */
  design: Design;
  rates: SpoutRates;
  maxUtilization: number;
  /** By component id, the factor by which a run has shown the calculated utilization to be too low. */
  corrections: ReadonlyMap<string, number>;
}

export type Parallelisms = ReadonlyMap<string, Parallelism>;

export const countExecutors = (parallelisms: Parallelisms) =>
  sumValues([...parallelisms.values()].map(({ executors }) => executors));

export function getUtilizationLimit({ maxUtilization, corrections }: Goal, id: string): number {
  return maxUtilization / (corrections.get(id) ?? 1);
}

/** Leaves counts that equal their defaults implicit, so that a patch of the source changes no more than it must. */
export function applyParallelisms(design: Design, parallelisms: Parallelisms): Design {
  const components = design.components.map((component) => {
    const { executors, tasks } = parallelisms.get(component.id)!;
    return applyPatch(component, {
      executors: executors === 1 && component.executors === undefined ? undefined : executors,
      tasks: tasks === executors && component.tasks === undefined ? undefined : tasks,
    });
  });
  return { ...design, components };
}

function findParallelism(sizer: ComponentSizer, limit: number, policy: TaskPolicy): Parallelism | undefined {
  const fewest = sizer.findParallelism(limit);
  if (!fewest || policy !== "spare" || fewest.tasks > fewest.executors) return fewest;
  const maxExecutorCount = Math.floor(fewest.executors * MAX_EXECUTOR_EXCESS);
  const next = sizer.findParallelism(limit, fewest.executors + 1, maxExecutorCount);
  return next && next.tasks > next.executors ? next : fewest;
}

/** The parallelism that each component needs, before executors are placed in workers. */
export interface Sizing {
  sizers: ReadonlyMap<string, ComponentSizer>;
  parallelisms: Parallelisms;
  /** The components that no parallelism makes fit. They have no entry in `parallelisms`. */
  cappedComponents: ResolvedComponent[];
}

/** Yields after each component. */
export function* sizeComponents(goal: Goal, policy: TaskPolicy): Generator<void, Sizing> {
  const { model, design, rates } = goal;
  const { loadAwareShuffle, workerCores } = getSettings(design);
  const sizers = new Map<string, ComponentSizer>();
  const parallelisms = new Map<string, Parallelism>();
  const getTaskCount = ({ id, source }: ResolvedComponent) =>
    parallelisms.get(id)?.tasks ?? getEffectiveTaskCount(design, source);
  let flows = model.computeFlows(rates, getTaskCount);
  for (const component of model.components) {
    // Every task gets its own copy of a broadcast, so the task count affects all flows from here on.
    const hasBroadcast = component.inputs.some(isBroadcast);
    if (hasBroadcast) flows = model.computeFlows(rates, (bolt) => (bolt === component ? 1 : getTaskCount(bolt)));
    const choices = getParallelismChoices(model, component, policy);
    const inflows = flows.get(component)!;
    const sizer = new ComponentSizer({ model, component, inflows, loadAwareShuffle, workerCores, ...choices });
    sizers.set(component.id, sizer);
    const parallelism = findParallelism(sizer, getUtilizationLimit(goal, component.id), policy);
    if (parallelism) parallelisms.set(component.id, parallelism);
    if (hasBroadcast) flows = model.computeFlows(rates, getTaskCount);
    yield;
  }
  return { sizers, parallelisms, cappedComponents: model.components.filter(({ id }) => !parallelisms.has(id)) };
}
