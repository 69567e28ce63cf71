import { type Message, sumValues } from "@tuplescope/core";
import type { TaskReport } from "@tuplescope/metrics";
import { getSettings } from "@tuplescope/topology";
import type { EdgeRule, EdgeTraffic } from "./finding";
import { messages } from "./messages";

/** LoadAwareShuffleGrouping leaves the sender's worker above this mean load. */
const SCOPE_WIDENING_LOAD = 0.8;
/** LoadAwareShuffleGrouping lowers the weight of a task whose load exceeds the lowest by more than this. */
const LOAD_TOLERANCE = 0.05;
/** A random outcome counts as a violation only if a correct grouping gives it with a lower probability than this. */
const MAX_FALSE_POSITIVE_PROBABILITY = 1e-9;

const isFirstTask = ({ id, executor }: TaskReport) => id === executor[0];

/** Sums the rows of `sentCounts` over the senders that have the same `getGroupKey`. */
function sumCountsByGroup({ senders, receivers, sentCounts }: EdgeTraffic, getGroupKey: (task: TaskReport) => number) {
  const groups = Map.groupBy(senders.keys(), (index) => getGroupKey(senders[index]!));
  return [...groups.values()].map((indexes) => ({
    firstTask: senders[indexes[0]!]!,
    counts: receivers.map((_, column) => sumValues(indexes.map((index) => sentCounts[index]![column]!))),
  }));
}

/** The tasks of an executor share one grouper. */
const sumCountsByExecutor = (traffic: EdgeTraffic) => sumCountsByGroup(traffic, ({ executor }) => executor[0]);

function isLoadAware({ edge, design }: EdgeTraffic): boolean {
  return !!edge.groupingDefinition.isRoundRobin && getSettings(design).loadAwareShuffle;
}

/** Returns an upper bound on the queue length of `task`'s executor: all that the executor received in the run. */
function countQueueEntries({ receivers }: EdgeTraffic, task: TaskReport): number {
  const executorTasks = receivers.filter(({ executor }) => executor[0] === task.executor[0]);
  return sumValues(executorTasks.map(({ executed, ticks = 0 }) => executed + ticks));
}

/** Storm reports a load only for an executor's first task, and reads its other tasks as fully loaded. */
function mayWidenScope(localTasks: TaskReport[], getMaxLoad: (task: TaskReport) => number): boolean {
  const loads = localTasks.map((task) => (isFirstTask(task) ? Math.min(1, getMaxLoad(task)) : 1));
  return sumValues(loads) >= SCOPE_WIDENING_LOAD * localTasks.length;
}

/** Returns the Chernoff bound on the probability of at most `count` successes in `trialCount` trials. */
function boundLowerTail(count: number, trialCount: number, probability: number): number {
  const share = count / trialCount;
  if (!(share < probability)) return 1;
  const getTerm = (observed: number, expected: number) => (observed > 0 ? observed * Math.log(observed / expected) : 0);
  return Math.exp(-trialCount * (getTerm(share, probability) + getTerm(1 - share, 1 - probability)));
}

const checkExecutorDistribution: EdgeRule = (traffic, edgeName) => {
  const { edge, receivers } = traffic;
  const { prefersLocal = false, isRoundRobin } = edge.groupingDefinition;
  const isBalanced = !!isRoundRobin && !isLoadAware(traffic);
  if (!prefersLocal && !isBalanced) return undefined;
  const createLocalClaim = isBalanced ? messages.executorsBalanceLocally : messages.executorsPreferLocal;
  const violations = sumCountsByExecutor(traffic).map(({ firstTask: { id: task, worker }, counts }) => {
    const localCounts = counts.filter((_, index) => prefersLocal && receivers[index]!.worker === worker);
    const targetCounts = localCounts.length > 0 ? localCounts : counts;
    if (sumValues(targetCounts) < sumValues(counts)) return messages.sentToOtherWorker({ task });
    const isUneven = isBalanced && Math.max(...targetCounts) - Math.min(...targetCounts) > 1;
    return isUneven ? messages.distributedUnevenly({ task, counts: { sequence: targetCounts } }) : undefined;
  });
  return {
    claim: (prefersLocal ? createLocalClaim : messages.executorsBalance)({ edge: edgeName }),
    violation: violations.find(Boolean),
  };
};

/** Checks that a load-aware shuffle does not route by key: a key that recurs must reach more than one task. */
const checkKeyIndependence: EdgeRule = (traffic, edge) => {
  if (!isLoadAware(traffic)) return undefined;
  const { keys } = traffic;
  const maxShares = sumCountsByExecutor(traffic).map(({ counts }) => Math.max(...counts) / (sumValues(counts) || 1));
  const repeatCount = sumValues(keys.map(({ counts }) => Math.max(0, sumValues(counts) - 1)));
  if (!(Math.max(...maxShares) ** repeatCount < MAX_FALSE_POSITIVE_PROBABILITY)) return undefined;
  const isKeySplit = keys.some(({ counts }) => counts.filter(Boolean).length > 1);
  return {
    claim: messages.routingIgnoresKey({ edge }),
    violation: isKeySplit ? undefined : messages.routedByKey({ keyCount: keys.length }),
  };
};

/** Checks that a load-aware shuffle stays in the sender's worker, where no queue was long enough to widen its scope. */
const checkLoadAwareScope: EdgeRule = (traffic, edge) => {
  if (!isLoadAware(traffic) || traffic.edge.groupingDefinition.prefersLocal) return undefined;
  const { receivers, design } = traffic;
  const getMaxLoad = (task: TaskReport) => countQueueEntries(traffic, task) / getSettings(design).queueSize;
  const localSenders = sumCountsByExecutor(traffic).filter(({ firstTask }) => {
    const localTasks = receivers.filter(({ worker }) => worker === firstTask.worker);
    return localTasks.length < receivers.length && !mayWidenScope(localTasks, getMaxLoad);
  });
  if (localSenders.length === 0) return undefined;
  const remoteSender = localSenders.find(({ firstTask, counts }) =>
    counts.some((count, index) => count > 0 && receivers[index]!.worker !== firstTask.worker),
  );
  return {
    claim: messages.staysLocalUntilLoaded({ edge }),
    violation: remoteSender && messages.sentToOtherWorker({ task: remoteSender.firstTask.id }),
  };
};

/** Checks that the local executors shared the tuples that were sent before any load could exceed `LOAD_TOLERANCE`. */
const checkLoadAwareBalance: EdgeRule = (traffic, edge) => {
  if (!isLoadAware(traffic)) return undefined;
  const { receivers, design } = traffic;
  let isChecked = false;
  let violation: Message | undefined;
  for (const { firstTask, counts } of sumCountsByGroup(traffic, ({ worker }) => worker)) {
    const localTasks = receivers.filter(({ worker }) => worker === firstTask.worker);
    if (localTasks.length < 2) continue;
    const getCount = (task: TaskReport) => counts[receivers.indexOf(task)]!;
    const countOtherEntries = (task: TaskReport) =>
      countQueueEntries(traffic, task) -
      sumValues(localTasks.filter(({ executor }) => executor[0] === task.id).map(getCount));
    const firstTasks = localTasks.filter(isFirstTask);
    const trialCount = Math.min(
      sumValues(counts),
      Math.floor(LOAD_TOLERANCE * getSettings(design).queueSize) - Math.max(...firstTasks.map(countOtherEntries)),
    );
    const probability = 1 / (mayWidenScope(localTasks, () => LOAD_TOLERANCE) ? receivers : localTasks).length;
    const isTooLow = (count: number) =>
      trialCount > 0 && boundLowerTail(count, trialCount, probability) < MAX_FALSE_POSITIVE_PROBABILITY;
    isChecked ||= isTooLow(0);
    if (firstTasks.map(getCount).some(isTooLow))
      violation ??= messages.workerDistributedUnevenly({ task: firstTask.id, counts: { sequence: counts } });
  }
  return isChecked ? { claim: messages.sharesUntilLoaded({ edge }), violation } : undefined;
};

export const SHUFFLE_RULES = [
  checkExecutorDistribution,
  checkKeyIndependence,
  checkLoadAwareScope,
  checkLoadAwareBalance,
];
