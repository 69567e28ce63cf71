import { findDefinition } from "@tuplescope/components";
import { getEffectiveTaskCount, getExecutorCount, getSettings } from "../design/defaults";
import type { Design } from "../design/schema";

export const ACKER_COMPONENT_ID = "__acker";

export interface ExecutorAssignment {
  component: string;
  firstTask: number;
  lastTask: number;
  worker: number;
}

export interface ComponentAssignment {
  id: string;
  system: boolean;
  firstTask: number;
  taskCount: number;
  executors: ExecutorAssignment[];
  /** Set for a spout with a topic. */
  partitionCount?: number;
}

export interface Assignment {
  /** Number of workers with at least one executor. */
  workerCount: number;
  /** Total number of tasks, including system tasks. */
  taskCount: number;
  /** Ordered by task id, including system components. */
  components: Map<string, ComponentAssignment>;
  executors: ExecutorAssignment[];
}

/** The worker and executor counts set by a rebalance. Task ids do not depend on them. */
export interface ParallelismOverrides {
  workers?: number | undefined;
  executors?: Record<string, number> | undefined;
}

function listSystemComponents(design: Design): [id: string, tasks: number][] {
  const occurrenceCounts = new Map<string, number>();
  const consumers = (design.metricsConsumers ?? []).map(({ className, tasks = 1 }): [string, number] => {
    const occurrence = (occurrenceCounts.get(className) ?? 0) + 1;
    occurrenceCounts.set(className, occurrence);
    return [`__metrics_${className}${occurrence > 1 ? `#${occurrence}` : ""}`, tasks];
  });
  return [[ACKER_COMPONENT_ID, getSettings(design).ackers], ["__eventlogger", design.eventLoggers ?? 0], ...consumers];
}

/** Returns the task count of each executor, like Storm's Utils.partitionFixed. */
export function partitionTasks(taskCount: number, executorCount: number): number[] {
  const minCount = Math.floor(taskCount / executorCount);
  return Array<number>(executorCount)
    .fill(minCount)
    .fill(minCount + 1, 0, taskCount % executorCount);
}

/** Assigns task ids like Storm's StormCommon, and executors to workers like EvenScheduler. */
export function computeAssignment(design: Design, overrides: ParallelismOverrides = {}): Assignment {
  const workerCount = overrides.workers ?? getSettings(design).workers;
  const executorOverrides = new Map(Object.entries(overrides.executors ?? {}));
  const requestedComponents = [
    ...listSystemComponents(design).map(([id, tasks]) => ({ id, system: true, tasks, parallelismHint: tasks })),
    ...design.components.map((component) => ({
      id: component.id,
      system: false,
      tasks: getEffectiveTaskCount(design, component),
      parallelismHint: executorOverrides.get(component.id) ?? getExecutorCount(component),
    })),
  ].sort((a, b) => (a.id < b.id ? -1 : Number(a.id > b.id)));

  const components = new Map<string, ComponentAssignment>();
  const allExecutors: ExecutorAssignment[] = [];
  let nextTaskId = 1;
  for (const { id, system, tasks, parallelismHint } of requestedComponents) {
    if (tasks === 0) continue;
    const firstTask = nextTaskId;
    const executorCount = Math.min(parallelismHint, tasks);
    for (const executorTaskCount of partitionTasks(tasks, executorCount)) {
      allExecutors.push({
        component: id,
        firstTask: nextTaskId,
        lastTask: nextTaskId + executorTaskCount - 1,
        worker: allExecutors.length % workerCount,
      });
      nextTaskId += executorTaskCount;
    }
    components.set(id, { id, system, firstTask, taskCount: tasks, executors: allExecutors.slice(-executorCount) });
  }
  for (const { id, type, topic } of design.components)
    if (topic && findDefinition(type)?.kind === "spout") components.get(id)!.partitionCount = topic.partitions;
  return {
    workerCount: Math.min(workerCount, allExecutors.length),
    taskCount: nextTaskId - 1,
    components,
    executors: allExecutors,
  };
}

/** Returns the assignment that has `executors`, which must be in task order, with each component's tasks contiguous. */
export function createAssignment(executors: ExecutorAssignment[]): Assignment {
  const components = new Map<string, ComponentAssignment>();
  for (const [id, ownExecutors] of Map.groupBy(executors, ({ component }) => component)) {
    const { firstTask } = ownExecutors[0]!;
    const taskCount = ownExecutors.at(-1)!.lastTask - firstTask + 1;
    components.set(id, { id, system: id.startsWith("__"), firstTask, taskCount, executors: ownExecutors });
  }
  const workerCount = new Set(executors.map(({ worker }) => worker)).size;
  return { workerCount, taskCount: executors.at(-1)?.lastTask ?? 0, components, executors };
}

export function getTaskIds({ firstTask, taskCount }: Pick<ComponentAssignment, "firstTask" | "taskCount">): number[] {
  return Array.from({ length: taskCount }, (_, index) => firstTask + index);
}

/** Returns the executor that runs `taskId`, searching a topology's or a component's assignment. */
export function findExecutor(
  { executors }: Assignment | ComponentAssignment,
  taskId: number,
): ExecutorAssignment | undefined {
  return executors.find(({ lastTask }) => taskId <= lastTask);
}

/** Returns the workers of `next` that must restart, because no worker of `previous` has the same set of executors. */
export function findRestartedWorkers(previous: Assignment, next: Assignment): number[] {
  const getWorkerSignatures = ({ workerCount, executors }: Assignment) => {
    const signatures = Array.from({ length: workerCount }, () => "");
    for (const { worker, firstTask, lastTask } of executors) signatures[worker] += `${firstTask}-${lastTask} `;
    return signatures;
  };
  const previousSignatures = new Set(getWorkerSignatures(previous));
  return getWorkerSignatures(next).flatMap((signature, worker) => (previousSignatures.has(signature) ? [] : [worker]));
}
