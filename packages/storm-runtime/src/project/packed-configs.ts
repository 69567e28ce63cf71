import type { Json } from "@tuplescope/core";
import { runsInNode } from "@tuplescope/storm-formats/export";
import { type Component, type Design, type ResolvedComponent, resolveTopology } from "@tuplescope/topology";

/** Nimbus refuses a topology above 1 MiB by default, and Storm's JSON writer can double the size of a text. */
const MAX_INLINE_CONFIG_BYTES = 384 * 1024;

export interface PackedConfig {
  component: string;
  /** Relative to the manifest. */
  path: string;
  json: string;
}

/** A component's settings are sent to Nimbus as a JSON string inside JSON. */
const measureBytes = (value: unknown) => Buffer.byteLength(JSON.stringify(JSON.stringify(value ?? null)));

/** Replaces the largest setting with a reference to `path`, which is what a later import of the topology shows. */
function replaceLargestSetting({ source, definition }: ResolvedComponent, path: string): Component {
  const [largestEntry, ...otherEntries] = Object.entries(source.config!).sort(
    ([, a], [, b]) => measureBytes(b) - measureBytes(a),
  );
  const reference: Record<string, Json> = definition!.dataFile
    ? { file: { name: path } }
    : { [largestEntry![0]]: `// This setting is in the jar, in resources/${path}.` };
  return { ...source, config: { ...reference, ...Object.fromEntries(otherEntries) } };
}

/** Moves the largest component configs out of `design`, until a default Nimbus accepts its topology. */
export function packLargeConfigs(design: Design): { design: Design; packedConfigs: PackedConfig[] } {
  const candidates = [...resolveTopology(design).components.values()]
    .filter(({ source }) => runsInNode(source) && Object.keys(source.config ?? {}).length > 0)
    .map((component) => ({ component, byteCount: measureBytes(component.source.config) }))
    .sort((a, b) => a.byteCount - b.byteCount);
  const packedConfigs: PackedConfig[] = [];
  const replacements = new Map<string, Component>();
  let totalBytes = 0;
  for (const { component, byteCount } of candidates) {
    totalBytes += byteCount;
    if (totalBytes <= MAX_INLINE_CONFIG_BYTES) continue;
    const path = `data/config-${packedConfigs.length + 1}.json`;
    const json = JSON.stringify(component.source.config, (_, value) => (Object.is(value, -0) ? "-0.0" : value));
    packedConfigs.push({ component: component.id, path, json });
    replacements.set(component.id, replaceLargestSetting(component, path));
  }
  const components = design.components.map((component) => replacements.get(component.id) ?? component);
  return { design: { ...design, components }, packedConfigs };
}
