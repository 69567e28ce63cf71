import { getTaskPartitions } from "@tuplescope/components/topic";
import { type Json, type Message, sumValues } from "@tuplescope/core";
import { getSettings } from "@tuplescope/topology";
import type { LogLine } from "../model/console";
import type {
  ComponentMetrics,
  MultisetDigest,
  PartitionMetrics,
  Restart,
  RunMetrics,
  TaskMetrics,
} from "../model/run-metrics";
import type { Termination } from "../model/termination";
import { US_PER_MS } from "../model/time";
import { getAckFailCounts } from "./counts";
import { getExecutorCapacity } from "./load";
import { getResourceCounts, type ResourceCounts } from "./resources";
import { findRunWarnings } from "./warnings";

export interface TaskReport {
  id: number;
  component: string;
  executor: [first: number, last: number];
  worker: number;
  executed: number;
  emitted: number;
  transferred: number;
  acked: number;
  failed: number;
  /** Fraction of the time since its start or the last rebalance for which the task's executor was busy. */
  capacity: number;
  /** Length of the executor's receive queue. */
  queued: number;
  /** The executor's tuples in progress. Set for a `concurrency` above 1. */
  inProgress?: number;
  /** This metric and the following ones are omitted when 0. */
  completeLatencyMs?: number;
  timedOut?: number;
  replayed?: number;
  ticks?: number;
  restarts?: number;
  lost?: number;
  state?: Record<string, Json>;
  /** The partitions that the task reads, if its spout has a topic. */
  partitions?: (PartitionMetrics & { partition: number })[];
}

export interface ReportOptions {
  /** Maximum number of state entries per task. The largest entries are retained. */
  stateLimit?: number | undefined;
}

/** The per-task and per-edge results of a run, from which `tuplescope run` writes its output. */
export interface Report extends Omit<Termination, "reason">, ResourceCounts {
  ended: Termination["reason"];
  timeMs: number;
  pendingCount: number;
  /** What the run lost, and the rates that it did not sustain. */
  warnings: Message[];
  tasks: TaskReport[];
  edges: { from: string; stream: string; to: string; transferred: number; betweenWorkers: number }[];
  restarts: Restart[];
  /** See `RunMetrics.slowdownCount`. Omitted when 0. */
  slowdownCount?: number;
  log: LogLine[];
  /** The emitted tuples of each digested component, indexed by stream. */
  outputDigests: [component: string, streams: readonly MultisetDigest[]][];
}

function getNonzeroMetrics({ acked, latencyUs, timedOut, replayed, ticks, restarts, lost }: TaskMetrics) {
  const completeLatencyMs = acked && latencyUs / acked / US_PER_MS;
  const metrics = { completeLatencyMs, timedOut, replayed, ticks, restarts, lost };
  return Object.fromEntries(Object.entries(metrics).filter(([, value]) => value > 0));
}

function getStateReport(task: TaskMetrics, { stateLimit }: ReportOptions) {
  const state = stateLimit === 0 ? undefined : task.getState(stateLimit);
  return state && { state: Object.fromEntries(state.entries) };
}

function createTaskReports(
  { component, isSpout, executors, topic, tasks: { length: taskCount } }: ComponentMetrics,
  { topology, nowUs }: RunMetrics,
  options: ReportOptions,
): TaskReport[] {
  const settings = getSettings(topology.design);
  const partitions = topic?.partitions.map((metrics, partition) => ({ partition, ...metrics }));
  return executors.flatMap((executor) => {
    const { tasks, worker, queueLength, inProgressCount } = executor;
    const capacity = getExecutorCapacity(executor, nowUs);
    return tasks.map((task) => ({
      id: task.id,
      component: component.id,
      executor: [tasks[0]!.id, tasks.at(-1)!.id],
      worker,
      executed: task.executed,
      emitted: task.emitted,
      transferred: task.transferred,
      ...getAckFailCounts(task, isSpout, settings),
      capacity,
      queued: queueLength,
      ...(inProgressCount !== undefined && { inProgress: inProgressCount }),
      ...getNonzeroMetrics(task),
      ...getStateReport(task, options),
      ...(partitions && {
        partitions: getTaskPartitions(task.index, taskCount, partitions.length).map(
          (partition) => partitions[partition]!,
        ),
      }),
    }));
  });
}

/** Returns the results of `run`. A run that has not terminated is reported as "interrupted". */
export function createReport(run: RunMetrics, options: ReportOptions = {}): Report {
  const { reason, ...terminationDetails } = run.termination ?? { reason: "interrupted" };
  const components = [...run.components.values()];
  return {
    ended: reason,
    ...terminationDetails,
    timeMs: run.nowUs / US_PER_MS,
    pendingCount: sumValues(components.flatMap(({ executors }) => executors.map(({ pending }) => pending))),
    warnings: findRunWarnings(run),
    tasks: components.flatMap((component) => createTaskReports(component, run, options)).sort((a, b) => a.id - b.id),
    edges: [...run.edges.values()].map(({ edge, transferred, betweenWorkers }) => ({
      from: edge.source.from,
      stream: edge.stream!.name,
      to: edge.source.to,
      transferred,
      betweenWorkers,
    })),
    restarts: [...run.log.restarts],
    ...getResourceCounts(run),
    ...(!!run.slowdownCount && { slowdownCount: run.slowdownCount }),
    log: run.log.getLines(),
    outputDigests: components.flatMap(({ component, outputDigest }) =>
      outputDigest ? [[component.id, outputDigest.streams]] : [],
    ),
  };
}
