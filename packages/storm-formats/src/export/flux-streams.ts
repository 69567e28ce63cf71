import { DEFAULT_STREAM } from "@tuplescope/components";
import type { Component } from "@tuplescope/topology";
import { GROUPING_SPELLINGS } from "../parsed-topology/grouping-spellings";
import { NODE_GROUPING_CLASS, PARTIAL_KEY_CLASS, SYSTEM_IDS, SYSTEM_STREAM_ID } from "../parsed-topology/storm-names";
import { indentLines } from "../text/lines";
import { formatComment, formatInline } from "../text/yaml";
import { getNodeGroupingCalls, listSystemInputs, type Subscription } from "./export-model";
import { formatConfigMethods } from "./flux-components";
import type { FluxObjectRegistry } from "./flux-objects";
import { exportMessages } from "./messages";

/** Formats the body of `customClass`. Returns undefined for a grouping other than custom, script or partial key. */
export function formatCustomClass(
  { edge, to, grouping, fields }: Subscription,
  objects: FluxObjectRegistry,
): string[] | undefined {
  if (grouping === "custom")
    return objects.formatObject(edge.source.imported!, exportMessages.codeNotInFlux({ subject: "grouping", id: to }));
  if (grouping === "script")
    return [`className: ${NODE_GROUPING_CLASS}`, ...formatConfigMethods(getNodeGroupingCalls(edge))];
  if (grouping !== "partialKey") return undefined;
  const args =
    fields.length > 0 ? [`constructorArgs: ${formatInline([{ ref: objects.getOrCreateFieldsId(fields) }])}`] : [];
  return [`className: ${PARTIAL_KEY_CLASS}`, ...args];
}

export function formatGrouping(subscription: Subscription, objects: FluxObjectRegistry): string[] {
  const { stream, grouping, fields } = subscription;
  const customClass = formatCustomClass(subscription, objects);
  return [
    `type: ${GROUPING_SPELLINGS[grouping].flux}`,
    ...(stream === DEFAULT_STREAM ? [] : [`streamId: ${formatInline(stream)}`]),
    ...(grouping === "fields" ? [`args: ${formatInline(fields)}`] : []),
    ...(customClass ? ["customClass:", ...indentLines(customClass)] : []),
  ];
}

export function formatStreamEntry(
  subscription: Subscription,
  objects: FluxObjectRegistry,
  formatId: (id: string) => string = formatInline,
): string[] {
  const { from, to } = subscription;
  return [
    `from: ${formatId(from)}`,
    `to: ${formatId(to)}`,
    "grouping:",
    ...indentLines(formatGrouping(subscription, objects)),
  ];
}

/** Formats the subscriptions of `bolt` to the streams of `__system`. */
export function formatSystemStreamEntries(bolt: Component, formattedId: string): string[][] {
  return listSystemInputs(bolt).map(({ stream, spelling }) => [
    `from: ${SYSTEM_IDS.component}`,
    `to: ${formattedId}`,
    "grouping:",
    ...indentLines([`type: ${spelling.flux}`, `streamId: ${formatInline(stream)}`]),
  ]);
}

/**
 * Formats a self-subscription that has no tuples. Flux omits a bolt without an input stream, which would shift later
 * task ids. The source must be a user component: a ShellBolt's handshake and stateful checkpoints fail on any other.
 */
export function formatIdleStreamEntry(formattedId: string): string[] {
  return [
    `from: ${formattedId} ${formatComment("Carries nothing. Without a stream, Flux would leave this bolt out.")}`,
    `to: ${formattedId}`,
    "grouping:",
    ...indentLines([`type: ${GROUPING_SPELLINGS.shuffle.flux}`, `streamId: ${SYSTEM_STREAM_ID}`]),
  ];
}
