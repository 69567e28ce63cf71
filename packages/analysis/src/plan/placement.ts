import { sumValues } from "@tuplescope/core";
import { applyPatch, type Design, getSettings, LIMITS, type ResolvedComponent } from "@tuplescope/topology";
import { UTILIZATION_TOLERANCE } from "../capacity/bottleneck";
import { computeLoads, type Loads, staysLocal } from "../capacity/loads";
import {
  applyParallelisms,
  countExecutors,
  type Goal,
  getUtilizationLimit,
  type Parallelisms,
  type Sizing,
} from "./sizing";
import type { TaskPolicy } from "./task-counts";

/** The tasks whose load a search may compute just to compare alternatives. A component counts as `tasksPerComponent`. */
const COMPARISON_BUDGET = { taskCount: 150_000, tasksPerComponent: 30 };
const MAX_REPAIR_PASSES = 100;
/** From 50 workers, some counts are skipped. */
const WORKER_GROWTH_FACTOR = 1.02;

export interface Configuration {
  design: Design;
  parallelisms: Parallelisms;
  loads: Loads;
}

/**
 * Adds executors, ackers and workers to a sizing until it fits where Storm's scheduler puts it. Placement adds load
 * through transfers, slowdowns, and shuffles that stay in their worker.
 */
export class Placement {
  private remainingBudget = COMPARISON_BUDGET.taskCount;
  private workers = 1;
  private ackers = 0;

  /** @param maxExecutorCount The search gives up beyond this total. */
  constructor(
    private readonly goal: Goal,
    private readonly sizing: Sizing,
    private readonly policy: TaskPolicy,
    private readonly maxExecutorCount: number = LIMITS.tasks,
  ) {}

  /** Returns a configuration with the fewest workers that fits, or else the last that was tried. */
  *findConfiguration(): Generator<void, Configuration & { isFitting: boolean }> {
    const { workerCores, workers } = getSettings(this.goal.design);
    const maxCores = (workerCores ?? Number.POSITIVE_INFINITY) * this.goal.maxUtilization * UTILIZATION_TOLERANCE;
    this.setWorkers(1);
    const totalCores = sumValues(this.evaluate(this.sizing.parallelisms).loads.workerCores);
    this.setWorkers(workerCores === undefined ? workers : Math.max(1, Math.ceil(totalCores / maxCores)));
    for (;;) {
      const configuration = yield* this.repair();
      const { workerCores: usedCores, assignment } = configuration.loads;
      const isFitting = this.isFitting(configuration) && Math.max(...usedCores) <= maxCores;
      const canAddWorkers =
        workerCores !== undefined &&
        this.workers < Math.min(LIMITS.workers, assignment.executors.length) &&
        (this.remainingBudget > 0 || this.isFitting(configuration));
      if (isFitting || !canAddWorkers) return { ...configuration, isFitting };
      this.setWorkers(Math.max(this.workers + 1, Math.floor(this.workers * WORKER_GROWTH_FACTOR)));
    }
  }

  /** A rebalance leaves the acker count as it is. A new submission defaults it to the worker count. */
  private setWorkers(workers: number): void {
    const { design } = this.goal;
    this.workers = Math.min(LIMITS.workers, workers);
    this.ackers = this.policy === "keep" ? getSettings(design).ackers : (design.ackers ?? this.workers);
  }

  private evaluate(parallelisms: Parallelisms): Configuration {
    const { goal, workers, ackers } = this;
    const design = applyPatch(applyParallelisms(goal.design, parallelisms), {
      workers: workers === 1 && goal.design.workers === undefined ? undefined : workers,
      ackers: ackers === workers && goal.design.ackers === undefined ? undefined : ackers,
    });
    const loads = computeLoads(goal.model, design, goal.rates, "initial");
    this.remainingBudget -= loads.assignment.taskCount + COMPARISON_BUDGET.tasksPerComponent * parallelisms.size;
    return { design, parallelisms, loads };
  }

  /** Returns the component's utilization as a multiple of its limit. */
  private getOverload({ loads }: Configuration, id: string): number {
    return loads.components.get(id)!.utilization / (getUtilizationLimit(this.goal, id) * UTILIZATION_TOLERANCE);
  }

  private getAckerOverload({ loads }: Configuration): number {
    return loads.ackerUtilization / (this.goal.maxUtilization * UTILIZATION_TOLERANCE);
  }

  private isFitting(configuration: Configuration): boolean {
    return (
      this.getAckerOverload(configuration) <= 1 &&
      countExecutors(configuration.parallelisms) <= this.maxExecutorCount &&
      configuration.parallelisms.keys().every((id) => this.getOverload(configuration, id) <= 1)
    );
  }

  /** Returns `parallelisms` with at least `minExecutorCount` executors for `id`, or undefined if it cannot have them. */
  private resize(parallelisms: Parallelisms, id: string, minExecutorCount: number, limitFactor = 1) {
    const limit = getUtilizationLimit(this.goal, id) * limitFactor;
    const parallelism = this.sizing.sizers.get(id)!.findParallelism(limit, minExecutorCount);
    return parallelism && new Map(parallelisms).set(id, parallelism);
  }

  /** Assumes that placement goes on multiplying the component's load by its current factor. */
  private scaleUp(parallelisms: Parallelisms, id: string, { loads, parallelisms: evaluated }: Configuration) {
    const unplacedUtilization = this.sizing.sizers.get(id)!.computeLoad(evaluated.get(id)!).utilization;
    const limitFactor = Math.min(1, unplacedUtilization / loads.components.get(id)!.utilization);
    return this.resize(parallelisms, id, parallelisms.get(id)!.executors + 1, limitFactor);
  }

  /** Gives each of `ids` equally many executors in every worker. */
  private spreadOverWorkers(parallelisms: Parallelisms, ids: string[]): Parallelisms {
    return ids.reduce((result, id) => {
      const { executors } = result.get(id)!;
      const count = Math.ceil(executors / this.workers) * this.workers;
      return (count > executors && this.resize(result, id, count)) || result;
    }, parallelisms);
  }

  /** Returns `parallelisms` with more executors for `component` or its senders, or undefined if they cannot have more. */
  private relieve(parallelisms: Parallelisms, component: ResolvedComponent, current: Configuration) {
    const { id, inputs } = component;
    const { loadAwareShuffle } = getSettings(this.goal.design);
    const senderIds = inputs.filter((edge) => staysLocal(edge, loadAwareShuffle)).map(({ source }) => source.from);
    if (senderIds.length === 0 || this.workers === 1) return this.scaleUp(parallelisms, id, current);

    // The senders' own senders may keep them in a few workers too.
    const spread = this.spreadOverWorkers(parallelisms, [id, ...this.listLocalAncestors(component)]);
    if (this.remainingBudget <= 0) return spread !== parallelisms ? spread : this.scaleUp(parallelisms, id, current);
    const candidates = [
      ...[id, ...senderIds].flatMap((changedId) => [
        this.resize(parallelisms, changedId, parallelisms.get(changedId)!.executors + 1),
        this.spreadOverWorkers(parallelisms, [changedId]),
      ]),
      spread,
      this.scaleUp(parallelisms, id, current),
    ].filter((candidate) => candidate !== undefined && candidate !== parallelisms);
    // Ranks by the executors that the component would need in all, if it then had to scale up by its overload.
    const estimateTotal = (candidate: Parallelisms) => {
      const excess = Math.max(0, this.getOverload(this.evaluate(candidate), id) - 1);
      return countExecutors(candidate) + Math.ceil(excess * candidate.get(id)!.executors);
    };
    return candidates
      .map((candidate) => ({ candidate, total: estimateTotal(candidate!) }))
      .sort((a, b) => a.total - b.total)[0]?.candidate;
  }

  private listLocalAncestors(component: ResolvedComponent): string[] {
    const { loadAwareShuffle } = getSettings(this.goal.design);
    const ancestors = new Set([component]);
    for (const { inputs } of ancestors)
      for (const edge of inputs) if (staysLocal(edge, loadAwareShuffle)) ancestors.add(edge.from!);
    return [...ancestors].slice(1).map(({ id }) => id);
  }

  private *repair(): Generator<void, Configuration> {
    let configuration = this.evaluate(this.sizing.parallelisms);
    for (let pass = 0; pass < MAX_REPAIR_PASSES && !this.isFitting(configuration); pass++) {
      const previousAckers = this.ackers;
      if (this.policy !== "keep" && this.getAckerOverload(configuration) > 1)
        this.ackers = Math.min(LIMITS.tasksPerComponent, Math.ceil(this.ackers * this.getAckerOverload(configuration)));
      let { parallelisms } = configuration;
      for (const component of this.goal.model.components) {
        if (this.getOverload(configuration, component.id) <= 1) continue;
        parallelisms = this.relieve(parallelisms, component, configuration) ?? parallelisms;
        yield;
      }
      const isUnchanged = parallelisms === configuration.parallelisms && this.ackers === previousAckers;
      if (isUnchanged || countExecutors(parallelisms) > 2 * this.maxExecutorCount) break;
      configuration = this.evaluate(parallelisms);
      yield;
    }
    return yield* this.trim(configuration);
  }

  /** Takes back the executors that repairs added and that later repairs made unnecessary. */
  private *trim(repaired: Configuration): Generator<void, Configuration> {
    let configuration = repaired;
    for (const [id, { executors: minCount }] of [...this.sizing.parallelisms].reverse()) {
      const { executors } = configuration.parallelisms.get(id)!;
      for (let count = minCount; count < executors && this.remainingBudget > 0; count++) {
        const parallelisms = this.resize(configuration.parallelisms, id, count);
        const candidate = parallelisms?.get(id)?.executors === count && this.evaluate(parallelisms);
        yield;
        if (!candidate || !this.isFitting(candidate)) continue;
        configuration = candidate;
        break;
      }
    }
    return configuration;
  }
}
