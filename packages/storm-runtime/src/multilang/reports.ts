import type { State } from "@tuplescope/components";
import type { Cell, Message } from "@tuplescope/core";
import type { OutputDigest, PartitionMetrics } from "@tuplescope/metrics";

/** A task's cumulative counters. */
export interface TaskCounters {
  executed: number;
  emitted: number;
  /** For a spout, the number of acked tuple trees. */
  acked: number;
  failed: number;
  /** The number of a bolt's inputs, or of a spout's tuple trees, that are neither acked nor failed. */
  unacked: number;
  /** The number of acks and fails of inputs that the bolt had already acked or failed. */
  repeatedSettleCount: number;
  timedOut: number;
  replayed: number;
  latencyMs: number;
  ticks: number;
  /** The number of consecutive `nextTuple` calls that emitted nothing. */
  idlePollCount: number;
  /** Whether the bolt holds work that a tick would release. */
  awaitsTick?: boolean | undefined;
  /** See `TickObserver.mayHoldWork`. */
  mayHoldWork?: boolean | undefined;
  /** Whether the task has received `ignoreTicks`, which precedes termination. */
  ignoresTicks?: boolean;
  /** For a spout with a topic, the task's partitions in ascending order. */
  partitions?: PartitionMetrics[] | undefined;
  /** Why a spout has stopped emitting. Undefined while it can emit. */
  stopReason?: "finished" | "quota" | undefined;
}

export function createTaskCounters(): TaskCounters {
  return {
    executed: 0,
    emitted: 0,
    acked: 0,
    failed: 0,
    unacked: 0,
    repeatedSettleCount: 0,
    timedOut: 0,
    replayed: 0,
    latencyMs: 0,
    ticks: 0,
    idlePollCount: 0,
  };
}

/** Reads the system's monotonic clock, which all processes of a local run share. It orders lines across tasks. */
export function readSystemClockUs(): number {
  return Number(process.hrtime.bigint()) / 1000;
}

export type ReceivedTuple = [sourceTask: number, stream: string, values: Cell[], clockUs: number];
export type LoggedLine = [message: string, clockUs: number];
export type EmittedTuple = [stream: number, values: Cell[]];

export interface Failure {
  message: Message;
  line?: number | undefined;
}

/** The tuples and log lines since a task's previous report. */
export interface ReportBuffer {
  received: ReceivedTuple[];
  emitted: EmittedTuple[];
  log: LoggedLine[];
}

/** A report is taken between tuples, so it is consistent. */
export interface ReportMessage extends ReportBuffer {
  type: "report";
  counters: TaskCounters;
  /** Cumulative. Undefined if the task failed to start. */
  outputDigest?: OutputDigest | undefined;
}

/** A message from a task to the observer of a local run. */
export type TaskMessage =
  | { type: "hello"; secret: string; task: number; component: string }
  | ReportMessage
  | { type: "failed"; failure: Failure }
  | { type: "state"; state: State | null };

export interface FlowControl {
  /** Whether spouts are paused. */
  paused: boolean;
  /** Whether spouts are limited to their `rate`. */
  rateLimited: boolean;
  /** The maximum number of tuples that this spout task may emit, or of records that its topic may get. */
  quota?: number | undefined;
}

export type TaskCommand =
  | ({ type: "flowControl" } & FlowControl)
  /** Announces that all spouts have stopped, and that no tuple tree is pending. */
  | { type: "inputEnded" }
  /** Stops tick processing. A tick between the final reports would leave tuples counted as sent but not received. */
  | { type: "ignoreTicks" }
  /** Requests a final report, after which the task ignores its input. */
  | { type: "finish" }
  | { type: "state"; limit?: number | undefined };
