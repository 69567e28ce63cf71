import { getSandbox } from "../scripts/config";
import type { GroupingDefinition } from "./definition";
import { groupingMessages, routeMessages } from "./messages";
import { describeTasks } from "./route-steps";

export const script: GroupingDefinition = {
  label: groupingMessages.scriptLabel(),
  inlineLabel: groupingMessages.scriptInlineLabel(),
  description: groupingMessages.scriptDescription(),
  routesBy: "code",
  createInitialCode: (keyFields) => `// Top-level variables are the sending executor's state.

// Returns the ids of the tasks that get the tuple.
function chooseTasks(tuple, tasks, source) {
  const hash = hashFields(${["tuple", ...keyFields.map((name) => JSON.stringify(name))].join(", ")});
  return [tasks[floorMod(hash, tasks.length)]];
}
`,
  createGrouper: ({ script: context, random }) => getSandbox(context!).createGrouper(context!, random),
  explainRoute: ({ taskIds }) => ({
    steps: [routeMessages.scriptChooses()],
    destination: routeMessages.toReturnedTasks({ tasks: describeTasks(taskIds) }),
  }),
};
