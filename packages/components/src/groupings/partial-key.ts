import { createRange } from "@tuplescope/core";
import type { GroupingDefinition, RoutingKey } from "./definition";
import { groupingMessages, routeMessages } from "./messages";
import { computePartialKeyCandidates, computePartialKeySeed, PartialKeyGrouper } from "./partial-key-grouper";
import { describeValueHashes } from "./route-steps";

/** Returns undefined for a key on which Storm throws. */
function findSeed({ values, types, hasNoNamedFields }: RoutingKey): number | undefined {
  if (hasNoNamedFields && values[0] === null) return undefined;
  return computePartialKeySeed(values, { columns: createRange(values.length), types, hasNoNamedFields });
}

export const partialKey: GroupingDefinition = {
  label: groupingMessages.partialKeyLabel(),
  inlineLabel: groupingMessages.partialKeyInlineLabel(),
  description: groupingMessages.partialKeyDescription(),
  routesBy: "history",
  keyed: true,
  maxTasksPerKey: 2,
  withoutFields: "hashFirstValueText",
  getCandidates(key, taskCount) {
    const seed = findSeed(key);
    return seed === undefined ? [] : [...new Set(computePartialKeyCandidates(seed, taskCount))];
  },
  createGrouper: ({ taskCount, keySchema }) => new PartialKeyGrouper(taskCount, keySchema),
  explainRoute({ key, taskIds }) {
    const seed = findSeed(key);
    if (seed === undefined) return { steps: [routeMessages.nullFirstValue()], destination: routeMessages.toNoTask() };
    const [first, second] = computePartialKeyCandidates(seed, taskIds.length);
    const seedSteps = key.hasNoNamedFields
      ? [routeMessages.seedFromText({ seed })]
      : [...describeValueHashes(key), routeMessages.seedFromHashes({ seed })];
    return {
      steps: [...seedSteps, routeMessages.candidates({ first, second, taskCount: taskIds.length })],
      destination:
        first === second
          ? routeMessages.toTask({ taskId: taskIds[first]! })
          : routeMessages.toLessUsedTask({ first: taskIds[first]!, second: taskIds[second]! }),
    };
  },
};
