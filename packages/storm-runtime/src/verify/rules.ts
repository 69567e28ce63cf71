import { getCandidateTasks } from "@tuplescope/components";
import { type Message, parseKey, sumValues } from "@tuplescope/core";
import { formatEdgeName, getKeySchema } from "@tuplescope/topology";
import type { EdgeRule, EdgeTraffic, Finding } from "./finding";
import { messages } from "./messages";
import { SHUFFLE_RULES } from "./shuffle-rules";

function findFirstViolation<Item>(
  items: readonly Item[],
  describeViolation: (item: Item, index: number) => Message | false,
): Message | undefined {
  return items.values().map(describeViolation).find(Boolean) || undefined;
}

/** Checks that Storm routed each key only to the tasks that the grouping's definition predicts. */
const checkKeyRouting: EdgeRule = ({ edge, keys, receivers }, edgeName) => {
  const grouping = edge.groupingDefinition;
  if (!grouping.keyed || grouping.maxTasksPerKey === undefined) return undefined;
  // A truncated key is skipped, because its hash differs from that of the full key.
  const untruncatedKeys = keys.filter(({ key }) => !key.some((text) => text?.endsWith("…")));
  const { types, hasNoNamedFields } = getKeySchema(edge);
  const getTaskId = (index: number) => receivers[index]!.id;
  return {
    claim: messages.keysReachCandidates({
      edge: edgeName,
      candidateCount: grouping.maxTasksPerKey,
      keyCount: untruncatedKeys.length,
    }),
    violation: findFirstViolation(untruncatedKeys, ({ key, counts }) => {
      const routingKey = { values: parseKey(key, types), types, hasNoNamedFields };
      const candidates = getCandidateTasks(grouping, routingKey, receivers.length);
      const unexpectedIndex = counts.findIndex((count, index) => count > 0 && !candidates.includes(index));
      return (
        unexpectedIndex >= 0 &&
        messages.keyMisrouted({
          key: JSON.stringify(key),
          task: getTaskId(unexpectedIndex),
          predictedTasks: { anyOf: candidates.map(getTaskId) },
        })
      );
    }),
  };
};

function checkSentCounts(
  { sentCounts, senders }: EdgeTraffic,
  claim: Message,
  isValid: (counts: number[]) => boolean,
): Finding {
  const violation = findFirstViolation(
    sentCounts,
    (counts, index) =>
      !isValid(counts) && messages.unexpectedSentCounts({ task: senders[index]!.id, counts: { sequence: counts } }),
  );
  return { claim, violation };
}

const checkSingleTask: EdgeRule = (traffic, edge) =>
  traffic.edge.groupingDefinition.isSingleTask
    ? checkSentCounts(traffic, messages.onlyLowestTaskReceives({ edge }), (counts) => sumValues(counts) === counts[0])
    : undefined;

const checkBroadcast: EdgeRule = (traffic, edge) =>
  traffic.edge.groupingDefinition.isBroadcast
    ? checkSentCounts(traffic, messages.everyTaskReceives({ edge }), (counts) => new Set(counts).size === 1)
    : undefined;

/** Checks that every emit was delivered. Emits are not counted per stream, so the sender must have only one stream. */
const checkDelivery: EdgeRule = ({ edge, sentCounts, senders, receivers }, edgeName) => {
  const { routesBy, isBroadcast } = edge.groupingDefinition;
  if (edge.from!.streams!.length > 1 || routesBy === "sender" || routesBy === "code") return undefined;
  const copiesPerTuple = isBroadcast ? receivers.length : 1;
  return {
    claim: messages.deliversEveryTuple({ edge: edgeName }),
    violation: findFirstViolation(senders, ({ id: task, emitted: emittedCount }, index) => {
      const receivedCount = sumValues(sentCounts[index]!);
      return (
        receivedCount !== emittedCount * copiesPerTuple &&
        messages.deliveryMismatch({ task, emittedCount, receivedCount })
      );
    }),
  };
};

const EDGE_RULES = [checkKeyRouting, ...SHUFFLE_RULES, checkSingleTask, checkBroadcast, checkDelivery];

/** Checks the invariants of an edge that hold for any tuple order and any random routing. */
export function checkEdgeRules(traffic: EdgeTraffic): Finding[] {
  return EDGE_RULES.flatMap((checkRule) => checkRule(traffic, formatEdgeName(traffic.edge.source)) ?? []);
}
