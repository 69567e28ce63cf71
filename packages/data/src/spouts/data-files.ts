import { findDefinition, type RawConfig } from "@tuplescope/components";
import { type DataFileRecord, fileSchema } from "@tuplescope/components/data-file";
import { type Field, InputError, type Message } from "@tuplescope/core";
import { applyPatch, type Component, type Design, getRequiredFieldNames, resolveTopology } from "@tuplescope/topology";
import type { ReadMode } from "../rows/read-mode";
import { bindKeysByName } from "./field-references";
import { dataFileMessages as messages } from "./messages";

export function acceptsDataFile({ type }: Component): boolean {
  return findDefinition(type)?.dataFile !== undefined;
}

/** Returns the data file record in the config of `spout`, if there is a valid one. */
export function getDataFileRecord(spout: Component): DataFileRecord | undefined {
  return acceptsDataFile(spout) ? fileSchema.safeParse(spout.config?.file).data : undefined;
}

export function getReadMode(spout: Component): ReadMode {
  const support = findDefinition(spout.type)?.dataFile;
  if (support?.hasColumns === false || getDataFileRecord(spout)?.isText) return "lines";
  return support?.getColumns(spout.config) ?? [];
}

/** Returns the config patch with which a stand-in spout emits each line in its first field, unless it maps any. */
function createLineMappingPatch(design: Design, { id, config }: Component, [line]: readonly Field[]): RawConfig {
  const spout = resolveTopology(design).components.get(id)!;
  if (spout.definition?.kind !== "spout" || !spout.definition.isStandIn || !spout.streams?.[0]) return {};
  const names = getRequiredFieldNames(spout, spout.streams[0].name);
  const needsMapping = !config?.mapping && names.length > 0 && !names.includes(line!.name);
  return needsMapping ? { mapping: [{ field: names[0], column: line!.name }] } : {};
}

/** Returns the `outputFields` of `spout` for new `fields`, so that each name stays with its column. */
function remapOutputFields(spout: Component, fields: readonly Field[]): string[] | undefined {
  const { outputFields } = spout;
  const readMode = getReadMode(spout);
  if (!outputFields || readMode === "lines" || readMode.length !== outputFields.length) return outputFields;
  return fields.map(({ name }) => outputFields[readMode.findIndex((column) => column.name === name)] ?? name);
}

/**
 * Returns a copy of `design` in which the file of `record` replaces the inline text or rows of `spout`. References to the spout's
 * fields keep their names: one that the file lacks becomes a problem, and never moves to another column.
 * @param spout Replaces the component that has its id, so it can be of another type.
 * @param isText Whether the file is read as lines of text.
 */
export function attachDataFile(
  design: Design,
  spout: Component,
  record: DataFileRecord,
  fields: readonly Field[],
  isText = false,
): Design {
  const support = findDefinition(spout.type)?.dataFile;
  const file = isText && support?.hasColumns ? { ...record, isText } : record;
  const configPatch = support?.createFilePatch(fields);
  const mappingPatch = file.isText && createLineMappingPatch(design, spout, fields);
  const attachedSpout = applyPatch(spout, {
    config: applyPatch(spout.config ?? {}, { ...configPatch, ...mappingPatch, file }),
    outputFields: remapOutputFields(spout, fields),
  });
  const previousSpout = design.components.find(({ id }) => id === spout.id)!;
  const components = design.components.map((component) => (component === previousSpout ? attachedSpout : component));
  const hadColumns = getDataFileRecord(previousSpout) !== undefined && getReadMode(previousSpout) !== "lines";
  return bindKeysByName(design, { ...design, components }, spout.id, hadColumns);
}

/**
 * Checks that `providedInputs` has an entry for every spout whose config records a data file.
 * @param describeRemedy Returns the sentence that ends the error message, for a spout id.
 * @throws InputError for the first spout without an input.
 */
export function requireDataFiles(
  design: Design,
  providedInputs: readonly { spout: string }[],
  describeRemedy: (id: string) => Message = () => messages.notSent(),
): void {
  for (const spout of design.components) {
    const file = getDataFileRecord(spout);
    if (!file || providedInputs.some((input) => input.spout === spout.id)) continue;
    throw new InputError(messages.missingFile({ id: spout.id, fileName: file.name, remedy: describeRemedy(spout.id) }));
  }
}
