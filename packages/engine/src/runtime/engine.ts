import { ComponentError, FailedException, GroupingError, type TaskContext } from "@tuplescope/components";
import { createRange, getErrorMessage, type Message } from "@tuplescope/core";
import {
  type ConsoleCapacities,
  type InputRecording,
  type KeyText,
  METRICS_QUERY_TYPES,
  RunLog,
  type RunMetrics,
  type Termination,
  type Trace,
  US_PER_MS,
} from "@tuplescope/metrics";
import {
  type Assignment,
  type ClusterAction,
  computeAssignment,
  getSettings,
  hasTimingSettings,
  type ParallelismOverrides,
  type Settings,
  type Topology,
} from "@tuplescope/topology";
import type { Executor } from "../model/executor";
import type { RuntimeComponent } from "../model/runtime-component";
import type { RuntimeEdge } from "../model/runtime-edge";
import type { Task } from "../model/task";
import { Scheduler } from "../scheduling/scheduler";
import { TimingModel } from "../timing/timing-model";
import { Acker } from "./acker";
import { Activity } from "./activity";
import { BoltExecutor } from "./bolt-executor";
import { applyClusterAction } from "./cluster-actions";
import { ConsoleRecorder, getExecutorRange } from "./console-recorder";
import { describeDeadlock } from "./deadlock";
import { Emitter } from "./emitter";
import { applyAssignment } from "./placement";
import { buildRuntimeGraph, type GraphOptions } from "./runtime-graph";
import { SpoutExecutor, type TupleLimit } from "./spout-executor";
import { createTaskRandom } from "./task-factory";
import { TimedStepRunner } from "./timed-step-runner";
import { startTimers } from "./timers";
import { Tracer } from "./tracer";
import type { TrialLimits } from "./trial-limits";
import { Watchdog } from "./watchdog";
import type { ScriptServices } from "./worker-router";

export interface EngineOptions extends GraphOptions {
  /** If omitted, a design with an unbounded spout never terminates. */
  tupleLimit?: TupleLimit;
  trialLimits?: TrialLimits;
  consoleCapacities?: ConsoleCapacities | undefined;
}

/** Runs a topology on a virtual clock. The result is independent of how the run is divided into `advance` calls. */
export class Engine implements RunMetrics {
  readonly supportedQueries = new Set(METRICS_QUERY_TYPES);
  readonly settings: Settings;
  readonly components: ReadonlyMap<string, RuntimeComponent>;
  readonly edges: ReadonlyMap<number, RuntimeEdge>;
  readonly scheduler: Scheduler;
  readonly acker: Acker;
  readonly spoutExecutor: SpoutExecutor;
  readonly timingModel: TimingModel;
  readonly tracer = new Tracer(this);
  readonly recentTuples = this.tracer.recentTuples;
  readonly feed = this.tracer.feed;
  readonly recording: InputRecording | undefined;
  readonly console: ConsoleRecorder;
  readonly log: RunLog;
  readonly scriptServices: ScriptServices;
  assignment: Assignment;
  parallelismOverrides: ParallelismOverrides = {};
  termination: Termination | undefined = undefined;
  /** Number of steps executed, including timer steps. */
  stepCount = 0;
  handledCount = 0;
  rebalanceAtUs: number | undefined = undefined;

  private readonly emitter: Emitter;
  private readonly boltExecutor: BoltExecutor;
  private readonly watchdog: Watchdog;

  /** `topology` must have no validation errors; see `resolveRunnableTopology`. */
  constructor(
    readonly topology: Topology,
    { tupleLimit, trialLimits, consoleCapacities, ...graphOptions }: EngineOptions = {},
  ) {
    const settings = getSettings(topology.design);
    this.settings = settings;
    this.assignment = computeAssignment(topology.design);
    const isTimed = hasTimingSettings(topology.design);
    const { measuresLatency = isTimed, measuresCompleteLatency = measuresLatency } = graphOptions;
    const { components, edges, recorder } = buildRuntimeGraph(topology, this.assignment, {
      ...graphOptions,
      measuresLatency,
    });
    this.components = components;
    this.edges = edges;
    this.recording = recorder;
    this.console = new ConsoleRecorder(components.size, consoleCapacities);
    this.log = new RunLog(this.console);
    this.scriptServices = {
      host: graphOptions.host ?? {},
      getTimeMs: () => this.nowUs / US_PER_MS,
      log: (message) => this.log.appendLine(this.console.createOrigin(this.emitter.task, this.nowUs), message),
    };
    this.scheduler = new Scheduler(settings.queueSize);
    const tasks = [...components.values()].flatMap((component) => component.tasks);
    this.acker = new Acker(settings.ackers, tasks, (spout, tree, outcome) => {
      if (measuresCompleteLatency && outcome === "acked" && settings.ackers > 0)
        spout.runtimeComponent.completeLatencies.addLatency(this.scheduler.nowUs - tree.createdUs);
      this.spoutExecutor.enqueueSettledTree(spout, tree, outcome);
    });
    this.emitter = new Emitter(this.scheduler, this.acker, this.tracer, measuresLatency);
    const { emitter, scheduler, tracer, acker } = this;
    this.spoutExecutor = new SpoutExecutor(emitter, scheduler, tracer, tupleLimit, recorder);
    const activity = new Activity(components, settings, this.spoutExecutor, acker);
    const maxFieldCount = Math.max(0, ...edges.values().map(({ fieldCount }) => fieldCount));
    this.boltExecutor = new BoltExecutor(emitter, scheduler, tracer, this.console, acker, activity, maxFieldCount);
    const stepRunner = new TimedStepRunner(this, emitter, this.spoutExecutor, this.boltExecutor);
    this.timingModel = new TimingModel(
      components,
      settings,
      this.assignment,
      scheduler,
      stepRunner,
      isTimed || measuresLatency,
    );
    acker.executors = this.timingModel.ackers;
    for (const slowdown of topology.design.slowdowns ?? []) this.timingModel.applySlowdown(slowdown);
    this.watchdog = new Watchdog(this, activity, tupleLimit, trialLimits);
    this.catchComponentErrors(() => {
      applyAssignment(this.assignment, createRange(this.assignment.workerCount), 0, this);
      for (const spout of components.values()) if (spout.topic) this.spoutExecutor.topicTimers.startProducers(spout);
    });
    startTimers(this);
  }

  get nowUs(): number {
    return this.scheduler.nowUs;
  }

  get deadlock(): Message | undefined {
    return describeDeadlock(this.components.values());
  }

  get isInputTruncated(): boolean {
    return this.spoutExecutor.isInputTruncated;
  }

  get workers(): RunMetrics["workers"] {
    return this.timingModel.costModel.corePools;
  }

  get ackers(): RunMetrics["ackers"] {
    return this.timingModel.ackers;
  }

  get slowdowns(): RunMetrics["slowdowns"] {
    return this.timingModel.slowdowns;
  }

  get slowdownCount(): number {
    return this.timingModel.slowdownCount;
  }

  get traces(): Trace[] {
    return this.tracer.traces.toArray();
  }

  /** Virtual time at which the next step is due. */
  get nextStepUs(): number {
    return Math.min(this.scheduler.nextTimerUs, this.scheduler.executors.peek()?.dueUs ?? Number.POSITIVE_INFINITY);
  }

  /** Runs up to `maxSteps` steps that are due at or before the virtual time `untilUs`. */
  advance(untilUs = Number.POSITIVE_INFINITY, maxSteps = Number.POSITIVE_INFINITY): void {
    const lastStep = this.stepCount + maxSteps;
    this.catchComponentErrors(() => {
      while (!this.termination && this.stepCount < lastStep && this.nextStepUs <= untilUs) {
        const maxExecutorSteps = Math.min(lastStep, this.watchdog.nextCheckStep) - this.stepCount;
        // A bolt that is slower than its ticks never becomes idle, so termination is also checked after each timer.
        let mayBeIdle = false;
        if (this.runExecutorSteps(untilUs, maxExecutorSteps) === 0) {
          this.stepCount++;
          mayBeIdle = !this.scheduler.fireTimer();
        }
        mayBeIdle ||= this.scheduler.isIdle;
        this.termination ??=
          this.watchdog.checkProgress() ?? (mayBeIdle ? this.watchdog.checkIdleTermination() : undefined);
      }
    });
  }

  /** Has no effect after termination, or if the worker or the task that `action` names does not exist. */
  applyClusterAction(action: ClusterAction): void {
    if (!this.termination) this.catchComponentErrors(() => applyClusterAction(action, this));
  }

  /**
   * Starts counting `key` exactly on every edge. Undefined clears the followed key.
   * @returns False if an edge has already evicted counts of `key`, in which case exact counts require a replay.
   */
  followKey(key: KeyText | undefined): boolean {
    return [...this.edges.values()].map(({ keyCounts }) => keyCounts.followKey(key)).every(Boolean);
  }

  /** Discards the latencies that have been measured so far, such as those of a warm-up. */
  resetLatencies(): void {
    for (const { completeLatencies, processingLatencies } of this.components.values()) {
      completeLatencies.clear();
      processingLatencies.clear();
    }
  }

  startTask(task: Task, start: (context: TaskContext) => void): void {
    const { emitter, scriptServices } = this;
    emitter.task = task;
    emitter.inputAnchor = emitter.hop = undefined;
    start({
      taskId: task.id,
      taskIndex: task.index,
      executor: getExecutorRange(task.executor),
      worker: task.executor.worker,
      collector: emitter.collector,
      random: createTaskRandom(this.settings.seed, task.runtimeComponent.component.id, task.index),
      getTimeMs: scriptServices.getTimeMs,
      log: scriptServices.log,
    });
  }

  /**
   * Runs up to `maxSteps` executor steps due by `untilUs`, stopping early if a timer is due first or all executors are
   * idle. Returns the step count. This is the hot loop.
   */
  private runExecutorSteps(untilUs: number, maxSteps: number): number {
    const { scheduler } = this;
    const executorQueue = scheduler.executors;
    let executedStepCount = 0;
    for (; executedStepCount < maxSteps; executedStepCount++) {
      const executor = executorQueue.peek();
      if (executor === undefined || executor.dueUs > untilUs || executor.dueUs > scheduler.nextTimerUs) break;
      this.stepCount++;
      scheduler.nowUs = executor.dueUs;
      const hasMoreWork =
        executor.timing?.runStep() ??
        (executor.runtimeComponent.isSpout ? this.runSpoutStep(executor) : this.runBoltStep(executor));
      executorQueue.remove(executor);
      executor.scheduled = false;
      if (hasMoreWork) scheduler.wakeExecutor(executor);
    }
    return executedStepCount;
  }

  private runSpoutStep(executor: Executor): boolean {
    if (this.spoutExecutor.runStep(executor)) this.handledCount++;
    return this.spoutExecutor.hasWork(executor);
  }

  private runBoltStep(executor: Executor): boolean {
    this.handledCount++;
    this.boltExecutor.runStep(executor, executor.queue);
    return executor.queue.size > 0;
  }

  private catchComponentErrors(callback: () => void): void {
    try {
      callback();
    } catch (error) {
      if (!(error instanceof ComponentError || error instanceof FailedException)) throw error;
      const component = this.emitter.task.runtimeComponent.component.id;
      const line = error instanceof ComponentError ? error.line : undefined;
      this.termination = {
        reason: "failed",
        message: getErrorMessage(error),
        component,
        ...(error instanceof GroupingError && { edge: error.edgeName }),
        ...(line !== undefined && { line }),
      };
    }
  }
}
