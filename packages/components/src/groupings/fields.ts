import { hashValue, type Message } from "@tuplescope/core";
import { type GroupingDefinition, hashRoutingKey, type RoutingKey } from "./definition";
import { groupingMessages, routeMessages } from "./messages";
import { getTaskIndexForHash, ModuloGrouper } from "./modulo-grouper";
import { describeTasks, describeValueHashes } from "./route-steps";

/** Returns one step for each iteration of Java's `List.hashCode`. */
function describeListHash(key: RoutingKey): Message[] {
  const hashPrefix = (length: number) => hashRoutingKey({ ...key, types: key.types.slice(0, length) });
  return key.values.map((value, index) => {
    const [previousHash, hash] = [hashPrefix(index), hashPrefix(index + 1)];
    const valueHash = hashValue(value, key.types[index]!);
    const params = { product: index === 0 ? "31" : `31 × ${previousHash}`, valueHash, hash };
    return 31 * previousHash + valueHash === hash
      ? routeMessages.listHash(params)
      : routeMessages.overflowingListHash(params);
  });
}

export const fields: GroupingDefinition = {
  label: groupingMessages.fieldsLabel(),
  inlineLabel: groupingMessages.fieldsInlineLabel(),
  description: groupingMessages.fieldsDescription(),
  routesBy: "key",
  keyed: true,
  colocatesKeys: true,
  maxTasksPerKey: 1,
  withoutFields: "singleTask",
  getTaskIndex: getTaskIndexForHash,
  createGrouper: ({ taskCount }) => new ModuloGrouper(taskCount),
  explainRoute({ key, taskIds }) {
    const hash = hashRoutingKey(key);
    const index = getTaskIndexForHash(hash, taskIds.length);
    return {
      steps: [
        ...describeValueHashes(key),
        ...describeListHash(key),
        // For a negative hash, Java's % operator gives another result than floorMod.
        (hash < 0 ? routeMessages.floorMod : routeMessages.modulo)({ hash, taskCount: taskIds.length, index }),
        routeMessages.taskIndex({ index, tasks: describeTasks(taskIds) }),
      ],
      destination: routeMessages.toTask({ taskId: taskIds[index]! }),
    };
  },
};
