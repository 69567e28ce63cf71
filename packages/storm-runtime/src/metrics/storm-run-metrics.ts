import { type Cell, type Field, fromCell, sumValues, type Value } from "@tuplescope/core";
import {
  type ConsoleCapacities,
  createHopRecord,
  KEY_BUDGET,
  type KeyText,
  type LineOrigin,
  MAX_FEED_ENTRIES,
  MAX_RETAINED_INPUTS,
  type MetricsQueryType,
  RecentTuples,
  RunConsole,
  RunLog,
  type RunMetrics,
  type Termination,
  TupleFeed,
  truncateValue,
  US_PER_MS,
} from "@tuplescope/metrics";
import { type Assignment, computeAssignment, getSettings, getTaskIds, type Topology } from "@tuplescope/topology";
import type { ReportMessage, TaskCounters } from "../multilang/reports";
import type { NimbusExecutor } from "../nimbus/nimbus-responses";
import { StormComponentMetrics } from "./component-metrics";
import { StormEdgeMetrics } from "./edge-metrics";
import { StormExecutorMetrics } from "./executor-metrics";
import { StormTaskMetrics, type TaskSendCounts } from "./task-metrics";

export type AssignedExecutor = Pick<NimbusExecutor, "component" | "firstTask" | "lastTask" | "address">;

/** Storm traces no tuple trees, and advice and comparisons require the built-in engine's cost model. */
const SUPPORTED_QUERIES = new Set<MetricsQueryType>([
  "keys",
  "senders",
  "stream",
  "task",
  "results",
  "log",
  "report",
  "statePage",
  "console",
]);

/** A queue counts as full from this share of its size, because its two ends report up to 100 ms apart. */
const FULL_QUEUE_SHARE = 0.9;

const decodeValues = (cells: Cell[], fields: readonly Field[]) =>
  fields.map(({ type }, index) => fromCell(cells[index] ?? null, type) as Value);

/** The metrics of a design that runs on Storm, accumulated from the reports of its tasks and of the cluster. */
export class StormRunMetrics implements RunMetrics {
  readonly supportedQueries = SUPPORTED_QUERIES;
  readonly parallelismOverrides = {};
  /** The predicted assignment. Each component's `executors` are Storm's own once `isAssigned` is true. */
  readonly assignment: Assignment;
  readonly components = new Map<string, StormComponentMetrics>();
  readonly edges = new Map<number, StormEdgeMetrics>();
  /** Keyed by task id. */
  readonly tasks = new Map<number, StormTaskMetrics>();
  readonly console: RunConsole;
  readonly log: RunLog;
  readonly recentTuples = new RecentTuples();
  /** A tuple enters it when its receiver reports it, so it has no cause and is never marked as a replay. */
  readonly feed = new TupleFeed();
  nowUs = 0;
  /** The system clock when the spouts started. Earlier lines have time 0. */
  startClockUs = Number.POSITIVE_INFINITY;
  termination: Termination | undefined;
  isAssigned = false;

  constructor(
    readonly topology: Topology,
    consoleCapacities?: ConsoleCapacities,
  ) {
    this.console = new RunConsole(topology.components.size, consoleCapacities);
    this.log = new RunLog(this.console);
    this.assignment = computeAssignment(topology.design);
    for (const [id, component] of topology.components) {
      const taskIds = getTaskIds(this.assignment.components.get(id)!);
      const tasks = taskIds.map((taskId, index) => new StormTaskMetrics(taskId, index, component));
      for (const task of tasks) this.tasks.set(task.id, task);
      this.components.set(id, new StormComponentMetrics(component, tasks));
    }
    const edges = topology.edges.filter(({ replaced }) => !replaced);
    for (const edge of edges) {
      const [from, to] = [this.components.get(edge.source.from)!, this.components.get(edge.source.to)!];
      const edgeMetrics = new StormEdgeMetrics(edge, from.tasks, to.tasks, KEY_BUDGET / edges.length);
      to.inputs.push(edgeMetrics);
      this.edges.set(edge.index, edgeMetrics);
    }
    this.createExecutors(this.assignment.executors);
  }

  get handledCount(): number {
    return this.sumOverTasks((task) => (task.isSpout ? task.emitted : task.executed + task.ticks));
  }

  get executors(): StormExecutorMetrics[] {
    return [...this.components.values()].flatMap(({ executors }) => executors);
  }

  /** The number of pending tuple trees. */
  get pendingCount(): number {
    return sumValues(this.executors.map(({ pending }) => pending));
  }

  /**
   * True if no tuple is in flight. Reports are taken at different times, but if the routed and executed counts are
   * equal for every pair of tasks, no task can have received a tuple since its last report.
   */
  get isQuiescent(): boolean {
    return (
      this.tasks.values().every(({ sendCounts, emitted }) => sendCounts.emits === emitted) &&
      this.edges.values().every(({ isDrained }) => isDrained)
    );
  }

  sumOverTasks(getMetric: (task: StormTaskMetrics) => number): number {
    return this.tasks.values().reduce((total, task) => total + getMetric(task), 0);
  }

  /** Counts `key` exactly on every edge from now on. Returns false if some of its earlier counts were evicted. */
  followKey(key: KeyText | undefined): boolean {
    return [...this.edges.values()].map(({ keyCounts }) => keyCounts.followKey(key)).every(Boolean);
  }

  /** Records Storm's assignment. Storm identifies a worker by address; its index is its order of first occurrence. */
  setAssignment(executors: readonly AssignedExecutor[]): void {
    const sortedExecutors = executors.toSorted((a, b) => a.firstTask - b.firstTask);
    const addresses = [...new Set(sortedExecutors.map(({ address }) => address))];
    this.createExecutors(
      sortedExecutors.map((executor) => ({ ...executor, worker: addresses.indexOf(executor.address) })),
    );
    this.isAssigned = true;
  }

  /** Sets the time since the spouts started, and samples the backpressure. */
  setTime(nowMs: number): void {
    this.nowUs = Math.round(nowMs * US_PER_MS);
    const { executors } = this;
    const fullLength = FULL_QUEUE_SHARE * getSettings(this.topology.design).queueSize;
    for (const executor of executors.filter(({ queueLength }) => queueLength >= fullLength)) {
      executor.lastFullUs = this.nowUs;
      for (const { sender, count } of executor.getQueuedCounts())
        if (count > 0) executors.find(({ tasks }) => tasks.includes(sender))!.lastBlockedUs = this.nowUs;
    }
  }

  applyTaskReport(
    taskId: number,
    { counters, outputDigest, received, emitted, log }: Omit<ReportMessage, "type">,
  ): void {
    const { nowUs } = this;
    const task = this.tasks.get(taskId)!;
    this.addFaults(task, counters);
    task.counters = counters;
    task.outputDigest = outputDigest;
    for (const [index, [senderId, streamName, cells, clockUs]] of received.entries()) {
      const sender = this.tasks.get(senderId)!;
      const input = this.findInput(sender, streamName, task);
      const stream = input.edge.stream!;
      const values = decodeValues(cells, stream.fields);
      input.countExecutedTuple(sender, task, values);
      this.console.addLine({
        ...this.createLineOrigin(task, clockUs),
        edge: input.edge.index,
        from: senderId,
        values: values.map(truncateValue),
        executedCount: counters.executed - received.length + index + 1,
      });
      if (received.length - index > MAX_RETAINED_INPUTS) continue;
      const record = { ...createHopRecord(senderId, stream, values, nowUs), edge: input.edge.index, to: taskId };
      this.feed.addSend("sent", record);
      this.recentTuples.addInput(taskId, record, nowUs / US_PER_MS);
    }
    for (const [streamIndex, cells] of emitted) {
      const stream = task.component.streams![streamIndex]!;
      const record = createHopRecord(taskId, stream, decodeValues(cells, stream.fields), nowUs);
      this.recentTuples.addEmit(task.component.id, streamIndex, record);
    }
    for (const [message, clockUs] of log) this.log.appendLine(this.createLineOrigin(task, clockUs), message);
  }

  applySendCounts(sendCounts: TaskSendCounts): void {
    const sender = this.tasks.get(sendCounts.task)!;
    sender.sendCounts = sendCounts;
    for (const [streamName, receiverId, count] of sendCounts.copies) {
      const receiver = this.tasks.get(receiverId)!;
      this.findInput(sender, streamName, receiver).setRoutedCount(sender, receiver, count);
    }
  }

  /** Adds a feed entry for each fail of a bolt, or timeout of a spout, that `counters` adds to those of `task`. */
  private addFaults(task: StormTaskMetrics, counters: TaskCounters): void {
    const kind = task.isSpout ? "timedOut" : "failed";
    const faultCount = Math.min(MAX_FEED_ENTRIES, counters[kind] - task.counters[kind]);
    for (let index = 0; index < faultCount; index++) this.feed.addFault(kind, task.id);
  }

  private createLineOrigin({ id, component, executor, worker }: StormTaskMetrics, clockUs: number): LineOrigin {
    const timeMs = Math.max(0, Math.round(clockUs - this.startClockUs)) / US_PER_MS;
    return { order: clockUs, timeMs, worker, executor, component: component.id, task: id };
  }

  private findInput(sender: StormTaskMetrics, streamName: string, receiver: StormTaskMetrics): StormEdgeMetrics {
    const { inputs } = this.components.get(receiver.component.id)!;
    return inputs.find(({ edge }) => edge.source.from === sender.component.id && edge.stream!.name === streamName)!;
  }

  /** @param ranges The task range and worker of every executor, in task order. System executors are ignored. */
  private createExecutors(ranges: readonly { firstTask: number; lastTask: number; worker: number }[]): void {
    for (const component of this.components.values()) {
      component.executors = ranges.flatMap(({ firstTask, lastTask, worker }) => {
        const tasks = component.tasks.filter(({ id }) => id >= firstTask && id <= lastTask);
        for (const task of tasks) Object.assign(task, { worker, executor: [firstTask, lastTask] });
        return tasks.length > 0 ? new StormExecutorMetrics(tasks, component.inputs) : [];
      });
    }
  }
}
