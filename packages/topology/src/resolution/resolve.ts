import { type BoltDefinition, type Definition, findDefinition, GROUPINGS, type Stream } from "@tuplescope/components";
import type { Field } from "@tuplescope/core";
import { getEffectiveGrouping, getStreamName } from "../design/defaults";
import type { Component, Design, Edge } from "../design/schema";
import { type ValidationResult, validateWithSchema } from "../validation/validate";
import { iterateTopologically } from "./graph-order";
import { getColumnIndexes, type ResolvedComponent, type ResolvedEdge, type Topology } from "./topology";

/** The default input fields of a bolt without inputs, so that its output can already be connected. */
const DEFAULT_INPUT_FIELDS: readonly Field[] = [
  { name: "word", type: "string" },
  { name: "count", type: "long" },
];

const EMPTY_CONFIG = {};

// Cached because the editor resolves on every keystroke, and a table's config may contain thousands of rows.
const parsedConfigs = new WeakMap<object, Map<Definition, ValidationResult<unknown>>>();

function parseConfig(definition: Definition, rawConfig: object = EMPTY_CONFIG): ValidationResult<unknown> {
  return parsedConfigs
    .getOrInsertComputed(rawConfig, () => new Map())
    .getOrInsertComputed(definition, () => validateWithSchema(definition.config, rawConfig));
}

/** Returns a field called `name` with the widest numeric type in `fields`, because inputs may differ in type. */
function widenFieldType(fields: (Field | undefined)[], name: string): Field {
  const types = fields.flatMap((field) => field?.type ?? []);
  const firstType = types[0] ?? "string";
  const widestType = types.includes("double") ? "double" : types.includes("long") ? "long" : firstType;
  return { name, type: firstType === "int" || firstType === "long" ? widestType : firstType };
}

/** Sets the fields that `bolt` reads. Returns false if it reads a field, but none of its inputs has resolved fields. */
function resolveSelectedFields(bolt: ResolvedComponent, definition: BoltDefinition): boolean {
  const resolvedInputs = bolt.inputs.flatMap(({ stream }) => (stream?.fields.length ? [stream.fields] : []));
  const [firstInputFields = DEFAULT_INPUT_FIELDS, ...otherInputs] = resolvedInputs;
  const selectNames = (fields: readonly Field[]) => definition.selectInputFields(bolt.config, fields, firstInputFields);
  const names = selectNames(firstInputFields);
  if (resolvedInputs.length === 0 && bolt.inputs.length > 0 && names.length > 0) return false;

  const selectedFieldsByInput = [firstInputFields, ...otherInputs].map((fields) =>
    selectNames(fields).map((name) => fields.find((field) => field.name === name)),
  );
  bolt.inputFields = resolvedInputs[0] ?? [];
  bolt.selectedFields = names.map((name, index) =>
    widenFieldType(
      selectedFieldsByInput.map((fields) => fields[index]),
      name,
    ),
  );
  bolt.stateKeyFields = definition.getStateKeyFields?.(names) ?? definition.getDeclaredStateKey?.(bolt.config);
  return true;
}

function findEdgeStream({ from, source }: ResolvedEdge): Stream | undefined {
  return from?.streams?.find(({ name }) => name === getStreamName(source));
}

function declareStreams(component: ResolvedComponent): void {
  const { definition, config, source } = component;
  if (!definition || config === undefined) return;
  if (definition.kind === "bolt" && !resolveSelectedFields(component, definition)) return;
  const incomingFields = component.inputs.flatMap(({ stream }) => stream?.fields ?? []);
  const streams = definition.getOutputStreams(config, component.selectedFields, incomingFields);
  component.defaultFieldNames = streams[0]?.fields.map(({ name }) => name);
  component.streams = streams.map(({ name, fields }) => ({
    name,
    fields: fields.map((field, index) => ({ ...field, name: source.outputFields?.[index] ?? field.name })),
  }));
  for (const edge of component.outputs) edge.stream = findEdgeStream(edge);
}

/**
 * Returns the fields of `edge` that hold the declared state key of `bolt`: those of the same names or, as in a join,
 * those that it is grouped on. Returns undefined if the stream does not carry the key.
 */
function findDeclaredKeyFields({ stream, source }: ResolvedEdge, { stateKeyFields }: ResolvedComponent) {
  if (!stateKeyFields) return undefined;
  if (!getColumnIndexes(stream!.fields, stateKeyFields).includes(-1)) return stateKeyFields;
  return source.fields?.length === stateKeyFields.length ? source.fields : undefined;
}

/** Sets the stream of `edge`, its key, and the fields that its subscriber reads. */
function resolveEdgeFields(edge: ResolvedEdge): void {
  edge.stream = findEdgeStream(edge);
  if (!edge.stream) return;
  const { fields } = edge.stream;
  const namedColumns = getColumnIndexes(fields, edge.source.fields ?? []).filter((column) => column >= 0);
  edge.keyColumns = namedColumns.length > 0 || fields.length === 0 ? namedColumns : [0];
  edge.key = edge.keyColumns.map((column) => fields[column]!);
  const { to } = edge;
  if (to?.definition?.kind === "bolt" && to.streams && fields.length > 0) {
    edge.selectedFieldNames = to.definition.selectInputFields(to.config, fields, to.inputFields);
    edge.stateKeyFields = to.definition.getStateKeyFields?.(edge.selectedFieldNames) ?? findDeclaredKeyFields(edge, to);
  }
}

/** Returns `config` parsed without its invalid settings, or undefined if the rest is invalid too. */
function parseValidSettings({ config: schema }: Definition, config: object = EMPTY_CONFIG): unknown {
  const invalidKeys = schema
    .safeParse(config)
    .error?.issues.flatMap((issue) =>
      issue.code === "unrecognized_keys" && !issue.path[0] ? issue.keys : issue.path[0],
    );
  return schema.safeParse(Object.fromEntries(Object.entries(config).filter(([key]) => !invalidKeys?.includes(key))))
    .data;
}

function createUnconnectedComponent(source: Component, ignoresInvalidSettings: boolean): ResolvedComponent {
  const definition = findDefinition(source.type);
  const parsedConfig = definition && parseConfig(definition, source.config);
  return {
    id: source.id,
    source,
    definition,
    config:
      parsedConfig?.error && ignoresInvalidSettings
        ? parseValidSettings(definition!, source.config)
        : parsedConfig?.data,
    configError: parsedConfig?.error,
    streams: undefined,
    defaultFieldNames: undefined,
    inputFields: [],
    selectedFields: [],
    stateKeyFields: undefined,
    inputs: [],
    outputs: [],
  };
}

/** Creates the edges, and adds each one that is not replaced to the `outputs` and `inputs` of its endpoints. */
function connectEdges(edges: readonly Edge[], components: Topology["components"]): ResolvedEdge[] {
  const getSubscriptionKey = (edge: Edge) => JSON.stringify([edge.from, getStreamName(edge), edge.to]);
  const lastIndexBySubscription = new Map(edges.map((edge, index) => [getSubscriptionKey(edge), index]));
  return edges.map((source, index) => {
    const grouping = getEffectiveGrouping(source);
    const edge: ResolvedEdge = {
      index,
      source,
      from: components.get(source.from),
      to: components.get(source.to),
      replaced: lastIndexBySubscription.get(getSubscriptionKey(source)) !== index,
      grouping,
      groupingDefinition: GROUPINGS[grouping],
      stream: undefined,
      key: [],
      keyColumns: [],
      selectedFieldNames: [],
      stateKeyFields: undefined,
    };
    if (!edge.replaced) {
      edge.from?.outputs.push(edge);
      edge.to?.inputs.push(edge);
    }
    return edge;
  });
}

function resolveDesign(design: Design, ignoresInvalidSettings: boolean): Topology {
  const components = new Map<string, ResolvedComponent>();
  for (const source of design.components)
    components.getOrInsertComputed(source.id, () => createUnconnectedComponent(source, ignoresInvalidSettings));
  const edges = connectEdges(design.edges, components);
  for (const component of iterateTopologically(components.values())) declareStreams(component);
  for (const edge of edges) resolveEdgeFields(edge);
  return { design, components, edges };
}

/** Resolves the definitions, streams and fields of `design`. Of two components with one id, the first is used. */
export const resolveTopology = (design: Design): Topology => resolveDesign(design, false);

/** Like `resolveTopology`, but invalid settings take their defaults, so that an error hides no stream from an edit. */
export const resolveDespiteErrors = (design: Design): Topology => resolveDesign(design, true);

/** Resolves the `design` that describes a topology under a probe. */
export const resolveObservedTopology = (design: Design): Topology => ({ ...resolveTopology(design), isObserved: true });

/** Returns the fields of all the resolved inputs of a bolt, with one for each name. */
export function getAllInputFields({ inputs }: ResolvedComponent): Field[] {
  const fields = inputs.flatMap(({ stream }) => stream?.fields ?? []);
  return [...new Map(fields.map((field) => [field.name, field])).values()];
}
