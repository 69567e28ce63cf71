import { createRange, type FieldType, hashKey, type Message, type Value } from "@tuplescope/core";
import type { Grouper, GrouperContext } from "./grouper";

/** The values of an edge's key, without the rest of the tuple. */
export interface RoutingKey {
  values: readonly Value[];
  types: readonly FieldType[];
  /** True if the edge specifies no fields. */
  hasNoNamedFields: boolean;
}

export interface RouteContext {
  key: RoutingKey;
  senderId: string;
  /** The subscriber's task ids, in ascending order. */
  taskIds: readonly number[];
  /** For each worker that hosts the sender, in ascending order, the ids of the subscriber's tasks in that worker. */
  localTargets: readonly { worker: number; taskIds: readonly number[] }[];
  loadAware: boolean;
  /** The task index that the sender chooses for `key` in a direct emit, if its definition determines one. */
  directTaskIndex?: number | undefined;
}

export interface RouteExplanation {
  /** The lines of the calculation. */
  steps: Message[];
  destination: Message;
}

/** Views, advice and `verify` read these traits. `verify` checks each one that a Storm run can contradict. */
export interface GroupingDefinition {
  label: Message;
  /** The label as it is spelled within a sentence. */
  inlineLabel: Message;
  /** A one-sentence description of the routing rule. */
  description: Message;
  /**
   * What determines a tuple's target tasks.
   * - `constant`: nothing, so they are always the same.
   * - `key`: the key alone.
   * - `history`: the key, and the tuples that the sending executor has routed before.
   * - `sender`: the sending component's code.
   * - `random`: a random choice.
   * - `code`: the edge's own code, which runs in the sandbox. It can read any field, keep state, and select several
   *   tasks or none.
   */
  routesBy: "constant" | "key" | "history" | "sender" | "random" | "code";
  /** True if the edge's fields affect the target task. */
  keyed?: boolean;
  /** True if equal keys always reach the same single task, as a bolt with keyed state requires. */
  colocatesKeys?: boolean;
  /** The most tasks that one key can reach. If omitted, a key can reach every task. */
  maxTasksPerKey?: number;
  /** True if every task receives every tuple. */
  isBroadcast?: boolean;
  /** True if the task with the lowest id receives every tuple. */
  isSingleTask?: boolean;
  /** True if tuples stay in the sender's worker whenever the subscriber has a task there. */
  prefersLocal?: boolean;
  /** True if, unless shuffle is load-aware, each sending executor's counts per target differ by at most 1. */
  isRoundRobin?: boolean;
  /** What a keyed grouping does on an edge that specifies no fields. */
  withoutFields?: "singleTask" | "hashFirstValueText";
  /** Returns the only task index that a key with Java hash code `hash` can reach. Set if `colocatesKeys` is. */
  getTaskIndex?(hash: number, taskCount: number): number;
  /** Returns the distinct task indexes that `key` can reach. Call `getCandidateTasks`, which covers every grouping. */
  getCandidates?(key: RoutingKey, taskCount: number): number[];
  /** Returns the `code` of an edge that has none yet. Set if and only if `routesBy` is "code". */
  createInitialCode?(keyFields: readonly string[]): string;
  /** Equivalent of Storm's GrouperFactory. Returns undefined if the sender specifies the target task. */
  createGrouper(context: GrouperContext): Grouper | undefined;
  explainRoute(context: RouteContext): RouteExplanation;
}

/** Returns the Java hash code of `key`, as the fields grouping computes it. */
export function hashRoutingKey({ values, types }: RoutingKey): number {
  return hashKey(values, createRange(values.length), types);
}

/** Returns the indexes of the tasks, out of `taskCount`, to which `grouping` can route `key`. */
export function getCandidateTasks(grouping: GroupingDefinition, key: RoutingKey, taskCount: number): number[] {
  if (grouping.getTaskIndex) return [grouping.getTaskIndex(hashRoutingKey(key), taskCount)];
  return grouping.getCandidates?.(key, taskCount) ?? createRange(taskCount);
}
