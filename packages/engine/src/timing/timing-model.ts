import { createRange } from "@tuplescope/core";
import {
  ACKER_COMPONENT_ID,
  type Assignment,
  applySlowdown,
  getConcurrency,
  type Settings,
  type Slowdown,
} from "@tuplescope/topology";
import type { Executor } from "../model/executor";
import type { RuntimeComponent } from "../model/runtime-component";
import type { Scheduler } from "../scheduling/scheduler";
import { AckerExecutor } from "./acker-executor";
import { CostModel } from "./cost-model";
import { SerialTiming } from "./serial-timing";
import { ThreadPoolTiming } from "./thread-pool-timing";
import type { StepRunner, TimingContext } from "./timing-context";

/**
 * Cores, threads, variable costs and slowdowns. Until it is active, executors have no `timing`, and the scheduler gives
 * each step its component's cost.
 */
export class TimingModel implements TimingContext {
  readonly costModel: CostModel;
  /** Undefined if the ackers' messages take no time. */
  readonly ackers: AckerExecutor[] | undefined;
  slowdowns: readonly Slowdown[] = [];
  slowdownCount = 0;
  private workerCount: number;

  constructor(
    private readonly components: ReadonlyMap<string, RuntimeComponent>,
    settings: Settings,
    assignment: Assignment,
    readonly scheduler: Scheduler,
    readonly stepRunner: StepRunner,
    private isActive: boolean,
  ) {
    this.costModel = new CostModel(settings, scheduler);
    const ackerCount = assignment.components.get(ACKER_COMPONENT_ID)?.executors.length ?? 0;
    const hasAckerCosts = ackerCount > 0 && (settings.ackerCostMs > 0 || settings.transferCostMs > 0);
    this.ackers = hasAckerCosts ? createRange(ackerCount).map(() => new AckerExecutor(this)) : undefined;
    this.workerCount = assignment.workerCount;
  }

  /** Call it once the executors of `assignment` exist. The workers `workersToStart` are down until `startUs`. */
  applyAssignment(assignment: Assignment, workersToStart: readonly number[], startUs: number): void {
    this.workerCount = assignment.workerCount;
    this.costModel.setWorkerCount(assignment.workerCount);
    this.attachTimings();
    for (const [index, acker] of this.ackers?.entries() ?? []) {
      acker.worker = assignment.components.get(ACKER_COMPONENT_ID)!.executors[index]!.worker;
      if (workersToStart.includes(acker.worker)) acker.restart(startUs);
    }
  }

  resetCapacityWindows(): void {
    for (const resource of [...(this.ackers ?? []), ...(this.costModel.corePools ?? [])])
      resource.resetCapacityWindow();
  }

  /** Applies to the steps that start from now on. Has no effect if the worker or the task does not exist. */
  applySlowdown(slowdown: Slowdown): void {
    if ("worker" in slowdown) {
      if (slowdown.worker >= this.workerCount) return;
      this.costModel.workerSlowdownFactors[slowdown.worker] = slowdown.factor;
    } else {
      const task = this.components.get(slowdown.component)?.tasks[slowdown.taskIndex];
      if (!task) return;
      task.slowdownFactor = slowdown.factor;
    }
    this.slowdowns = applySlowdown(this.slowdowns, slowdown);
    this.slowdownCount++;
    this.isActive = true;
    this.attachTimings();
  }

  private attachTimings(): void {
    if (!this.isActive) return;
    for (const { executors } of this.components.values())
      for (const executor of executors) executor.timing ??= this.createTiming(executor);
  }

  private createTiming(executor: Executor): SerialTiming | ThreadPoolTiming {
    const { isSpout, component } = executor.runtimeComponent;
    if (isSpout || getConcurrency(component.source) === 1) return new SerialTiming(executor, this);
    const threadPool = new ThreadPoolTiming(executor, this);
    executor.threadPool = threadPool;
    return threadPool;
  }
}
