import { createRange, type Value } from "@tuplescope/core";
import { getCpuUs, parseCostUs, US_PER_MS } from "@tuplescope/metrics";
import type { Settings } from "@tuplescope/topology";
import type { Task } from "../model/task";
import type { Scheduler } from "../scheduling/scheduler";
import { CorePool } from "./core-pool";
import type { Work } from "./job";

/** An executor or an acker. */
interface Sender {
  readonly worker: number;
  remoteSendCount: number;
}

/** Determines the work of each step from the costs, the slowdowns and the workers' cores. */
export class CostModel {
  /** Indexed by worker. A worker without an element has the factor 1. */
  readonly workerSlowdownFactors: number[] = [];
  /** Indexed by worker. Undefined if the design has no `workerCores`. */
  corePools: CorePool[] | undefined = undefined;

  constructor(
    private readonly settings: Settings,
    private readonly scheduler: Scheduler,
  ) {}

  setWorkerCount(workerCount: number): void {
    const { workerCores } = this.settings;
    if (workerCores === undefined) return;
    this.corePools = createRange(workerCount).map(
      (worker) => this.corePools?.[worker] ?? new CorePool(workerCores, this.scheduler),
    );
  }

  /** `costValue` is the tuple's value in the cost column. If it is invalid, the tuple's execution ends the run. */
  takeTaskWork(task: Task, costValue?: Value): Work {
    const { runtimeComponent, executor, slowdownFactor } = task;
    const costUs = costValue === undefined ? runtimeComponent.costUs : (parseCostUs(costValue) ?? 1);
    return this.takeWork(executor, costUs, getCpuUs(runtimeComponent.component, costUs), slowdownFactor);
  }

  takeAckerWork(acker: Sender): Work {
    const costUs = this.settings.ackerCostMs * US_PER_MS;
    return this.takeWork(acker, costUs, costUs, 1);
  }

  /** Storm serializes on the sender's thread. A step emits at its end, so the next step takes that time. */
  private takeWork(sender: Sender, costUs: number, costCpuUs: number, taskFactor: number): Work {
    const transferUs = sender.remoteSendCount * this.settings.transferCostMs * US_PER_MS;
    sender.remoteSendCount = 0;
    const factor = taskFactor * (this.workerSlowdownFactors[sender.worker] ?? 1);
    const cpuUs = Math.round((costCpuUs + transferUs) * factor);
    return {
      cores: cpuUs > 0 ? this.corePools?.[sender.worker] : undefined,
      totalUs: Math.max(1, Math.round((costUs + transferUs) * factor)),
      cpuUs,
    };
  }
}
