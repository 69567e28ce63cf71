import type { State } from "@tuplescope/components";
import type { Message, ReadonlySparseCounts } from "@tuplescope/core";
import type {
  Assignment,
  ParallelismOverrides,
  ResolvedComponent,
  ResolvedEdge,
  Slowdown,
  Topology,
} from "@tuplescope/topology";
import type { ConsoleMetrics, LogLine } from "./console";
import type { FeedMetrics, RoutedTuple } from "./feed";
import type { InputRecording, KeyMetrics } from "./key-metrics";
import type { Observation } from "./observation";
import type { AckerMetrics, CapacityWindow, LatencyMetrics, WorkerMetrics } from "./resources";
import type { Termination } from "./termination";
import type { HopRecord, Trace } from "./traces";
import type { EdgeWork } from "./work";

/** The queries on a run. `evidence`, `outcome`, `summary`, `workload` and the sweeps belong to the analysis package. */
export const METRICS_QUERY_TYPES = [
  "keys",
  "senders",
  "stream",
  "task",
  "results",
  "traces",
  "trace",
  "log",
  "console",
  "report",
  "statePage",
  "history",
  "evidence",
  "outcome",
  "summary",
  "sweep",
  "workload",
  "partitionSweep",
] as const;

export type MetricsQueryType = (typeof METRICS_QUERY_TYPES)[number];

/**
 * The read-only interface to a run, whichever source executes it. It is a view over the source's own objects: values
 * change as the run advances, so a reader copies what it retains. Counters are cumulative, and times are microseconds
 * on the run's clock, which is virtual in the built-in engine.
 */
export interface RunMetrics {
  readonly topology: Topology;
  /** The current assignment, which a rebalance replaces. */
  readonly assignment: Assignment;
  readonly parallelismOverrides: ParallelismOverrides;
  /** The queries for which the source has data. */
  readonly supportedQueries: ReadonlySet<MetricsQueryType>;

  /** Keyed by component id, in the order of `topology.components`. Excludes system components. */
  readonly components: ReadonlyMap<string, ComponentMetrics>;
  /** Keyed by the index in `Design.edges`. Excludes replaced edges. */
  readonly edges: ReadonlyMap<number, EdgeMetrics>;
  /** Indexed by worker. Set if executors compete for the design's `workerCores`. */
  readonly workers?: readonly WorkerMetrics[] | undefined;
  /** In task id order. Set if the ackers' messages take time. */
  readonly ackers?: readonly AckerMetrics[] | undefined;
  /** The slowdowns that are in force. Omitted by a source that applies none of the design's timing settings. */
  readonly slowdowns?: readonly Slowdown[] | undefined;
  /** Number of slowdowns that have been applied, including those that ended another. */
  readonly slowdownCount?: number;

  readonly nowUs: number;
  /** Number of steps in which a task emitted or executed a tuple. */
  readonly handledCount: number;
  /** The time of the pending rebalance. Spouts are deactivated until then. */
  readonly rebalanceAtUs?: number | undefined;
  /** Set when any executors are deadlocked, even if others are still running. */
  readonly deadlock?: Message | undefined;
  readonly termination: Termination | undefined;
  /** True if a spout task was stopped by its quota or by a full `recording`, possibly before the end of its input. */
  readonly isInputTruncated?: boolean;

  readonly log: LogMetrics;
  readonly console: ConsoleMetrics;
  readonly recentTuples: RecentTupleMetrics;
  readonly feed: FeedMetrics;
  /** The retained tuple trees, oldest first. Omitted by a source that does not trace. */
  readonly traces?: readonly Trace[];
  readonly recording?: InputRecording | undefined;
  /** Set by a probe in the user's own topology. */
  readonly observation?: Observation;
}

export interface ComponentMetrics {
  readonly component: ResolvedComponent;
  readonly isSpout: boolean;
  /** In task id order. */
  readonly tasks: readonly TaskMetrics[];
  /** In task id order. Each task belongs to exactly one executor. */
  readonly executors: readonly ExecutorMetrics[];
  readonly inputs: readonly EdgeMetrics[];
  /** Set for a spout with a rate, by a source that controls its pace. */
  readonly pacing?: SpoutPacing | undefined;
  /** Set for a spout with a topic. */
  readonly topic?: TopicMetrics | undefined;
  /**
   * Spouts only: the complete latencies of the acked trees. Without acking, a source may measure the time from each
   * emit to the execution of the last tuple that it caused.
   */
  readonly latencies?: LatencyMetrics | undefined;
  readonly timedOutTrees?: TimedOutTrees;
  /** Collected only in trials, for the components whose output a comparison reads. */
  readonly outputDigest?: OutputDigest | undefined;
}

export interface TopicMetrics {
  readonly partitions: readonly PartitionMetrics[];
  /** The record keys. A row's `hash` is Kafka's, and its `counts` are by partition. */
  readonly keyCounts?: KeyMetrics & { getHashCounts(): { hashes: number[]; counts: number[] } };
}

export interface PartitionMetrics {
  /** Number of records produced. */
  readonly endOffset: number;
  /** Number of records that the spout task has yet to emit. After a restart it includes the uncommitted ones. */
  readonly lag: number;
  /** The highest `lag` so far. */
  readonly maxLag: number;
  readonly committedOffset: number;
}

export const EMPTY_PARTITION: PartitionMetrics = { endOffset: 0, lag: 0, maxLag: 0, committedOffset: 0 };

export interface SpoutPacing {
  /** The time by which the emits have been later than the rate allows, averaged over the spout's tasks. With a topic, the wait of the latest record. */
  readonly lagUs: number;
  readonly lastEmitUs: number;
}

/** The timed-out tuple trees that are attributed to one bolt. A tree is attributed to at most one bolt. */
export interface TimedOutTrees {
  /** Number of trees that had a tuple in the bolt's receive queues when they timed out. */
  readonly queuedCount: number;
  /** Sum of the ages of those trees when they timed out. */
  readonly queueWaitUs: number;
  /** Number of trees with no queued tuple, of which the bolt had executed a tuple without acking it. */
  readonly heldCount: number;
}

/** A summary of a collection that is independent of the order of its items. */
export interface MultisetDigest {
  readonly count: number;
  readonly checksum: number;
}

/** What all tasks of a component have emitted and logged. */
export interface OutputDigest {
  /** The emitted tuples, indexed by stream. */
  readonly streams: readonly MultisetDigest[];
  readonly log: MultisetDigest;
  /** The sum of the absolute values of the emitted doubles, which bounds the rounding error of a running sum. */
  readonly doubleMagnitude: number;
}

export interface TaskMetrics {
  readonly id: number;
  /** The index in `ComponentMetrics.tasks`. */
  readonly index: number;
  readonly executed: number;
  readonly emitted: number;
  readonly transferred: number;
  /** Tuple trees for a spout, and input tuples for a bolt. The same applies to `failed`. */
  readonly acked: number;
  readonly failed: number;
  readonly timedOut: number;
  readonly replayed: number;
  /** Sum of the complete latencies of the acked tuple trees. */
  readonly latencyUs: number;
  /** The part of the task's load that fell in the last minute. Omitted by a source that has no history. */
  readonly lastMinuteLoad?: number;
  readonly ticks: number;
  /** Includes waiting for a core. With a `concurrency`, it is divided by the number of threads of the task's executor. */
  readonly busyUs: number;
  /** The sum of the durations that the task's tuples and ticks would have had on cores of their own. */
  readonly workUs?: number;
  /** Number of tuples sent to the task that a restart of its own or the sender's worker discarded. */
  readonly lost: number;
  readonly restarts: number;
  /** True if a restart discarded the state of a bolt that had executed tuples. */
  readonly hasLostState?: boolean;
  /** True if the task has state that `getState` can return. Unlike `getState`, it runs none of the task's code. */
  readonly isStateful: boolean;
  /** Returns the `limit` largest state entries, or all entries if `limit` is undefined. */
  getState(limit?: number): State | undefined;
  /** Returns `getState().entries.slice(start, end)` if the task can do so without building all entries. */
  getStateRange?(start: number, end: number): State["entries"] | undefined;
}

export interface ExecutorMetrics {
  readonly tasks: readonly TaskMetrics[];
  readonly worker: number;
  /** Exceeds the queue size setting by the tuples that blocked senders hold. */
  readonly queueLength: number;
  /** Number of tuples on its tasks' own threads, which `queueLength` excludes. Set for a `concurrency` above 1. */
  readonly inProgressCount?: number | undefined;
  /** The time for which any tuple has waited for a thread or for its key. Set with `inProgressCount`. */
  readonly backlogUs?: number | undefined;
  /** If omitted, capacity is measured over the whole run. */
  readonly capacityWindow?: CapacityWindow;
  /** Number of pending tuple trees. Always 0 for a bolt. */
  readonly pending: number;
  /** True while a full downstream queue blocks this executor. */
  readonly isBlocked: boolean;
  /** True while this executor's full queue blocks a sender. */
  readonly isFull: boolean;
  /** The last time at which the executor was seen blocked, or -Infinity. */
  readonly lastBlockedUs: number;
  /** The last time at which the executor's queue was seen full, or -Infinity. */
  readonly lastFullUs: number;
  /** Returns the oldest `limit` tuples in the receive queue. Omitted by a source that cannot read its queues. */
  peekQueue?(limit: number): RoutedTuple[];
}

export interface EdgeMetrics {
  readonly edge: ResolvedEdge;
  readonly transferred: number;
  /** The subset of `transferred` that crossed a worker boundary. */
  readonly betweenWorkers: number;
  /** Row-major matrix of tuple counts, with a row per sending task and a column per receiving task. */
  readonly sentCounts: ReadonlySparseCounts;
  /** Collected only in trials. */
  readonly work?: EdgeWork | undefined;
  readonly keyCounts: KeyMetrics;
}

export interface Restart {
  timeMs: number;
  /** The time after `timeMs` for which the workers are down. */
  downtimeMs: number;
  cause: "rebalance" | "killWorker";
  /** Indexes of the restarted workers. A rebalance may restart only some workers, or none. */
  workers: number[];
}

export interface LogMetrics {
  readonly restarts: readonly Restart[];
  /** Number of lines logged, including those no longer retained. */
  readonly lineCount: number;
  /** Returns the retained lines, oldest first. */
  getLines(): LogLine[];
}

/** A sample of the latest tuples. Both methods return the oldest first. */
export interface RecentTupleMetrics {
  getInputs(taskId: number): HopRecord[];
  getEmits(componentId: string, streamIndex: number): HopRecord[];
}
