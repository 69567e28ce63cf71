import type { ANALYSIS_QUERIES } from "@tuplescope/analysis";
import type { Message } from "@tuplescope/core";
import type { DETAIL_QUERIES, Feed, KeyText, RunCounts, StepRecord } from "@tuplescope/metrics";
import type { Design } from "@tuplescope/topology";
import type { Query, Speed } from "./requests";
import type { WatchStatus } from "./watch";

export const SNAPSHOT_INTERVAL_MS = 100;

/** Maximum step count at which stepping back is available, because it replays the run from the start. */
export const MAX_STEP_BACK_STEPS = 1_000_000;

/** All counts are cumulative, so a client that drops snapshots needs only the latest one. */
export interface Snapshot extends RunCounts {
  status: "running" | "paused" | "ended";
  speed: Speed;
  /** Omitted for the built-in engine. On Storm and under a probe, times are wall-clock times. */
  engine?: "storm" | "probe";
  /** Set by `tuplescope watch`. */
  watch?: WatchStatus;
  followKey?: KeyText;
  /** Describes an operation in progress during which the counts do not change, such as a replay. */
  notice?: Message;
  /** The result of the last single step. Cleared when the run advances. */
  step?: StepRecord;
  /** The tuples that the canvas animates. A client that drops snapshots shows a smaller sample. */
  feed: Feed;
}

/** The queries that only a watched topology answers. */
interface WatchQueries {
  /** Returns the measured model. */
  model(): Design;
}

export type QueryResult<QueryType extends Query> = ReturnType<
  (typeof DETAIL_QUERIES & typeof ANALYSIS_QUERIES & WatchQueries)[QueryType["type"]]
>;

export interface Responses {
  start: { runId: string };
  attach: { design: Design; snapshot: Snapshot | undefined };
  command: null;
  query: unknown;
  stop: null;
}

export interface ServerEvents {
  snapshot(runId: string, snapshot: Snapshot): void;
  /** Emitted when a run ceases to exist, unless this client stopped it. */
  lost(runId: string, cause: Message): void;
}
