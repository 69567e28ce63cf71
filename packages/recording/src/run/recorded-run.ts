import { sumValues } from "@tuplescope/core";
import {
  type ComponentMetrics,
  type Gap,
  type KeyText,
  type MetricsQueryType,
  type Observation,
  RecentTuples,
  type Restart,
  RunConsole,
  RunLog,
  type RunMetrics,
  type Termination,
  TupleFeed,
  US_PER_MS,
} from "@tuplescope/metrics";
import { type Assignment, createAssignment, resolveObservedTopology, type Topology } from "@tuplescope/topology";
import type { MergedRecording } from "../merge/merge-recordings";
import { createHistory } from "./history";
import { createComponentMetrics } from "./recorded-component";
import { createRecordedDesign } from "./recorded-design";
import { RecordedEdgeMetrics } from "./recorded-edge";
import { collectTaskSamples } from "./task-samples";

/** A recording holds no tuples and no state. */
const SUPPORTED_QUERIES = new Set<MetricsQueryType>(["keys", "senders", "task", "history", "report", "evidence"]);

function listRestarts(gaps: readonly Gap[], { executors }: Assignment): Restart[] {
  return gaps.flatMap(({ cause, startMs, endMs, taskIds }) => {
    if (cause !== "restart" && cause !== "rebalance") return [];
    const restartedIds = new Set(taskIds);
    const workers = executors.flatMap(({ firstTask, worker }) => (restartedIds.has(firstTask) ? worker : []));
    return {
      timeMs: startMs,
      downtimeMs: endMs - startMs,
      cause: cause === "restart" ? "killWorker" : cause,
      workers: [...new Set(workers)].sort((a, b) => a - b),
    };
  });
}

/** The metrics of a topology under the probe. Time 0 is its first tuple. */
export class RecordedRun implements RunMetrics {
  readonly supportedQueries = SUPPORTED_QUERIES;
  readonly parallelismOverrides = {};
  readonly console = new RunConsole(0);
  readonly log = new RunLog(this.console);
  readonly recentTuples = new RecentTuples();
  readonly feed = new TupleFeed();
  /** Set by the host, which knows whether more recordings will come. */
  termination: Termination | undefined;

  /** The constructor and `update` set these. */
  merged!: MergedRecording;
  topology!: Topology;
  assignment!: Assignment;
  components!: Map<string, ComponentMetrics>;
  edges!: Map<number, RecordedEdgeMetrics>;
  observation!: Observation;
  private followedKey: KeyText | undefined;

  /** @throws InputError if the topology exceeds the limits of a design. */
  constructor(merged: MergedRecording) {
    this.update(merged);
  }

  get nowUs(): number {
    return (this.merged.endAtMs - this.merged.startAtMs) * US_PER_MS;
  }

  get handledCount(): number {
    const loads = [...this.components.values()].flatMap(({ isSpout, tasks }) =>
      tasks.map((task) => (isSpout ? task.emitted : task.executed)),
    );
    return sumValues(loads);
  }

  /** Replaces all metrics with those of `merged`, a later state of the same submission. */
  update(merged: MergedRecording): void {
    const topology = resolveObservedTopology(createRecordedDesign(merged));
    const assignment = createAssignment(merged.placement.executors);
    const getAssignment = (id: string) => assignment.components.get(id)!;
    const edges = new Map(
      merged.edges.map((edge, index) => [
        index,
        new RecordedEdgeMetrics(topology.edges[index]!, edge, getAssignment(edge.from), getAssignment(edge.to)),
      ]),
    );
    const samplesByTask = collectTaskSamples(merged);
    const components = new Map(
      topology.components
        .entries()
        .map(([id, component]) => [
          id,
          createComponentMetrics(component, getAssignment(id), { merged, samplesByTask, edges }),
        ]),
    );
    const { gaps, placement } = merged;
    let history: ReturnType<typeof createHistory> | undefined;
    const observation: Observation = {
      workerAddresses: placement.workers.map((recording) =>
        recording ? `${recording.worker.host}:${recording.worker.port}` : null,
      ),
      gaps,
      getHistory: () => (history ??= createHistory(merged, samplesByTask)),
    };
    Object.assign(this, { merged, topology, assignment, edges, components, observation });
    this.log.restarts.splice(0, Number.POSITIVE_INFINITY, ...listRestarts(gaps, assignment));
    this.followKey(this.followedKey);
  }

  /** Sets `followedCounts` on each edge that has `key` among its heaviest. */
  followKey(key: KeyText | undefined): void {
    this.followedKey = key;
    for (const { keyCounts } of this.edges.values()) keyCounts.followKey(key);
  }
}
