import { type FieldType, Random, type Value } from "@tuplescope/core";
import type { GroupingScriptContext } from "../api/setup";

export const ALL_TASKS = -1;
/** The targets are those in `Grouper.targetIndexes`. */
export const LISTED_TASKS = -2;

/** Selects target tasks. As in Storm, there is one instance per sending executor, stream and subscriber. */
export interface Grouper {
  /** Returns the subscriber's task index, `ALL_TASKS` or `LISTED_TASKS`. `hash` is the Java hash code of the edge's key. */
  chooseTask(hash: number, values: readonly Value[], senderTaskId: number): number;
  /** The task indexes of the last call that returned `LISTED_TASKS`. It may be empty, or repeat an index. */
  readonly targetIndexes?: readonly number[];
  /** Updates the routing weights. `getLoad` returns a task's load as the sender's worker knows it, from 0 to 1. */
  refreshLoad?(getLoad: (index: number) => number): void;
  /**
   * Returns the grouper of another sender in the same worker, to the same subscriber. It shares this grouper's targets
   * and weights, so `refreshLoad` on this one updates both. A grouper with `refreshLoad` must implement it.
   */
  fork?(random: Random): Grouper;
}

/** The position and types of an edge's key within a tuple. */
export interface KeySchema {
  columns: readonly number[];
  types: readonly FieldType[];
  /** True if the edge specifies no fields; partial key grouping then hashes the first value's string form. */
  hasNoNamedFields: boolean;
}

export interface GrouperContext {
  taskCount: number;
  keySchema: KeySchema;
  /** Returns the indexes of the subscriber's tasks that run in the sender's worker. */
  getLocalTaskIndexes(): number[];
  loadAware: boolean;
  random: Random;
  /** Set if the grouping routes by code. */
  script?: GroupingScriptContext | undefined;
}

/** Returns the task indexes for `choice`, a result of `grouper.chooseTask` other than `ALL_TASKS`. */
export function listTargetIndexes(grouper: Grouper, choice: number): readonly number[] {
  return choice === LISTED_TASKS ? grouper.targetIndexes! : [choice];
}

/**
 * Creates a grouper's random generator. All engines must use it, so that a script draws identical numbers.
 * @param sender The first task of the sending executor.
 */
export function createGrouperRandom(
  seed: number,
  { from, stream, to }: { from: string; stream: string; to: string },
  sender: { index: number; restarts: number },
): Random {
  return new Random(seed, `${from} ${sender.index} ${sender.restarts} ${stream} ${to}`);
}
