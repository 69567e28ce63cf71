import { createFieldIndexLookup, findRecordedColumn, getDataColumns, type StandInConfig } from "@tuplescope/components";
import type { Message } from "@tuplescope/core";
import { hasCustomGrouping, isScriptedEdge } from "../design/defaults";
import type { ResolvedComponent, ResolvedEdge, Topology } from "../resolution/topology";
import { assumptionMessages } from "./messages";

/** The reason that a metric is illustrative and not a measurement. */
export type Assumption = "syntheticKeys" | "customGrouping" | "standInDirectEmit";

/** Returns the sentence that tells the user what a metric with `assumption` rests on. */
export function describeAssumption(assumption: Assumption): Message {
  return assumptionMessages[assumption]();
}

export interface Assumptions {
  /** The edges whose keys or routes are assumed, by edge index. */
  edges: Map<number, Assumption>;
  /** The components whose per-task load or results are assumed, by component id. */
  components: Map<string, Assumption>;
  /** Returns the names of the fields that `component` emits with synthetic values. */
  getSyntheticFields(component: ResolvedComponent): ReadonlySet<string>;
}

type SyntheticFieldMap = Map<ResolvedComponent | undefined, Set<string>>;

function getOutputFieldNames({ streams = [] }: ResolvedComponent): string[] {
  return streams.flatMap(({ fields }) => fields.map(({ name }) => name));
}

function getEdgeFieldNames(edge: ResolvedEdge): string[] {
  return edge.stream?.fields.map(({ name }) => name) ?? [];
}

/** Returns the fields whose names occur in the edge's script. */
function listScriptFields({ source, stream }: ResolvedEdge) {
  return isScriptedEdge(source) ? (stream?.fields ?? []).filter(({ name }) => source.code?.includes(name)) : [];
}

function readsSyntheticField(edge: ResolvedEdge, syntheticFields: SyntheticFieldMap): boolean {
  const { readsAnyField, forwardsOtherFields } = edge.to?.definition ?? {};
  const selectedNames = forwardsOtherFields ? edge.selectedFieldNames.slice(0, 1) : edge.selectedFieldNames;
  const readFieldNames = readsAnyField ? getEdgeFieldNames(edge) : selectedNames;
  return readFieldNames.some((name) => syntheticFields.get(edge.from)?.has(name));
}

function findSyntheticOutputs(component: ResolvedComponent, syntheticFields: SyntheticFieldMap): string[] {
  const { definition, inputs } = component;
  if (!definition?.isStandIn) {
    if (inputs.some((edge) => readsSyntheticField(edge, syntheticFields))) return getOutputFieldNames(component);
    if (definition?.forwardsOtherFields) {
      // The selected fields after the first are the leading output fields.
      const isSynthetic = (_: string, index: number) =>
        inputs.some(({ from, selectedFieldNames }) => syntheticFields.get(from)?.has(selectedFieldNames[index + 1]!));
      return (component.streams ?? []).flatMap(({ fields }) => fields.map(({ name }) => name).filter(isSynthetic));
    }
    return (component.config ? definition?.getSyntheticFieldNames?.(component.config) : undefined) ?? [];
  }
  const config = component.config as StandInConfig | undefined;
  const findDataColumn = createFieldIndexLookup(config ? getDataColumns(config) : []);
  const findMapping = createFieldIndexLookup(config?.mapping.map(({ field }) => ({ name: field })) ?? []);
  const forwardingPredicates = inputs.map((edge) => {
    const findField = createFieldIndexLookup(edge.stream?.fields ?? []);
    return (name: string) =>
      findField(name) >= 0 && !syntheticFields.get(edge.from)?.has(edge.stream!.fields[findField(name)]!.name);
  });
  const isForwarded = (name: string) =>
    definition.kind === "bolt" && forwardingPredicates.every((isForwardedByInput) => isForwardedByInput(name));
  const isIncoming = (name: string) =>
    inputs.some(({ stream }) => createFieldIndexLookup(stream?.fields ?? [])(name) >= 0);
  const isReal = (name: string) => {
    const column = config?.mapping[findMapping(name)]?.column;
    const sourceName = column !== undefined && (findDataColumn(column) >= 0 || isIncoming(column)) ? column : name;
    return findDataColumn(sourceName) >= 0 || isForwarded(sourceName);
  };
  return (component.streams ?? []).flatMap(({ fields }, streamIndex) => {
    const { columns = [] } = config?.streams[streamIndex]?.sample ?? {};
    const isSampled = (name: string) => columns.some((column) => column.name === name) && !isIncoming(name);
    const isRecorded = (name: string) => findRecordedColumn(config?.streams[streamIndex]?.recordedKeys, name);
    return fields.flatMap(({ name }) => (isReal(name) || isSampled(name) || isRecorded(name) ? [] : name));
  });
}

function propagateSyntheticFields({ components }: Topology): SyntheticFieldMap {
  const syntheticFields: SyntheticFieldMap = new Map();
  // Worklist iteration: a Set iterator visits elements added later, and the field sets only grow, so cycles converge.
  const worklist = new Set(components.values());
  for (const component of worklist) {
    worklist.delete(component);
    const names = new Set(findSyntheticOutputs(component, syntheticFields));
    if (names.size === (syntheticFields.get(component)?.size ?? 0)) continue;
    syntheticFields.set(component, names);
    for (const { to } of component.outputs) if (to) worklist.add(to);
  }
  return syntheticFields;
}

function findRouteAssumption(
  { source, from, groupingDefinition }: ResolvedEdge,
  hasSyntheticKey: boolean,
): Assumption | undefined {
  const isDirect = groupingDefinition.routesBy === "sender";
  if (isScriptedEdge(source)) return hasSyntheticKey ? "syntheticKeys" : undefined;
  if (hasCustomGrouping(source)) return "customGrouping";
  if (isDirect && from?.definition?.isStandIn) return "standInDirectEmit";
  return hasSyntheticKey && (groupingDefinition.keyed || isDirect) ? "syntheticKeys" : undefined;
}

/** Finds the edges and components whose metrics depend on synthetic keys or assumed routes. They get no advice. */
export function findAssumptions(topology: Topology): Assumptions {
  const syntheticFields = propagateSyntheticFields(topology);
  const assumptions: Assumptions = {
    edges: new Map(),
    components: new Map(),
    getSyntheticFields: (component) => syntheticFields.get(component) ?? new Set(),
  };
  if (topology.isObserved) return assumptions;
  for (const spout of topology.components.values())
    if (assumptions.getSyntheticFields(spout).has(spout.source.topic?.key ?? ""))
      assumptions.components.set(spout.id, "syntheticKeys");
  for (const edge of topology.edges) {
    const { from, to, key } = edge;
    if (!from || !to || edge.replaced) continue;
    const hasSyntheticKey = [...key, ...listScriptFields(edge)].some(({ name }) =>
      syntheticFields.get(from)?.has(name),
    );
    const routeAssumption = findRouteAssumption(edge, hasSyntheticKey);
    if (routeAssumption || hasSyntheticKey) assumptions.edges.set(edge.index, routeAssumption ?? "syntheticKeys");
    if (routeAssumption || readsSyntheticField(edge, syntheticFields))
      assumptions.components.set(to.id, routeAssumption ?? "syntheticKeys");
  }
  return assumptions;
}
