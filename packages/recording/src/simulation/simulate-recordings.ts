import { DEFAULT_STREAM } from "@tuplescope/components";
import { createRange, Random, sumValues } from "@tuplescope/core";
import { type Assignment, computeAssignment, findExecutor, getTaskIds } from "@tuplescope/topology";
import { RECORDING_FORMAT, RECORDING_VERSION, type RecordedComponent, type WorkerRecording } from "../format/schema";
import { listTaskIds } from "../merge/placement";
import { routeTuples, simulateKeys } from "./simulate-edge";
import type { ComponentSpec, TopologySpec } from "./topology-spec";

const EPOCH_MS = Date.UTC(2027, 0, 1);
const DEFAULT_COST_US = 20;
/** The numbers of recent and of older points in a recording's history. */
const POINT_COUNTS = { recent: 64, older: 128 };

function listStreams({ components }: TopologySpec, id: string): string[] {
  const inputs = components.flatMap(({ inputs = [] }) => inputs.filter(({ from }) => from === id));
  return [...new Set(inputs.map(({ stream = DEFAULT_STREAM }) => stream))];
}

function describeComponents(spec: TopologySpec, assignment: Assignment): RecordedComponent[] {
  return [...assignment.components.values()].map(({ id, firstTask, taskCount, executors }) => {
    const { rates, inputs = [] } = spec.components.find((component) => component.id === id) ?? {};
    return {
      id,
      kind: rates ? "spout" : "bolt",
      className: `com.acme.${rates ? "Spout" : "Bolt"}`,
      executors: executors.length,
      firstTask,
      taskCount,
      config: {},
      streams: listStreams(spec, id).map((name) => ({ name, fields: ["key"] })),
      inputs: inputs.map(({ from, stream = DEFAULT_STREAM, grouping }) => ({
        from,
        stream,
        grouping,
        ...(grouping === "fields" && { fields: ["key"] }),
      })),
    };
  });
}

/** Routes all tuples of `spec`. Returns each task's load by task id, and each edge's counts. */
function simulateFlow({ components, durationSecs }: TopologySpec, assignment: Assignment) {
  const loads = Array<number>(assignment.taskCount + 1).fill(0);
  const edges = components.flatMap(({ id: to, rates = [], inputs = [] }) => {
    const receiver = assignment.components.get(to)!;
    for (const [index, id] of getTaskIds(receiver).entries())
      loads[id] = (rates[index % rates.length] ?? 0) * durationSecs;
    return inputs.map((input) => {
      const sender = assignment.components.get(input.from)!;
      const senders = getTaskIds(sender).map((task) => {
        const counts = routeTuples(input, loads[task]!, findExecutor(sender, task)!.worker, receiver);
        for (const [index, count] of counts.entries()) loads[receiver.firstTask + index]! += count;
        return { task, counts };
      });
      return { input, receiver, senders };
    });
  });
  return { loads, edges };
}

/** Returns the end of each point of the history, in seconds. */
function listPointTimes(durationSecs: number): number[] {
  const olderSecs = Math.max(0, durationSecs - POINT_COUNTS.recent);
  const olderCount = Math.min(olderSecs, POINT_COUNTS.older);
  return [
    ...createRange(olderCount).map((index) => Math.round(((index + 1) * olderSecs) / olderCount)),
    ...createRange(durationSecs - olderSecs).map((index) => olderSecs + index + 1),
  ];
}

/** Returns one recording for each worker of `spec`, as the probe would write them when the workers shut down. */
export function simulateRecordings(spec: TopologySpec): WorkerRecording[] {
  const { name, workerCount, ackerCount = 0, startSecs = 0, durationSecs, isSampled = false } = spec;
  const components = spec.components.map(({ id, taskCount: tasks, executorCount: executors = tasks }) => ({
    id,
    type: "",
    executors,
    tasks,
  }));
  const assignment = computeAssignment({ workers: workerCount, ackers: ackerCount, components, edges: [] });
  const config = { "topology.workers": workerCount };
  const topology = { id: `${name}-1-1798761600`, name, config, components: describeComponents(spec, assignment) };
  const { loads, edges } = simulateFlow(spec, assignment);
  const [startedAtMs, pointTimes] = [EPOCH_MS + startSecs * 1000, listPointTimes(durationSecs)];
  const random = new Random(startSecs, name);

  /** Spreads `total` over the points, each off by up to 1%, so that the history compresses no better than a real one. */
  const spreadOverTime = (total: number) => {
    const totals = pointTimes.map((secs) =>
      Math.round((total * (secs === durationSecs ? secs : secs - 0.01 * random.nextDouble())) / durationSecs),
    );
    return totals.map((reached, index) => reached - (totals[index - 1] ?? 0));
  };

  const simulateTask = (id: number) => {
    const { component } = findExecutor(assignment, id)!;
    const { rates, costsUs = [DEFAULT_COST_US] }: Partial<ComponentSpec> =
      spec.components.find((candidate) => candidate.id === component) ?? {};
    const [load, streams] = [loads[id]!, listStreams(spec, component)];
    const busyUs = load * costsUs[(id - assignment.components.get(component)!.firstTask) % costsUs.length]!;
    return {
      id,
      executed: rates ? 0 : load,
      emitted: Object.fromEntries(streams.map((stream) => [stream, load])),
      acked: ackerCount > 0 ? load : 0,
      failed: 0,
      busyUs,
      cpuUs: busyUs,
      latency: { count: 0, totalMs: 0, minMs: 0 },
    };
  };

  return createRange(assignment.workerCount).map((worker): WorkerRecording => {
    const executors = assignment.executors.flatMap(({ firstTask, lastTask, ...executor }) =>
      executor.worker === worker ? { firstTask, lastTask, threadCpuUs: 0 } : [],
    );
    const taskIds = listTaskIds({ executors });
    const [id, port, tasks] = [`${startSecs}-${worker}`, 6700 + (worker % 4), taskIds.map(simulateTask)];
    return {
      fileName: `tuplescope-${topology.id}-${port}-${id}.json.gz`,
      format: RECORDING_FORMAT,
      version: RECORDING_VERSION,
      id,
      topology,
      worker: { host: `storm-${worker >> 2}`, port, processorCount: 8 },
      startedAtMs,
      firstTupleAtMs: startedAtMs,
      writtenAtMs: startedAtMs + durationSecs * 1000,
      isClosed: true,
      isHashesOnly: false,
      probeErrorCount: 0,
      executors,
      tasks,
      edges: edges.flatMap(({ input: { from, stream = DEFAULT_STREAM, keys }, receiver, senders: allSenders }) => {
        const senders = allSenders.filter(({ task }) => taskIds.includes(task));
        if (senders.length === 0) return [];
        const tupleCounts = senders.map(({ task }) => loads[task]!);
        const context = { worker, receiver, isSampled, random };
        return { from, stream, to: receiver.id, senders, keys: keys && simulateKeys(keys, tupleCounts, context) };
      }),
      history: {
        timesAtMs: pointTimes.map((secs) => startedAtMs + secs * 1000),
        tasks: tasks.map((task) => ({
          id: task.id,
          executed: spreadOverTime(task.executed),
          emitted: spreadOverTime(sumValues(Object.values(task.emitted))),
          acked: spreadOverTime(task.acked),
          failed: spreadOverTime(task.failed),
          busyUs: spreadOverTime(task.busyUs),
          cpuUs: spreadOverTime(task.cpuUs),
        })),
      },
    };
  });
}

/** Returns the content of the file of `recording`. */
export async function encodeRecording({
  fileName: _,
  ...recording
}: WorkerRecording): Promise<Uint8Array<ArrayBuffer>> {
  const stream = new Blob([JSON.stringify(recording)]).stream().pipeThrough(new CompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
