import { GROUPINGS, GROUPINGS_BY_ROLE, type GroupingDefinition } from "@tuplescope/components";
import type { Assumption, Assumptions, ResolvedEdge } from "@tuplescope/topology";

/** The number of tasks over which the key-splitting grouping spreads one key. */
export const TASKS_PER_SPLIT_KEY = GROUPINGS[GROUPINGS_BY_ROLE.keySplitting].maxTasksPerKey!;

export const isKeyed = (edge: ResolvedEdge) => !!edge.groupingDefinition.keyed;
export const isBroadcast = (edge: ResolvedEdge) => !!edge.groupingDefinition.isBroadcast;
export const routesToSingleTask = (edge: ResolvedEdge) => !!edge.groupingDefinition.isSingleTask;
export const routesByKey = (edge: ResolvedEdge) => edge.groupingDefinition.routesBy === "key";
/** Returns true if the edge's script chooses the tasks, so that only a run shows where a key goes. */
export const routesByCode = (edge: ResolvedEdge) => edge.groupingDefinition.routesBy === "code";
/** Returns true if the edge routes by key, but spreads one key over several tasks. */
export const splitsKeys = (edge: ResolvedEdge) => isKeyed(edge) && !edge.groupingDefinition.colocatesKeys;

/** Returns the assumption on which the edge's choice of task depends. Synthetic keys do not affect a shuffle. */
export function getRouteAssumption(edge: ResolvedEdge, { edges }: Assumptions): Assumption | undefined {
  const assumption = edges.get(edge.index);
  const readsKey = isKeyed(edge) || hasOpaqueRoutes(edge);
  return assumption === "syntheticKeys" && !readsKey ? undefined : assumption;
}

export function getKeyFieldNames({ key }: ResolvedEdge): string[] {
  return key.map(({ name }) => name);
}

/**
 * Returns the load of each of `taskCount` tasks under `grouping`, which must route by key.
 *
 * @param keyCounts The tuple count of each key, indexed like the argument of `getHash`.
 */
export function computeKeyedLoads(
  grouping: GroupingDefinition,
  keyCounts: readonly number[],
  getHash: (index: number) => number,
  taskCount: number,
): number[] {
  const loads = Array<number>(taskCount).fill(0);
  for (let index = 0; index < keyCounts.length; index++)
    loads[grouping.getTaskIndex!(getHash(index), taskCount)]! += keyCounts[index]!;
  return loads;
}

export function countIdleTasks(loads: readonly number[]): number {
  return loads.filter((load) => load === 0).length;
}

/** Returns true if the sender or a script chooses the targets, so that only a run shows them. */
export function hasOpaqueRoutes({ groupingDefinition }: ResolvedEdge): boolean {
  return groupingDefinition.routesBy === "sender" || groupingDefinition.routesBy === "code";
}
