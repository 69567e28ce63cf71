import type { State } from "@tuplescope/components";
import type { Json } from "@tuplescope/core";
import type { TaskMetrics } from "@tuplescope/metrics";

export type StateEntries = State["entries"];

/** Returns the `limit` largest state entries of `task`, or all if `limit` is undefined. Empty if it has no state. */
export function readStateEntries(task: TaskMetrics, limit?: number): StateEntries {
  return task.getState(limit)?.entries ?? [];
}

/** Returns true if `value`, the value of a script's variable, is a map or a plain object. */
export function isKeyedVariable(value: Json): value is Record<string, Json> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
