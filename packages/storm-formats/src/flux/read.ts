import { DEFAULT_STREAM, GROUPINGS_BY_ROLE } from "@tuplescope/components";
import { InputError } from "@tuplescope/core";
import { createNote, createSourceError, locateMessage } from "../notes";
import { disablesTupleTracking, isReliableSpoutClass, parseWindow } from "../parsed-topology/class-traits";
import { findGrouping, GROUPING_SPELLINGS } from "../parsed-topology/grouping-spellings";
import { isKafkaSpoutClass, parseKafkaSpout } from "../parsed-topology/kafka-spout";
import { topologyMessages } from "../parsed-topology/messages";
import type { ParsedComponent, ParsedConfig, ParsedEdge, ParsedTopology } from "../parsed-topology/model";
import { READ_KEYS, type SettingName } from "../parsed-topology/settings";
import { createStatefulBoltNotes } from "../parsed-topology/stateful-bolt-notes";
import { NODE_CLASSES, NODE_GROUPING_CLASS, SHELL_CLASS } from "../parsed-topology/storm-names";
import { formatExcerpt } from "../text/lines";
import type { FluxNode } from "./file";
import { fluxMessages } from "./messages";
import { getPlaceholderName, hasPlaceholder, isSecretName } from "./placeholders";
import type { TopologyDefinition } from "./topology-definition";

/** Returns the argument list of each `configMethods` entry named `method`. */
function getConfigMethodCalls(object: FluxNode, method: string): FluxNode[][] {
  const calls = object.get("configMethods").getItems();
  return calls.filter((call) => call.get("name").getText() === method).map((call) => call.get("args").getItems());
}

/** Returns the text that an export has divided among the calls of `method`. */
function joinChunks(object: FluxNode, method: string): string {
  return getConfigMethodCalls(object, method)
    .map(([chunk]) => chunk?.getText() ?? "")
    .join("");
}

/** Evaluates only `READ_KEYS`, so placeholder values under other keys are neither requested nor stored. */
function parseConfig(entries: Iterable<[string | undefined, FluxNode | undefined]>): ParsedConfig {
  return new Map(
    [...entries].flatMap(([key, item]) =>
      key && item && READ_KEYS.has(key) ? [[key, { ...item.location, value: item.toJsonValue() }]] : [],
    ),
  );
}

function parseShellStreams(object: FluxNode): ParsedComponent["streams"] {
  const streams = new Map<string, string[] | undefined>();
  const declareStream = (name = DEFAULT_STREAM, fields?: FluxNode) =>
    fields && streams.set(name, fields.getStringList());
  declareStream(DEFAULT_STREAM, object.get("constructorArgs").getItems()[1]);
  for (const [fields] of getConfigMethodCalls(object, "setDefaultStream")) declareStream(DEFAULT_STREAM, fields);
  for (const [name, fields] of getConfigMethodCalls(object, "setNamedStream")) declareStream(name?.getText(), fields);
  return [...streams].map(([name, fields]) => ({ name, fields }));
}

function parseFluxWindow({ components }: TopologyDefinition, bolt: FluxNode): ParsedComponent["window"] {
  const calls = bolt.get("configMethods").getItems();
  return parseWindow(
    calls.map((call) => ({ name: call.get("name").getText() ?? "", args: call.get("args").getItems() })),
    {
      readText: (node) => node.getText(),
      readConstruction(node) {
        const extent = components.get(node.get("ref").getText() ?? "");
        const factory = extent?.get("factory").getText();
        const args = extent?.get(factory ? "factoryArgs" : "constructorArgs").getItems() ?? [];
        const className = extent?.get("className").getText() ?? "";
        return { className, factory, args: args.map((arg) => arg.toJsonValue()) };
      },
    },
  );
}

/** Returns the source text of `object` and of the components that it refers to, directly or not. */
function collectReferencedText({ components }: TopologyDefinition, object: FluxNode): string {
  const objects = new Set([object]);
  for (const { sourceText } of objects) {
    for (const [, id] of sourceText.matchAll(/\bref["']?\s*:\s*["']?([^\s"',}]+)/g))
      objects.add(components.get(id!) ?? object);
  }
  return [...objects].map(({ sourceText }) => sourceText.replace(/(?:^|\s)#.*/g, "")).join("\n");
}

function parseReliability(definition: TopologyDefinition, spout: FluxNode): ParsedComponent["reliability"] {
  if (!isReliableSpoutClass(spout.get("className").getText())) return undefined;
  const isReliable = !disablesTupleTracking(collectReferencedText(definition, spout));
  return { tracksTuples: isReliable, replays: isReliable };
}

/** Returns the placeholder values to store: those that the topology depends on, and the others except for secrets. */
function collectProperties({ mainFile, includedFiles }: TopologyDefinition): { name: string; text: string }[] {
  const { resolver } = mainFile;
  const otherNames = [mainFile, ...includedFiles]
    .flatMap(({ masks }) => masks.placeholders.map(({ text }) => getPlaceholderName(text)))
    .filter((name) => !isSecretName(name));
  return [...new Set([...resolver.lookups.keys(), ...otherNames])].flatMap((name) => {
    const text = resolver.findValue(name);
    return text === undefined ? [] : { name, text };
  });
}

function parseCount(definition: TopologyDefinition, item: FluxNode, settingName: SettingName): number | undefined {
  const value = item.toJsonValue();
  if (!item.exists || value === -1) return undefined;
  if (typeof value === "number" || /^\d+$/.test(String(value))) return Number(value);
  const excerpt = formatExcerpt(item.getText() || item.sourceText);
  definition.addNote(item, topologyMessages.unknownSetting({ ...settingName, value: excerpt }));
  return undefined;
}

function parseComponent(
  definition: TopologyDefinition,
  id: string,
  item: FluxNode,
  kind: "spout" | "bolt",
): ParsedComponent {
  definition.checkKeys(item, "vertex");
  if (hasPlaceholder(id)) definition.addNote(item, fluxMessages.unresolvedId({ id }));
  const className = item.get("className").getText();
  const type = className === NODE_CLASSES[kind] ? item.get("constructorArgs").getItems()[0]?.getText() : undefined;
  return {
    ...item.location,
    id,
    kind,
    executors: parseCount(definition, item.get("parallelism"), { setting: "executors", name: id }),
    tasks: parseCount(definition, item.get("numTasks"), { setting: "tasks", name: id }),
    config: parseConfig(
      getConfigMethodCalls(item, "addComponentConfig").map(([key, value]) => [key?.getText(), value]),
    ),
    streams: SHELL_CLASS.test(className ?? "") ? parseShellStreams(item) : undefined,
    window: kind === "bolt" ? parseFluxWindow(definition, item) : undefined,
    reliability: kind === "spout" ? parseReliability(definition, item) : undefined,
    kafka:
      kind === "spout" && isKafkaSpoutClass(className)
        ? parseKafkaSpout(collectReferencedText(definition, item))
        : undefined,
    imported: { className },
    node: type === undefined ? undefined : { type, settings: joinChunks(item, "settings") },
  };
}

/**
 * Returns the fields of a PartialKeyGrouping: an empty array if it groups on the first tuple value, and undefined if
 * `customClass` is another grouping.
 */
function parsePartialKeyFields(definition: TopologyDefinition, customClass: FluxNode): string[] | undefined {
  if (!/\bstorm\.grouping\.PartialKeyGrouping$/.test(customClass.get("className").getText() ?? "")) return undefined;
  const [fields, ...extraArguments] = customClass.get("constructorArgs").getItems();
  if (!fields) return [];
  const [fieldNames] =
    definition.components
      .get(fields.get("ref").getText() ?? "")
      ?.get("constructorArgs")
      .getItems() ?? [];
  return extraArguments.length === 0 ? fieldNames?.getStringList() : undefined;
}

function parseGrouping(
  definition: TopologyDefinition,
  item: FluxNode,
  { from, to }: Pick<ParsedEdge, "from" | "to">,
): Pick<ParsedEdge, "grouping" | "fields" | "code" | "imported"> {
  const sourceType = item.get("type").getText() ?? item.getText();
  const normalizeType = (type = "") => type.replace(/[_ -]|grouping$/gi, "").toUpperCase();
  const name = findGrouping(({ flux }) => normalizeType(flux) === normalizeType(sourceType));
  if (!name) {
    const grouping = GROUPINGS_BY_ROLE.default;
    const params = { from, to, fallback: GROUPING_SPELLINGS[grouping].flux };
    definition.addNote(
      item,
      sourceType === undefined
        ? fluxMessages.missingGroupingType(params)
        : fluxMessages.unknownGroupingType({ ...params, type: formatExcerpt(sourceType) }),
    );
    return { grouping };
  }
  const correctedType = GROUPING_SPELLINGS[name].flux;
  if (sourceType !== correctedType)
    definition.addNote(item, fluxMessages.misspelledGroupingType({ type: sourceType!, correctedType }));
  if (name === "fields") return { grouping: name, fields: item.get("args").getStringList() };
  if (name !== "custom") return { grouping: name };
  const fields = parsePartialKeyFields(definition, item.get("customClass"));
  if (fields) return { grouping: "partialKey", fields: fields.length > 0 ? fields : undefined };
  const className = item.get("customClass").get("className").getText();
  if (className === NODE_GROUPING_CLASS)
    return { grouping: "script", code: joinChunks(item.get("customClass"), "code") };
  return { grouping: name, imported: className ? { className } : undefined };
}

/** Returns the source, target and stream id of a `streams` entry, or undefined if `from` or `to` is missing. */
export function parseEndpoints(stream: FluxNode) {
  const [from, to] = [stream.get("from").getText(), stream.get("to").getText()];
  return from && to
    ? { from, to, stream: stream.get("grouping").get("streamId").getText() ?? DEFAULT_STREAM }
    : undefined;
}

function parseEdge(definition: TopologyDefinition, item: FluxNode): ParsedEdge[] {
  const endpoints = parseEndpoints(item);
  if (!endpoints) {
    definition.addNote(item, fluxMessages.missingEndpoint());
    return [];
  }
  const grouping = item.get("grouping");
  definition.checkKeys(item, "stream");
  definition.checkKeys(grouping, "grouping");
  return [
    {
      ...item.location,
      ...endpoints,
      ...parseGrouping(definition, grouping.exists ? grouping : item, endpoints),
    },
  ];
}

function assertHasGraph(definition: TopologyDefinition): void {
  const { hasGraph } = definition;
  const source = definition.mainFile.root.get("topologySource");
  if (source.exists && hasGraph) throw createSourceError(source.location, fluxMessages.topologySourceWithGraph());
  if (source.exists) {
    const className = source.get("className").getText();
    throw createSourceError(
      source.location,
      className === undefined
        ? fluxMessages.graphInUnnamedTopologySource()
        : fluxMessages.graphInTopologySource({ className }),
    );
  }
  if (hasGraph) return;
  const names = definition.missingIncludes;
  if (names.length > 0) throw new InputError(fluxMessages.graphInMissingIncludes({ count: names.length, names }));
  const [note] = definition.notes;
  throw new InputError(
    note ? fluxMessages.unreadableGraph({ cause: locateMessage(note, note.message) }) : fluxMessages.noGraph(),
  );
}

/** Filters out bolts with no edges, because FluxBuilder declares a bolt only when a stream targets it. */
function filterUnreachableBolts(
  definition: TopologyDefinition,
  bolts: ParsedComponent[],
  edges: ParsedEdge[],
): ParsedComponent[] {
  if (edges.length === 0 && bolts.length > 0) {
    const isOverlay = bolts.every(({ imported }) => !imported?.className);
    definition.notes.push({ message: isOverlay ? fluxMessages.parallelismOnly() : fluxMessages.noStreams() });
    return bolts;
  }
  const [targetIds, sourceIds] = [new Set(edges.map(({ to }) => to)), new Set(edges.map(({ from }) => from))];
  return bolts.filter((bolt) => {
    if (targetIds.has(bolt.id)) return true;
    const hasSubscribers = sourceIds.has(bolt.id);
    const createMessage = hasSubscribers ? fluxMessages.omittedBoltWithSubscribers : fluxMessages.omittedBolt;
    definition.notes.push(createNote(bolt, createMessage({ id: bolt.id })));
    return hasSubscribers;
  });
}

/**
 * Converts a merged Flux definition to a `ParsedTopology`.
 * @throws InputError if `definition` has no graph, has a `topologySource`, or uses one id for a spout and a bolt.
 */
export function parseFluxTopology(definition: TopologyDefinition): ParsedTopology {
  assertHasGraph(definition);
  const duplicateEntry = [...definition.bolts].find(([id]) => definition.spouts.has(id));
  if (duplicateEntry)
    throw createSourceError(
      duplicateEntry[1].location,
      fluxMessages.duplicateSpoutAndBoltId({ id: duplicateEntry[0] }),
    );
  const spouts = [...definition.spouts].map(([id, item]) => parseComponent(definition, id, item, "spout"));
  const bolts = [...definition.bolts].map(([id, item]) => parseComponent(definition, id, item, "bolt"));
  const edges = definition.streams.flatMap((item) => parseEdge(definition, item));
  for (const edge of edges) {
    const unresolvedName = [edge.stream, ...(edge.fields ?? [])].find(hasPlaceholder);
    if (unresolvedName) definition.notes.push(createNote(edge, fluxMessages.unresolvedName({ name: unresolvedName })));
  }
  const components = [...spouts, ...filterUnreachableBolts(definition, bolts, edges)];
  definition.notes.push(...createStatefulBoltNotes(components, (key) => definition.config.get(key)?.location));
  const config = parseConfig(definition.config);
  const name = definition.name?.getText();
  const isNameUnresolved = name !== undefined && hasPlaceholder(name);
  if (isNameUnresolved)
    definition.addNote(definition.name!, fluxMessages.unresolvedTopologyName({ name: formatExcerpt(name) }));

  const includes = definition.includedFiles.map((file) => ({ name: file.name!, text: file.text }));
  const properties = collectProperties(definition);
  return {
    name: isNameUnresolved ? undefined : name,
    config,
    components,
    edges,
    notes: definition.notes,
    imported: {
      format: "flux",
      source: definition.mainFile.text,
      ...(includes.length > 0 && { includes }),
      ...(properties.length > 0 && { properties }),
    },
  };
}
