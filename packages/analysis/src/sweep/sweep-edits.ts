import { GROUPINGS, GROUPINGS_BY_ROLE, type Grouping } from "@tuplescope/components";
import { type Design, type ResolvedEdge, resolveTopology, updateEdge } from "@tuplescope/topology";
import { applyVariant, createScaledVariant } from "../compare/variants";
import { getRequiredKeyFields, hasDeclaredStateKey, isUnmergedCounter } from "../keyed-state";
import { isBroadcast, isKeyed, routesByCode } from "../routing";

/** Returns true if a sweep of `sweptEdge` routes `input`, an input of the same bolt, by key. */
function isSweptInput(input: ResolvedEdge, sweptEdge: ResolvedEdge): boolean {
  if (input === sweptEdge || isKeyed(input) || routesByCode(input)) return true;
  return !!input.stateKeyFields?.length && !isBroadcast(input);
}

/**
 * Groups edge `edgeIndex`, and the bolt's other inputs that have or need a key, on the key that the bolt needs.
 *
 * @param grouping If omitted, a keyed or scripted input keeps its grouping, and any other is grouped by fields.
 */
export function groupSweptInputs(design: Design, edgeIndex: number, grouping?: Grouping): Design {
  const sweptEdge = resolveTopology(design).edges[edgeIndex]!;
  const sweptInputs = sweptEdge.to!.inputs.filter((input) => isSweptInput(input, sweptEdge));
  return sweptInputs.reduce((groupedDesign, input) => {
    const fields = getRequiredKeyFields(input);
    // A script does not read `fields`, which select the key that the other groupings would route.
    if (!grouping && routesByCode(input))
      return fields ? updateEdge(groupedDesign, input.index, { fields }) : groupedDesign;
    const inputGrouping = grouping ?? (isKeyed(input) ? input.grouping : GROUPINGS_BY_ROLE.keyColocating);
    // Setting the grouping names the fields, which would change the routes of a partial key that names none.
    if (!fields && inputGrouping === input.grouping && inputGrouping === input.source.grouping) return groupedDesign;
    return applyVariant(groupedDesign, input.index, { grouping: inputGrouping, fields });
  }, design);
}

/** Returns the groupings that a sweep of `edge` may adopt. A declared state key rules out the one that splits keys. */
export function listSweepGroupings({ to }: ResolvedEdge) {
  const { keyColocating, keySplitting, scripted } = GROUPINGS_BY_ROLE;
  return [
    keyColocating,
    ...(hasDeclaredStateKey(to!) ? [] : [keySplitting]),
    ...(to!.inputs.some(routesByCode) ? [scripted] : []),
  ];
}

/** Returns true if adopting `grouping` from a sweep of `edge` also adds a merge bolt. */
export function needsSweepMerge(edge: ResolvedEdge, grouping: Grouping): boolean {
  const { keyed, colocatesKeys } = GROUPINGS[grouping];
  return !!keyed && !colocatesKeys && isUnmergedCounter(edge.to!);
}

/** Returns the design whose loads a sweep of edge `edgeIndex` reports for `grouping` on `taskCount` tasks. */
export function applySweepPoint(design: Design, edgeIndex: number, grouping: Grouping, taskCount: number): Design {
  const edge = resolveTopology(design).edges[edgeIndex]!;
  const variant = { ...createScaledVariant(edge.to!.source, taskCount), merge: needsSweepMerge(edge, grouping) };
  const keepsGroupings = GROUPINGS[grouping].routesBy === "code";
  return applyVariant(groupSweptInputs(design, edgeIndex, keepsGroupings ? undefined : grouping), edgeIndex, variant);
}
