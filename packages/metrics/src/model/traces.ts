import type { Stream } from "@tuplescope/components";
import type { Cell, Value } from "@tuplescope/core";
import { truncateValue } from "./key-text";
import { US_PER_MS } from "./time";

/** A source stops extending a trace once its `hopCount` exceeds this limit. */
export const MAX_HOPS_PER_TRACE = 1000;

export type TreeOutcome = "acked" | "failed" | "timed out";

/** One tuple on one edge. `children` holds the tuples that the receiving task emitted while executing it. */
export interface HopRecord {
  /** The edge index. Undefined for the root of a trace and for an emit on a stream without subscribers. */
  edge: number | undefined;
  from: number;
  to: number | undefined;
  stream: string;
  values: Cell[];
  emittedMs: number;
  executedMs?: number;
  outcome: "emitted" | "queued" | "executed" | "failed" | "not acked" | "lost";
  children: HopRecord[];
}

export interface Trace {
  /** `<task id>.<emit sequence number>`, which is stable across replays of the run. */
  id: string;
  /** The spout's emit. Its children are the copies sent to the target tasks. */
  root: HopRecord;
  hopCount: number;
  replay: boolean;
  outcome: TreeOutcome | "pending" | "lost" | "untracked";
}

/** Describes the most recent step in single-step mode. */
export interface StepRecord {
  task: number;
  /** The executed tuple. Undefined for a spout or a tick. */
  input: HopRecord | undefined;
  tick: boolean;
  emits: HopRecord[];
}

/** Creates the record of an emit by task `from`. `values` may be longer than the tuple. */
export function createHopRecord(from: number, stream: Stream, values: readonly Value[], nowUs: number): HopRecord {
  return {
    edge: undefined,
    from,
    to: undefined,
    stream: stream.name,
    values: values.slice(0, stream.fields.length).map(truncateValue),
    emittedMs: nowUs / US_PER_MS,
    outcome: "emitted",
    children: [],
  };
}
