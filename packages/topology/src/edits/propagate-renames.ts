import { DEFAULT_STREAM, type SettingHints, toNameList } from "@tuplescope/components";
import type { Design } from "../design/schema";
import { resolveDespiteErrors } from "../resolution/resolve";
import type { ResolvedComponent, ResolvedEdge, Topology } from "../resolution/topology";
import { findTopicKeyField, listTopicKeyFields } from "../topic/key-fields";
import { followOutputFields } from "./follow-output-fields";
import { updateComponent, updateEdge } from "./graph";

type NamedItems = readonly { name: string }[];

/** Maps old names to new names. A rename is a name absent from `before` at the index of a name absent from `after`. */
function detectRenames(before: NamedItems = [], after: NamedItems = []): Map<string, string> {
  if (before.length !== after.length) return new Map();
  const hasName = (list: NamedItems, name: string) => list.some((item) => item.name === name);
  return new Map(
    before.flatMap(({ name }, index) =>
      hasName(after, name) || hasName(before, after[index]!.name) ? [] : [[name, after[index]!.name] as const],
    ),
  );
}

function renameInConfig({ source, definition }: ResolvedComponent, renames: Map<string, string>) {
  let { config } = source;
  for (const [key, schema] of Object.entries(definition?.config.shape ?? {})) {
    const { widget } = schema.meta() as SettingHints;
    if (widget !== "field" && widget !== "fields") continue;
    const value = config?.[key] as string | string[] | undefined;
    const names = toNameList(value);
    if (!Array.isArray(names) || !names.some((name) => renames.has(name))) continue;
    const renamedFields = names.map((name) => renames.get(name) ?? name);
    config = { ...config, [key]: typeof value === "string" ? renamedFields[0] : renamedFields };
  }
  return config;
}

function propagateEdgeRenames(design: Design, before: ResolvedEdge | undefined, after: ResolvedEdge): Design {
  const { index, source, from, to } = after;
  if (!before?.stream || before.source.from !== source.from) return design;
  if (!after.stream) {
    const name = detectRenames(before.from?.streams, from?.streams).get(before.stream.name);
    if (name === undefined || name === (source.stream ?? DEFAULT_STREAM)) return design;
    return updateEdge(design, index, { stream: name === DEFAULT_STREAM ? undefined : name });
  }
  // Another stream of the same sender has other fields, not renamed ones.
  if (before.stream.name !== after.stream.name && from?.streams?.some(({ name }) => name === before.stream!.name))
    return design;
  const renames = detectRenames(before.stream.fields, after.stream.fields);
  let updatedDesign = design;
  if (source.fields?.some((name) => renames.has(name))) {
    updatedDesign = updateEdge(updatedDesign, index, {
      fields: source.fields.map((name) => renames.get(name) ?? name),
    });
  }
  // A setting refers to a field of every input, so it is renamed only when no input declares the old name.
  for (const name of renames.keys()) {
    if (to?.inputs.some(({ stream }) => stream?.fields.some((field) => field.name === name))) renames.delete(name);
  }
  const { costField, concurrencyPerKey } = to?.source ?? {};
  if (costField !== undefined && renames.has(costField))
    updatedDesign = updateComponent(updatedDesign, source.to, { costField: renames.get(costField) });
  if (concurrencyPerKey?.fields.some((name) => renames.has(name))) {
    const fields = concurrencyPerKey.fields.map((name) => renames.get(name) ?? name);
    updatedDesign = updateComponent(updatedDesign, source.to, { concurrencyPerKey: { ...concurrencyPerKey, fields } });
  }
  const config = to && renameInConfig(to, renames);
  return to && config !== to.source.config ? updateComponent(updatedDesign, to.id, { config }) : updatedDesign;
}

function propagateTopicKeyRename(
  design: Design,
  before: ResolvedComponent | undefined,
  after: ResolvedComponent,
): Design {
  const { topic } = after.source;
  if (topic?.key === undefined || !before || findTopicKeyField(after)) return design;
  const key = detectRenames(listTopicKeyFields(before), listTopicKeyFields(after)).get(topic.key);
  return key === undefined ? design : updateComponent(design, after.id, { topic: { ...topic, key } });
}

/**
 * Updates the references to the streams and fields that were renamed between `topology` and `after`, even in components
 * that have errors. Edges must have kept their indexes.
 */
export function propagateRenames(topology: Topology, after: Design): Design {
  const before = resolveDespiteErrors(topology.design);
  // Output names that this edit set are final.
  const followers = after.components.flatMap(({ id, outputFields }) => {
    const component = before.components.get(id);
    return outputFields && component?.source.outputFields === outputFields ? component : [];
  });
  let design = after;
  // Each iteration can rename the output of one more bolt, as when `count` forwards its key field. A bolt with
  // `outputFields` takes two.
  for (let iteration = 0; iteration <= 2 * after.components.length; iteration++) {
    const { components, edges } = resolveDespiteErrors(design);
    const followedDesign = followers.reduce(
      (updatedDesign, component) => followOutputFields(updatedDesign, component, components.get(component.id)!),
      design,
    );
    const nextDesign = edges.reduce(
      (updatedDesign, edge) => propagateEdgeRenames(updatedDesign, before.edges[edge.index], edge),
      followedDesign,
    );
    if (nextDesign === design) break;
    design = nextDesign;
  }
  if (!design.components.some(({ topic }) => topic)) return design;
  return [...resolveDespiteErrors(design).components.values()].reduce(
    (updatedDesign, spout) => propagateTopicKeyRename(updatedDesign, before.components.get(spout.id), spout),
    design,
  );
}
