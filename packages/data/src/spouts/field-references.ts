import type { SettingHints } from "@tuplescope/components";
import type { Field } from "@tuplescope/core";
import {
  type Design,
  propagateRenames,
  type ResolvedComponent,
  resolveTopology,
  type Topology,
  updateComponent,
} from "@tuplescope/topology";
import { findMatchingColumns } from "../records/column-names";

/** Returns a design in which the spout reads a file with `fields`. */
export type FieldApplier = (fields: readonly Field[]) => Design;

/** The setting that names the fields which a bolt reads, while it is unset and the bolt selects them by position. */
interface PositionalSetting {
  key: string;
  acceptsList: boolean;
  /** The names that the bolt's positions currently resolve to. */
  names: string[];
}

/** Returns the bolts that the tuples of `spoutId` can reach, nearest first. */
function findDownstreamBolts({ components }: Topology, spoutId: string): ResolvedComponent[] {
  const reachedComponents = new Set([components.get(spoutId)!]);
  for (const { outputs } of reachedComponents) for (const { to } of outputs) if (to) reachedComponents.add(to);
  return [...reachedComponents].slice(1);
}

function findPositionalSetting(bolt: ResolvedComponent): PositionalSetting | undefined {
  const { definition, source, inputs, inputFields, selectedFields, stateKeyFields } = bolt;
  const [key, widget] =
    Object.entries(definition?.config.shape ?? {})
      .map(([name, schema]) => [name, (schema.meta() as SettingHints).widget] as const)
      .find(([, widget]) => widget === "field" || widget === "fields") ?? [];
  if (!key || source.config?.[key] !== undefined || inputFields.length === 0) return undefined;
  const names = stateKeyFields?.length ? stateKeyFields : selectedFields.slice(0, 1).map(({ name }) => name);
  // A name applies to every input, so a bolt whose inputs spell the field differently must stay positional.
  const isShared = inputs.every((edge) => names.every((name, index) => edge.selectedFieldNames[index] === name));
  return isShared && names.length > 0 ? { key, acceptsList: widget === "fields", names } : undefined;
}

/** Names the fields of each positional bolt downstream of `spoutId` for which `selectNames` returns other names. */
function nameBoltFields(
  design: Design,
  spoutId: string,
  selectNames: (bolt: ResolvedComponent, setting: PositionalSetting) => readonly string[] | undefined,
): Design {
  let topology = resolveTopology(design);
  for (const { id } of findDownstreamBolts(topology, spoutId)) {
    const bolt = topology.components.get(id)!;
    const setting = findPositionalSetting(bolt);
    const names = setting && selectNames(bolt, setting);
    if (!names?.length || names.join("\n") === setting!.names.join("\n")) continue;
    if (names.length > 1 && !setting!.acceptsList) continue;
    const config = { ...bolt.source.config, [setting!.key]: names.length > 1 ? names : names[0] };
    topology = resolveTopology(updateComponent(topology.design, id, { config }));
  }
  return topology.design;
}

/** Returns the fields on which the inputs of `bolt` are grouped, if its state is keyed and it has no others. */
function getGroupedKeyNames({ inputs, stateKeyFields }: ResolvedComponent): string[] | undefined {
  const [names, ...otherNames] = inputs.map((edge) => (edge.groupingDefinition.keyed ? edge.source.fields : undefined));
  if (!stateKeyFields?.length || otherNames.some((other) => other?.join("\n") !== names?.join("\n"))) return undefined;
  return names?.some((name) => stateKeyFields.includes(name)) ? undefined : names;
}

/**
 * Keeps the bolts downstream of `spoutId` on their fields when a file changes the spout's columns. A bolt that reads
 * "the first field" gets that field's name, or else the name that its input is grouped on.
 * @param keepsMissingNames Whether a name is kept even if the file lacks it, so that a problem is raised.
 */
export function bindKeysByName(before: Design, after: Design, spoutId: string, keepsMissingNames: boolean): Design {
  const { components } = resolveTopology(before);
  return nameBoltFields(after, spoutId, (bolt) => {
    const previousBolt = components.get(bolt.id);
    const previousNames = previousBolt && findPositionalSetting(previousBolt)?.names;
    if (!previousNames) return getGroupedKeyNames(bolt);
    const isAvailable = previousNames.every((name) => bolt.inputFields.some((field) => field.name === name));
    const isGrouped = bolt.inputs.some(({ source }) => source.fields?.includes(previousNames[0]!));
    return isAvailable || isGrouped || keepsMissingNames ? previousNames : undefined;
  });
}

/** Returns the names that edges and bolts downstream of `spoutId` refer to, and that their input streams lack. */
export function findMissingFieldNames(design: Design, spoutId: string): string[] {
  const topology = resolveTopology(design);
  const bolts = findDownstreamBolts(topology, spoutId);
  const edges = [topology.components.get(spoutId)!, ...bolts].flatMap(({ outputs }) => outputs);
  const names = edges.flatMap(({ source, stream, groupingDefinition, selectedFieldNames }) =>
    [...((groupingDefinition.keyed && source.fields) || []), ...selectedFieldNames].filter(
      (name) => stream && !stream.fields.some((field) => field.name === name),
    ),
  );
  return [...new Set(names)];
}

/** Respells each of `fields` that the design refers to in another letter case, such as `CITY` for `city`. */
export function respellFields(fields: readonly Field[], spoutId: string, applyFields: FieldApplier): Field[] {
  let respelledFields = [...fields];
  for (const name of findMissingFieldNames(applyFields(fields), spoutId)) {
    const names = respelledFields.map((field) => field.name);
    const [index, otherIndex] = findMatchingColumns(names, name);
    if (index === undefined || otherIndex !== undefined) continue;
    const candidateFields = respelledFields.with(index, { ...respelledFields[index]!, name });
    if (!findMissingFieldNames(applyFields(candidateFields), spoutId).includes(names[index]!))
      respelledFields = candidateFields;
  }
  return respelledFields;
}

/** Redirects the references downstream of `spoutId` from `missingName`, which it does not emit, to `fieldName`. */
export function redirectReferences(design: Design, spoutId: string, missingName: string, fieldName: string): Design {
  const { streams } = resolveTopology(design).components.get(spoutId)!;
  const outputFields = streams?.[0]?.fields.map(({ name }) => (name === fieldName ? missingName : name));
  return propagateRenames(resolveTopology(updateComponent(design, spoutId, { outputFields })), design);
}
