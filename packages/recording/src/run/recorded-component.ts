import { sumValues } from "@tuplescope/core";
import { type ComponentMetrics, type ExecutorMetrics, type TaskMetrics, US_PER_MS } from "@tuplescope/metrics";
import { type ComponentAssignment, getTaskIds, type ResolvedComponent } from "@tuplescope/topology";
import type { MergedRecording } from "../merge/merge-recordings";
import { countLastMinute } from "./history";
import type { RecordedEdgeMetrics } from "./recorded-edge";
import type { TaskSample } from "./task-samples";

/** What a hook cannot see of a task and of an executor. */
const UNRECORDED_TASK_METRICS = {
  timedOut: 0,
  replayed: 0,
  ticks: 0,
  lost: 0,
  isStateful: false,
  getState: () => undefined,
};
const UNRECORDED_EXECUTOR_METRICS = {
  queueLength: 0,
  pending: 0,
  isBlocked: false,
  isFull: false,
  lastBlockedUs: Number.NEGATIVE_INFINITY,
  lastFullUs: Number.NEGATIVE_INFINITY,
};

interface RecordedComponentSources {
  merged: MergedRecording;
  samplesByTask: Map<number, TaskSample[]>;
  edges: ReadonlyMap<number, RecordedEdgeMetrics>;
}

/** Scales Storm's sampled latencies to all acked trees. */
function estimateLatencyUs({ task: { latency, acked } }: TaskSample): number {
  return latency.count > 0 ? (latency.totalMs * US_PER_MS * acked) / latency.count : 0;
}

export function createComponentMetrics(
  component: ResolvedComponent,
  assignment: ComponentAssignment,
  { merged, samplesByTask, edges }: RecordedComponentSources,
): ComponentMetrics {
  const isSpout = component.definition!.kind === "spout";
  const [inputs, outputs] = [component.inputs, component.outputs].map((list) =>
    list.map(({ index }) => edges.get(index)!),
  ) as [RecordedEdgeMetrics[], RecordedEdgeMetrics[]];

  const tasks = getTaskIds(assignment).map((id, index): TaskMetrics => {
    const samples = samplesByTask.get(id) ?? [];
    const sumSamples = (getCount: (sample: TaskSample) => number) => sumValues(samples.map(getCount));
    const receivedCount = sumValues(inputs.map(({ receiverCounts }) => receiverCounts[index]!));
    return {
      ...UNRECORDED_TASK_METRICS,
      id,
      index,
      // Its senders know the load of a task that has no recording.
      executed: isSpout ? 0 : samples.length > 0 ? sumSamples(({ executed }) => executed) : receivedCount,
      emitted: sumSamples(({ emitted }) => emitted),
      transferred: sumValues(outputs.map(({ senderCounts }) => senderCounts[index]!)),
      acked: sumSamples(({ acked }) => acked),
      failed: sumSamples(({ task }) => task.failed),
      latencyUs: isSpout ? sumSamples(estimateLatencyUs) : 0,
      lastMinuteLoad: countLastMinute(samples, isSpout ? "emitted" : "executed", merged.endAtMs),
      busyUs: sumSamples(({ task }) => task.busyUs ?? 0),
      restarts: Math.max(0, samples.length - 1),
    };
  });

  const executors = assignment.executors.map(({ firstTask, lastTask, worker }): ExecutorMetrics => {
    const ownTasks = tasks.slice(firstTask - assignment.firstTask, lastTask - assignment.firstTask + 1);
    const recording = merged.placement.workers[worker];
    const samples = ownTasks.flatMap(
      ({ id }) => samplesByTask.get(id)?.find((sample) => sample.recording === recording) ?? [],
    );
    const elapsedMs = recording ? recording.writtenAtMs - Math.max(recording.startedAtMs, merged.startAtMs) : 0;
    const busyUs = sumValues(samples.map(({ task }) => task.busyUs ?? 0));
    const capacityWindow = { busyUs, elapsedUs: Math.max(0, elapsedMs) * US_PER_MS };
    return { ...UNRECORDED_EXECUTOR_METRICS, tasks: ownTasks, worker, capacityWindow };
  });
  return { component, isSpout, tasks, executors, inputs };
}
