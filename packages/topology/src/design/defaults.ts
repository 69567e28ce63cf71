import { DEFAULT_STREAM, findDefinition, GROUPINGS, GROUPINGS_BY_ROLE, type Grouping } from "@tuplescope/components";
import { sumValues } from "@tuplescope/core";
import { type Component, CUSTOM_GROUPING, type Design, type Edge } from "./schema";

export const DEFAULT_COST_MS = 0.1;

/** KafkaSpout's `DEFAULT_OFFSET_COMMIT_PERIOD_MS`. */
export const DEFAULT_COMMIT_SECS = 30;

/**
 * Storm's `supervisor.monitor.frequency.secs` (3) and `supervisor.worker.shutdown.sleep.secs` (3), plus an estimated
 * 4 seconds for the worker's JVM to start and connect.
 */
const DEFAULT_WORKER_RESTART_SECS = 10;

/** Returns the capacity of a receive queue of `requestedSize`. Storm's MpscArrayQueue rounds up to a power of two. */
function computeQueueCapacity(requestedSize: number): number {
  return 2 ** (32 - Math.clz32(requestedSize - 1));
}

/** Returns the settings of `design` as Storm applies them: with its defaults, and with `queueSize` rounded up. */
export function getSettings(design: Design) {
  const workers = design.workers ?? 1;
  return {
    name: design.name ?? "topology",
    workers,
    workerCores: design.workerCores,
    transferCostMs: design.transferCostMs ?? 0,
    ackers: design.ackers ?? workers,
    ackerCostMs: design.ackerCostMs ?? 0,
    seed: design.seed ?? 1,
    loadAwareShuffle: design.loadAwareShuffle ?? true,
    queueSize: computeQueueCapacity(design.queueSize ?? 32_768),
    messageTimeouts: design.messageTimeouts ?? true,
    messageTimeoutSecs: design.messageTimeoutSecs ?? 30,
    maxSpoutPending: design.maxSpoutPending,
    workerRestartSecs: design.workerRestartSecs ?? DEFAULT_WORKER_RESTART_SECS,
  };
}

export type Settings = ReturnType<typeof getSettings>;

export function getExecutorCount(component: Component): number {
  return component.executors ?? 1;
}

export function getConcurrency(component: Component): number {
  return component.concurrency ?? 1;
}

export function getTaskCount(component: Component): number {
  return component.tasks ?? getExecutorCount(component);
}

/** Returns the number of tasks that Storm starts for `component`, which `maxTaskParallelism` limits. */
export function getEffectiveTaskCount(design: Design, component: Component): number {
  return Math.min(getTaskCount(component), design.maxTaskParallelism ?? Number.POSITIVE_INFINITY);
}

/** Returns each task's share of the rate of `spout`, or undefined if its `taskCount` tasks have equal shares. */
export function getTaskShares({ taskWeights = [], rate, topic }: Component, taskCount: number): number[] | undefined {
  const totalWeight = sumValues(taskWeights);
  if (rate === undefined || topic || taskWeights.length !== taskCount || totalWeight === 0) return undefined;
  return taskWeights.map((weight) => weight / totalWeight);
}

/** Returns true if the cost of `component` is still the one that a probe measured. */
export function isCostMeasured({ costMs, measured }: Component): boolean {
  return costMs !== undefined && costMs === measured?.costMs;
}

/** Returns the pending limit of each task of `spout`, or undefined if it has none. Its own overrides the design's. */
export function getMaxSpoutPending(design: Design, spout: Component): number | undefined {
  return spout.maxSpoutPending ?? design.maxSpoutPending;
}

/** A spout with a topic tracks its tuples by default, as KafkaSpout does. */
export function hasMessageIds({ messageIds, topic }: Component): boolean {
  return messageIds ?? topic !== undefined;
}

export function replaysFailures(spout: Component): boolean {
  return hasMessageIds(spout) && (spout.replay ?? spout.topic !== undefined);
}

export function getStreamName(edge: Edge): string {
  return edge.stream ?? DEFAULT_STREAM;
}

export function hasCustomGrouping(edge: Edge): boolean {
  return edge.grouping === CUSTOM_GROUPING;
}

/** Returns the effective grouping of `edge`, resolving a custom grouping to `routeAs`. */
export function getEffectiveGrouping({ grouping = GROUPINGS_BY_ROLE.default, routeAs, fields }: Edge): Grouping {
  if (grouping === CUSTOM_GROUPING) return routeAs ?? GROUPINGS_BY_ROLE.default;
  // Storm represents global grouping as a fields grouping with an empty field list.
  const isSingleTask = fields?.length === 0 && GROUPINGS[grouping].withoutFields === "singleTask";
  return isSingleTask ? GROUPINGS_BY_ROLE.singleTask : grouping;
}

/** Returns true if the edge's `code` routes its tuples. */
export function isScriptedEdge(edge: Edge): boolean {
  return GROUPINGS[getEffectiveGrouping(edge)].routesBy === "code";
}

/** Returns the ids of the components and the names of the edges that run code in the sandbox. */
export function listScriptIds({ components, edges }: Design): string[] {
  return [
    ...components.filter(({ type }) => findDefinition(type)?.runsInSandbox).map(({ id }) => id),
    ...edges.filter(isScriptedEdge).map(formatEdgeName),
  ];
}

export function formatEdgeName(edge: Edge): string {
  return `${edge.from}${getStreamName(edge) === DEFAULT_STREAM ? "" : ` (${edge.stream})`} → ${edge.to}`;
}
