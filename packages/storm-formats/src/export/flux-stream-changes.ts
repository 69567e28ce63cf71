import { DEFAULT_STREAM } from "@tuplescope/components";
import { isMap } from "yaml";
import { NotEditableInPlaceError, setText, type TopologyEditor } from "../flux/editor";
import type { FluxNode } from "../flux/file";
import { parseEndpoints } from "../flux/read";
import type { TopologyDefinition } from "../flux/topology-definition";
import { GROUPING_SPELLINGS } from "../parsed-topology/grouping-spellings";
import { SYSTEM_IDS } from "../parsed-topology/storm-names";
import { getSubscriptionKey, isSystemSubscription } from "../parsed-topology/to-design";
import { formatInline, quoteString } from "../text/yaml";
import { type ExportModel, formatTypedFields, isJsonEqual, type Subscription } from "./export-model";
import type { FluxObjectRegistry } from "./flux-objects";
import { formatCustomClass, formatGrouping, formatIdleStreamEntry, formatStreamEntry } from "./flux-streams";

interface ChangeContext {
  topologyDefinition: TopologyDefinition;
  editor: TopologyEditor;
  objects: FluxObjectRegistry;
  previous: ExportModel;
  current: ExportModel;
  /** Maps the id of each retained component in the file to its id in the design. */
  retainedIds: ReadonlyMap<string, string>;
  /** Maps each unchanged id to its source text in the file, which can contain a placeholder. */
  rawIds: ReadonlyMap<string, string>;
}

const getCustomClassName = ({ grouping, edge }: Subscription) =>
  grouping === "custom" && edge.source.imported?.className;

/** A NodeGrouping holds the stream's field types, which an import does not read from it. */
function hasStaleFieldTypes(entry: FluxNode, { grouping, edge }: Subscription): boolean {
  if (grouping !== "script") return false;
  const calls = entry.get("grouping").get("customClass").get("configMethods").getItems();
  const typedFields = calls
    .find((call) => call.get("name").getText() === "fields")
    ?.get("args")
    .getItems()[0];
  return !isJsonEqual(typedFields?.getStringList() ?? [], formatTypedFields(edge.stream?.fields ?? []));
}

/** Maps old subscriptions to new ones: by endpoints and stream, then by endpoints, then by grouping and target. */
function pairSubscriptions({ retainedIds, ...models }: ChangeContext): Map<Subscription, Subscription> {
  const pairs = new Map<Subscription, Subscription>();
  const matchedSubscriptions = new Set<Subscription>();
  const keySelectors = [
    (subscription: Subscription, mapId: (id: string) => unknown) => [
      mapId(subscription.from),
      subscription.stream,
      mapId(subscription.to),
    ],
    (subscription: Subscription, mapId: (id: string) => unknown) => [mapId(subscription.from), mapId(subscription.to)],
    (subscription: Subscription, mapId: (id: string) => unknown) => [
      subscription.grouping,
      getCustomClassName(subscription),
      mapId(subscription.to),
    ],
  ];
  for (const selectKey of keySelectors) {
    const unmatchedSubscriptions = models.previous.subscriptions.filter((subscription) => !pairs.has(subscription));
    const candidates = Map.groupBy(unmatchedSubscriptions, (subscription) =>
      JSON.stringify(selectKey(subscription, (id) => retainedIds.get(id))),
    );
    for (const current of models.current.subscriptions) {
      const previous =
        !matchedSubscriptions.has(current) && candidates.get(JSON.stringify(selectKey(current, (id) => id)))?.shift();
      if (!previous) continue;
      pairs.set(previous, current);
      matchedSubscriptions.add(current);
    }
  }
  return pairs;
}

/** Updates the `streams` section of a Flux file. Requires that `context.retainedIds` is complete. */
export function updateStreams(context: ChangeContext): void {
  const { topologyDefinition, editor, objects, rawIds } = context;
  const formatId = (id: string) => rawIds.get(id) ?? formatInline(id);
  const pairs = pairSubscriptions(context);
  const entriesByKey = Map.groupBy(
    topologyDefinition.streams,
    (entry) => parseEndpoints(entry) && getSubscriptionKey(parseEndpoints(entry)!),
  );
  const removedEntries: FluxNode[] = [];
  for (const previous of context.previous.subscriptions) {
    const [matchingEntries, current] = [entriesByKey.get(getSubscriptionKey(previous))!, pairs.get(previous)];
    if (current && getSubscriptionKey(current) === getSubscriptionKey(previous))
      updateStream(context, matchingEntries.at(-1)!, previous, current);
    else if (current) updateStream(context, matchingEntries.pop()!, previous, current);
    if (!current || getSubscriptionKey(current) !== getSubscriptionKey(previous))
      removedEntries.push(...matchingEntries);
  }
  const pairedSubscriptions = new Set(pairs.values());
  const newSubscriptions = context.current.subscriptions.filter(
    (subscription) => !pairedSubscriptions.has(subscription),
  );
  const addedEntries = newSubscriptions.map((subscription) => formatStreamEntry(subscription, objects, formatId));
  const idleChanges = updateIdleStreams(context, formatId);
  editor.updateList(
    "streams",
    [...removedEntries, ...idleChanges.removedEntries],
    [...addedEntries, ...idleChanges.addedEntries],
  );
  editor.updateList("components", [], objects.entries, "config");
}

/** Renames or removes idle streams along with their components, and adds one for each bolt that lost its inputs. */
function updateIdleStreams(
  { topologyDefinition, editor, previous, current, retainedIds }: ChangeContext,
  formatId: (id: string) => string,
): { removedEntries: FluxNode[]; addedEntries: string[][] } {
  const findBoltsWithoutInputs = ({ bolts }: ExportModel) =>
    bolts.flatMap(({ id, inputs }) => (inputs.length === 0 ? id : []));
  const removedEntries: FluxNode[] = [];
  // A bolt that has no input stream in the original file gets no idle stream.
  const handledBoltIds = new Set(findBoltsWithoutInputs(previous).map((id) => retainedIds.get(id)));
  for (const entry of topologyDefinition.streams) {
    const endpoints = parseEndpoints(entry);
    if (!endpoints || !isSystemSubscription(endpoints)) continue;
    const [from, to] = [
      endpoints.from === SYSTEM_IDS.component ? endpoints.from : retainedIds.get(endpoints.from),
      retainedIds.get(endpoints.to),
    ];
    if (from === undefined || to === undefined) {
      removedEntries.push(entry);
      handledBoltIds.delete(to);
      continue;
    }
    handledBoltIds.add(to);
    if (from !== endpoints.from) setText(editor, entry, "from", from);
    if (to !== endpoints.to) setText(editor, entry, "to", to);
  }
  return {
    removedEntries,
    addedEntries: findBoltsWithoutInputs(current).flatMap((id) =>
      handledBoltIds.has(id) ? [] : [formatIdleStreamEntry(formatId(id))],
    ),
  };
}

function updateStream(
  { editor, objects, rawIds }: ChangeContext,
  entry: FluxNode,
  previous: Subscription,
  current: Subscription,
): void {
  for (const endpoint of ["from", "to"] as const) {
    if (previous[endpoint] === current[endpoint]) continue;
    if (rawIds.has(current[endpoint])) editor.setValue(entry, endpoint, rawIds.get(current[endpoint])!);
    else setText(editor, entry, endpoint, current[endpoint]);
  }
  const getRouting = (subscription: Subscription) => [
    subscription.grouping,
    subscription.fields,
    getCustomClassName(subscription),
    subscription.grouping === "script" && subscription.edge.source.code,
  ];
  const isRerouted = !isJsonEqual(getRouting(previous), getRouting(current)) || hasStaleFieldTypes(entry, current);
  if (!isRerouted && previous.stream === current.stream) return;

  const grouping = entry.get("grouping");
  const isShared = grouping.sourceNode !== grouping.node || grouping.node?.anchor;
  if (isShared && previous.grouping === "custom") throw new NotEditableInPlaceError();
  if (!isMap(grouping.sourceNode)) {
    editor.setValue(entry, "grouping", formatGrouping(current, objects));
    return;
  }

  const type = GROUPING_SPELLINGS[current.grouping].flux;
  if (isRerouted && grouping.get("type").getText() !== type) setText(editor, grouping, "type", type);
  if (previous.stream !== current.stream) {
    if (current.stream === DEFAULT_STREAM) editor.removeKey(grouping, "streamId");
    else setText(editor, grouping, "streamId", current.stream);
  }
  if (!isRerouted) return;
  if (current.grouping === "fields")
    editor.setValue(grouping, "args", `[${current.fields.map(quoteString).join(", ")}]`);
  else editor.removeKey(grouping, "args");
  const customClass = formatCustomClass(current, objects);
  if (customClass) editor.setValue(grouping, "customClass", customClass);
  else editor.removeKey(grouping, "customClass");
}
