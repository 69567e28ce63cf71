import { MAX_STREAM_RATIO, type StandInStream } from "@tuplescope/components";
import { type Message, sumValues } from "@tuplescope/core";
import { computeSkew } from "@tuplescope/metrics";
import { applyPatch, type Component, getTaskIds, type Patch } from "@tuplescope/topology";
import type { RecordedComponent } from "../format/schema";
import type { MergedEdge } from "../merge/merge-recordings";
import { type Cost, measureBoltCost, measureExecutorCost, roundCost } from "./costs";
import { createKeyTables } from "./key-tables";
import { modelMessages } from "./messages";
import { roundMeasurement } from "./round";
import { sumSteady, sumStreamCounts, sumTotals, type TaskActivity } from "./task-activity";

/** A spout's tasks count as even up to this ratio of the busiest to the mean. */
const MAX_EVEN_SKEW = 1.05;
/** The range of a spout's rate in a design. */
const [MIN_RATE, MAX_RATE] = [0.001, 1e9];

export interface ModelContext {
  activitiesByTask: ReadonlyMap<number, TaskActivity[]>;
  edges: readonly MergedEdge[];
  hasAckers: boolean;
  /** The most values in one table of keys. */
  maxKeyCellCount: number;
  notes: Message[];
}

/** Returns the tuples per second that each task emitted, if it is a spout's, or executed. */
function measureTaskRates(component: RecordedComponent, { activitiesByTask, notes }: ModelContext): number[] {
  const taskRates = getTaskIds(component).map((taskId) => {
    const activities = activitiesByTask.get(taskId);
    const counter = component.kind === "spout" ? "emitted" : "executed";
    return activities && sumSteady(activities, counter) / (sumSteady(activities, "seconds") || 1);
  });
  const recordedRates = taskRates.filter((rate) => rate !== undefined);
  const missingCount = taskRates.length - recordedRates.length;
  if (missingCount > 0) notes.push(modelMessages.missingTasks({ id: component.id, count: missingCount }));
  const meanRate = sumValues(recordedRates) / (recordedRates.length || 1);
  return taskRates.map((rate) => roundMeasurement(Math.min(rate ?? meanRate, MAX_RATE), 4));
}

function createCostPatch(cost: Cost | undefined, scale = 1): Patch<Component> {
  return { costMs: cost && roundCost(scale * cost.costMs), cpuMs: cost && roundCost(scale * cost.cpuMs) };
}

/** A spout's unit of work is a tuple on its busiest stream, so that every call of its stand-in emits. */
function measureSpout(activities: TaskActivity[], streamCounts: number[], taskRates: number[], hasAckers: boolean) {
  const [inputCount, rate] = [Math.max(0, ...streamCounts), sumValues(taskRates)];
  const patch: Patch<Component> = {
    ...createCostPatch(measureExecutorCost(activities, "emitted"), sumValues(streamCounts) / (inputCount || 1)),
    rate: Math.min(MAX_RATE, Math.max(MIN_RATE, roundMeasurement(rate, 4))),
    taskWeights: (computeSkew(taskRates) ?? 1) > MAX_EVEN_SKEW ? taskRates : undefined,
    messageIds: (hasAckers && sumTotals(activities, ({ acked, failed }) => acked + failed) > 0) || undefined,
  };
  return { patch, inputCount };
}

function measureBolt(id: string, activities: TaskActivity[], notes: Message[]) {
  const cost = measureBoltCost(id, activities);
  if (cost?.note) notes.push(cost.note);
  const patch: Patch<Component> = { ...createCostPatch(cost), concurrency: cost?.concurrency };
  // The tuples that wait for a bolt's own threads have not emitted yet.
  const settledCount = cost?.concurrency && sumTotals(activities, ({ acked, failed }) => acked + failed);
  return { patch, inputCount: settledCount || sumTotals(activities, ({ executed }) => executed) };
}

function measureStream(id: string, stream: Partial<StandInStream>, ratio: number, context: ModelContext) {
  const edges = context.edges.filter((edge) => edge.from === id && edge.stream === stream.name);
  const recordedKeys = createKeyTables(edges, context.maxKeyCellCount);
  const unstableKey = edges
    .flatMap(({ parts }) => parts.flatMap(({ edge }) => edge.keys?.heaviest ?? []))
    .find(({ unstableHash }) => unstableHash);
  if (unstableKey) context.notes.push(modelMessages.unstableHash({ id, type: unstableKey.unstableHash!.type }));
  if (ratio > MAX_STREAM_RATIO)
    context.notes.push(
      modelMessages.ratioLimit({ id, stream: stream.name!, ratio: Math.round(ratio), max: MAX_STREAM_RATIO }),
    );
  return applyPatch(stream, {
    ratio: roundMeasurement(Math.min(ratio, MAX_STREAM_RATIO)),
    recordedKeys: recordedKeys.length > 0 ? recordedKeys : undefined,
  });
}

/** Gives `standIn` the rate, cost, stream ratios and keys that were recorded of `component`. */
export function measureComponent(standIn: Component, component: RecordedComponent, context: ModelContext): Component {
  const activities = getTaskIds(component).flatMap((taskId) => context.activitiesByTask.get(taskId) ?? []);
  const taskRates = measureTaskRates(component, context).slice(0, standIn.tasks ?? standIn.executors ?? 1);
  const streamCounts = sumStreamCounts(component, activities);
  const { patch, inputCount } =
    component.kind === "spout"
      ? measureSpout(activities, [...streamCounts.values()], taskRates, context.hasAckers)
      : measureBolt(standIn.id, activities, context.notes);
  const streams = (standIn.config!.streams as Partial<StandInStream>[]).map((stream) =>
    measureStream(standIn.id, stream, inputCount && (streamCounts.get(stream.name!) ?? 0) / inputCount, context),
  );
  return applyPatch(standIn, {
    ...patch,
    // A ratio for each input already accounts for a window's slide.
    config: applyPatch(standIn.config!, { streams, window: undefined }),
    measured: applyPatch<Component["measured"] & {}>({ taskRates }, { costMs: patch.costMs }),
  });
}
