import type { Json, Message } from "@tuplescope/core";
import {
  applyPatch,
  type Design,
  formatEdgeName,
  getExecutorCount,
  getSettings,
  hasCustomGrouping,
  updateComponent,
  updateEdge,
} from "@tuplescope/topology";
import { buildExportModel, getNodeConfigCalls, isJsonEqual, type Subscription } from "../export/export-model";
import { buildStormConfig } from "../parsed-topology/storm-config";
import { CONFIG_KEYS } from "../parsed-topology/storm-names";
import { getSubscriptionKey } from "../parsed-topology/to-design";
import { patchMessages } from "./messages";

const COMPONENT_SETTINGS = ["executors", "tasks", "tickSecs", "maxSpoutPending"] as const;

export type ComponentSetting = (typeof COMPONENT_SETTINGS)[number];

export type ChangeTarget =
  | { kind: "name"; value: string }
  | { kind: "config"; configKey: string; value: Json | undefined }
  | { kind: "component"; id: string; setting: ComponentSetting; value: number | undefined }
  | { kind: "grouping"; subscription: Subscription };

/** A value that Storm takes from the source, and that two designs disagree on. */
export type ValueChange = ChangeTarget & {
  /** Identifies the value, in any design with the same ids. */
  key: string;
  description: Message;
  applyTo(design: Design): Design;
  revertIn(design: Design): Design;
};

function formatGrouping({ grouping, fields }: Subscription): string {
  return fields.length > 0 ? `${grouping}(${fields.join(", ")})` : grouping;
}

/** Returns the functions that copy a value from `after` or from `before` into another design. */
function createCopiers<Version>(before: Version, after: Version, copy: (design: Design, version: Version) => Design) {
  return { applyTo: (design: Design) => copy(design, after), revertIn: (design: Design) => copy(design, before) };
}

function listSettingChanges(before: Design, after: Design): ValueChange[] {
  // A worker count of 1 is written out, since a cluster may have another default.
  const [previousConfig, config] = [before, after].map((design) =>
    buildStormConfig({ ...design, workers: getSettings(design).workers }),
  );
  const changes = Object.entries(CONFIG_KEYS).flatMap(([name, { key }]): ValueChange[] => {
    const [setting, value] = [name as keyof typeof CONFIG_KEYS, config!.get(key)];
    // The seed only affects a simulation.
    if (setting === "seed" || isJsonEqual(previousConfig!.get(key), value)) return [];
    const description =
      value === undefined
        ? patchMessages.removeConfig({ key })
        : patchMessages.setConfig({ key, value: JSON.stringify(value) });
    const copiers = createCopiers(before, after, (design, version) =>
      applyPatch(design, { [setting]: setting === "workers" && version === after ? value : version[setting] }),
    );
    return [{ kind: "config", key, configKey: key, value, description, ...copiers }];
  });
  const { name: value } = getSettings(after);
  if (getSettings(before).name === value) return changes;
  const copiers = createCopiers(before, after, (design, { name }) => applyPatch(design, { name }));
  return [{ kind: "name", key: "name", value, description: patchMessages.setName({ value }), ...copiers }, ...changes];
}

function listComponentChanges(before: Design, after: Design): ValueChange[] {
  const previousById = new Map(before.components.map((component) => [component.id, component]));
  return after.components.flatMap((component) => {
    const { id } = component;
    const previous = previousById.get(id);
    return COMPONENT_SETTINGS.flatMap((setting): ValueChange[] => {
      const [previousValue, value] = [previous ?? component, component].map((version) =>
        setting === "executors" ? getExecutorCount(version) : version[setting],
      );
      if (previousValue === value) return [];
      const description =
        value === undefined
          ? patchMessages.removeComponentValue({ id, setting })
          : patchMessages.setComponentValue({ id, setting, value });
      const copiers = createCopiers(previous!, component, (design, version) =>
        updateComponent(design, id, { [setting]: version[setting] }),
      );
      return [{ kind: "component", key: JSON.stringify([id, setting]), id, setting, value, description, ...copiers }];
    });
  });
}

function indexSubscriptions(design: Design): Map<string, Subscription> {
  return new Map(
    buildExportModel(design).subscriptions.map((subscription) => [getSubscriptionKey(subscription), subscription]),
  );
}

function listGroupingChanges(before: Design, after: Design): ValueChange[] {
  const previousByKey = indexSubscriptions(before);
  return [...indexSubscriptions(after)].flatMap(([key, subscription]): ValueChange[] => {
    const [previous, grouping] = [previousByKey.get(key), formatGrouping(subscription)];
    const { source } = subscription.edge;
    // The routing that stands in for a custom grouping only affects a simulation.
    if (!previous || [previous.edge.source, source].every(hasCustomGrouping)) return [];
    const hasOtherCode = subscription.grouping === "script" && previous.edge.source.code !== source.code;
    if (formatGrouping(previous) === grouping && !hasOtherCode) return [];
    const copiers = createCopiers(
      previous.edge.source,
      source,
      (design, { grouping, fields, code, routeAs, imported }) => {
        const index = design.edges.findLastIndex((edge) => getSubscriptionKey(edge) === key);
        return updateEdge(design, index, { grouping, fields, code, routeAs, imported });
      },
    );
    const description = patchMessages.setGrouping({ edge: formatEdgeName(source), grouping });
    return [{ kind: "grouping", key, subscription, description, ...copiers }];
  });
}

/** Compares the values of the topology, and of the components and edges that both designs have. */
export function listValueChanges(before: Design, after: Design): ValueChange[] {
  return [listSettingChanges, listComponentChanges, listGroupingChanges].flatMap((listChanges) =>
    listChanges(before, after),
  );
}

/** Returns what export writes as the class of each component, by id. */
function describeClasses(design: Design): Map<string, unknown> {
  const { spouts, bolts } = buildExportModel(design);
  return new Map(
    [...spouts, ...bolts].map((component) => {
      const calls = !component.source.imported && getNodeConfigCalls(component);
      return [component.id, calls && [component.source.type, calls]];
    }),
  );
}

/** Describes the components and edges that only one of the designs has, and the components whose class differs. */
export function describeGraphChanges(before: Design, after: Design): Message[] {
  const [previousClasses, classes] = [describeClasses(before), describeClasses(after)];
  const [previousEdges, edges] = [indexSubscriptions(before), indexSubscriptions(after)];
  const describeEdge = (subscription: Subscription) => ({
    edge: formatEdgeName(subscription.edge.source),
    grouping: formatGrouping(subscription),
  });
  return [
    ...[...previousClasses.keys()].flatMap((id) => (classes.has(id) ? [] : patchMessages.removeComponent({ id }))),
    ...[...classes].flatMap(([id, value]) => {
      if (!previousClasses.has(id)) return patchMessages.addComponent({ id });
      return isJsonEqual(previousClasses.get(id), value) ? [] : patchMessages.replaceComponent({ id });
    }),
    ...[...previousEdges].flatMap(([key, edge]) =>
      edges.has(key) ? [] : patchMessages.removeEdge(describeEdge(edge)),
    ),
    ...[...edges].flatMap(([key, edge]) => (previousEdges.has(key) ? [] : patchMessages.addEdge(describeEdge(edge)))),
  ];
}
