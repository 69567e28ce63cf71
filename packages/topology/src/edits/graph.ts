import { DEFAULT_STREAM, type Definition, GROUPINGS, GROUPINGS_BY_ROLE, type Grouping } from "@tuplescope/components";
import { getStreamName } from "../design/defaults";
import type { Component, Design, Edge, Position, Slowdown } from "../design/schema";
import { resolveTopology } from "../resolution/resolve";

/** A partial update, in which `undefined` resets a property to its default. */
export type Patch<T> = { [Key in keyof T]?: T[Key] | undefined };

/** Returns a copy of `original` with `patch` applied and all undefined properties removed. */
export function applyPatch<T extends object>(original: T, patch: Patch<T>): T {
  return Object.fromEntries(Object.entries({ ...original, ...patch }).filter(([, value]) => value !== undefined)) as T;
}

export function updateComponent(design: Design, id: string, patch: Patch<Component>): Design {
  return {
    ...design,
    components: design.components.map((component) => (component.id === id ? applyPatch(component, patch) : component)),
  };
}

export function updateEdge(design: Design, index: number, patch: Patch<Edge>): Design {
  return {
    ...design,
    edges: design.edges.map((edge, edgeIndex) => (edgeIndex === index ? applyPatch(edge, patch) : edge)),
  };
}

/** Makes every shuffle of `design` round-robin, like Storm's `topology.disable.loadaware.messaging`. */
export function disableLoadAwareShuffle(design: Design): Design {
  return { ...design, loadAwareShuffle: false };
}

/** Returns `preferredName` if it is not in `usedNames`. Otherwise sets the first unused suffix: `-2`, `-3`, … */
export function generateUniqueName(preferredName: string, usedNames: Iterable<string>): string {
  const names = new Set(usedNames);
  const baseName = preferredName.replace(/-\d+$/, "");
  let name = preferredName;
  for (let suffix = 2; names.has(name); suffix++) name = `${baseName}-${suffix}`;
  return name;
}

export function generateUniqueId(design: Design, preferredId: string): string {
  return generateUniqueName(
    preferredId,
    design.components.map(({ id }) => id),
  );
}

/** Tuples per second for a new spout: low enough to observe single tuples, high enough to fill a heatmap in seconds. */
export const INITIAL_SPOUT_RATE = 20;

export function addComponent(design: Design, id: string, definition: Definition, position?: Position): Design {
  const component = applyPatch<Component>(
    { id, type: definition.type },
    { rate: definition.kind === "spout" ? INITIAL_SPOUT_RATE : undefined, config: definition.initialConfig, position },
  );
  return { ...design, components: [...design.components, component] };
}

/** Maps the component ids in slowdowns and events. An entry whose id maps to undefined is removed. */
function mapComponentReferences(design: Design, mapId: (id: string) => string | undefined): Design {
  const mapSlowdown = (slowdown: Slowdown): Slowdown[] => {
    if ("worker" in slowdown) return [slowdown];
    const component = mapId(slowdown.component);
    return component === undefined ? [] : [{ ...slowdown, component }];
  };
  const events = design.events?.flatMap<NonNullable<Design["events"]>[number]>((event) => {
    if ("slowdown" in event) return mapSlowdown(event.slowdown).map((slowdown) => ({ ...event, slowdown }));
    if (!("rebalance" in event && event.rebalance.executors)) return event;
    const executorCounts = Object.entries(event.rebalance.executors).flatMap(([id, count]) => {
      const mappedId = mapId(id);
      return mappedId === undefined ? [] : [[mappedId, count] as const];
    });
    return { ...event, rebalance: { ...event.rebalance, executors: Object.fromEntries(executorCounts) } };
  });
  return applyPatch(design, { events, slowdowns: design.slowdowns?.flatMap(mapSlowdown) });
}

export function renameComponent(design: Design, oldId: string, newId: string): Design {
  const renameId = (id: string) => (id === oldId ? newId : id);
  const edges = design.edges.map((edge) =>
    edge.from === oldId || edge.to === oldId ? { ...edge, from: renameId(edge.from), to: renameId(edge.to) } : edge,
  );
  return mapComponentReferences({ ...updateComponent(design, oldId, { id: newId }), edges }, renameId);
}

export function removeEdges(design: Design, indexes: readonly number[]): Design {
  const removedIndexes = new Set(indexes);
  return { ...design, edges: design.edges.filter((_, index) => !removedIndexes.has(index)) };
}

/** Removes the components in `ids`, their incident edges and their entries in slowdowns and events. */
export function removeComponents(design: Design, ids: readonly string[]): Design {
  const removedIds = new Set(ids);
  const components = design.components.filter(({ id }) => !removedIds.has(id));
  const edges = design.edges.filter(({ from, to }) => !removedIds.has(from) && !removedIds.has(to));
  return mapComponentReferences({ ...design, components, edges }, (id) => (removedIds.has(id) ? undefined : id));
}

/** Returns the `fields` and `code` of edge `index` for `grouping`. Those that it needs default to the edge's key. */
function completeGroupingSettings(design: Design, index: number, grouping: Grouping): Patch<Edge> {
  const { source, key } = resolveTopology(design).edges[index]!;
  const { keyed, createInitialCode } = GROUPINGS[grouping];
  const keyFields = key.map(({ name }) => name);
  const needsFields = keyed && !source.fields?.length && key.length > 0;
  return { fields: needsFields ? keyFields : source.fields, code: source.code || createInitialCode?.(keyFields) };
}

/** Sets an edge's grouping, preserving `fields` and `code`. */
export function setGrouping(design: Design, index: number, grouping: Grouping): Design {
  const settings = completeGroupingSettings(design, index, grouping);
  return updateEdge(design, index, { grouping, ...settings, routeAs: undefined, imported: undefined });
}

/** Sets the grouping that substitutes for an edge's custom grouping. The edge retains its imported class. */
export function setSubstituteGrouping(design: Design, index: number, routeAs: NonNullable<Edge["routeAs"]>): Design {
  return updateEdge(design, index, { routeAs, ...completeGroupingSettings(design, index, routeAs) });
}

/** Repairs an edge after its stream or sender changed: selects a declared stream and removes undeclared key fields. */
export function repairEdge(design: Design, index: number): Design {
  const { source, from, stream } = resolveTopology(design).edges[index]!;
  const selectedStream = stream ?? from?.streams?.[0];
  if (!selectedStream) return design;
  const validFields = source.fields?.filter((name) => selectedStream.fields.some((field) => field.name === name));
  const fallbackFields =
    source.fields?.length && selectedStream.fields[0] ? [selectedStream.fields[0].name] : undefined;
  return updateEdge(design, index, {
    stream: selectedStream.name === DEFAULT_STREAM ? undefined : selectedStream.name,
    fields: validFields?.length ? validFields : fallbackFields,
  });
}

/** Returns the grouping that sends equal values of `stateKeyFields` to one task. */
export function chooseGrouping(stateKeyFields: string[] | undefined): Patch<Edge> {
  if (!stateKeyFields) return { grouping: GROUPINGS_BY_ROLE.default };
  if (stateKeyFields.length === 0) return { grouping: GROUPINGS_BY_ROLE.singleTask };
  return { grouping: GROUPINGS_BY_ROLE.keyColocating, fields: stateKeyFields };
}

/**
 * Subscribes `to` to `from`. `stream` defaults to the first stream without subscribers. If the bolt has keyed state,
 * the edge uses the grouping that partitions tuples by the state key.
 */
export function connectComponents(design: Design, from: string, to: string, stream?: string): Design {
  const sender = resolveTopology(design).components.get(from);
  const getSubscriptions = (name: string) =>
    sender?.outputs.filter(({ source }) => getStreamName(source) === name) ?? [];
  const streamNames = sender?.streams?.map(({ name }) => name) ?? [];
  const streamName =
    stream ??
    streamNames.find((name) => getSubscriptions(name).length === 0) ??
    streamNames.find((name) => getSubscriptions(name).every(({ source }) => source.to !== to)) ??
    streamNames[0];
  const edge = applyPatch<Edge>({ from, to }, { stream: streamName === DEFAULT_STREAM ? undefined : streamName });
  const index = design.edges.length;
  const connectedDesign = { ...design, edges: [...design.edges, edge] };

  const { stateKeyFields } = resolveTopology(connectedDesign).edges[index]!;
  return updateEdge(connectedDesign, index, chooseGrouping(stateKeyFields));
}

/** Inserts a new bolt into the edge at `index`. That edge retains its grouping and becomes the new bolt's output. */
export function insertBoltOnEdge(design: Design, index: number, definition: Definition): Design {
  const { from, to, stream } = design.edges[index]!;
  const [fromPosition, toPosition] = [from, to].map(
    (endpointId) => design.components.find(({ id }) => id === endpointId)?.position,
  );
  const position = fromPosition &&
    toPosition && {
      x: Math.round((fromPosition.x + toPosition.x) / 2),
      y: Math.max(fromPosition.y, toPosition.y) + 220,
    };
  const id = generateUniqueId(design, definition.type);
  const updatedDesign = connectComponents(
    addComponent(design, id, definition, position),
    from,
    id,
    stream ?? DEFAULT_STREAM,
  );
  return updateEdge(updatedDesign, index, { from: id, stream: undefined });
}
