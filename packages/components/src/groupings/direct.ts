import type { GroupingDefinition } from "./definition";
import { groupingMessages, routeMessages } from "./messages";
import { describeTasks } from "./route-steps";

export const direct: GroupingDefinition = {
  label: groupingMessages.directLabel(),
  inlineLabel: groupingMessages.directInlineLabel(),
  description: groupingMessages.directDescription(),
  routesBy: "sender",
  createGrouper: () => undefined,
  explainRoute: ({ senderId, taskIds, directTaskIndex }) => ({
    steps: [routeMessages.senderChooses({ sender: senderId })],
    destination:
      directTaskIndex === undefined
        ? routeMessages.toNamedTask({ tasks: describeTasks(taskIds) })
        : routeMessages.toTask({ taskId: taskIds[directTaskIndex]! }),
  }),
};
