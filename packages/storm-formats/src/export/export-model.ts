import { GROUPING_NAMES, GROUPINGS } from "@tuplescope/components";
import { type Field, InputError } from "@tuplescope/core";
import {
  type Component,
  type Design,
  type Edge,
  getEffectiveGrouping,
  getStreamName,
  type ResolvedComponent,
  type ResolvedEdge,
  resolveTopology,
} from "@tuplescope/topology";
import { GROUPING_SPELLINGS } from "../parsed-topology/grouping-spellings";
import type { ParsedGrouping } from "../parsed-topology/model";
import { CHECKPOINT_SPOUT } from "../parsed-topology/storm-names";
import { CONFIG_SETTINGS } from "./component-settings";
import { exportMessages } from "./messages";

/** Matches a chunk of up to 10,000 code points, which fits Java's limit of 65,535 bytes per string literal. */
const SETTINGS_CHUNK_PATTERN = /[\s\S]{1,10000}/gu;

export interface MethodCall {
  name: string;
  args: (string | number | string[])[];
}

export interface Subscription {
  edge: ResolvedEdge;
  from: string;
  to: string;
  stream: string;
  grouping: ParsedGrouping;
  /** Empty for an unkeyed grouping, and for a partial key grouping on the first value. */
  fields: string[];
}

export const isJsonEqual = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** Returns true if `imported` has a user class or Java expression to export instead of a Tuplescope class. */
export function hasImportedClass<Imported extends Edge["imported"]>(
  imported: Imported,
): imported is NonNullable<Imported> {
  return Boolean(imported?.className ?? imported?.java);
}

/** Returns true if the component is exported as a NodeSpout or a NodeBolt. */
export function runsInNode({ imported }: Component): boolean {
  return !hasImportedClass(imported);
}

export function getComponentKind({ id, source, definition }: ResolvedComponent): "spout" | "bolt" {
  if (!definition) throw new InputError(exportMessages.unknownType({ id, type: source.type }));
  return definition.kind;
}

export const formatTypedFields = (fields: readonly Field[]) => fields.map(({ name, type }) => `${name}:${type}`);

const createChunkCalls = (name: string, text: string): MethodCall[] =>
  (text.match(SETTINGS_CHUNK_PATTERN) ?? []).map((chunk) => ({ name, args: [chunk] }));

/** Returns the method calls that configure a NodeGrouping. */
export function getNodeGroupingCalls({ source, stream }: ResolvedEdge): MethodCall[] {
  return [
    { name: "fields", args: [formatTypedFields(stream?.fields ?? [])] },
    ...createChunkCalls("code", source.code ?? ""),
  ];
}

/** Returns true if an export of `design` has a class that starts Node. */
export function requiresNode({ components, edges }: Design): boolean {
  const isNodeGrouping = (edge: Edge) => getExportedGrouping(edge) === "script";
  return components.some(runsInNode) || edges.some(isNodeGrouping);
}

function getExportedGrouping(edge: Edge): ParsedGrouping {
  return edge.grouping === "custom" && hasImportedClass(edge.imported) ? "custom" : getEffectiveGrouping(edge);
}

/** Returns the method calls that configure a NodeSpout or a NodeBolt. */
export function getNodeConfigCalls({ source, streams = [] }: ResolvedComponent): MethodCall[] {
  const { id, type, executors, tasks, position, imported, ...settings } = source;
  const json = JSON.stringify(settings, (_, value) => (Object.is(value, -0) ? "-0.0" : value));
  return [
    ...streams.map(({ name, fields }) => ({
      name: "stream",
      args: [name, formatTypedFields(fields)],
    })),
    ...(json === "{}" ? [] : createChunkCalls("settings", json)),
    ...CONFIG_SETTINGS.flatMap(({ name, key }) =>
      source[name] ? { name: "addComponentConfig", args: [key, source[name]] } : [],
    ),
  ];
}

export function createSubscription(edge: ResolvedEdge): Subscription {
  const { source, key } = edge;
  const grouping = getExportedGrouping(source);
  // An edge without `fields` is keyed on the first field. Storm needs its name, unless the grouping defaults to it.
  const definition = grouping === "custom" ? undefined : GROUPINGS[grouping];
  const defaultFields = definition?.withoutFields === "hashFirstValueText" ? [] : key.map(({ name }) => name);
  const fields = definition?.keyed ? (source.fields ?? defaultFields) : [];
  return { edge, from: source.from, to: source.to, stream: getStreamName(source), grouping, fields };
}

/** Returns the subscriptions of `bolt` to `__system`. Its tuples have no key, so a keyed or scripted grouping is written as `all`. */
export function listSystemInputs({ imported }: Component) {
  return (imported?.systemInputs ?? []).map(({ stream, grouping }) => {
    const name = GROUPING_NAMES.find(
      (candidate) => candidate === grouping && candidate !== "script" && !GROUPINGS[candidate].keyed,
    );
    return { stream, spelling: GROUPING_SPELLINGS[name ?? "all"] };
  });
}

export type ExportModel = ReturnType<typeof buildExportModel>;

/**
 * Builds the model that both export formats write. Like Storm, it retains the last of duplicate subscriptions.
 * @throws InputError for a duplicate id, an unknown type, a dangling edge or an edge into a spout.
 */
export function buildExportModel(design: Design) {
  const topology = resolveTopology(design);
  const components = [...topology.components.values()];
  for (const [id, { length }] of Map.groupBy(design.components, ({ id }) => id)) {
    if (length > 1) throw new InputError(exportMessages.duplicateId({ id }));
  }
  const edges = topology.edges.filter(({ replaced }) => !replaced);
  for (const { source, from, to } of edges) {
    const endpoints = { from: source.from, to: source.to };
    if (!from || !to)
      throw new InputError(exportMessages.unknownEndpoint({ ...endpoints, id: from ? source.to : source.from }));
    if (getComponentKind(to) === "spout") throw new InputError(exportMessages.edgeIntoSpout(endpoints));
  }
  return {
    spouts: components.filter(
      (component) =>
        getComponentKind(component) === "spout" && component.source.imported?.className !== CHECKPOINT_SPOUT.className,
    ),
    bolts: components.filter((component) => getComponentKind(component) === "bolt"),
    subscriptions: edges.map(createSubscription),
  };
}
