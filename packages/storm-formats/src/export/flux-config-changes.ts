import type { Json } from "@tuplescope/core";
import type { Component, Design } from "@tuplescope/topology";
import type { TopologyEditor } from "../flux/editor";
import type { FluxNode } from "../flux/file";
import { serializeMap } from "../flux/flatten";
import type { TopologyDefinition } from "../flux/topology-definition";
import { buildStormConfig } from "../parsed-topology/storm-config";
import { TICK_KEY } from "../parsed-topology/storm-names";
import { formatInline, formatListItem } from "../text/yaml";
import { acceptsComponentConfig, CONFIG_SETTINGS, resolveSharedValue } from "./component-settings";
import { mergeWithSource } from "./config-changes";
import { type ExportModel, isJsonEqual } from "./export-model";

/** Returns the config of `design`, with the topology-wide values that give its components their own settings. */
export function buildFluxConfig(
  design: Design,
  model: ExportModel,
  sharedTickSecs: number | undefined,
): Map<string, Json> {
  const config = buildStormConfig(design);
  for (const setting of CONFIG_SETTINGS) {
    const components = model[setting.section].map(({ source }) => source);
    const value = resolveSharedValue(
      components,
      setting,
      setting.key === TICK_KEY ? sharedTickSecs : design.maxSpoutPending,
    );
    if (value !== undefined) config.set(setting.key, value);
  }
  return config;
}

/** Records in `editor` the differences between `previousConfig` and `currentConfig`. */
export function updateConfig(
  definition: TopologyDefinition,
  editor: TopologyEditor,
  previousConfig: Map<string, Json>,
  currentConfig: Map<string, Json>,
): void {
  const changedEntries = [...currentConfig]
    .filter(([key, value]) => !isJsonEqual(previousConfig.get(key), value))
    .map(
      ([key, value]) =>
        [key, formatInline(mergeWithSource(key, value, definition.config.get(key)?.toJsonValue()))] as const,
    );
  const removedKeys = [...previousConfig.keys()].filter((key) => !currentConfig.has(key));
  const findRoot = (key: string) => editor.findRoot(definition.config.get(key));
  for (const root of new Set([...changedEntries.map(([key]) => key), ...removedKeys].map(findRoot))) {
    const fileEntries = changedEntries.filter(([key]) => findRoot(key) === root);
    const fileRemovedKeys = removedKeys.filter((key) => findRoot(key) === root);
    const config = root.get("config");
    if ([...config.getEntries().keys()].some((key) => !fileRemovedKeys.includes(key))) {
      for (const [key, text] of fileEntries) editor.setValue(config, key, text);
      for (const key of fileRemovedKeys) editor.removeKey(config, key);
    } else {
      const lines = fileEntries.map(([key, text]) => `${key}: ${text}`);
      editor.setValue(root, "config", lines.length > 0 ? lines : "{}", "name");
    }
  }
}

/** Rewrites the `addComponentConfig` calls in the shell component `entry` for the settings that have changed. */
export function updateComponentConfig(
  editor: TopologyEditor,
  entry: FluxNode,
  previous: Component,
  current: Component,
): void {
  const changedSettings = CONFIG_SETTINGS.filter(({ name }) => previous[name] !== current[name]);
  if (!acceptsComponentConfig(current) || changedSettings.length === 0) return;
  const isReplaced = (call: FluxNode) =>
    call.get("name").getText() === "addComponentConfig" &&
    changedSettings.some(({ key }) => key === call.get("args").getItems()[0]?.getText());
  const previousCalls = entry.get("configMethods").getItems();
  const addedCalls = changedSettings.flatMap(({ name, key }) =>
    current[name] ? [["name: addComponentConfig", `args: ${formatInline([key, current[name]])}`]] : [],
  );
  if (addedCalls.length === 0 && !previousCalls.some(isReplaced)) return;
  const calls = [
    ...previousCalls.filter((call) => !isReplaced(call)).map((call) => serializeMap(call.getEntries())),
    ...addedCalls,
  ];
  if (calls.length > 0) editor.setValue(entry, "configMethods", calls.flatMap(formatListItem));
  else editor.removeKey(entry, "configMethods");
}
