import { createRange, sumValues } from "@tuplescope/core";
import { getConcurrency, type ResolvedComponent } from "@tuplescope/topology";
import { isBroadcast } from "../routing";
import { UTILIZATION_TOLERANCE } from "./bottleneck";
import type { CapacityModel, Inflow } from "./capacity-model";
import {
  computeComponentLoad,
  computeTaskWork,
  getInflowShares,
  MS_PER_SECOND,
  type Parallelism,
} from "./component-load";

/** The heaviest keys give a quick estimate. A count that it puts over the limit by this factor is not examined further. */
const ESTIMATE = { keyLimit: 200, maxExcess: 1.01 };
/** The counts with the best estimates that are examined for the lowest utilization. */
const FINALIST_COUNT = 8;

export interface SizingOptions {
  model: CapacityModel;
  component: ResolvedComponent;
  inflows: readonly Inflow[];
  loadAwareShuffle: boolean;
  workerCores: number | undefined;
  maxExecutorCount: number;
  /** Returns the task counts that may be tried with `executorCount` executors, the preferred first. */
  listTaskCounts(executorCount: number): readonly number[];
}

/** Finds parallelisms for one component, before its executors are placed in workers. */
export class ComponentSizer {
  constructor(private readonly options: SizingOptions) {}

  /** A broadcast counts as the copy of one task. */
  get inflows(): readonly Inflow[] {
    return this.options.inflows;
  }

  /** Returns a sizer for the same inflows into a component with other settings. */
  withComponent(component: ResolvedComponent): ComponentSizer {
    return new ComponentSizer({ ...this.options, component });
  }

  /** Returns the parallelism with the fewest executors in the given range that is within `maxUtilization`. */
  findParallelism(maxUtilization: number, minCount = 1, maxCount = Number.POSITIVE_INFINITY): Parallelism | undefined {
    const { maxExecutorCount, listTaskCounts } = this.options;
    const limit = maxUtilization * UTILIZATION_TOLERANCE;
    const { minUtilization, executorsOfWork } = this.computeLowerBounds();
    if (minUtilization > limit) return undefined;
    const lastCount = Math.min(maxCount, maxExecutorCount);
    for (let executors = Math.max(minCount, Math.ceil(executorsOfWork / limit)); executors <= lastCount; executors++) {
      const tasks = listTaskCounts(executors).find((tasks) => this.isWithinLimit({ executors, tasks }, maxUtilization));
      if (tasks !== undefined) return { executors, tasks };
    }
    return undefined;
  }

  isWithinLimit(parallelism: Parallelism, maxUtilization: number): boolean {
    const limit = maxUtilization * UTILIZATION_TOLERANCE;
    return (
      this.computeUtilization(parallelism, ESTIMATE.keyLimit) <= limit * ESTIMATE.maxExcess &&
      this.computeUtilization(parallelism) <= limit
    );
  }

  /** Returns true if `findLeastUtilized` has a candidate within `maxUtilization`. It is quick where there are many. */
  canReach(maxUtilization: number): boolean {
    for (let executors = this.options.maxExecutorCount; executors > 0; executors--)
      if (this.isWithinLimit(this.withFewestTasks(executors), maxUtilization)) return true;
    return false;
  }

  /** Returns the parallelism that gives the lowest utilization. */
  findLeastUtilized(): { parallelism: Parallelism; utilization: number } {
    const rankParallelisms = (parallelisms: Parallelism[], keyLimit?: number) =>
      parallelisms
        .map((parallelism) => ({ parallelism, utilization: this.computeUtilization(parallelism, keyLimit) }))
        .sort((a, b) => a.utilization - b.utilization);
    const candidates = createRange(this.options.maxExecutorCount).map((index) => this.withFewestTasks(index + 1));
    const finalists = rankParallelisms(candidates, ESTIMATE.keyLimit).slice(0, FINALIST_COUNT);
    return rankParallelisms(finalists.map(({ parallelism }) => parallelism))[0]!;
  }

  computeLoad(parallelism: Parallelism, keyLimit?: number) {
    const { model, component, loadAwareShuffle } = this.options;
    const inflows = this.inflows.map((inflow) =>
      inflow.edge && isBroadcast(inflow.edge)
        ? { ...inflow, costMs: inflow.costMs * parallelism.tasks, cpuMs: inflow.cpuMs * parallelism.tasks }
        : inflow,
    );
    const shares = inflows.map((inflow) =>
      getInflowShares(model, component, inflow, parallelism, { loadAwareShuffle, keyLimit }),
    );
    const work = computeTaskWork(inflows, shares, parallelism.tasks);
    return computeComponentLoad(model, component, { inflows, shares, work }, parallelism);
  }

  private withFewestTasks(executors: number): Parallelism {
    return { executors, tasks: Math.min(...this.options.listTaskCounts(executors)) };
  }

  /** An executor must also fit in one worker's cores. */
  private computeUtilization(parallelism: Parallelism, keyLimit?: number): number {
    const { utilization, executorCores } = this.computeLoad(parallelism, keyLimit);
    const { workerCores } = this.options;
    return workerCores === undefined ? utilization : Math.max(utilization, Math.max(...executorCores) / workerCores);
  }

  /** Returns the utilization that the heaviest key alone causes, and the executors that the total work keeps busy. */
  private computeLowerBounds() {
    const { model, component, inflows } = this.options;
    const concurrency = getConcurrency(component.source);
    const keyCostsMs = inflows.map(({ edge, costMs }) => {
      const share = edge && model.getEdgeWorkload(edge).hotKey?.share;
      return share ? (costMs * share) / (edge.groupingDefinition.maxTasksPerKey ?? 1) : 0;
    });
    return {
      minUtilization: Math.max(0, ...keyCostsMs) / concurrency / MS_PER_SECOND,
      // One executor can have any number of tasks with their own threads.
      executorsOfWork: concurrency > 1 ? 0 : sumValues(inflows.map(({ costMs }) => costMs)) / MS_PER_SECOND,
    };
  }
}
