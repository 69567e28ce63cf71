import type { Field, Random, Value } from "@tuplescope/core";
import type { Stream } from "./streams";
import type { Spout, StatefulBolt, TaskContext } from "./task";

/** Opens one task's partition of a data file: rows i, i + n, … for task i of n. Reads return undefined at EOF. */
export type RowSource = (taskIndex: number, taskCount: number) => () => readonly Value[] | undefined;

/** Runs user scripts. `@tuplescope/components/sandbox` has the only implementation. */
export interface Sandbox {
  createSpoutFactory(code: string, setup: ComponentSetup): (task: TaskContext) => Spout;
  createBoltFactory(code: string, setup: ComponentSetup): (task: TaskContext) => StatefulBolt;
  /** Runs the script's top level. It releases the previous grouper of the same edge and `senderIndex`. */
  createGrouper(context: GroupingScriptContext, random: Random): ScriptGrouper;
}

/** The `Grouper` of a script. */
export interface ScriptGrouper {
  chooseTask(hash: number, values: readonly Value[], senderTaskId: number): number;
  readonly targetIndexes: readonly number[];
}

/** The code of an edge, and the stream that it routes. */
export interface GroupingScript {
  /** The edge's name, which identifies the script in messages. */
  name: string;
  code: string;
  from: string;
  stream: string;
  to: string;
  fields: readonly Field[];
}

/** The runtime parameters of one sending executor's instance of a `GroupingScript`. */
export interface GroupingScriptContext extends GroupingScript, Pick<TaskContext, "getTimeMs" | "log"> {
  /** The subscriber's task ids, in ascending order. */
  taskIds: readonly number[];
  /** The index of the sending executor's first task. */
  senderIndex: number;
  host: Host;
}

/** The external dependencies of components. They are injected, so that components and the engine perform no I/O. */
export interface Host {
  /** The rows of each bound data file, by component id: streamed, or loaded into memory. */
  rows?: ReadonlyMap<string, RowSource | readonly (readonly Value[])[]>;
  sandbox?: Sandbox;
  /** Returns a function from a text to the first group that `pattern` matches, or to its whole match if it has none. */
  compilePattern?(pattern: string): (text: string) => string | null;
}

/** The runtime parameters shared by all tasks of one component. */
export interface ComponentSetup {
  id: string;
  taskCount: number;
  streams: readonly Stream[];
  /** The fields chosen by a bolt's `selectInputFields`, with their types. */
  inputFields: readonly Field[];
  /** For each stream, its subscribers and their task ids. */
  subscribers: readonly (readonly { component: string; direct: boolean; taskIds: readonly number[] }[])[];
  host: Host;
}
