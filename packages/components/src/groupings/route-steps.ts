import { type FieldType, hashValue, type Message, type MessageParam, type Value } from "@tuplescope/core";
import type { RouteContext, RoutingKey } from "./definition";
import { routeMessages } from "./messages";

const MAX_LISTED_ITEMS = 8;

/** Returns `taskIds` as a message parameter: a list, or a range if there are many. */
export function describeTasks(taskIds: readonly number[]): MessageParam {
  if (taskIds.length > MAX_LISTED_ITEMS) return routeMessages.taskRange({ first: taskIds[0]!, last: taskIds.at(-1)! });
  return { sequence: taskIds.map((id) => `#${id}`) };
}

function formatJavaLiteral(value: Value, type: FieldType): string {
  if (type === "object") return String(value);
  if (typeof value === "string") return JSON.stringify(value);
  if (value === null || type === "boolean" || type === "int") return String(value);
  if (type === "long") return `${value}L`;
  return Object.is(value, -0) ? "-0.0" : String(value).replace(/^-?\d+$/, "$&.0");
}

export function describeValueHashes({ values, types }: RoutingKey): Message[] {
  return values.map((value, index) =>
    routeMessages.valueHash({
      literal: formatJavaLiteral(value, types[index]!),
      hash: hashValue(value, types[index]!),
    }),
  );
}

export function describeLocalTargets({ localTargets }: RouteContext): Message[] {
  return localTargets
    .slice(0, MAX_LISTED_ITEMS)
    .map(({ worker, taskIds }) =>
      taskIds.length > 0
        ? routeMessages.localTasks({ worker, tasks: describeTasks(taskIds) })
        : routeMessages.noLocalTask({ worker }),
    );
}
