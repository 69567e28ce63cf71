import { sumValues } from "@tuplescope/core";
import {
  type ComponentMetrics,
  type EdgeMetrics,
  type KeyText,
  type RunMetrics,
  type TimedOutTrees,
  type UnstableHash,
  US_PER_MS,
} from "@tuplescope/metrics";
import { type ParallelismOverrides, writesScriptLog } from "@tuplescope/topology";
import { measureWorkload } from "../capacity/measure-workload";
import type { Workload } from "../capacity/workload";
import { findReachableComponents, hasScriptState } from "../keyed-state";
import { getKeyFieldNames, isKeyed } from "../routing";
import { readStateEntries } from "../task-state";
import { mergeTopKeys } from "../top-keys";
import { collectExecutorStatistics, type ExecutorStatistics, getBusyUs } from "./executor-statistics";
import { collectHotTaskStatistics, type HotTaskStatistics } from "./hot-task-statistics";
import { findSplitEntry, type SplitStateEntry } from "./split-state";
import { collectTopicStatistics, type TopicStatistics } from "./topic-statistics";

/** Keys read per input edge. A key that ranks high over all inputs may rank low on one input. */
const TOP_KEY_LIMIT = 50;
const KEY_SAMPLE_SIZE = 500;
/** The real time of a script's step, relative to that of a built-in component. */
const SCRIPT_STEP_WEIGHT = 10;
/** Reading a script's variables or the workload is slow, and only a bolt that may need more executors requires it. */
const MIN_BUSY_CAPACITY = 0.5;
/** A live run needs only to know whether a script has collections. `ended` covers the sample of a trial. */
const COLLECTION_SIZE_LIMITS = { live: 50, ended: 20_000 };

/** The keys of all inputs of a bolt. */
export interface KeyStatistics {
  /** In descending order of `count`. */
  topKeys: { key: KeyText; hash: number; count: number }[];
  /** True if `topKeys` lists every key. */
  isComplete: boolean;
  /** A lower bound on the number of distinct keys. */
  minKeyCount: number;
}

/** Totals over the spouts that are upstream of a bolt. */
export interface InputStatistics {
  /** The time that the slowest spout needs for what it has emitted, excluding replays, without backpressure. */
  durationMs: number;
  /** True if every spout has a rate. */
  isRateLimited: boolean;
  /** Excludes replays. */
  tupleCount: number;
  replayCount: number;
  spouts: { id: string; taskCount: number }[];
}

/** The statistics of one bolt that the advice rules read. */
export interface BoltStatistics {
  id: string;
  /** Tuples executed by each task. */
  loads: number[];
  /** The time for which each task was busy. */
  busyMs: number[];
  firstTaskId: number;
  hotTask?: HotTaskStatistics | undefined;
  /** Of the first input that routes by a key with such a hash. */
  unstableHash?: UnstableHash | undefined;
  /** The idle tasks in workers where no sender has emitted a tuple. */
  remoteIdleTaskCount: number;
  /** Tuples sent to the bolt, including queued tuples. */
  receivedCount: number;
  failedCount: number;
  /** True if the bolt has state, or is a script. */
  isStateful: boolean;
  /** For a busy script, the size of each object, array, Map or Set in one task, up to `COLLECTION_SIZE_LIMITS`. */
  collectionSizes?: number[] | undefined;
  /** Set if all groupings are keyed, or if the bolt has one task and each input's key is its state key. */
  keys?: KeyStatistics | undefined;
  /** A state entry that several tasks hold. Detected only where the groupings allow a split. */
  split?: SplitStateEntry | undefined;
  executorCount: number;
  /** The executor with the most work since the last rebalance. */
  busiestExecutor: ExecutorStatistics;
  /** The mean of the executors' `capacity`. */
  meanCapacity: number;
  timedOutTrees: TimedOutTrees;
  input: InputStatistics;
}

export interface SpoutLoads {
  id: string;
  /** Tuples emitted by each task. */
  loads: number[];
  firstTaskId: number;
}

export interface RunStatistics {
  timeMs: number;
  parallelismOverrides: ParallelismOverrides;
  timedOutCount: number;
  /** The engine steps that one spout tuple causes, weighted by their real time. It sizes the sample of a trial. */
  stepsPerSpoutTuple: number;
  bolts: BoltStatistics[];
  topics: TopicStatistics[];
  /** Set if a bolt of a design is busy enough that it may need more executors. */
  workload?: Workload | undefined;
  spoutLoads: SpoutLoads[];
}

function collectKeyStatistics({ inputs, tasks }: ComponentMetrics): KeyStatistics | undefined {
  const hasRelevantKey = ({ edge }: EdgeMetrics) =>
    isKeyed(edge) || (tasks.length === 1 && String(getKeyFieldNames(edge)) === String(edge.stateKeyFields));
  if (!inputs.every(hasRelevantKey)) return undefined;
  // Keys of different types may have the same text and different hashes.
  if (new Set(inputs.map(({ edge }) => edge.key.map(({ type }) => type).join())).size !== 1) return undefined;

  // The larger sample is needed only to choose a better task count, which requires an idle task.
  const limit = tasks.some(({ executed }) => executed === 0) ? Math.max(KEY_SAMPLE_SIZE, tasks.length) : TOP_KEY_LIMIT;
  const topKeys = mergeTopKeys(inputs, limit);
  if (topKeys.length === 0) return undefined;
  return {
    topKeys: topKeys.map(({ key, hash, count }) => ({ key, hash, count })),
    isComplete: inputs.every(
      ({ keyCounts }) => (keyCounts.hasEveryKey ?? keyCounts.evictionThreshold === 0) && keyCounts.size <= limit,
    ),
    minKeyCount: Math.max(topKeys.length, ...inputs.map(({ keyCounts }) => keyCounts.size)),
  };
}

function sumTaskCounters(components: ComponentMetrics[], counter: "emitted" | "replayed" | "timedOut" | "failed") {
  return sumValues(components.flatMap(({ tasks }) => tasks.map((task) => task[counter])));
}

function countReceivedTuples({ inputs }: ComponentMetrics): number {
  return sumValues(inputs.map(({ transferred }) => transferred));
}

function collectSpoutStatistics(spout: ComponentMetrics) {
  const { component, executors, tasks } = spout;
  const { rate } = component.source;
  const [emittedCount, replayCount] = [sumTaskCounters([spout], "emitted"), sumTaskCounters([spout], "replayed")];
  const tupleCount = emittedCount - replayCount;
  const busyMs = ((Math.max(...executors.map(getBusyUs)) / US_PER_MS) * tupleCount) / Math.max(1, emittedCount);
  return {
    durationMs: Math.max(busyMs, rate === undefined ? 0 : (1000 * tupleCount) / rate),
    isRateLimited: rate !== undefined,
    tupleCount,
    replayCount,
    spouts: [{ id: component.id, taskCount: tasks.length }],
    reachableComponents: findReachableComponents([component]),
  };
}

function combineInputStatistics(spouts: InputStatistics[]): InputStatistics {
  return {
    durationMs: Math.max(0, ...spouts.map(({ durationMs }) => durationMs)),
    isRateLimited: spouts.every(({ isRateLimited }) => isRateLimited),
    tupleCount: sumValues(spouts.map(({ tupleCount }) => tupleCount)),
    replayCount: sumValues(spouts.map(({ replayCount }) => replayCount)),
    spouts: spouts.flatMap((input) => input.spouts),
  };
}

function readCollectionSizes({ component, tasks }: ComponentMetrics, { capacity }: ExecutorStatistics, limit: number) {
  if (!hasScriptState(component) || capacity < MIN_BUSY_CAPACITY) return undefined;
  const activeTask = tasks.find(({ executed }) => executed > 0) ?? tasks[0]!;
  const entries = readStateEntries(activeTask, limit);
  // The sandbox returns this placeholder name for a state that exceeds its size limit.
  if (entries.some(([name]) => name === "…")) return undefined;
  return entries.flatMap(([, value]) => (typeof value === "object" && value !== null ? Object.keys(value).length : []));
}

function countRemoteIdleTasks({ inputs, executors }: ComponentMetrics, components: RunMetrics["components"]): number {
  const senders = inputs.flatMap(({ edge }) => components.get(edge.source.from)!.executors);
  const sendingWorkers = new Set(
    senders.filter(({ tasks }) => tasks.some(({ emitted }) => emitted > 0)).map(({ worker }) => worker),
  );
  return executors
    .filter(({ worker, queueLength }) => queueLength === 0 && !sendingWorkers.has(worker))
    .flatMap(({ tasks }) => tasks.filter(({ executed }) => executed === 0)).length;
}

/** True if some tasks were never recorded, so that they only seem to emit nothing. */
const hasUnknownSenders = ({ observation }: RunMetrics) => !!observation?.gaps.some(({ cause }) => cause === "missing");

function collectBoltStatistics(bolt: ComponentMetrics, input: InputStatistics, metrics: RunMetrics): BoltStatistics {
  const { termination, components } = metrics;
  const executors = collectExecutorStatistics(bolt, metrics);
  return {
    id: bolt.component.id,
    loads: bolt.tasks.map(({ executed }) => executed),
    busyMs: bolt.tasks.map(({ busyUs }) => busyUs / US_PER_MS),
    firstTaskId: bolt.tasks[0]!.id,
    hotTask: hasUnknownSenders(metrics) ? undefined : collectHotTaskStatistics(bolt, components),
    unstableHash: bolt.inputs.find(({ edge, keyCounts }) => isKeyed(edge) && keyCounts.unstableHash)?.keyCounts
      .unstableHash,
    remoteIdleTaskCount: hasUnknownSenders(metrics) ? 0 : countRemoteIdleTasks(bolt, components),
    receivedCount: countReceivedTuples(bolt),
    failedCount: sumTaskCounters([bolt], "failed"),
    isStateful: bolt.tasks.some(({ isStateful }) => isStateful),
    collectionSizes: readCollectionSizes(bolt, executors[0]!, COLLECTION_SIZE_LIMITS[termination ? "ended" : "live"]),
    keys: collectKeyStatistics(bolt),
    split: findSplitEntry(bolt),
    executorCount: executors.length,
    busiestExecutor: executors[0]!,
    meanCapacity: sumValues(executors.map(({ capacity }) => capacity)) / executors.length,
    timedOutTrees: { queuedCount: 0, queueWaitUs: 0, heldCount: 0, ...bolt.timedOutTrees },
    input,
  };
}

/** Collects the input of the advice rules. `bolts` and `topics` are empty if a simulated run failed. */
export function collectRunStatistics(metrics: RunMetrics): RunStatistics {
  const components = [...metrics.components.values()];
  const spouts = components.filter(({ isSpout }) => isSpout);
  const bolts =
    metrics.termination?.reason === "failed" && !metrics.observation
      ? []
      : components.filter(({ isSpout }) => !isSpout);
  const spoutStats = spouts.map(collectSpoutStatistics);
  const weightedStepCounts = components.map(
    (componentMetrics) =>
      (writesScriptLog(componentMetrics.component) ? SCRIPT_STEP_WEIGHT : 1) *
      (componentMetrics.isSpout
        ? sumTaskCounters([componentMetrics], "emitted")
        : countReceivedTuples(componentMetrics)),
  );
  const boltStats = bolts.map((bolt) => {
    const upstreamSpouts = spoutStats.filter(({ reachableComponents }) => reachableComponents.has(bolt.component));
    return collectBoltStatistics(bolt, combineInputStatistics(upstreamSpouts), metrics);
  });
  const hasBusyBolt = boltStats.some(
    ({ busiestExecutor: { capacity, workMs }, input }) =>
      Math.max(capacity, workMs / input.durationMs) >= MIN_BUSY_CAPACITY,
  );
  return {
    timeMs: metrics.nowUs / US_PER_MS,
    parallelismOverrides: metrics.parallelismOverrides,
    timedOutCount: sumTaskCounters(spouts, "timedOut"),
    stepsPerSpoutTuple: Math.max(1, sumValues(weightedStepCounts) / Math.max(1, sumTaskCounters(spouts, "emitted"))),
    spoutLoads: (hasUnknownSenders(metrics) ? [] : spouts).map(({ component, tasks }) => ({
      id: component.id,
      loads: tasks.map(({ emitted }) => emitted),
      firstTaskId: tasks[0]!.id,
    })),
    topics:
      metrics.termination?.reason === "failed" ? [] : spouts.filter(({ topic }) => topic).map(collectTopicStatistics),
    bolts: boltStats,
    workload: hasBusyBolt && !metrics.observation ? measureWorkload(metrics) : undefined,
  };
}
