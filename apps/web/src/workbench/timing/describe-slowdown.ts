import type { Message } from "@tuplescope/core";
import type { Assignment, Slowdown } from "@tuplescope/topology";
import { slowdownMessages as messages } from "./messages";

/** Names a task by its id in `assignment`, as the canvas does. */
export function describeSlowdown(slowdown: Slowdown, { components }: Assignment): Message {
  if ("worker" in slowdown) return messages.worker(slowdown);
  const { component: id, taskIndex, factor } = slowdown;
  const { firstTask = 0, taskCount = 0 } = components.get(id) ?? {};
  return taskIndex < taskCount
    ? messages.task({ task: firstTask + taskIndex, id, factor })
    : messages.missingTask({ taskIndex, id });
}
