import { InputError } from "@tuplescope/core";
import { type Component, getTaskCount } from "@tuplescope/topology";
import type { ImportedSettings } from "../parsed-topology/model";
import { CONFIG_KEYS, SHELL_CLASS, TICK_KEY } from "../parsed-topology/storm-names";
import { exportMessages } from "./messages";

/** The component settings that Storm takes as component config, with their keys. */
export const CONFIG_SETTINGS = [
  { name: "tickSecs", key: TICK_KEY, section: "bolts" },
  { name: "maxSpoutPending", key: CONFIG_KEYS.maxSpoutPending.key, section: "spouts" },
] as const;

export type ConfigSetting = (typeof CONFIG_SETTINGS)[number];

/** Returns how the source sets `name`, or undefined if it has no description or the user has changed the setting. */
export function findUnchangedSetting(component: Component, name: keyof ImportedSettings): ImportedSettings["tasks"] {
  const setting = component.imported?.settings?.[name];
  if (!setting || setting.baseline !== component[name]) return undefined;
  // A task count that a limit lowered follows from the parallelism, so it holds only while that is unchanged.
  const isDerived = name === "tasks" && setting.java === undefined && setting.value === undefined;
  return isDerived && component.tasks && (component.executors ?? 1) < component.tasks ? undefined : setting;
}

/** Returns the task count that export must write, once it is known to differ from the source's. */
export function getChangedTaskCount(component: Component): number | undefined {
  const setting = component.imported?.settings?.tasks;
  // Config may still set a count, which only an explicit one overrides.
  const isSetByConfig = setting !== undefined && setting.java === undefined;
  return isSetByConfig ? getTaskCount(component) : component.tasks;
}

/** Returns true if Flux can give `component` config of its own, through its class's `addComponentConfig`. */
export function acceptsComponentConfig({ imported }: Component): boolean {
  return !(imported?.className ?? imported?.java) || SHELL_CLASS.test(imported?.className ?? "");
}

/**
 * Returns the topology-wide value that gives each of `components` its `setting` in Flux, which has no component config.
 * @param sharedValue The value that the topology's config has so far.
 * @param getValue Returns a component's own value.
 * @throws InputError if no single value does.
 */
export function resolveSharedValue(
  components: Component[],
  { name }: ConfigSetting,
  sharedValue: number | undefined,
  getValue: (component: Component) => number | undefined = (component) => component[name],
): number | undefined {
  const isSetByClass = (component: Component) => component.imported?.settings?.[name]?.isSetByClass;
  const overriddenComponent = components.find(
    (component) => isSetByClass(component) && !findUnchangedSetting(component, name),
  );
  if (overriddenComponent)
    throw new InputError(exportMessages.classSettingNotInFlux({ id: overriddenComponent.id, setting: name }));
  // A spout without a limit of its own has the design's, whereas a bolt without an interval has no ticks.
  const getRequiredValue = (component: Component) =>
    getValue(component) ?? (name === "tickSecs" ? undefined : sharedValue);
  const inheritors = components.filter(
    (component) =>
      !isSetByClass(component) && !(acceptsComponentConfig(component) && getValue(component) !== undefined),
  );
  const deviant = inheritors.find((component) => component.imported && getRequiredValue(component) !== sharedValue);
  if (!deviant) return sharedValue;
  const value = getRequiredValue(deviant);
  if (inheritors.every((component) => getRequiredValue(component) === value)) return value;
  throw new InputError(exportMessages.settingNotInFlux({ id: deviant.id, setting: name }));
}
