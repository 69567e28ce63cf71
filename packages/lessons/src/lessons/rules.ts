import { findDefinition, GROUPINGS_BY_ROLE } from "@tuplescope/components";
import type { Message } from "@tuplescope/core";
import {
  type Component,
  DEFAULT_COST_MS,
  type Design,
  getExecutorCount,
  getSettings,
  getStreamName,
  getTaskCount,
  hasMessageIds,
  isScriptedEdge,
  replaysFailures,
} from "@tuplescope/topology";
import { lessonMessages } from "./messages";
import type { AllowedChanges } from "./schema";

const COSMETIC_SETTINGS = ["$schema", "version", "name", "notes", "position", "imported"];

/** Returns the first changed setting that is not in `allowedSettings`. Treats false and undefined as equal. */
function findChangedSetting(before: object, after: object, allowedSettings: readonly string[]): string | undefined {
  const [oldValues, newValues] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  const serializeSetting = (value: unknown) => JSON.stringify(value === false ? undefined : value);
  const lockedSettings = [...oldValues.keys(), ...newValues.keys()].filter(
    (name) => !COSMETIC_SETTINGS.includes(name) && !allowedSettings.includes(name),
  );
  return lockedSettings.find((name) => serializeSetting(oldValues.get(name)) !== serializeSetting(newValues.get(name)));
}

/** Applies the defaults, so that an explicit default value equals an omitted one. */
function applyDefaults(component: Component) {
  return {
    ...component,
    executors: getExecutorCount(component),
    tasks: getTaskCount(component),
    costMs: component.costMs ?? DEFAULT_COST_MS,
    messageIds: hasMessageIds(component),
    replay: replaysFailures(component),
    anchor: component.anchor ?? true,
    config: findDefinition(component.type)?.config.safeParse(component.config ?? {}).data ?? component.config,
  };
}

function serializeEdges({ edges }: Design, includeGroupings: boolean): string {
  const edgeDescriptors = edges.map((edge) => [
    [edge.from, edge.to],
    includeGroupings && [getStreamName(edge), edge.grouping ?? GROUPINGS_BY_ROLE.default, edge.fields],
    includeGroupings && [edge.routeAs, isScriptedEdge(edge) && edge.code],
  ]);
  return edgeDescriptors
    .map((descriptor) => JSON.stringify(descriptor))
    .sort()
    .join();
}

/**
 * Returns a message for the first change from `initialDesign` to `attempt` that `allow` forbids, or undefined.
 * This prevents meeting a goal by changing the input.
 */
export function findRuleViolation(allow: AllowedChanges, initialDesign: Design, attempt: Design): Message | undefined {
  const [before, after] = [initialDesign, attempt].map((design) => ({ ...design, ...getSettings(design) }));
  // The acker count defaults to the worker count, so it is ignored unless either design sets it.
  const derivedSettings = initialDesign.ackers === undefined && attempt.ackers === undefined ? ["ackers"] : [];
  // Migration sets the restart time only on a design with events, so it is unlocked together with them.
  if (allow.design?.includes("events")) derivedSettings.push("workerRestartSecs");
  const changedDesignSetting = findChangedSetting(before!, after!, [
    "components",
    "edges",
    ...derivedSettings,
    ...(allow.design ?? []),
  ]);
  if (changedDesignSetting) return lessonMessages.designSettingChanged({ setting: changedDesignSetting });

  const unmatchedComponents = new Map(attempt.components.map((component) => [component.id, component]));
  for (const original of initialDesign.components) {
    const { id } = original;
    const attemptComponent = unmatchedComponents.get(id);
    if (!attemptComponent) return lessonMessages.componentRemoved({ id });
    unmatchedComponents.delete(id);
    const allowedSettings = allow.components?.flatMap((rule) => (rule.id === id ? rule.settings : [])) ?? [];
    const changedSetting = findChangedSetting(
      applyDefaults(original),
      applyDefaults(attemptComponent),
      allowedSettings,
    );
    if (changedSetting === "config") return lessonMessages.configChanged({ id });
    if (changedSetting) return lessonMessages.componentSettingChanged({ id, setting: changedSetting });
  }
  const forbiddenComponent = [...unmatchedComponents.values()].find(({ type }) => !allow.add?.includes(type));
  if (forbiddenComponent) return lessonMessages.componentAdded({ id: forbiddenComponent.id });

  if (allow.edges === "any" || serializeEdges(initialDesign, !allow.edges) === serializeEdges(attempt, !allow.edges))
    return undefined;
  return allow.edges ? lessonMessages.connectionsChanged() : lessonMessages.edgesChanged();
}
