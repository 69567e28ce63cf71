import { formatKey, type Message, sumValues, TopK } from "@tuplescope/core";
import { computeSkew, type EdgeRecording, type InputRecording, type KeyText, toKeyText } from "@tuplescope/metrics";
import type { ResolvedEdge } from "@tuplescope/topology";
import { countIdleTasks, getKeyFieldNames, isKeyed, routesByCode, splitsKeys, TASKS_PER_SPLIT_KEY } from "../routing";
import { computeUnkeyedLoads, KeyedInput } from "./input-loads";
import { ScriptedInput, type SweepEnvironment } from "./scripted-input";
import { findSkewOutliers } from "./skew-outliers";

/** A script is called for each recorded tuple and each task count, so fewer tuples are recorded for it. */
export const SWEEP_LIMITS = { maxTasks: 128, maxTuples: 1_000_000, maxScriptTuples: 100_000 } as const;

/** The work per `advance` call, in routed tuples. Computing a key's candidate tasks costs `COST_PER_KEY` tuples. */
const WORK_PER_BATCH = 4_000_000;
const COST_PER_KEY = 15;

export interface GroupingMetrics {
  /** The maximum task load divided by the mean. */
  skew: number;
  /** The maximum task load minus the mean, in tuples. */
  excessLoad: number;
  idleTaskCount: number;
  /** The lower bound on `skew` that follows from the hottest key's share. */
  minSkew: number;
}

export interface SweepPoint {
  taskCount: number;
  fields: GroupingMetrics;
  partialKey: GroupingMetrics;
  /** The bolt's inputs as designed. Present if one of them has a script, and null if that fails or sends nothing. */
  script?: GroupingMetrics | null;
}

export interface SweepResult {
  done: boolean;
  /** The names of the key's fields, on the swept edge. */
  keyFields: string[];
  /** The tuples emitted on all of the bolt's inputs. */
  tupleCount: number;
  /** True if recording stopped at its limit in `SWEEP_LIMITS`. */
  isTruncated: boolean;
  /** True if the trial ended before its input did, for any reason. */
  isPartial: boolean;
  keyCount: number;
  hottestKey: { key: KeyText; share: number } | null;
  /** The senders of the bolt's inputs. The sweep routes the `keyed` inputs, and the others keep their groupings. */
  senderIds: { keyed: string[]; unkeyed: string[] };
  points: SweepPoint[];
  /** Task counts at which the skew of the fields grouping far exceeds that at adjacent counts. */
  outlierTaskCounts: number[];
  /** The first error of a script, at the lowest task count. */
  scriptFailure?: { taskCount: number; cause: Message } | undefined;
}

/** Returns the number of tuples that a sweep of `edge` records. */
export function getRecordingLimit({ to }: ResolvedEdge): number {
  return to!.inputs.some(routesByCode) ? SWEEP_LIMITS.maxScriptTuples : SWEEP_LIMITS.maxTuples;
}

/** Returns the distinct keys of `inputs` with their tuple counts. Keys of unequal hash codes are distinct. */
function mergeKeys(inputs: readonly EdgeRecording[]) {
  if (inputs.length === 1)
    return { counts: inputs[0]!.keyCounts, getKey: (slot: number) => inputs[0]!.keys.getKey(slot) };
  const slotsByName = new Map<string, number>();
  const counts: number[] = [];
  const sources: [EdgeRecording, number][] = [];
  for (const input of inputs) {
    for (const [inputSlot, count] of input.keyCounts.entries()) {
      const name = `${input.keys.getHash(inputSlot)} ${formatKey(input.keys.getKey(inputSlot))}`;
      const slot = slotsByName.getOrInsert(name, counts.length);
      sources[slot] ??= [input, inputSlot];
      counts[slot] = (counts[slot] ?? 0) + count;
    }
  }
  return { counts, getKey: (slot: number) => sources[slot]![0].keys.getKey(sources[slot]![1]) };
}

function summarizeKeys(
  inputs: readonly EdgeRecording[],
  tupleCount: number,
): Pick<SweepResult, "keyCount" | "hottestKey"> {
  const { counts, getKey } = mergeKeys(inputs);
  if (counts.length === 0) return { keyCount: 0, hottestKey: null };
  const topKeys = new TopK(1);
  for (let slot = 0; slot < counts.length; slot++) topKeys.offerItem(slot, counts[slot]!);
  return {
    keyCount: counts.length,
    hottestKey: { key: toKeyText(getKey(topKeys.items[0]!)), share: topKeys.weights[0]! / tupleCount },
  };
}

/** Replays the recorded inputs of a bolt through the keyed groupings, for every task count. */
export class Sweep {
  private readonly keyedInputs: KeyedInput[];
  private readonly unkeyedInputs: EdgeRecording[];
  private readonly scriptedInputs = new Map<EdgeRecording, ScriptedInput>();
  private readonly summary: Omit<SweepResult, "done" | "points" | "outlierTaskCounts">;
  private readonly points: SweepPoint[] = [];
  private readonly computation = this.computePoints();

  constructor(
    { edge, inputs, tupleCount, isTruncated }: InputRecording,
    isPartial: boolean,
    environment: SweepEnvironment,
  ) {
    const keyedInputs = inputs.filter((input) => isKeyed(input.edge) || routesByCode(input.edge));
    for (const input of keyedInputs.filter((keyedInput) => routesByCode(keyedInput.edge)))
      this.scriptedInputs.set(input, new ScriptedInput(input, environment));
    this.keyedInputs = keyedInputs.map((input) => new KeyedInput(input));
    this.unkeyedInputs = inputs.filter((input) => !keyedInputs.includes(input));
    const getSenderId = (input: EdgeRecording) => input.edge.source.from;
    this.summary = {
      keyFields: getKeyFieldNames(edge),
      tupleCount,
      isTruncated,
      isPartial: isPartial || isTruncated,
      ...summarizeKeys(keyedInputs, tupleCount),
      senderIds: { keyed: keyedInputs.map(getSenderId), unkeyed: this.unkeyedInputs.map(getSenderId) },
    };
  }

  /** Computes the next batch of task counts, and returns the cumulative result. */
  advance(): SweepResult {
    const { points, summary } = this;
    const isDone = () => !summary.hottestKey || points.length === SWEEP_LIMITS.maxTasks;
    for (let workDone = 0; !isDone() && workDone < WORK_PER_BATCH;) workDone += this.computation.next().value;
    const done = isDone();
    const outlierTaskCounts = done ? findSkewOutliers(points.map(({ fields }) => fields.skew)) : [];
    const scriptFailure = this.scriptedInputs.values().find(({ failure }) => failure)?.failure;
    return { ...summary, done, points: [...points], outlierTaskCounts, ...(scriptFailure && { scriptFailure }) };
  }

  /** Appends the points in order of task count, and yields the work that it has done. */
  private *computePoints(): Generator<number, never> {
    for (;;) {
      this.points.push(yield* this.computePoint(this.points.length + 1));
      yield this.summary.tupleCount + COST_PER_KEY * this.summary.keyCount;
    }
  }

  private *computePoint(taskCount: number): Generator<number, SweepPoint> {
    const { hottestKey, tupleCount } = this.summary;
    const unkeyedLoads = this.unkeyedInputs.map((input) => computeUnkeyedLoads(input, taskCount));
    const computeMetrics = (keyedLoads: number[][], tasksPerKey: number): GroupingMetrics => {
      const loads = [...keyedLoads, ...unkeyedLoads].reduce((totals, inputLoads) =>
        totals.map((total, taskIndex) => total + inputLoads[taskIndex]!),
      );
      // The total load exceeds `tupleCount` if an input is broadcast.
      const totalLoad = sumValues(loads);
      return {
        skew: computeSkew(loads)!,
        excessLoad: Math.max(...loads) - totalLoad / taskCount,
        idleTaskCount: countIdleTasks(loads),
        minSkew: Math.max(1, (hottestKey!.share * (tupleCount / totalLoad) * taskCount) / tasksPerKey),
      };
    };
    const fieldsLoads = this.keyedInputs.map((input) => input.computeFieldsLoads(taskCount));
    const partialKeyLoads = this.keyedInputs.map((input) => input.computePartialKeyLoads(taskCount));
    const point = {
      taskCount,
      fields: computeMetrics(fieldsLoads, 1),
      partialKey: computeMetrics(partialKeyLoads, TASKS_PER_SPLIT_KEY),
    };
    if (this.scriptedInputs.size === 0) return point;

    const designedLoads: number[][] = [];
    for (const [index, { recording }] of this.keyedInputs.entries()) {
      const scriptedInput = this.scriptedInputs.get(recording);
      const builtInLoads = splitsKeys(recording.edge) ? partialKeyLoads : fieldsLoads;
      const loads = scriptedInput ? yield* scriptedInput.computeLoads(taskCount) : builtInLoads[index];
      if (!loads) return { ...point, script: null };
      designedLoads.push(loads);
    }
    const hasLoad = [...designedLoads, ...unkeyedLoads].flat().some((load) => load > 0);
    // A script may spread a key over any number of tasks, so no key sets a floor.
    return { ...point, script: hasLoad ? computeMetrics(designedLoads, Number.POSITIVE_INFINITY) : null };
  }
}
