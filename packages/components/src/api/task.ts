import { CodedError, type Field, type Json, type Message, type Random, type Value } from "@tuplescope/core";

export type MessageId = string | number;

/** An opaque handle to an input tuple that a bolt retains, to anchor to, ack or fail later. */
export type PendingTuple = object;

export interface EmitOptions {
  /** The target task id of a direct emit. */
  task?: number;
  /** Spouts only: the message id, which enables tracking of the tuple tree. */
  id?: MessageId;
  /** Spouts only: true if the tuple has been emitted before. */
  replay?: boolean;
  /** Bolts only: the tuples to anchor to instead of the current input. An empty array means unanchored. */
  anchors?: readonly PendingTuple[];
}

/** As with Storm's BasicBolt, emits are anchored to the input, which is acked on return unless `keep` was called. */
export interface Collector {
  /** `stream` is an index into the declared streams. `values` is copied, so the caller may reuse the array. */
  emit(values: readonly Value[], stream?: number, options?: EmitOptions): void;
  retainInput(): PendingTuple;
  ack(tuple: PendingTuple): void;
  fail(tuple: PendingTuple): void;
  /** True if `tuple` belongs to a tree that has been neither acked, failed nor timed out. */
  hasOpenTree?(tuple: PendingTuple): boolean;
}

/** Thrown by a bolt to fail its input and continue. Any other error terminates the run, as it would a Storm worker. */
export class FailedException extends CodedError {}

/** An error in the user's code or data, as opposed to an internal error. `line` is a line number in the script. */
export class ComponentError extends CodedError {
  constructor(
    detail: Message,
    readonly line?: number,
  ) {
    super(detail);
  }
}

/** A failure of an edge's script. `line` is a line number in that script, and not in the sender's. */
export class GroupingError extends ComponentError {
  constructor(
    cause: ComponentError,
    readonly edgeName: string,
    /** True if the script exceeded its time or memory limit. */
    readonly isOverLimit: boolean,
  ) {
    super(cause.detail, cause.line);
  }
}

export interface TaskContext {
  taskId: number;
  /** The zero-based index of this task among its component's tasks. */
  taskIndex: number;
  /** The first and last task id of the executor, which is the thread that runs this task. */
  executor: readonly [first: number, last: number];
  /** The zero-based index of the executor's worker, when the task started. */
  worker: number;
  collector: Collector;
  random: Random;
  getTimeMs(): number;
  log(message: string): void;
}

/** One subscription of a bolt. */
export interface Input {
  component: string;
  stream: string;
  fields: readonly Field[];
  /** The indexes, in this stream's tuples, of the fields chosen by the bolt's `selectInputFields`. */
  columns: readonly number[];
}

export interface State {
  entries: [name: string, value: Json][];
  /** The total entry count, which may exceed `entries.length`. */
  size: number;
}

/** Every stateful built-in task implements both methods. A script's state cannot be saved. */
export interface Restorable<Saved extends Json = Json> {
  /** Returns a copy of everything that the task's future behavior depends on, including its random sequence. */
  saveState(): Saved;
  /** Makes a newly created task, with the same config and task index, continue from `saved`. */
  restoreState(saved: Saved): void;
}

interface Stateful extends Partial<Restorable> {
  /** Returns the `limit` largest entries, or all entries if `limit` is undefined. */
  getState?(limit?: number): State;
  /** Returns `getState().entries.slice(start, end)`. A task whose state can be very large implements it. */
  getStateRange?(start: number, end: number): State["entries"];
}

export interface Spout extends Stateful {
  /** Returns false when the spout is exhausted. Called again after a `fail`. */
  nextTuple(): boolean;
  ack?(id: MessageId): void;
  fail?(id: MessageId): void;
  /** Called after a worker restart. Tuples that were pending will be neither acked nor failed. */
  onRestart?(): void;
}

export interface Bolt extends Stateful {
  /**
   * `values` is reused after the call, and may be longer than the tuple. `keyHash` is the Java hash code of the fields
   * from `getStateKeyFields`, if routing has already computed it.
   */
  execute(values: readonly Value[], input: Input, sourceTask: number, keyHash?: number): void;
  tick?(): void;
  /** True if the bolt has buffered results that its next tick emits. Storm would deliver that tick, so a run waits. */
  isAwaitingTick?(): boolean;
  /** False if the bolt has arbitrary code, but only its `execute` can emit, ack or fail. */
  readonly canReleaseOnTick?: boolean;
  /** Serializes the state of a bolt with arbitrary code. If `isComplete`, equal `text` implies an equal next tick. */
  getStateSnapshot?(): { text: string; isComplete: boolean };
}

export type StatefulBolt = Bolt & Required<Pick<Bolt, "getState">>;
