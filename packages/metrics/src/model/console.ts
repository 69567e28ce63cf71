import type { Cell } from "@tuplescope/core";

/** The first and last task id of an executor, by which Storm names its thread. */
export type ExecutorRange = [first: number, last: number];

/** When and where a console line was written. */
export interface LineOrigin {
  /** Increases in the order of occurrence, across all tasks. `timeMs` can be equal for many lines. */
  order: number;
  timeMs: number;
  worker: number;
  executor: ExecutorRange;
  component: string;
  task: number;
}

export interface LogLine extends LineOrigin {
  /** The text that the component logged. */
  message: string;
  /** Set for a warning or an error of a watched program. Outside an executor, its `task` is 0. */
  level?: "warn" | "error";
}

/** A tuple that a bolt task began to execute. */
export interface TupleLine extends LineOrigin {
  /** The index of the edge on which it arrived. */
  edge: number;
  from: number;
  values: Cell[];
  /** The number of tuples that the task has executed, including this one. */
  executedCount: number;
}

export type ConsoleLine = LogLine | TupleLine;

/** The latest lines of each component: the tuples that it executed, and what it logged. */
export interface ConsoleMetrics {
  /** Returns the retained lines, oldest first. */
  getLines(componentId: string): ConsoleLine[];
  /** Returns the number of lines recorded, including those no longer retained. */
  getLineCount(componentId: string): number;
}

/** Returns Storm's name for the thread of `executor`, without the thread number. */
export function formatThreadName({ component, executor }: Pick<LineOrigin, "component" | "executor">): string {
  return `${component}-executor[${executor.join(", ")}]`;
}
