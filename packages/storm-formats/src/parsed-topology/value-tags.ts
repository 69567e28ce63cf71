import type { Json } from "@tuplescope/core";

/** The keys of the tagged forms of a stored value, which the schema of `imported` defines. */
export const VALUE_TAGS = { number: "$number", object: "$object", unresolved: "$unresolved" } as const;

/** Returns the content of `value` if it has the form `tag`. */
export function readTag(value: Json | undefined, tag: keyof typeof VALUE_TAGS): Json | undefined {
  return typeof value === "object" && value !== null ? (value as Record<string, Json>)[VALUE_TAGS[tag]] : undefined;
}

/** Returns the names of the unresolved values in `value`, at any depth. */
export function listUnresolved(value: unknown): string[] {
  if (typeof value !== "object" || value === null) return [];
  const name = readTag(value as Json, "unresolved");
  return name === undefined ? Object.values(value).flatMap(listUnresolved) : [String(name)];
}
