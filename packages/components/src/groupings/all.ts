import type { GroupingDefinition } from "./definition";
import { ALL_TASKS } from "./grouper";
import { groupingMessages, routeMessages } from "./messages";
import { describeTasks } from "./route-steps";

export const all: GroupingDefinition = {
  label: groupingMessages.allLabel(),
  inlineLabel: groupingMessages.allInlineLabel(),
  description: groupingMessages.allDescription(),
  routesBy: "constant",
  isBroadcast: true,
  createGrouper: () => ({ chooseTask: () => ALL_TASKS }),
  explainRoute: ({ taskIds }) => ({
    steps: [routeMessages.keyIgnored()],
    destination: routeMessages.toEveryTask({ tasks: describeTasks(taskIds) }),
  }),
};
