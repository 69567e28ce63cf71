import { FORMAT_VERSION } from "../design/schema";

/** Returns true if `json` is an object other than an array. */
export function isJsonObject(json: unknown): json is Record<string, unknown> {
  return typeof json === "object" && json !== null && !Array.isArray(json);
}

/**
 * Converts an unvalidated version 1 design to the current version, by writing out the version 1 defaults that affect
 * its results. Returns any other value unchanged.
 *
 * @param defaultVersion The version of a design that has no `version` key.
 */
export function migrateDesign(json: unknown, defaultVersion: number = FORMAT_VERSION): unknown {
  if (!isJsonObject(json) || (json.version ?? defaultVersion) !== 1) return json;
  const hasEvents = Array.isArray(json.events) && json.events.length > 0;
  return {
    // In version 1, a worker restarts instantly. Only a scheduled event makes that part of a design's results.
    ...(hasEvents && { workerRestartSecs: 0 }),
    ...json,
    version: FORMAT_VERSION,
    loadAwareShuffle: json.loadAwareShuffle ?? false,
  };
}
