import { DEFAULT_STREAM } from "@tuplescope/components";
import { getErrorMessage, InputError, type Json } from "@tuplescope/core";
import {
  applyPatch,
  type Component,
  type Design,
  type Edge,
  FORMAT_VERSION,
  getSettings,
  LIMITS,
  parseJson,
  readDesign,
} from "@tuplescope/topology";
import { createNote, createSourceError, type ImportNote, sortUniqueNotes, toStoredNote } from "../notes";
import { inferStreams } from "./infer-streams";
import { topologyMessages } from "./messages";
import type { ImportMetadata, ParsedComponent, ParsedEdge, ParsedTopology } from "./model";
import { SettingsReader } from "./settings";
import { createStandIn } from "./stand-in";
import { buildStormConfig } from "./storm-config";
import { CONFIG_KEYS, DESIGN_KEYS, SYSTEM_IDS, SYSTEM_STREAM_ID, TICK_KEY } from "./storm-names";

/** The name that export writes for a design without one. */
export const DEFAULT_TOPOLOGY_NAME = getSettings({ components: [], edges: [] }).name;

export function getSubscriptionKey({
  from,
  stream = DEFAULT_STREAM,
  to,
}: Pick<Edge, "from" | "stream" | "to">): string {
  return JSON.stringify([from, stream, to]);
}

/** Returns true for a subscription to a system stream, which carries no user tuples and is omitted from the design. */
export function isSystemSubscription({ from, stream }: Pick<ParsedEdge, "from" | "stream">): boolean {
  return from === SYSTEM_IDS.component || stream === SYSTEM_STREAM_ID;
}

/** Removes system subscriptions and duplicates. For duplicate subscriptions, Storm keeps the last. */
function getEffectiveEdges(edges: ParsedEdge[], notes: ImportNote[]): ParsedEdge[] {
  const edgesByKey = new Map<string, ParsedEdge>();
  for (const edge of edges) {
    if (isSystemSubscription(edge)) continue;
    const previousEdge = edgesByKey.get(getSubscriptionKey(edge));
    if (previousEdge)
      notes.push(createNote(previousEdge, topologyMessages.duplicateSubscription({ from: edge.from, to: edge.to })));
    edgesByKey.set(getSubscriptionKey(edge), edge);
  }
  return [...edgesByKey.values()];
}

function addUndeclaredComponents(
  declaredComponents: ParsedComponent[],
  edges: ParsedEdge[],
  notes: ImportNote[],
): ParsedComponent[] {
  const components = new Map(declaredComponents.map((component) => [component.id, component]));
  for (const [endpoint, kind] of [
    ["to", "bolt"],
    ["from", "spout"],
  ] as const) {
    for (const edge of edges) {
      const id = edge[endpoint];
      if (components.has(id)) continue;
      components.set(id, { id, kind, file: edge.file, line: edge.line });
      notes.push(createNote(edge, topologyMessages.undeclaredComponent({ id, kind })));
    }
  }
  return [...components.values()];
}

function parseNodeSettings(component: ParsedComponent): object {
  try {
    return Object(parseJson(component.node!.settings || "{}"));
  } catch (error) {
    throw createSourceError(
      component,
      topologyMessages.invalidNodeSettings({ id: component.id, cause: getErrorMessage(error) }),
    );
  }
}

function toDesignEdge(edge: ParsedEdge, notes: ImportNote[]): Edge {
  const { from, to, stream, grouping, fields, code, imported } = edge;
  if (grouping === "custom") {
    const className = imported?.className;
    const message =
      className === undefined
        ? topologyMessages.unnamedCustomGrouping({ from, to })
        : topologyMessages.customGrouping({ className, from, to });
    notes.push(createNote(edge, message));
  }
  return applyPatch<Edge>(
    { from, to },
    { stream: stream === DEFAULT_STREAM ? undefined : stream, grouping, fields, code, imported },
  );
}

function sanitizeTopologyName(name: string | undefined, notes: ImportNote[]): string | undefined {
  const sanitizedName =
    name
      ?.replace(/[/.:\\]/g, "-")
      .slice(0, 200)
      .trim() || undefined;
  if (name && sanitizedName && sanitizedName !== name)
    notes.push({ message: topologyMessages.nameSanitized({ name, sanitizedName }) });
  return sanitizedName === DEFAULT_TOPOLOGY_NAME ? undefined : sanitizedName;
}

/**
 * Converts `topology` to a design without canvas positions. User classes become stand-ins, and each note is
 * stored in `imported.notes`.
 * @throws InputError if the component or edge count exceeds `LIMITS`, or if the resulting design is invalid.
 */
export function convertToDesign(topology: ParsedTopology): { design: Design; notes: ImportNote[] } {
  const notes = [...topology.notes];
  const edges = getEffectiveEdges(topology.edges, notes);
  const parsedComponents = addUndeclaredComponents(topology.components, edges, notes);
  if (parsedComponents.length > LIMITS.components)
    throw new InputError(topologyMessages.tooManyComponents({ max: LIMITS.components }));
  if (edges.length > LIMITS.edges) throw new InputError(topologyMessages.tooManySubscriptions({ max: LIMITS.edges }));

  const reader = new SettingsReader(topology.config, notes);
  const settings = reader.readDesignSettings();
  const taskLimit = settings.maxTaskParallelism;
  const isTaskLimitOverridden = parsedComponents.some(({ config }) => config?.has(CONFIG_KEYS.maxTaskParallelism.key));
  const streams = inferStreams(parsedComponents, edges, notes);
  const inputsById = Map.groupBy(topology.edges, ({ to }) => to);
  const components = parsedComponents.map((component) => {
    const { id, node } = component;
    const componentSettings = reader.readComponentSettings(component, isTaskLimitOverridden ? taskLimit : undefined);
    if (node)
      return { ...parseNodeSettings(component), ...applyPatch<Component>({ id, type: node.type }, componentSettings) };
    return createStandIn(
      { ...component, window: reader.readWindow(component) },
      componentSettings,
      streams.get(id),
      inputsById.get(id) ?? [],
      notes,
    );
  });

  const design = applyPatch<Design>(
    { version: FORMAT_VERSION, components, edges: edges.map((edge) => toDesignEdge(edge, notes)) },
    {
      ...settings,
      name: sanitizeTopologyName(topology.name, notes),
      maxTaskParallelism: isTaskLimitOverridden ? undefined : taskLimit,
    },
  );
  // A Tuplescope export that was imported without notes needs no import metadata.
  const { source, config, opaqueConfig, workerHooks, symbols } = topology.imported;
  const hasUserCode =
    source ?? opaqueConfig ?? workerHooks ?? symbols ?? config?.find(({ key }) => !DESIGN_KEYS.has(key));
  if (notes.length === 0 && parsedComponents.every(({ node }) => node) && !hasUserCode)
    return { design: readDesign(design), notes };
  const baselineConfig = new Map<string, Json | undefined>(buildStormConfig(design));
  if (config) baselineConfig.set(TICK_KEY, reader.readSharedTickSecs());
  const sortedNotes = sortUniqueNotes(notes);
  const imported = applyPatch<ImportMetadata>(topology.imported, {
    config: config?.map((entry) => applyPatch(entry, { baseline: baselineConfig.get(entry.key) })),
    notes: sortedNotes.map(toStoredNote),
  });
  return { design: readDesign({ ...design, imported }), notes: sortedNotes };
}
