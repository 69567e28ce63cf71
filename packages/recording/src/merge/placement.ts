import { createRange } from "@tuplescope/core";
import { computeAssignment, type ExecutorAssignment } from "@tuplescope/topology";
import { hasTask, type RecordedComponent, type WorkerRecording } from "../format/schema";

export interface Placement {
  /** In task order, system components included. */
  executors: ExecutorAssignment[];
  /** The latest recording of each worker, by index. A last entry of undefined stands for all workers without one. */
  workers: (WorkerRecording | undefined)[];
}

export function listTaskIds({ executors }: Pick<WorkerRecording, "executors">): number[] {
  return executors.flatMap(({ firstTask, lastTask }) =>
    createRange(lastTask - firstTask + 1).map((offset) => firstTask + offset),
  );
}

/** Returns the recordings whose tasks no later one has, in the order of their first tasks. */
function selectCurrentRecordings(recordings: readonly WorkerRecording[]): WorkerRecording[] {
  const laterTaskIds = new Set<number>();
  const getFirstTask = ({ executors }: WorkerRecording) => Math.min(...executors.map(({ firstTask }) => firstTask));
  return recordings
    .toReversed()
    .filter((recording) => {
      const taskIds = listTaskIds(recording);
      const isCurrent = taskIds.length > 0 && !taskIds.some((id) => laterTaskIds.has(id));
      for (const id of taskIds) laterTaskIds.add(id);
      return isCurrent;
    })
    .sort((a, b) => getFirstTask(a) - getFirstTask(b));
}

/** Divides the tasks of `component` that are not in `placedIds` into executors, as its parallelism hint would. */
function inferExecutors(component: RecordedComponent, placedIds: ReadonlySet<number>) {
  const { id, executors, taskCount: tasks } = component;
  const design = { ackers: 0, components: [{ id, type: "", executors: Math.max(1, executors), tasks }], edges: [] };
  const ranges: Omit<ExecutorAssignment, "worker">[] = [];
  for (const executor of computeAssignment(design).executors) {
    const offset = component.firstTask - 1;
    for (let taskId = offset + executor.firstTask; taskId <= offset + executor.lastTask; taskId++) {
      if (placedIds.has(taskId)) continue;
      const continuesRange = taskId > offset + executor.firstTask && !placedIds.has(taskId - 1);
      if (continuesRange) ranges.at(-1)!.lastTask = taskId;
      else ranges.push({ component: id, firstTask: taskId, lastTask: taskId });
    }
  }
  return ranges;
}

/** Returns where each task last ran. `recordings` must be in the order of their start. */
export function findPlacement(recordings: readonly WorkerRecording[]): Placement {
  const { components } = recordings.at(-1)!.topology;
  const workers = selectCurrentRecordings(recordings);
  const recordedExecutors = workers.flatMap(({ executors }, worker) =>
    executors.map(({ firstTask, lastTask }) => {
      const { id } = components.find((component) => hasTask(component, firstTask))!;
      return { component: id, firstTask, lastTask, worker };
    }),
  );
  const placedIds = new Set(workers.flatMap(listTaskIds));
  const inferredExecutors = components
    .flatMap((component) => inferExecutors(component, placedIds))
    .map((executor) => ({ ...executor, worker: workers.length }));
  return {
    executors: [...recordedExecutors, ...inferredExecutors].sort((a, b) => a.firstTask - b.firstTask),
    workers: inferredExecutors.length > 0 ? [...workers, undefined] : workers,
  };
}
