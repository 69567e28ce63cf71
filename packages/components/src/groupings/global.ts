import type { GroupingDefinition } from "./definition";
import { groupingMessages, routeMessages } from "./messages";
import { ModuloGrouper } from "./modulo-grouper";

export const global: GroupingDefinition = {
  label: groupingMessages.globalLabel(),
  inlineLabel: groupingMessages.globalInlineLabel(),
  description: groupingMessages.globalDescription(),
  routesBy: "constant",
  colocatesKeys: true,
  maxTasksPerKey: 1,
  isSingleTask: true,
  getTaskIndex: () => 0,
  createGrouper: () => new ModuloGrouper(1),
  explainRoute: ({ taskIds }) => ({
    steps: [routeMessages.keyIgnored()],
    destination: routeMessages.toLowestTask({ taskId: taskIds[0]! }),
  }),
};
