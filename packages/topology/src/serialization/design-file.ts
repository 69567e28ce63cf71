import { InputError } from "@tuplescope/core";
import { LIMITS } from "../design/limits";
import { type Design, designSchema, FORMAT_VERSION } from "../design/schema";
import { parseWithSchema } from "../validation/validate";
import { formatJson, parseJson } from "./json";
import { serializationMessages as messages } from "./messages";
import { migrateDesign } from "./migration";

function exceedsDepth(value: unknown, maxDepth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return maxDepth === 0 || Object.values(value).some((child) => exceedsDepth(child, maxDepth - 1));
}

/**
 * Migrates and validates `json`. This is the single entry point for designs from files, links, storage and sockets.
 * @throws InputError if `json` violates the schema, exceeds `LIMITS.nesting` or has a newer format version.
 */
export function readDesign(json: unknown): Design {
  const version = (json as { version?: unknown } | null)?.version;
  if (typeof version === "number" && version > FORMAT_VERSION) {
    throw new InputError(messages.newerVersion({ version, supportedVersion: FORMAT_VERSION }));
  }
  if (exceedsDepth(json, LIMITS.nesting)) throw new InputError(messages.tooDeep({ maxDepth: LIMITS.nesting }));
  return parseWithSchema(designSchema, migrateDesign(json));
}

export function parseDesign(text: string): Design {
  return readDesign(parseJson(text));
}

/** Serializes `design` with its keys in schema order, regardless of insertion order. */
export function formatDesign(design: Design): string {
  return formatJson(designSchema.parse({ ...design, version: FORMAT_VERSION }));
}
