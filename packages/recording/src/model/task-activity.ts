import { sumValues } from "@tuplescope/core";
import type { RecordedComponent, RecordedTask, WorkerRecording } from "../format/schema";
import type { MergedRecording } from "../merge/merge-recordings";
import { collectTaskSamples, type TaskSample } from "../run/task-samples";

/** The leading share of the time that is left out, because the JVM is still compiling. */
const WARM_UP_SHARE = 0.25;

/** What a task did in the `seconds` by which it is measured. */
export type SteadyCounts = Record<"seconds" | "executed" | "emitted" | "busyUs" | "cpuUs" | "coreWaitUs", number>;

/** What one task did during one start of one worker. */
export interface TaskActivity {
  total: RecordedTask;
  steady: SteadyCounts;
}

type TaskHistory = WorkerRecording["history"]["tasks"][number];

/** Returns the index of the last point in which one of `tasks` had a tuple, or -1. */
function findLastActivePoint({ history }: WorkerRecording, tasks: readonly TaskHistory[]): number {
  return history.timesAtMs.findLastIndex((_, point) =>
    tasks.some(({ executed, emitted }) => executed[point] || emitted[point]),
  );
}

/**
 * Returns the range of history points by which `task` is measured, and its duration. That is the time after the warm-up,
 * unless the task fell silent early, as a spout does whose finite input fits in the queues. Its tuples then count
 * for the whole time.
 * @param topologyEndAtMs When the last tuple of any worker was handled.
 */
function findSteadyPoints(recording: WorkerRecording, task: TaskHistory | undefined, topologyEndAtMs: number) {
  const { timesAtMs } = recording.history;
  const startAtMs = recording.firstTupleAtMs ?? recording.startedAtMs;
  const endAtMs = Math.min(topologyEndAtMs, recording.writtenAtMs);
  const warmUpMs = WARM_UP_SHARE * (endAtMs - startAtMs);
  const start = 1 + timesAtMs.findIndex((timeAtMs) => timeAtMs >= startAtMs + warmUpMs);
  // The input may have ended anywhere within the last active point.
  const end = 1 + timesAtMs.findLastIndex((timeAtMs) => timeAtMs < endAtMs);
  const lastActiveAtMs = timesAtMs[findLastActivePoint(recording, task ? [task] : [])] ?? 0;
  return start > 0 && end > start && lastActiveAtMs >= endAtMs - warmUpMs
    ? { start, end, seconds: Math.max(1, timesAtMs[end - 1]! - timesAtMs[start - 1]!) / 1000 }
    : { start: 0, end: timesAtMs.length, seconds: Math.max(1, endAtMs - startAtMs) / 1000 };
}

/** Returns the activities of each task, by its id. A task has several if its worker was restarted. */
export function collectActivities(merged: MergedRecording): Map<number, TaskActivity[]> {
  const endAtMs = Math.max(
    ...merged.recordings.map(
      (recording) => recording.history.timesAtMs[findLastActivePoint(recording, recording.history.tasks)] ?? 0,
    ),
  );
  const convertSample = ({ recording, task, executed, emitted, acked }: TaskSample): TaskActivity => {
    const history = recording.history.tasks.find(({ id }) => id === task.id);
    const { start, end, seconds } = findSteadyPoints(recording, history, endAtMs);
    const sumPoints = (name: Exclude<keyof SteadyCounts, "seconds">) =>
      sumValues(history?.[name]?.slice(start, end) ?? []);
    // The history includes coordination tuples, and the sample does not.
    const scaleCount = (name: "executed" | "emitted", count: number) =>
      (count * sumPoints(name)) / (sumValues(history?.[name] ?? []) || 1);
    const steady = {
      seconds,
      executed: scaleCount("executed", executed),
      emitted: scaleCount("emitted", emitted),
      busyUs: sumPoints("busyUs"),
      cpuUs: sumPoints("cpuUs"),
      coreWaitUs: sumPoints("coreWaitUs"),
    };
    return { total: { ...task, executed, acked }, steady };
  };
  return new Map([...collectTaskSamples(merged)].map(([taskId, samples]) => [taskId, samples.map(convertSample)]));
}

export function sumSteady(activities: readonly TaskActivity[], name: keyof SteadyCounts): number {
  return sumValues(activities.map(({ steady }) => steady[name]));
}

export function sumTotals(
  activities: readonly TaskActivity[],
  read: (task: RecordedTask) => number | undefined,
): number {
  return sumValues(activities.map(({ total }) => read(total) ?? 0));
}

/** Returns the tuples that `activities` emitted on each stream of `component`. */
export function sumStreamCounts(
  { streams }: RecordedComponent,
  activities: readonly TaskActivity[],
): Map<string, number> {
  const sumStream = (name: string) =>
    sumTotals(activities, ({ emitted }) => (Object.hasOwn(emitted, name) ? emitted[name] : 0));
  return new Map(streams.map(({ name }) => [name, sumStream(name)]));
}
