import type { GroupingDefinition } from "./definition";
import { groupingMessages, routeMessages } from "./messages";
import { describeTasks } from "./route-steps";

export const none: GroupingDefinition = {
  label: groupingMessages.noneLabel(),
  inlineLabel: groupingMessages.noneInlineLabel(),
  description: groupingMessages.noneDescription(),
  routesBy: "random",
  createGrouper: ({ taskCount, random }) => ({ chooseTask: () => random.nextInt(taskCount) }),
  explainRoute: ({ taskIds }) => ({
    steps: [routeMessages.keyIgnored()],
    destination: routeMessages.toRandomTask({ tasks: describeTasks(taskIds) }),
  }),
};
