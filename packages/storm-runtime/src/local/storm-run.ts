import { copyFile, mkdtemp, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { State } from "@tuplescope/components";
import type { Message } from "@tuplescope/core";
import type { ConsoleCapacities, Termination } from "@tuplescope/metrics";
import type { Query } from "@tuplescope/protocol";
import { answerQuery } from "@tuplescope/protocol/queries";
import { exportJava } from "@tuplescope/storm-formats/export";
import { computeAssignment, type Design, resolveRunnableTopology } from "@tuplescope/topology";
import { StormRunMetrics, type StormTaskMetrics } from "../metrics";
import { BUNDLE_FILE, createManifest, type DataFile, MANIFEST_FILE, type Manifest } from "../multilang/manifest";
import { readSystemClockUs } from "../multilang/reports";
import type { LocalCluster } from "./local-cluster";
import { createLocalDesign } from "./local-design";
import { messages } from "./messages";
import { type Quotas, resolveTaskQuotas } from "./quotas";
import { TaskReportServer } from "./task-report-server";
import { CHECK_INTERVAL_MS, toCheckCount, Watchdog } from "./watchdog";

const STARTUP_TIMEOUT_MINUTES = 5;
/** The delay before a task disconnect is reported. If its worker died, Storm reports the cause within this time. */
const DISCONNECT_GRACE_MS = 1000;
/** The maximum number of state entries that a query other than the full report can request. */
const MAX_TOP_ENTRIES = 1000;
const MAX_LIVE_ENTRIES = 50;

export interface StormRunOptions {
  design: Design;
  data: DataFile[];
  /** The JavaScript bundle that each task process runs. */
  bundle: URL;
  /** Defined, possibly as an empty array, for a run that must terminate. */
  quotas?: Quotas | undefined;
  consoleCapacities?: ConsoleCapacities | undefined;
}

function readsState(query: Query, task: StormTaskMetrics): boolean {
  if (query.type === "results") return task.component.id === query.component;
  if (query.type === "statePage") return task.id >= query.cursor.taskId;
  return query.type === "task" ? task.id === query.id : query.type === "report";
}

/** Returns the number of entries that `query` reads of each task, or undefined for all. */
function getStateLimit(query: Query): number | undefined {
  if (query.type === "statePage") return undefined;
  return query.type === "report" ? query.stateLimit : MAX_LIVE_ENTRIES;
}

/** Manages one run of a design on a local cluster, from submission to the final counts. */
export class StormRun {
  readonly metrics: StormRunMetrics;
  /** The `performance.now()` time at which all tasks had connected. */
  startedAt: number | undefined;
  private readonly completion = Promise.withResolvers<Termination>();
  private readonly reportServer = new TaskReportServer();
  private readonly finalStates = new Map<number, { fullState: State | null; topEntries: State | null }>();
  private flowControl = { paused: false, rateLimited: false };
  private timer: NodeJS.Timeout | undefined;
  /** Set before `metrics.termination`, which waits for the final counts. */
  private isTerminating = false;
  private removeClusterListeners = () => {};

  constructor(private readonly options: StormRunOptions) {
    this.metrics = new StormRunMetrics(
      resolveRunnableTopology(createLocalDesign(options.design)),
      options.consoleCapacities,
    );
  }

  /** Resolves when the counts and states are final and the cluster can be released. */
  get terminated(): Promise<Termination> {
    return this.completion.promise;
  }

  get connectedTaskCount(): number {
    return this.reportServer.taskIds.length;
  }

  async start(cluster: LocalCluster): Promise<void> {
    const { options } = this;
    const { topology } = this.metrics;
    this.addListeners(cluster);
    const observer = await this.reportServer.listen();
    const data = options.data.map((file) => ({ ...file, path: resolve(file.path) }));
    const manifest: Manifest = { ...createManifest(topology, data), observer };
    const { className, source } = exportJava(topology.design);
    const resourcesDirectory = await mkdtemp(join(cluster.tempDirectory.path, "run-"));
    await writeFile(join(resourcesDirectory, MANIFEST_FILE), JSON.stringify(manifest));
    await writeFile(join(resourcesDirectory, `${className}.java`), source);
    await copyFile(options.bundle, join(resourcesDirectory, BUNDLE_FILE));
    if (this.isTerminating) return this.reportServer.close();
    cluster.submitTopology(resourcesDirectory, className);

    const watchdog = new Watchdog(this.metrics, options.quotas !== undefined);
    let checkCount = 0;
    let hasInputEnded = false;
    this.timer = setInterval(() => {
      if (this.startedAt === undefined) return this.startSpoutsIfReady(++checkCount);
      this.metrics.setTime(performance.now() - this.startedAt);
      if (!hasInputEnded && watchdog.hasInputEnded) {
        hasInputEnded = true;
        for (const task of this.reportServer.taskIds) this.reportServer.sendCommand(task, { type: "inputEnded" });
      }
      const termination = watchdog.checkTermination();
      if (termination && (this.ensureTicksStopped() || !this.metrics.isQuiescent)) this.terminate(termination);
    }, CHECK_INTERVAL_MS);
  }

  /** Sends `flowControl` to all tasks. `paused` stops the spouts, while the bolts drain their queues. */
  setFlowControl(flowControl: { paused: boolean; rateLimited: boolean }): void {
    this.flowControl = flowControl;
    if (this.startedAt === undefined) return;
    const quotas = resolveTaskQuotas(this.options.quotas, computeAssignment(this.options.design));
    for (const task of this.reportServer.taskIds)
      this.reportServer.sendCommand(task, { type: "flowControl", ...flowControl, quota: quotas.get(task) });
  }

  /** Collects the final counts and states, then resolves `terminated`. Only the first call has an effect. */
  terminate(termination: Termination): void {
    if (this.isTerminating) return;
    this.isTerminating = true;
    clearInterval(this.timer);
    void Promise.all(this.reportServer.taskIds.map((task) => this.finishTask(task))).then(() => {
      this.abort();
      this.metrics.termination = termination;
      this.completion.resolve(termination);
    });
  }

  /** Disconnects from the tasks without waiting for their final counts. */
  abort(): void {
    this.isTerminating = true;
    clearInterval(this.timer);
    this.removeClusterListeners();
    this.reportServer.close();
  }

  /** Fetches the task states that `query` reads, then answers it. Resolves to null if Storm has no such data. */
  async query(query: Query): Promise<unknown> {
    if (query.type === "model" || !this.metrics.supportedQueries.has(query.type)) return null;
    const tasks = [...this.metrics.tasks.values()].filter((task) => readsState(query, task));
    const limit = getStateLimit(query);
    const states = await Promise.all(tasks.map((task) => this.getTaskState(task.id, limit)));
    for (const [index, task] of tasks.entries()) task.fetchedState = states[index] ?? null;
    return answerQuery(this.metrics, query);
  }

  /** Tells the tasks that still process ticks to stop. Returns true if there are none. */
  private ensureTicksStopped(): boolean {
    const tickingTasks = [...this.metrics.tasks.values()].filter(
      ({ component, counters }) => component.source.tickSecs && !counters.ignoresTicks,
    );
    for (const { id } of tickingTasks) this.reportServer.sendCommand(id, { type: "ignoreTicks" });
    return tickingTasks.length === 0;
  }

  private async getTaskState(task: number, limit: number | undefined): Promise<State | null> {
    if (limit === 0) return null;
    if (!this.isTerminating) return this.reportServer.requestState(task, limit);
    await this.terminated;
    const { fullState = null, topEntries = null } = this.finalStates.get(task) ?? {};
    return limit === undefined ? fullState : topEntries;
  }

  private async finishTask(task: number): Promise<void> {
    this.reportServer.sendCommand(task, { type: "finish" });
    const [fullState, topEntries] = await Promise.all([
      this.reportServer.requestState(task),
      this.reportServer.requestState(task, MAX_TOP_ENTRIES),
    ]);
    this.finalStates.set(task, { fullState, topEntries });
  }

  /** Starts the spouts once all tasks have connected. Earlier tuples could time out in a starting task's queue. */
  private startSpoutsIfReady(checkCount: number): void {
    if (this.connectedTaskCount === this.metrics.tasks.size && this.metrics.isAssigned) {
      this.startedAt = performance.now();
      this.metrics.startClockUs = readSystemClockUs();
      this.setFlowControl(this.flowControl);
    } else if (checkCount > toCheckCount(60 * STARTUP_TIMEOUT_MINUTES)) {
      this.terminate({ reason: "failed", message: messages.startupTimedOut({ minutes: STARTUP_TIMEOUT_MINUTES }) });
    }
  }

  private reportFailure(message: Message, task?: number, line?: number): void {
    const component = this.metrics.tasks.get(task ?? 0)?.component.id;
    this.terminate({ reason: "failed", message, ...(component !== undefined && { component }), ...(line && { line }) });
  }

  private addListeners(cluster: LocalCluster): void {
    const { metrics, reportServer } = this;
    cluster.on("assigned", (executors) => metrics.setAssignment(executors));
    cluster.on("sent", (tasks) => {
      for (const sendCounts of tasks) metrics.applySendCounts(sendCounts);
    });
    cluster.on("failed", (message, task) => this.reportFailure(message, task));
    this.removeClusterListeners = () => {
      for (const event of ["assigned", "sent", "failed"] as const) cluster.removeAllListeners(event);
    };

    reportServer.on("hello", (task, component) => {
      if (metrics.tasks.get(task)?.component.id === component) return;
      reportServer.removeAllListeners();
      this.reportFailure(messages.unexpectedComponent({ task, component }));
    });
    reportServer.on("report", (task, report) => metrics.applyTaskReport(task, report));
    reportServer.on("failed", (task, { message, line }) => this.reportFailure(message, task, line));
    reportServer.on("disconnected", (task) => {
      setTimeout(() => this.reportFailure(messages.taskProcessDied({ task }), task), DISCONNECT_GRACE_MS);
    });
  }
}
