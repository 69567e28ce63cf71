import type { Json } from "@tuplescope/core";
import { type Design, getSettings } from "@tuplescope/topology";
import type { ImportMetadata } from "../parsed-topology/model";
import { buildStormConfig } from "../parsed-topology/storm-config";
import { CONFIG_KEYS, DESIGN_KEYS } from "../parsed-topology/storm-names";
import { isJsonEqual } from "./export-model";

export type ConfigEntry = NonNullable<ImportMetadata["config"]>[number];

/** Returns the design's `value` for `key`. A metrics consumer keeps its other keys from `sourceValue`. */
export function mergeWithSource(key: string, value: Json, sourceValue: Json | undefined): Json {
  if (key !== CONFIG_KEYS.metricsConsumers.key || !Array.isArray(sourceValue)) return value;
  const sourceConsumers = Map.groupBy(sourceValue as Record<string, Json>[], (consumer) => consumer?.class);
  return (value as Record<string, Json>[]).map((consumer) => ({
    ...sourceConsumers.get(consumer.class)?.shift(),
    ...consumer,
  }));
}

/** Compares the settings of `design` with the config that it was imported with. */
export function diffConfig(design: Design) {
  const designConfig = buildStormConfig(design);
  // An import that sets no worker count may get one from code or from the cluster.
  if (!design.imported) designConfig.set(CONFIG_KEYS.workers.key, getSettings(design).workers);
  const entries = design.imported?.config ?? [];
  const isChanged = ({ key, baseline }: ConfigEntry) =>
    DESIGN_KEYS.has(key) && !isJsonEqual(baseline, designConfig.get(key));
  const unchangedEntries = entries.filter((entry) => !isChanged(entry));
  const findSourceValue = (key: string) => entries.find((entry) => entry.key === key)?.value as Json | undefined;
  return {
    unchangedEntries,
    /** The values that the design sets or has changed. */
    changedValues: new Map(
      [...designConfig]
        .filter(([key]) => !unchangedEntries.some((entry) => entry.key === key))
        .map(([key, value]) => [key, mergeWithSource(key, value, findSourceValue(key))]),
    ),
    /** The keys that the source sets, and whose setting the design has returned to its default. */
    removedKeys: entries.filter((entry) => isChanged(entry) && !designConfig.has(entry.key)).map(({ key }) => key),
  };
}
