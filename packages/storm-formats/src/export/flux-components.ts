import { InputError, type Json } from "@tuplescope/core";
import { type Component, getExecutorCount, type ResolvedComponent } from "@tuplescope/topology";
import type { ImportedComponent, ImportedSettings } from "../parsed-topology/model";
import { NODE_CLASSES, TASKS_KEY } from "../parsed-topology/storm-names";
import { formatInline, formatSection } from "../text/yaml";
import {
  acceptsComponentConfig,
  CONFIG_SETTINGS,
  findUnchangedSetting,
  getChangedTaskCount,
} from "./component-settings";
import { getComponentKind, getNodeConfigCalls, hasImportedClass, type MethodCall } from "./export-model";
import type { FluxObjectRegistry } from "./flux-objects";
import { exportMessages } from "./messages";

/** The keys that each resource method of a declarer sets, by argument index. */
const RESOURCE_KEYS = new Map([
  ["setMemoryLoad", ["onHeapMemoryLoad", "offHeapMemoryLoad"]],
  ["setCPULoad", ["cpuLoad"]],
]);
/** The component config that is written from the design's settings. */
const SETTING_KEYS: unknown[] = [TASKS_KEY, ...CONFIG_SETTINGS.map(({ key }) => key)];

/** Returns the number that the source gives for `name` if the user has not changed it, and else the design's. */
export function resolveSetting(
  component: Component,
  name: keyof ImportedSettings,
  objects: FluxObjectRegistry,
): number | undefined {
  const { value } = findUnchangedSetting(component, name) ?? {};
  if (value === undefined || value === null) return component[name];
  const number = Number(objects.formatValue(value as Json).replaceAll('"', "") || Number.NaN);
  return Number.isSafeInteger(number) ? number : component[name];
}

/** Formats the declarer calls of a Java import. Flux has keys only for whole amounts of memory and CPU. */
function formatDeclarerCalls(
  id: string,
  { calls = [], callValues = [] }: ImportedComponent,
  objects: FluxObjectRegistry,
): string[] {
  return calls.flatMap((call, index) => {
    const { name = "", args = [] } = callValues[index] ?? {};
    const keys =
      name === "addConfigurations" ? Object.keys(Object(args[0])) : name === "addConfiguration" ? [args[0]] : undefined;
    if (keys?.every((key) => SETTING_KEYS.includes(key))) return [];
    const amounts = args.map((arg) => Number(objects.formatValue(arg as Json).replaceAll('"', "")));
    if (!RESOURCE_KEYS.has(name) || !amounts.every(Number.isInteger))
      throw new InputError(exportMessages.callNotInFlux({ id, method: call.split("(")[0]! }));
    return amounts.map((amount, argumentIndex) => `${RESOURCE_KEYS.get(name)![argumentIndex]}: ${amount}`);
  });
}

function formatImportedClass(component: Component, imported: ImportedComponent, objects: FluxObjectRegistry): string[] {
  const { id } = component;
  const configCalls = CONFIG_SETTINGS.flatMap(({ name, key }) =>
    acceptsComponentConfig(component) && component[name]
      ? { name: "addComponentConfig", args: [key, resolveSetting(component, name, objects)!] }
      : [],
  );
  const object = { ...imported, methods: [...(imported.methods ?? []), ...configCalls] };
  return [
    ...objects.formatObject(object, exportMessages.codeNotInFlux({ subject: "component", id })),
    ...formatDeclarerCalls(id, imported, objects),
  ];
}

/** Formats the calls that configure one of Tuplescope's own classes. */
export function formatConfigMethods(calls: MethodCall[]): string[] {
  // Flux cannot pass an empty list as an array, and a stream without fields has no values to emit.
  const validCalls = calls.filter(({ args }) => args.every((arg) => !Array.isArray(arg) || arg.length > 0));
  return formatSection(
    "configMethods",
    validCalls.map(({ name, args }) => [`name: ${name}`, `args: ${formatInline(args)}`]),
  );
}

export function formatComponentClass(component: ResolvedComponent, objects: FluxObjectRegistry): string[] {
  const { imported, type } = component.source;
  if (hasImportedClass(imported)) return formatImportedClass(component.source, imported, objects);
  return [
    `className: ${NODE_CLASSES[getComponentKind(component)]}`,
    `constructorArgs: ${formatInline([type])}`,
    ...formatConfigMethods(getNodeConfigCalls(component)),
  ];
}

export function formatParallelism(component: Component, objects: FluxObjectRegistry): string[] {
  const formatCount = (key: string, name: "executors" | "tasks", designCount: number | undefined) => {
    const setting = findUnchangedSetting(component, name);
    const count = setting ? setting.value : designCount;
    return count === undefined || count === null ? [] : [`${key}: ${objects.formatValue(count as Json)}`];
  };
  return [
    ...formatCount("parallelism", "executors", getExecutorCount(component)),
    ...formatCount("numTasks", "tasks", getChangedTaskCount(component)),
  ];
}

export function formatComponentEntry(
  component: ResolvedComponent,
  objects: FluxObjectRegistry,
  id = component.id,
): string[] {
  return [
    `id: ${formatInline(id)}`,
    ...formatComponentClass(component, objects),
    ...formatParallelism(component.source, objects),
  ];
}
