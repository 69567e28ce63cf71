import { createRange } from "@tuplescope/core";
import type { GroupingDefinition } from "./definition";
import { groupingMessages, routeMessages } from "./messages";
import { describeLocalTargets, describeTasks } from "./route-steps";
import { createShuffleGrouper } from "./shuffle-grouper";

export const shuffle: GroupingDefinition = {
  label: groupingMessages.shuffleLabel(),
  inlineLabel: groupingMessages.shuffleInlineLabel(),
  description: groupingMessages.shuffleDescription(),
  routesBy: "random",
  isRoundRobin: true,
  createGrouper: (context) => createShuffleGrouper(createRange(context.taskCount), context),
  explainRoute: (context) =>
    context.loadAware
      ? {
          steps: [routeMessages.keyIgnored(), ...describeLocalTargets(context)],
          destination: routeMessages.toLocalTaskUntilLoaded(),
        }
      : {
          steps: [routeMessages.keyIgnored()],
          destination: routeMessages.toNextTask({ tasks: describeTasks(context.taskIds) }),
        },
};
