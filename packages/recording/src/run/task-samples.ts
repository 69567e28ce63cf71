import { sumValues } from "@tuplescope/core";
import { getSubscriptionId, type RecordedTask, type WorkerRecording } from "../format/schema";
import { isCoordinationStream } from "../merge/graph";
import type { MergedRecording } from "../merge/merge-recordings";

/** What one recording holds of one task, without coordination tuples. */
export interface TaskSample {
  recording: WorkerRecording;
  task: RecordedTask;
  executed: number;
  emitted: number;
  acked: number;
  /** Returns the part of a count that the task had reached at each of `timesAtMs`, which must ascend. */
  getCountsAt(name: "executed" | "emitted", timesAtMs: readonly number[]): number[];
}

/** Returns the number of coordination tuples that were sent to each task, by task id. */
function countCoordinationTuples({ recordings, edges, topology }: MergedRecording): Map<number, number> {
  const userEdgeIds = new Set(edges.map(getSubscriptionId));
  const firstTasks = new Map(topology.components.map(({ id, firstTask }) => [id, firstTask]));
  const totals = new Map<number, number>();
  for (const edge of recordings.flatMap((recording) => recording.edges)) {
    if (userEdgeIds.has(getSubscriptionId(edge))) continue;
    for (const { counts } of edge.senders) {
      for (const [index, count] of counts.entries()) {
        const taskId = firstTasks.get(edge.to)! + index;
        totals.set(taskId, (totals.get(taskId) ?? 0) + count);
      }
    }
  }
  return totals;
}

/** Returns the share of the sum of `increments` that was reached at each of `timesAtMs`, interpolating within a point. */
function getSharesAt(recording: WorkerRecording, increments: number[], timesAtMs: readonly number[]): number[] {
  const { startedAtMs, firstTupleAtMs = startedAtMs, history } = recording;
  const totalCount = Math.max(1, sumValues(increments));
  let [index, reachedCount] = [0, 0];
  return timesAtMs.map((timeAtMs) => {
    while (index < increments.length && history.timesAtMs[index]! <= timeAtMs) reachedCount += increments[index++]!;
    const [previousAtMs, toAtMs] = [history.timesAtMs[index - 1] ?? startedAtMs, history.timesAtMs[index]!];
    const fromAtMs = firstTupleAtMs < toAtMs ? Math.max(previousAtMs, firstTupleAtMs) : previousAtMs;
    const isWithinPoint = index < increments.length && fromAtMs < timeAtMs;
    const partialCount = isWithinPoint ? (increments[index]! * (timeAtMs - fromAtMs)) / (toAtMs - fromAtMs) : 0;
    return (reachedCount + partialCount) / totalCount;
  });
}

/** Returns the samples of each recorded task, oldest first, by task id. */
export function collectTaskSamples(merged: MergedRecording): Map<number, TaskSample[]> {
  const coordinationCounts = countCoordinationTuples(merged);
  const entries = merged.recordings.flatMap((recording) => {
    const histories = new Map(recording.history.tasks.map((history) => [history.id, history]));
    return recording.tasks.map((task) => ({ recording, task, history: histories.get(task.id) }));
  });
  const samplesByTask = new Map<number, TaskSample[]>();
  for (const [taskId, ownEntries] of Map.groupBy(entries, ({ task }) => task.id)) {
    const totalExecuted = sumValues(ownEntries.map(({ task }) => task.executed));
    const userShare = Math.max(0, 1 - (coordinationCounts.get(taskId) ?? 0) / Math.max(1, totalExecuted));
    const samples = ownEntries.map(({ recording, task, history }): TaskSample => {
      const executed = Math.round(task.executed * userShare);
      const counts = {
        executed,
        emitted: sumValues(
          Object.entries(task.emitted).map(([name, count]) => (isCoordinationStream(name) ? 0 : count)),
        ),
        acked: Math.max(0, task.acked - (task.executed - executed)),
      };
      return {
        recording,
        task,
        ...counts,
        getCountsAt: (name, timesAtMs) =>
          getSharesAt(recording, history?.[name] ?? [], timesAtMs).map((share) => share * counts[name]),
      };
    });
    samplesByTask.set(taskId, samples);
  }
  return samplesByTask;
}
