import { InputError } from "@tuplescope/core";
import { createNote, type ImportNote, locateMessage } from "../notes";
import { topologyMessages } from "../parsed-topology/messages";
import type { ParsedConfig, ParsedTopology } from "../parsed-topology/model";
import { READ_KEYS } from "../parsed-topology/settings";
import { createStatefulBoltNotes } from "../parsed-topology/stateful-bolt-notes";
import { CHECKPOINT_SPOUT, CONFIG_KEYS } from "../parsed-topology/storm-names";
import { formatExcerpt } from "../text/lines";
import { describeAssumption } from "./call-site";
import type { DraftRegistry } from "./drafts";
import { evaluateExpression } from "./expressions";
import { GivenValues } from "./given-values";
import { Interpreter } from "./interpreter";
import { javaMessages } from "./messages";
import { type DraftConfig, describeComponent, describeTopology } from "./metadata";
import type { AbstractValue, MapEntries, TopologyDraft } from "./model";
import { Program } from "./program";
import { extractStatements, sanitizeSource } from "./sanitize";
import { executeStatement } from "./statements";

import { getNodeLocation, iterateDescendants, JavaFile } from "./syntax";
import { formatAbstractValue, getInstance, toJsonValue } from "./values";

const BUILDER_CALL = /(?<=\.\s{0,200})(?:setSpout|setBolt|(?!get|set)\w{1,20}Grouping)(?=\s*\()/g;

const UNSUPPORTED_BUILDERS = [
  { pattern: /\bTridentTopology\b/, createMessage: javaMessages.usesTrident },
  { pattern: /\bStreamBuilder\b/, createMessage: javaMessages.usesStreamApi },
  { pattern: /\bLinearDRPCTopologyBuilder\b/, createMessage: javaMessages.usesDrpcBuilder },
];

/** The codes of the notes that can explain why a source yields no graph. */
const UNREADABLE_CALL_CODES = new Set([
  javaMessages.unreachableDeclaration.code,
  javaMessages.groupingOnUndeclaredBolt.code,
  javaMessages.externalMethod.code,
  javaMessages.unreadableGrouping.code,
]);

/** Returns the `BUILDER_CALL` matches in `file` whose offsets match no node in `nodes`. */
function findUnmatchedCalls(file: JavaFile, nodes: Iterable<{ file: JavaFile; from: number }>) {
  const nodeOffsets = new Set([...nodes].flatMap((node) => (node.file === file ? node.from : [])));
  return [...file.sanitized.maskedCode.matchAll(BUILDER_CALL)].filter(({ index }) => !nodeOffsets.has(index));
}

function parseJavaFile(text: string, name: string | undefined, notes: ImportNote[], flatten: boolean) {
  const sanitized = sanitizeSource(text);
  const countUnparsedCalls = (file: JavaFile) =>
    findUnmatchedCalls(
      file,
      iterateDescendants(file.root).filter(({ type }) => type === "MethodName"),
    ).length;
  const structuredFile = new JavaFile(sanitized, name);
  const flattenedFile =
    flatten || countUnparsedCalls(structuredFile) > 0
      ? new JavaFile(extractStatements(sanitized), name)
      : structuredFile;
  const file =
    flatten || countUnparsedCalls(flattenedFile) < countUnparsedCalls(structuredFile) ? flattenedFile : structuredFile;
  if (file !== structuredFile) notes.push({ file: name, message: javaMessages.structureIgnored() });

  const callLines = [...sanitized.maskedCode.matchAll(BUILDER_CALL)].map(({ index }) =>
    structuredFile.getLineNumber(index),
  );
  const line = sanitized.ellipsisLines.find(
    (ellipsisLine) => ellipsisLine > callLines[0]! && ellipsisLine < callLines.at(-1)!,
  );
  if (line) notes.push({ file: name, line, message: javaMessages.omittedCode() });
  return file;
}

/** Reads only the class and the parallelism of each consumer, since its argument may be any object. */
function readMetricsConsumers(consumers: AbstractValue) {
  if (consumers.kind !== "list") return toJsonValue(consumers);
  return consumers.items.map((consumer) => {
    const entries = [...(getInstance(consumer)?.entries ?? [])].filter(([key]) => key !== "argument");
    return Object.fromEntries(
      entries.map(([key, { value }]) => [key, toJsonValue(value) ?? formatAbstractValue(value)]),
    );
  });
}

/** Converts the `READ_KEYS` entries to JSON. Unknown values remain source text, which `SettingsReader` reports. */
function toParsedConfig(entries: MapEntries, notes: ImportNote[], placeholders: Set<string>): ParsedConfig {
  return new Map(
    [...entries].flatMap(([key, { value, file, line }]) => {
      if (!READ_KEYS.has(key)) return [];
      const location = { file, line };
      if (value.valueName) placeholders.add(value.valueName);
      const assumption = describeAssumption(value);
      if (assumption)
        notes.push(
          createNote(location, topologyMessages.assumedSetting({ setting: "config", name: key, ...assumption })),
        );
      const json = key === CONFIG_KEYS.metricsConsumers.key ? readMetricsConsumers(value) : toJsonValue(value);
      return [[key, { ...location, value: json === undefined ? formatExcerpt(formatAbstractValue(value)) : json }]];
    }),
  );
}

function collectConfig(draft: TopologyDraft, drafts: DraftRegistry, firstDraft: TopologyDraft): DraftConfig {
  const parts: DraftConfig[] = [
    ...(draft.baseDraft ? [collectConfig(draft.baseDraft, drafts, firstDraft)] : []),
    ...[...drafts.unclaimedConfigs]
      .filter(([, owner]) => (owner?.declarations.size ? owner : firstDraft) === draft)
      .map(([entries]) => ({
        entries,
        objects: drafts.configVariables.has(entries) ? [drafts.configVariables.get(entries)!] : undefined,
      })),
    {
      entries: draft.submittedConfig ?? new Map(),
      objects: draft.submittedConfigCode ? [draft.submittedConfigCode] : undefined,
    },
  ];
  const isComplete = parts.every(({ entries, objects }) => objects || entries.size === 0);
  return {
    entries: new Map(parts.flatMap(({ entries }) => [...entries])),
    objects: isComplete ? [...new Set(parts.flatMap(({ objects = [] }) => objects))] : undefined,
  };
}

function toParsedTopology(
  interpreter: Interpreter,
  draft: TopologyDraft,
  draftConfig: DraftConfig,
  generalNotes: ImportNote[],
): ParsedTopology {
  const { entries } = draftConfig;
  const notes = [...generalNotes];
  for (let currentDraft: TopologyDraft | undefined = draft; currentDraft; currentDraft = currentDraft.baseDraft)
    notes.push(...currentDraft.notes);
  if (draft.baseDraft) notes.push(createNote(getNodeLocation(draft.startNode), javaMessages.redeclaredBolt()));
  const declarations = [...draft.declarations.values()];
  const components = declarations.map((declaration) => ({
    ...describeComponent(interpreter, declaration, entries),
    config: toParsedConfig(declaration.config, notes, draft.placeholders),
  }));
  const statefulBolt = declarations.find((declaration) => declaration.isStateful)?.component;
  if (statefulBolt) {
    const { id, className } = CHECKPOINT_SPOUT;
    components.push({ id, kind: "spout", streams: [], imported: { className }, config: new Map() });
    notes.push(createNote(statefulBolt, javaMessages.statefulBolt({ id: statefulBolt.id, spoutId: id })));
  } else notes.push(...createStatefulBoltNotes(components, (key) => entries.get(key)));
  for (const [call, entry] of entries)
    if (entry.isOpaque) notes.push(createNote(entry, javaMessages.opaqueConfig({ call })));
  const topology: ParsedTopology = {
    name: draft.name ?? draft.baseDraft?.name,
    config: toParsedConfig(entries, notes, draft.placeholders),
    components,
    edges: declarations.flatMap(({ inputs }) => inputs),
    notes,
    imported: describeTopology(interpreter, draft, components, draftConfig),
  };
  return topology;
}

export interface JavaTopology {
  topology: ParsedTopology;
  draft: TopologyDraft;
  interpreter: Interpreter;
  config: MapEntries;
  /** The names of the values that it guessed, or was given. */
  placeholders: string[];
}

/**
 * Returns each topology that `sources` build. The first source is the main file.
 * @param values The values that the user gives under those names.
 * @param flatten Ignores class and method structure, and interprets all statements in source order.
 * @throws InputError if `sources` build no topology or exceed a limit.
 */
export function parseJavaTopologies(
  sources: { name: string; text: string }[],
  values: ReadonlyMap<string, string>,
  flatten = false,
): JavaTopology[] {
  const notes: ImportNote[] = [];
  const files = sources.map(({ name, text }, index) =>
    parseJavaFile(text, index > 0 ? name : undefined, notes, flatten),
  );
  const interpreter = new Interpreter(new Program(files), new GivenValues(values), {
    evaluateExpression,
    executeStatement,
  });
  interpreter.interpretProgram();
  const { drafts } = interpreter;
  notes.push(...drafts.generalNotes);
  for (const file of files) {
    for (const { 0: method, index } of findUnmatchedCalls(file, drafts.handledCalls)) {
      const createMessage = method.startsWith("set")
        ? javaMessages.unreachableDeclaration
        : javaMessages.groupingOnUndeclaredBolt;
      notes.push({ file: file.name, line: file.getLineNumber(index), message: createMessage({ method }) });
    }
  }

  const nonEmptyDrafts = drafts.topologies.filter(({ declarations }) => declarations.size > 0);
  if (nonEmptyDrafts.length > 0) {
    return nonEmptyDrafts.map((draft) => {
      const config = collectConfig(draft, drafts, nonEmptyDrafts[0]!);
      const topology = toParsedTopology(interpreter, draft, config, notes);
      const placeholders = [...new Set([...draft.placeholders, ...interpreter.givenValues.usedNames])];
      return { topology, draft, interpreter, config: config.entries, placeholders };
    });
  }
  const unsupportedBuilder = UNSUPPORTED_BUILDERS.find(({ pattern }) =>
    files.some(({ sanitized }) => pattern.test(sanitized.maskedCode)),
  );
  if (unsupportedBuilder) throw new InputError(unsupportedBuilder.createMessage());
  if (!flatten && notes.some(({ message }) => message.code === javaMessages.unreachableDeclaration.code))
    return parseJavaTopologies(sources, values, true);
  const note = [...drafts.topologies.flatMap((draft) => draft.notes), ...notes].find(({ message }) =>
    UNREADABLE_CALL_CODES.has(message.code),
  );
  throw new InputError(
    note ? javaMessages.unreadableGraph({ cause: locateMessage(note, note.message) }) : javaMessages.noGraph(),
  );
}
