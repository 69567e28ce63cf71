import { GROUPINGS, GROUPINGS_BY_ROLE, type Grouping } from "@tuplescope/components";
import type { Message } from "@tuplescope/core";
import {
  type Component,
  CUSTOM_GROUPING,
  computeAssignment,
  type Design,
  findMergeBolt,
  getExecutorCount,
  getTaskCount,
  LIMITS,
  type ResolvedEdge,
  resolveTopology,
  setGrouping,
  updateComponent,
  updateEdge,
} from "@tuplescope/topology";
import { getRequiredKeyFields, getStateInputs, hasDeclaredStateKey, isUnmergedCounter } from "../keyed-state";
import { addMerge } from "../merge-edits";
import { getKeyFieldNames, isKeyed, routesByKey } from "../routing";
import { compareMessages } from "./messages";

export const VARIANT_LIMITS = { min: 2, max: 4 } as const;

/** Overrides for one edge and its target bolt. An omitted property keeps the design's value. */
export interface Variant {
  grouping?: Grouping | undefined;
  fields?: string[] | undefined;
  /** The script of a grouping that routes by code. */
  code?: string | undefined;
  tasks?: number | undefined;
  executors?: number | undefined;
  /** Adds a merge bolt downstream of a counter. */
  merge?: boolean | undefined;
}

/** Returns a copy of `design` with `variant` applied to edge `edgeIndex` and its target bolt. */
export function applyVariant(design: Design, edgeIndex: number, variant: Variant): Design {
  const { grouping, fields, code, tasks, executors, merge } = variant;
  const bolt = design.components.find(({ id }) => id === design.edges[edgeIndex]!.to)!;
  let variantDesign = fields ? updateEdge(design, edgeIndex, { fields }) : design;
  if (code !== undefined) variantDesign = updateEdge(variantDesign, edgeIndex, { code });
  if (grouping) variantDesign = setGrouping(variantDesign, edgeIndex, grouping);
  if (tasks !== undefined || executors !== undefined) {
    // Storm starts at most one executor per task, so the unspecified count is adjusted to the specified one.
    const taskCount = tasks ?? Math.max(executors!, getTaskCount(bolt));
    const executorCount = Math.min(executors ?? getExecutorCount(bolt), taskCount);
    // An implicit task count stays implicit, so that a patch of the source changes only the parallelism.
    const isImplicit = bolt.tasks === undefined && executorCount === taskCount;
    variantDesign = updateComponent(variantDesign, bolt.id, {
      tasks: isImplicit ? undefined : taskCount,
      executors: executorCount,
    });
  }
  return merge ? addMerge(variantDesign, bolt.id) : variantDesign;
}

function routesLike(edge: ResolvedEdge, grouping: Grouping): boolean {
  const traits = ["routesBy", "maxTasksPerKey", "isRoundRobin", "prefersLocal"] as const;
  return (
    edge.source.grouping !== CUSTOM_GROUPING &&
    traits.every((trait) => edge.groupingDefinition[trait] === GROUPINGS[grouping][trait])
  );
}

/** Returns the variant that gives `bolt` `tasks` tasks. A bolt with an executor for each task keeps one for each. */
export function createScaledVariant(bolt: Component, tasks: number): Variant {
  return { tasks, executors: getExecutorCount(bolt) < getTaskCount(bolt) ? undefined : tasks };
}

/** Returns the variants that keep a declared state key on one task: fields, with other task counts. */
function getKeyPreservingVariants(edge: ResolvedEdge, fields: string[] | undefined): Variant[] {
  const { source } = edge.to!;
  const taskCount = getTaskCount(source);
  const regrouping = fields || !routesByKey(edge) ? { grouping: GROUPINGS_BY_ROLE.keyColocating, fields } : undefined;
  // A multiple of the task count would keep more of its collisions.
  const scaledVariants = [taskCount + 1, 2 * taskCount + 1]
    .filter((tasks) => tasks <= LIMITS.tasksPerComponent)
    .map((tasks) => ({ ...regrouping, ...createScaledVariant(source, tasks) }));
  return [{}, ...(regrouping ? [regrouping] : []), ...scaledVariants];
}

/**
 * Returns the unchanged edge, then fields, partial key and shuffle, omitting a variant that equals the design. No
 * variant splits a declared state key.
 */
export function getDefaultVariants(design: Design, edgeIndex: number): Variant[] {
  const edge = resolveTopology(design).edges[edgeIndex]!;
  const requiredFields = getRequiredKeyFields(edge);
  const isGroupedOnKey = isKeyed(edge) && requiredFields?.join() === getKeyFieldNames(edge).join();
  const fields = isGroupedOnKey ? undefined : requiredFields;
  if (hasDeclaredStateKey(edge.to!) && getStateInputs(edge.to!).includes(edge))
    return getKeyPreservingVariants(edge, fields);
  const merge = isUnmergedCounter(edge.to!) || undefined;
  const keyedVariants: Variant[] = [
    { grouping: GROUPINGS_BY_ROLE.keyColocating, fields },
    { grouping: GROUPINGS_BY_ROLE.keySplitting, fields, merge },
  ];
  const defaultVariants: Variant[] = [
    ...(edge.key.length > 0 ? keyedVariants : [{ grouping: GROUPINGS_BY_ROLE.random }]),
    { grouping: GROUPINGS_BY_ROLE.even },
  ];
  return [
    {},
    ...defaultVariants.filter(({ grouping, fields, merge }) => fields || merge || !routesLike(edge, grouping!)),
  ];
}

/** The settings of an edge and its target bolt. `title` and `parallelism` are the two lines of a column heading. */
export interface EdgeDescription {
  grouping: Grouping;
  fields: string[];
  tasks: number;
  executors: number;
  merge: boolean;
  title: Message;
  parallelism: Message;
}

export function describeEdge(design: Design, edgeIndex: number): EdgeDescription {
  const edge = resolveTopology(design).edges[edgeIndex]!;
  const { source, grouping } = edge;
  const { taskCount, executors } = computeAssignment(design).components.get(source.to)!;
  const fields = isKeyed(edge) ? getKeyFieldNames(edge) : [];
  const merge = !!findMergeBolt(edge.to!);
  return {
    grouping,
    fields,
    tasks: taskCount,
    executors: executors.length,
    merge,
    title: compareMessages.edgeTitle({
      grouping:
        source.grouping === CUSTOM_GROUPING
          ? compareMessages.substitutedGrouping({ grouping: GROUPINGS[grouping].inlineLabel })
          : GROUPINGS[grouping].label,
      fields: { sequence: fields },
      fieldCount: fields.length,
      downstream: merge ? "merge" : "other",
    }),
    parallelism: compareMessages.parallelism({ taskCount, executorCount: executors.length }),
  };
}
