import { createRange } from "@tuplescope/core";
import type { GroupingDefinition } from "./definition";
import { groupingMessages, routeMessages } from "./messages";
import { describeLocalTargets } from "./route-steps";
import { createShuffleGrouper } from "./shuffle-grouper";

export const localOrShuffle: GroupingDefinition = {
  label: groupingMessages.localOrShuffleLabel(),
  inlineLabel: groupingMessages.localOrShuffleInlineLabel(),
  description: groupingMessages.localOrShuffleDescription(),
  routesBy: "random",
  isRoundRobin: true,
  prefersLocal: true,
  createGrouper(context) {
    const localIndexes = context.getLocalTaskIndexes();
    return createShuffleGrouper(localIndexes.length > 0 ? localIndexes : createRange(context.taskCount), context);
  },
  explainRoute: (context) => ({
    steps: [routeMessages.keyIgnored(), ...describeLocalTargets(context)],
    destination: context.loadAware ? routeMessages.toLessLoadedTask() : routeMessages.toNextLocalTask(),
  }),
};
