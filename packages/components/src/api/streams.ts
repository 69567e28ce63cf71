import type { Field } from "@tuplescope/core";

export interface Stream {
  name: string;
  fields: Field[];
}

export const DEFAULT_STREAM = "default";

/** The name of the placeholder field of a stream whose fields cannot be inferred. */
export const UNKNOWN_FIELD = "unknown";

export function hasNamedStreams(streams: readonly Stream[]): boolean {
  return streams.some(({ name }) => name !== DEFAULT_STREAM);
}

/**
 * Returns a function from a field name to its index in `fields`, or -1. It falls back to a case-insensitive match,
 * because a data file's header may differ in case from the code.
 */
export function createFieldIndexLookup(fields: readonly { name: string }[]): (name: string) => number {
  const indexByName = new Map<string, number>();
  const indexByLowercaseName = new Map<string, number>();
  for (let index = fields.length - 1; index >= 0; index--) {
    indexByName.set(fields[index]!.name, index);
    indexByLowercaseName.set(fields[index]!.name.toLowerCase(), index);
  }
  return (name) => indexByName.get(name) ?? indexByLowercaseName.get(name.toLowerCase()) ?? -1;
}
