import { type Message, sumValues } from "@tuplescope/core";
import { type ExecutorAssignment, getSettings, type ParallelismOverrides, type Settings } from "@tuplescope/topology";
import type { KeyMetrics } from "../model/key-metrics";
import type { KeyText } from "../model/key-text";
import type { Observation } from "../model/observation";
import type {
  ComponentMetrics,
  EdgeMetrics,
  ExecutorMetrics,
  Restart,
  RunMetrics,
  TaskMetrics,
  TopicMetrics,
} from "../model/run-metrics";
import type { Termination } from "../model/termination";
import { US_PER_MS, US_PER_SECOND } from "../model/time";
import { getExecutorCapacity } from "./load";
import { mergeKeyCounts } from "./merge-key-counts";
import { getResourceCounts, getSlowdownFactors, type ResourceCounts } from "./resources";
import { findRunWarnings } from "./warnings";

const KEYS_PER_CELL = 4;

/** Cumulative metrics of one component. Arrays are indexed by task unless documented otherwise. */
export interface ComponentCounts {
  id: string;
  executed: number[];
  emitted: number[];
  transferred: number[];
  acked: number[];
  failed: number[];
  busyMs: number[];
  restarts: number[];
  topKeys: KeyText[][];
  /** The product of each task's slowdown and its worker's. Set while any of them is above 1. */
  slowdownFactors?: number[];
  /** See `TaskMetrics.lastMinuteLoad`. */
  lastMinuteLoads?: number[];
  /** Per executor, the fraction of the time since the last rebalance for which it was busy. */
  executorCapacities: number[];
  /** Queue length per executor. */
  queued: number[];
  /** Tuples in progress per executor. Set for a `concurrency` above 1. */
  inProgress?: number[];
  /** Per executor: "blocked" by a full downstream queue, or a "bottleneck" whose own full queue blocks its senders. */
  backpressure: ("blocked" | "bottleneck" | null)[];
  /** This field and the following ones are totals for the component. */
  pending: number;
  timedOut: number;
  replayed: number;
  /** Sum of the complete latencies of all acked tuple trees. */
  latencyMs: number;
  lost: number;
  /** The capacity of the busiest executor, as in Storm UI. */
  capacity: number;
  /** Set for a spout with a topic. The arrays are indexed by partition. */
  topic?: { endOffsets: number[]; lags: number[] };
}

export interface EdgeCounts {
  transferred: number;
  betweenWorkers: number;
  /** Number of tuples with the followed key, per receiving task. */
  followed?: number[];
}

export interface RunCounts extends ResourceCounts {
  timeMs: number;
  handledCount: number;
  parallelismOverrides: ParallelismOverrides;
  components: ComponentCounts[];
  /** Indexed like `Design.edges`. */
  edges: EdgeCounts[];
  restarts: Restart[];
  rebalanceAtMs?: number;
  /** Set when any executors are deadlocked, even if others are still running. */
  deadlock?: Message;
  termination?: Termination;
  /** What the run lost, and the rates that it did not sustain. Set only with `termination`. */
  warnings?: Message[];
  /** Set by a probe. `executors` is the real assignment, which the design does not determine. */
  observation?: Pick<Observation, "workerAddresses" | "gaps"> & { executors: ExecutorAssignment[] };
}

const topKeysCache = new WeakMap<KeyMetrics, { tupleCount: number; topKeys: [KeyText, number][][] }>();

function getCachedTopKeys({ keyCounts }: EdgeMetrics): [KeyText, number][][] {
  const { tupleCount } = keyCounts;
  if (topKeysCache.get(keyCounts)?.tupleCount !== tupleCount) {
    topKeysCache.set(keyCounts, { tupleCount, topKeys: keyCounts.getTopKeysByTask(KEYS_PER_CELL) });
  }
  return topKeysCache.get(keyCounts)!.topKeys;
}

/** Returns the ack and fail counts of `task`. With zero ackers, Storm reports 0 for both on a bolt. */
export function getAckFailCounts({ acked, failed }: TaskMetrics, isSpout: boolean, { ackers }: Settings) {
  return isSpout || ackers > 0 ? { acked, failed } : { acked: 0, failed: 0 };
}

/** Uses a one-second window, because a sender is briefly unblocked whenever a queue slot becomes free. */
function getBackpressureStatus(executor: ExecutorMetrics, nowUs: number): ComponentCounts["backpressure"][number] {
  if (executor.isBlocked || nowUs - executor.lastBlockedUs < US_PER_SECOND) return "blocked";
  return executor.isFull || nowUs - executor.lastFullUs < US_PER_SECOND ? "bottleneck" : null;
}

function getTopicCounts({ partitions }: TopicMetrics): NonNullable<ComponentCounts["topic"]> {
  return { endOffsets: partitions.map(({ endOffset }) => endOffset), lags: partitions.map(({ lag }) => lag) };
}

function getComponentCounts(
  { component, isSpout, tasks, executors, inputs, topic }: ComponentMetrics,
  run: RunMetrics,
  settings: Settings,
): ComponentCounts {
  const sumTaskMetric = (getMetric: (task: TaskMetrics) => number) => sumValues(tasks.map(getMetric));
  const ackFailCounts = tasks.map((task) => getAckFailCounts(task, isSpout, settings));
  const topKeysByInput = inputs.map(getCachedTopKeys);
  const slowdownFactors = getSlowdownFactors(component.id, executors, run);
  const isActive = run.termination?.reason !== "complete";
  const executorCapacities = executors.map((executor) => getExecutorCapacity(executor, run.nowUs));
  return {
    id: component.id,
    executed: tasks.map((task) => task.executed),
    emitted: tasks.map((task) => task.emitted),
    transferred: tasks.map((task) => task.transferred),
    acked: ackFailCounts.map(({ acked }) => acked),
    failed: ackFailCounts.map(({ failed }) => failed),
    busyMs: tasks.map((task) => task.busyUs / US_PER_MS),
    restarts: tasks.map((task) => task.restarts),
    topKeys: tasks.map(({ index }) =>
      mergeKeyCounts(topKeysByInput.map((topKeys) => topKeys[index]!))
        .slice(0, KEYS_PER_CELL)
        .map(([key]) => key),
    ),
    ...(run.observation && { lastMinuteLoads: tasks.map(({ lastMinuteLoad = 0 }) => lastMinuteLoad) }),
    ...(slowdownFactors && { slowdownFactors }),
    executorCapacities,
    queued: executors.map(({ queueLength }) => Math.min(queueLength, settings.queueSize)),
    ...(executors[0]?.inProgressCount !== undefined && {
      inProgress: executors.map(({ inProgressCount }) => inProgressCount!),
    }),
    backpressure: executors.map((executor) => (isActive ? getBackpressureStatus(executor, run.nowUs) : null)),
    pending: sumValues(executors.map(({ pending }) => pending)),
    timedOut: sumTaskMetric((task) => task.timedOut),
    replayed: sumTaskMetric((task) => task.replayed),
    latencyMs: sumTaskMetric((task) => task.latencyUs) / US_PER_MS,
    lost: sumTaskMetric((task) => task.lost),
    capacity: Math.max(0, ...executorCapacities),
    ...(topic && { topic: getTopicCounts(topic) }),
  };
}

function getEdgeCounts(edge: EdgeMetrics | undefined): EdgeCounts {
  const { transferred = 0, betweenWorkers = 0, keyCounts } = edge ?? {};
  return { transferred, betweenWorkers, ...(keyCounts?.followedCounts && { followed: [...keyCounts.followedCounts] }) };
}

/** Returns a copy of the counters of `run`, as plain JSON. */
export function getRunCounts(run: RunMetrics): RunCounts {
  const { topology, termination, deadlock, rebalanceAtUs, observation } = run;
  const settings = getSettings(topology.design);
  return {
    timeMs: run.nowUs / US_PER_MS,
    handledCount: run.handledCount,
    parallelismOverrides: run.parallelismOverrides,
    components: [...run.components.values()].map((component) => getComponentCounts(component, run, settings)),
    edges: topology.edges.map(({ index }) => getEdgeCounts(run.edges.get(index))),
    restarts: [...run.log.restarts],
    ...getResourceCounts(run),
    ...(rebalanceAtUs !== undefined && { rebalanceAtMs: rebalanceAtUs / US_PER_MS }),
    ...(deadlock && { deadlock }),
    ...(termination && { termination, warnings: findRunWarnings(run) }),
    ...(observation && {
      observation: {
        workerAddresses: observation.workerAddresses,
        gaps: observation.gaps,
        executors: run.assignment.executors,
      },
    }),
  };
}
