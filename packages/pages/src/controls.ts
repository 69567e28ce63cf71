import { DEFAULT_STREAM } from "@tuplescope/components";
import { InputError } from "@tuplescope/core";
import { type Design, type Edge, getStreamName } from "@tuplescope/topology";
import type { ViewOptions } from "./format";
import { pageMessages } from "./messages";

const KEY_LIMITS = { maxFieldCount: 20, maxLength: 1000 };

/** A setting that the reader of a page or an embed can change. `name` identifies it in options and URLs. */
export type Control = { name: string } & (
  | { type: "grouping"; edgeIndex: number }
  | { type: "tasks"; componentId: string }
  | { type: "speed" }
);

function getEdgeName(edge: Edge): string {
  const streamName = getStreamName(edge);
  return [edge.from, edge.to, ...(streamName === DEFAULT_STREAM ? [] : [streamName])].join(":");
}

export function listControls({ edges, components }: Design): Control[] {
  return [
    ...edges.map((edge, edgeIndex) => ({
      name: `grouping=${getEdgeName(edge)}`,
      type: "grouping" as const,
      edgeIndex,
    })),
    ...components.map(({ id }) => ({ name: `tasks=${id}`, type: "tasks" as const, componentId: id })),
    { name: "speed", type: "speed" },
  ];
}

/** @throws InputError if `design` lacks one of the controls, or the followed key exceeds `KEY_LIMITS`. */
export function validateViewOptions(design: Design, { controls, followedKey = [] }: ViewOptions): void {
  const validNames = listControls(design).map(({ name }) => name);
  const name = controls.find((controlName) => !validNames.includes(controlName));
  if (name !== undefined) {
    const anyOf = validNames.map((validName) => `"${validName}"`);
    throw new InputError(pageMessages.unknownControl({ name, names: { anyOf } }));
  }
  if (followedKey.length > KEY_LIMITS.maxFieldCount || followedKey.some(({ length }) => length > KEY_LIMITS.maxLength))
    throw new InputError(pageMessages.keyTooLong(KEY_LIMITS));
}
