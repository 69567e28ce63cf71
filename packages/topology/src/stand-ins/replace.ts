import {
  countRules,
  createFieldIndexLookup,
  type Definition,
  findDerivedFields,
  getDataColumns,
  type RawConfig,
  type StandInConfig,
} from "@tuplescope/components";
import { hasKafkaRecordFields } from "@tuplescope/components/topic";
import { getStreamName } from "../design/defaults";
import type { Component, Design } from "../design/schema";
import { applyPatch, type Patch, updateComponent } from "../edits/graph";
import { findProblems } from "../problems/problems";
import { resolveTopology } from "../resolution/resolve";
import type { ResolvedComponent } from "../resolution/topology";
import { findTopicKeyField } from "../topic/key-fields";

/**
 * Returns the field names of `stream` that the stand-in declares or that a subscriber groups on. Of a KafkaSpout's
 * default fields, the payload is the only one that needs data.
 */
export function getRequiredFieldNames({ config, outputs, streams }: ResolvedComponent, stream: string): string[] {
  const declaredFields = (config as StandInConfig).streams.find(({ name }) => name === stream)?.fields ?? [];
  const groupingFields = outputs.flatMap(({ source }) =>
    getStreamName(source) === stream ? (source.fields ?? []) : [],
  );
  if (hasKafkaRecordFields(streams?.find(({ name }) => name === stream)?.fields ?? []))
    return [...new Set([...groupingFields, "value"])];
  return [...new Set([...declaredFields.map(({ name }) => name), ...groupingFields])];
}

function createReplacementConfig(standIn: ResolvedComponent, definition: Definition): RawConfig | undefined {
  const settings = definition.getReplacementSettings?.({
    outputs: (standIn.streams ?? []).map((stream, index) => ({
      ...stream,
      // Only a stand-in can declare a recorded object.
      fields: stream.fields.map(({ name, type }) => ({ name, type: type === "object" ? "string" : type })),
      ratio: (standIn.config as StandInConfig).streams[index]!.ratio,
      requiredFieldNames: getRequiredFieldNames(standIn, stream.name),
    })),
    inputs: standIn.inputs.map(({ stream, source }) => ({
      fields: stream?.fields ?? [],
      groupingFieldNames: source.fields,
    })),
  });
  return settings ? { ...definition.initialConfig, ...settings } : definition.initialConfig;
}

/** Returns `config` with the sample of its first stream as its data, unless it has data. */
function applySample(config: StandInConfig): StandInConfig {
  return config && getDataColumns(config).length === 0
    ? { ...config, mapping: [], ...config.streams[0]?.sample }
    : config;
}

/** Returns the fields that are a whole column of the stand-in's data: the mapped ones, then each column itself. */
function listDataFields(config: StandInConfig): { name: string; column: number }[] {
  const columns = getDataColumns(config);
  const plainMappings = config.mapping.filter((mapping) => countRules(mapping) === 0);
  return [
    ...findDerivedFields(plainMappings, columns).map(({ name, sourceIndex }) => ({ name, column: sourceIndex })),
    ...columns.flatMap(({ name }, column) =>
      config.mapping.some(({ field }) => field === name) ? [] : { name, column },
    ),
  ];
}

/** Returns the patch that moves the data of `standIn` to a table of `definition`, or undefined if it has none. */
function createDataPatch(standIn: ResolvedComponent, definition: Definition): Patch<Component> | undefined {
  const config = applySample(standIn.config as StandInConfig);
  const dataFields = config ? listDataFields(config) : [];
  const [stream] = standIn.streams ?? [];
  if (!definition.dataFile?.hasColumns || dataFields.length === 0 || !stream) return undefined;
  const findDataField = createFieldIndexLookup(dataFields);
  const requiredNames = getRequiredFieldNames(standIn, stream.name);
  const fields = stream.fields
    .flatMap((field) => {
      const dataField = dataFields[findDataField(field.name)];
      return dataField ? { ...field, column: dataField.column } : [];
    })
    // An open stream also emits a mapped column under the column's own name.
    .filter(
      ({ name, column }, index, allFields) =>
        requiredNames.includes(name) || allFields.findIndex((other) => other.column === column) === index,
    );
  const weightColumn = config.weight === undefined ? -1 : createFieldIndexLookup(config.columns)(config.weight);
  if (weightColumn >= 0 && !fields.some(({ column }) => column === weightColumn))
    fields.push({ ...config.columns[weightColumn]!, column: weightColumn });
  const columns = fields.map(({ type, column }) => ({ name: config.columns[column]!.name, type }));
  const rows = config.rows.map((row) =>
    fields.map(({ type, column }) => {
      const cell = row[column] ?? null;
      return cell === null || type === config.columns[column]!.type ? cell : String(cell);
    }),
  );
  const { file, repeat, weight } = config;
  const inlineConfig = file ? { file } : definition.dataFile.createInlinePatch(rows);
  const isRenamed = fields.some(({ name }, index) => name !== columns[index]!.name);
  return {
    config: applyPatch<RawConfig>(
      {},
      { ...definition.dataFile.createFilePatch(columns), ...inlineConfig, weight, repeat: repeat || undefined },
    ),
    outputFields: isRenamed ? fields.map(({ name }) => name) : undefined,
  };
}

/** Renames the unmatched `emittedNames` to the unmatched `requiredNames`, in order. Undefined if none is missing. */
function mapOutputFields(emittedNames: string[], requiredNames: string[]): string[] | undefined {
  const unmatchedNames = requiredNames.filter((name) => !emittedNames.includes(name));
  return unmatchedNames.length > 0
    ? emittedNames.map((name) => (requiredNames.includes(name) ? name : (unmatchedNames.shift() ?? name)))
    : undefined;
}

function swapDefinition(design: Design, id: string, definition: Definition): Design {
  const standIn = resolveTopology(design).components.get(id)!;
  const dataPatch = createDataPatch(standIn, definition);
  if (dataPatch) return updateComponent(design, id, { type: definition.type, ...dataPatch });
  const swappedDesign = updateComponent(design, id, {
    type: definition.type,
    config: createReplacementConfig(standIn, definition),
  });
  const { config, streams = [] } = resolveTopology(swappedDesign).components.get(id)!;
  if (config === undefined || definition.declaresFieldNames?.(config) || !streams[0]) return swappedDesign;
  const emittedNames = streams[0].fields.map(({ name }) => name);
  return updateComponent(swappedDesign, id, {
    outputFields: mapOutputFields(emittedNames, getRequiredFieldNames(standIn, streams[0].name)),
  });
}

/** Replaces the stand-in `id` with `definition`. Preserves its edges, field names, data and, for export, class. */
export function swapStandIn(design: Design, id: string, definition: Definition): Design {
  const swappedDesign = swapDefinition(design, id, definition);
  const component = resolveTopology(swappedDesign).components.get(id)!;
  const { topic } = component.source;
  if (topic?.key === undefined || findTopicKeyField(component)) return swappedDesign;
  return updateComponent(swappedDesign, id, { topic: applyPatch(topic, { key: undefined }) });
}

/** Returns false if the swap would discard a data file, or add errors, such as a subscriber that loses its fields. */
export function canSwap(design: Design, id: string, definition: Definition): boolean {
  const hasDataFile = design.components.some((component) => component.id === id && component.config?.file);
  if (hasDataFile && !definition.dataFile?.hasColumns) return false;
  const countErrors = (candidate: Design) =>
    findProblems(resolveTopology(candidate)).filter(({ severity }) => severity === "error").length;
  return countErrors(swapStandIn(design, id, definition)) <= countErrors(design);
}
