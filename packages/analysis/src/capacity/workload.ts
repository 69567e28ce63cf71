import type { Message } from "@tuplescope/core";
import type { KeyText, Termination } from "@tuplescope/metrics";

export interface HotKey {
  key: KeyText;
  /** The key's share of the cost of all tuples. */
  share: number;
}

/** The heaviest keys of an edge or a topic. The other keys are taken to be spread evenly. */
export interface KeyDistribution {
  /** The number from which the grouping or the partitioner derives each key's targets. */
  hashes: number[];
  /** Each key's share of the cost of all tuples, in descending order. */
  shares: number[];
}

export interface EdgeWorkload {
  /** The index in `Design.edges`. */
  index: number;
  /** The tuples emitted on the edge. One that is sent to several tasks counts once. */
  tupleCount: number;
  /** The tuples that each of the subscriber's tasks was sent. */
  taskCounts: number[];
  /** True if the subscriber had several tasks, and each was sent everything that the sender emitted. */
  reachesAllTasks: boolean;
  /** The share of the sent tuples that left their worker. */
  remoteShare: number;
  /** The mean cost of a tuple to the subscriber, and the part of it that needs a core. */
  costMs: number;
  cpuMs: number;
  /** Set for a keyed grouping. */
  keys?: KeyDistribution | undefined;
  /** The heaviest key, if the grouping confines it to a few tasks. */
  hotKey?: HotKey | undefined;
  /** The heaviest key of the subscriber's `concurrencyPerKey`. */
  limitedKey?: HotKey | undefined;
}

export interface ComponentWorkload {
  id: string;
  /** The tuples that a bolt executed, or that a spout emitted, excluding replays. */
  tupleCount: number;
  replayCount: number;
  /** True for a spout whose tuples an acker tracks. */
  isTracked: boolean;
  /** True if the bolt has state, or is a script. */
  isStateful: boolean;
  /** The time of the busiest executor on tuples, which includes waiting for a core, and its tuple count. */
  busiestExecutor: { busyMs: number; tupleCount: number };
  topic?: { partitionCounts: number[]; keys?: KeyDistribution; hotKey?: HotKey | undefined } | undefined;
  /** The time from a spout's emit until the last resulting tuple is done. */
  latency?: { medianMs: number; p99Ms: number } | undefined;
}

/** What the tuples of one run cost, and how their keys are distributed. It is JSON, and applies to any parallelism. */
export interface Workload {
  components: ComponentWorkload[];
  edges: EdgeWorkload[];
  timedOutCount: number;
  termination: Termination | undefined;
  warnings: Message[];
}
