import { formatPercent, sumValues } from "@tuplescope/core";
import { hasCustomGrouping } from "@tuplescope/topology";
import { formatKey, truncateList } from "../format";
import type { AdviceKind, Finding, RuleContext } from "./advice";
import { getRoutedKeys, type RoutedKeys } from "./distribution-rules";
import { HOT_TASK_SKEW } from "./hot-task-statistics";
import { describeInputGroupings } from "./input-labels";
import { createEvenShuffleFix, findLocalInputs } from "./locality-rules";
import { adviceMessages } from "./messages";
import type { SpoutLoads } from "./run-statistics";

/** Below this mean load, chance alone can make a task hot. */
const MIN_MEAN_LOAD = 100;
/** A shuffle explains a hot task that gets this share of its tuples from its own worker. */
const MIN_LOCAL_SHARE = 0.8;
/** One key can explain a hot task if it has this many times the tuples of the task's next key. */
const MIN_DOMINANT_KEY_RATIO = 2;
const SLOW_TASK_THRESHOLDS = {
  /** A task's time for each tuple over the median of the others, at which the advice appears and down to which it stays. */
  enterRatio: 2,
  exitRatio: 1.6,
  minTuples: 50,
  /** A task that is busy for less than this share of the run delays nothing, and its timing is mostly noise. */
  minCapacity: 0.1,
};

/** Returns the busiest of `loads` over their mean, or undefined if no task is hot. */
function findHotSkew(loads: readonly number[], isActive: boolean): number | undefined {
  const meanLoad = sumValues(loads) / loads.length;
  const skew = Math.max(...loads) / meanLoad;
  return meanLoad >= MIN_MEAN_LOAD && skew >= HOT_TASK_SKEW[isActive ? "exit" : "enter"] ? skew : undefined;
}

function createFinding(kind: AdviceKind, message: Finding["message"], candidateFixes: Finding["candidateFixes"] = []) {
  return { kind, message, metric: "skew", candidateFixes } satisfies Finding;
}

/** Reports a key whose `hashCode` does not follow from its value, so that equal keys can reach different tasks. */
export function checkUnstableHash({ bolt, boltStats: { unstableHash } }: RuleContext): Finding | undefined {
  if (!unstableHash) return undefined;
  const { javaType, example } = unstableHash;
  const message = example
    ? adviceMessages.differentHashes({ id: bolt.id, javaType, ...example, key: formatKey(example.key) })
    : adviceMessages.identityHash({ id: bolt.id, javaType });
  return { kind: "unstable-hash", message, metric: "results", candidateFixes: [] };
}

/** Names the hot task's heaviest key if the task would not be hot without it, and otherwise all its heavy keys. */
function explainByKeys(
  { topKeys, grouping }: RoutedKeys,
  loads: readonly number[],
  taskIndex: number,
  params: { id: string; taskId: number; skew: number },
): Finding | undefined {
  const taskKeys = topKeys.filter(({ hash }) => grouping.getTaskIndex!(hash, loads.length) === taskIndex);
  const [heaviest, next] = taskKeys;
  if (!heaviest) return undefined;
  const load = loads[taskIndex]!;
  // The keys' counts may be sampled, or include queued tuples.
  const formatShare = (count: number) => formatPercent(Math.min(1, count / load));
  const remainingSkew = ((load - heaviest.count) * loads.length) / (sumValues(loads) - heaviest.count);
  if (remainingSkew < HOT_TASK_SKEW.exit && heaviest.count >= MIN_DOMINANT_KEY_RATIO * (next?.count ?? 0)) {
    const [key, share] = [formatKey(heaviest.key), formatShare(heaviest.count)];
    return createFinding("hot-key", adviceMessages.keyOnHotTask({ ...params, key, share }));
  }
  if (!next) return undefined;
  const keys = truncateList(taskKeys.map(({ key }) => `“${formatKey(key)}”`));
  const share = formatShare(sumValues(taskKeys.map(({ count }) => count)));
  return createFinding("colliding-keys", adviceMessages.keysOnHotTask({ ...params, keys, share }));
}

/** Explains a hot task that no rule about keys or idle tasks has explained. */
export function explainHotTask(context: RuleContext): Finding | undefined {
  const { bolt, boltStats, topology, findActiveAdvice } = context;
  const { loads, hotTask, firstTaskId } = boltStats;
  const kinds = ["hot-key", "colliding-keys", "uneven-source", "local-shuffle", "uneven-routing"] as const;
  const skew = findHotSkew(loads, kinds.some(findActiveAdvice));
  if (!hotTask || !skew) return undefined;
  const params = { id: bolt.id, taskId: firstTaskId + hotTask.taskIndex, skew };

  const keys = getRoutedKeys(context);
  // A key with several hashes does not reach only the task of its first.
  if (keys) return boltStats.unstableHash?.example ? undefined : explainByKeys(keys, loads, hotTask.taskIndex, params);

  const edge = topology.edges[hotTask.edge]!;
  const [senderId, { routesBy }] = [edge.source.from, edge.groupingDefinition];
  if (hasCustomGrouping(edge.source) || routesBy === "sender" || routesBy === "code") {
    const router = routesBy === "sender" ? "direct" : "custom";
    return createFinding("uneven-routing", adviceMessages.unevenRouting({ ...params, senderId, router }));
  }

  const localInputs = findLocalInputs(bolt, topology);
  if (!localInputs.includes(edge) || hotTask.localShare < MIN_LOCAL_SHARE) return undefined;
  const { senderTaskId, senderSkew, worker, localSenderCount, localReceiverCount } = hotTask;
  const localParams = { ...params, senderId, groupings: describeInputGroupings({ ...bolt, inputs: [edge] }) };
  const fixes = [[createEvenShuffleFix(localInputs, topology)]];
  if (senderSkew >= HOT_TASK_SKEW.exit)
    return createFinding(
      "uneven-source",
      adviceMessages.unevenSender({ ...localParams, senderTaskId, senderSkew }),
      fixes,
    );
  return createFinding(
    "local-shuffle",
    adviceMessages.crowdedWorker({ ...localParams, worker, localSenderCount, localReceiverCount }),
    fixes,
  );
}

/** Reports a task that takes much longer for each tuple than the bolt's other tasks, and does not get more of them. */
export function checkSlowTask({ bolt, boltStats, runStats, findActiveAdvice }: RuleContext): Finding | undefined {
  const { loads, busyMs, firstTaskId } = boltStats;
  const { enterRatio, exitRatio, minTuples, minCapacity } = SLOW_TASK_THRESHOLDS;
  const [slowest, ...others] = loads
    .map((load, index) => ({ index, load, costMs: busyMs[index]! / load }))
    .filter(({ load, costMs }) => load >= minTuples && costMs > 0)
    .sort((a, b) => b.costMs - a.costMs);
  const typicalCostMs = others[others.length >> 1]?.costMs;
  if (!slowest || !typicalCostMs) return undefined;
  const capacity = Math.min(1, busyMs[slowest.index]! / runStats.timeMs);
  const isSlow = slowest.costMs >= typicalCostMs * (findActiveAdvice("slow-task") ? exitRatio : enterRatio);
  const hasEvenShare = slowest.load * loads.length < HOT_TASK_SKEW.exit * sumValues(loads);
  if (!isSlow || !hasEvenShare || capacity < minCapacity) return undefined;
  const message = adviceMessages.slowTask({
    id: bolt.id,
    taskId: firstTaskId + slowest.index,
    capacity: formatPercent(capacity),
    costMs: slowest.costMs,
    typicalCostMs,
  });
  return { kind: "slow-task", message, metric: "throughput", candidateFixes: [] };
}

/** Reports a spout of which one task emits much more than the mean. */
export function checkUnevenSpout({ id, loads, firstTaskId }: SpoutLoads, isActive: boolean): Finding | undefined {
  const skew = findHotSkew(loads, isActive);
  const taskId = firstTaskId + loads.indexOf(Math.max(...loads));
  return skew ? createFinding("uneven-source", adviceMessages.unevenSpout({ id, taskId, skew })) : undefined;
}
