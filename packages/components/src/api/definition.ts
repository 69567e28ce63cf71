import type { Cell, Field, Message, Value } from "@tuplescope/core";
import type { z } from "zod";
import type { ComponentSetup } from "./setup";
import type { Stream } from "./streams";
import type { Bolt, Spout, StatefulBolt, TaskContext } from "./task";

/** A component's `config` as the design file holds it: not validated, and without defaults. */
export type RawConfig = Record<string, unknown>;

/** How a component reads a data file, which its config records under `file`. */
export interface DataFileSupport {
  /** True if the file is parsed into typed columns. Otherwise each line of text is one tuple. */
  hasColumns: boolean;
  getColumns(config: RawConfig | undefined): Field[];
  /** Returns the config patch that replaces the inline data with a file that has `columns`. */
  createFilePatch(columns: readonly Field[]): RawConfig;
  /** Returns the config patch that holds a file's `rows` inline. */
  createInlinePatch(rows: Cell[][]): RawConfig;
}

/** The resolved shape of a stand-in that is about to be replaced. */
export interface ReplacedStandIn {
  /** `requiredFieldNames` are those that the stand-in declares, or that a subscriber groups on. */
  outputs: readonly (Stream & { ratio: number; requiredFieldNames: readonly string[] })[];
  /** `groupingFieldNames` is the edge's `fields`. */
  inputs: readonly { fields: readonly Field[]; groupingFieldNames: readonly string[] | undefined }[];
}

/** The pictograms that the web app can draw for a component type. */
export type IconName =
  | "book"
  | "calculator"
  | "code"
  | "digits"
  | "flame"
  | "funnel"
  | "inbox"
  | "merge"
  | "pipette"
  | "placeholder"
  | "scissors"
  | "sigma"
  | "signpost"
  | "table"
  | "tally"
  | "text";

interface BaseDefinition<Config> {
  type: string;
  label: Message;
  /** One line of help. */
  summary: Message;
  icon: IconName;
  /** The source of validation, defaults and the settings form. `settings.ts` defines the form's metadata. */
  config: z.ZodType<Config> & Pick<z.ZodObject, "shape">;
  /** The config of a component added from the palette, for types whose defaults would produce no output. */
  initialConfig?: RawConfig;
  /** True for a stand-in for a class that cannot run here. Its config is a `StandInConfig`. */
  isStandIn?: boolean;
  /** True if the component runs the user's code, so a run needs `Host.sandbox`. Its config is a `ScriptConfig`. */
  runsInSandbox?: boolean;
  dataFile?: DataFileSupport;
  /** True if the component applies a regular expression, so a run needs `Host.compilePattern`. */
  usesPattern?(config: Config): boolean;
  /** True if `config` declares the output field names, in which case `outputFields` is not offered. */
  declaresFieldNames?(config: Config): boolean;
  /** Returns the output streams. `incomingFields` holds every field of every input, selected or not. */
  getOutputStreams(config: Config, inputFields: readonly Field[], incomingFields: readonly Field[]): Stream[];
  supportsDirectEmit?(config: Config): boolean;
  /** True if the output may depend on the time. */
  readsClock?(config: Config): boolean;
  /** True if the output may depend on the task's random sequence. */
  usesRandom?(config: Config): boolean;
  /** Returns the output fields that still have the invented values which `getReplacementSettings` gave them. */
  getSyntheticFieldNames?(config: Config): string[];
  /** Returns the settings, on top of `initialConfig`, with which this type best replaces `standIn`. */
  getReplacementSettings?(standIn: ReplacedStandIn): RawConfig | undefined;
}

interface SpoutTraits<Config> {
  /** True if the spout may emit indefinitely. */
  isUnbounded(config: Config): boolean;
  /** True if `config` contains no data to emit. */
  isEmpty?(config: Config): boolean;
  /** Returns the first `count` values of the output field at `fieldIndex`, if `config` holds them. */
  getSampleValues?(config: Config, fieldIndex: number, count: number): Cell[];
  /** True if the read offset is held only in memory, so a restarted worker starts from the beginning. */
  resetsOffsetOnRestart?: boolean;
  /** True if the output may depend on acks and fails, whose timing varies. */
  reactsToAcks?(config: Config): boolean;
}

/** Describes a bolt that emits an updated aggregate once per input tuple, in whatever order the tuples arrive. */
export interface RunningAggregate {
  /** True if an output tuple is the state key followed by one aggregated value. */
  emitsKey?: boolean;
  /** True if the final state is independent of input order, and the tasks' states add up to that of a single task. */
  isOrderIndependent?(inputFields: readonly Field[]): boolean;
  /** True if each input adds 1 to its key's count, so the counts of several tasks can be merged downstream. */
  emitsPartialCounts?: boolean;
  /** True if only the latest input count of a key is retained, so the final state ignores the upstream emit rate. */
  storesLatestCounts?: boolean;
  /** True if the latest counts are retained for each sending task and summed, which merges partial counts. */
  mergesPartialCounts?: boolean;
}

export type TickBehavior =
  /** A tick emits buffered results and leaves the state unchanged. The boolean `setting` enables the buffering. */
  | { kind: "flush"; setting: string }
  /** A tick may emit anything and change the state. */
  | { kind: "arbitrary" };

export interface FieldRead {
  name: string;
  /** The line of the first read. */
  line: number;
}

/** A warning that a bolt's settings do not suit its input, with a config patch for each remedy. */
export interface ConfigSuggestion {
  code: string;
  message: Message;
  remedy: Message;
  fixes: { label: Message; patch: RawConfig }[];
}

/** Omitting an optional trait is always safe: consumers then assume less about the bolt. */
interface BoltTraits<Config> {
  /**
   * Returns the names of the fields that the bolt reads from an input that has `fields`.
   * @param firstInputFields The fields of the bolt's first input, which determine its output fields.
   */
  selectInputFields(config: Config, fields: readonly Field[], firstInputFields: readonly Field[]): string[];
  /** True if the bolt may also read fields that `selectInputFields` does not return. */
  readsAnyField?: boolean;
  /** True if the bolt reads only the first selected field, and passes the others on under their names. */
  forwardsOtherFields?: boolean;
  /** Returns the input fields that the user's code is known to read. A rename cannot update these references. */
  findFieldReads?(config: Config): FieldRead[];
  /** Returns the state key that the user declares, for a bolt whose state is opaque. */
  getDeclaredStateKey?(config: Config): string[] | undefined;
  /** Returns the cause if the bolt cannot process `inputFields`. */
  validateInput?(config: Config, inputFields: readonly Field[]): Message | undefined;
  /** Returns better settings for `sampleValues`, which are values of the first selected field. */
  suggestConfig?(config: RawConfig, sampleValues: readonly Cell[]): ConfigSuggestion | undefined;
  /** True if the output, including any direct target, is a function of the current input tuple alone. */
  isPure?: boolean;
  aggregate?: RunningAggregate;
  /** Omitted if the bolt ignores ticks. */
  tick?: TickBehavior;
  /** Returns the interval of a timer that the bolt itself needs. It is delivered as ticks, if `tickSecs` is not set. */
  getTimerSecs?(config: Config): number | undefined;
  /** True if the bolt's own logic decides whether to ack or fail a tuple. */
  mayFailTuples?: boolean;
  /** Returns the task index of a direct emit, given the value of the first selected input field. */
  getDirectTaskIndex?(value: Value, taskCount: number): number;
}

/**
 * What constitutes a stateful bolt's result, when two runs are compared.
 * - `byKey`: the state entries, one for each state key.
 * - `summed`: the sum of the tasks' single numeric entries.
 * - `tupleCount`: only the number of executed tuples, because the state depends on timing.
 * - `variables`: the state entries that are maps. Others are local to a task.
 */
export type ResultComparison = "byKey" | "summed" | "tupleCount" | "variables";

type TaskFactoryBuilder<Config, Task> = {
  createTaskFactory(config: Config, setup: ComponentSetup): (task: TaskContext) => Task;
};

/** A bolt declares how its results compare if and only if it has state, and a state key only with keyed state. */
type BoltState<Config> =
  | (TaskFactoryBuilder<Config, Bolt & { getState?: undefined }> & {
      resultComparison?: undefined;
      getStateKeyFields?: undefined;
    })
  | (TaskFactoryBuilder<Config, StatefulBolt> & {
      resultComparison: Exclude<ResultComparison, "byKey">;
      getStateKeyFields?: undefined;
    })
  | (TaskFactoryBuilder<Config, StatefulBolt> & {
      resultComparison: "byKey";
      /**
       * Returns the subset of `inputFieldNames` that keys the bolt's state. Results are correct only if tuples with
       * equal keys reach the same task. An empty array means that all tuples must reach one task.
       */
      getStateKeyFields(inputFieldNames: readonly string[]): string[];
    });

/** Declares the other kind's traits as undefined, so that any trait can be read from a `Definition`. */
type Without<Traits> = { [Key in keyof Traits]?: undefined };

type SpoutMembers<Config> = BaseDefinition<Config> & SpoutTraits<Config> & TaskFactoryBuilder<Config, Spout>;
type BoltMembers<Config> = BaseDefinition<Config> & BoltTraits<Config> & BoltState<Config>;

export type SpoutDefinition<Config = unknown> = SpoutMembers<Config> &
  Without<BoltTraits<Config> & { resultComparison: unknown; getStateKeyFields: unknown }> & { kind: "spout" };
export type BoltDefinition<Config = unknown> = BoltMembers<Config> & Without<SpoutTraits<Config>> & { kind: "bolt" };
export type Definition = SpoutDefinition | BoltDefinition;

export function defineSpout<Config>(definition: SpoutMembers<Config>): SpoutDefinition<Config> {
  return { kind: "spout", ...definition };
}

export function defineBolt<Config>(definition: BoltMembers<Config>): BoltDefinition<Config> {
  return { kind: "bolt", ...definition };
}

/** True if the bolt, given ticks, buffers its results and emits them on each tick. */
export function flushesOnTick(definition: Definition | undefined, config: RawConfig | undefined): boolean {
  return definition?.tick?.kind === "flush" && config?.[definition.tick.setting] === true;
}
