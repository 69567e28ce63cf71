import type { Random } from "@tuplescope/core";
import type { ShuffleRing } from "./shuffle-ring";

const MAX_WEIGHT = 100;
const HIGHER_LOAD_BOUND = 0.8;
const LOWER_LOAD_BOUND = 0.2;
const LOAD_TOLERANCE = 0.05;
/** Storm's locality scopes are worker, host, rack and everything. */
const WORKER_SCOPE = 0;
const WIDEST_SCOPE = 3;

type LoadGetter = (taskIndex: number) => number;

function computeMeanLoad(taskIndexes: readonly number[], getLoad: LoadGetter): number {
  return taskIndexes.reduce((total, taskIndex) => total + getLoad(taskIndex), 0) / taskIndexes.length;
}

/** The ring of Storm's LoadAwareShuffleGrouping on one host, where every scope but the worker holds all tasks. */
export class LoadAwareRing implements ShuffleRing {
  version = 0;
  private scope: number;
  /** The weight of each task in the current scope. */
  private weights: number[];

  constructor(
    private readonly allTaskIndexes: number[],
    private readonly localTaskIndexes: number[],
  ) {
    this.scope = localTaskIndexes.length > 0 ? WORKER_SCOPE : WORKER_SCOPE + 1;
    this.weights = this.getTaskIndexes(this.scope).map(() => MAX_WEIGHT);
  }

  /** Gives each task its weight's share of the ring, rounded down, and the remaining entries at random. */
  createEntries(random: Random): number[] {
    const { weights } = this;
    const entries = Array<number>(Math.max(1000, 5 * this.allTaskIndexes.length));
    const totalWeight = weights.reduce((sum, weight) => sum + weight);
    const taskIndexes = this.getTaskIndexes(this.scope);
    let length = 0;
    for (let scopeIndex = 0; scopeIndex < taskIndexes.length; scopeIndex++) {
      const end = length + Math.floor((weights[scopeIndex]! / totalWeight) * entries.length);
      while (length < end) entries[length++] = taskIndexes[scopeIndex]!;
    }
    for (; length < entries.length; length++) entries[length] = entries[random.nextInt(length)]!;
    return entries;
  }

  refreshLoad(getLoad: LoadGetter): void {
    const scope = this.chooseScope(getLoad);
    const previousWeights = scope === this.scope ? this.weights : undefined;
    const loads = this.getTaskIndexes(scope).map(getLoad);
    const maxUncongestedLoad = Math.min(...loads) + LOAD_TOLERANCE;
    this.weights = loads.map((load, scopeIndex) => {
      const weight = previousWeights?.[scopeIndex] ?? MAX_WEIGHT;
      return load <= maxUncongestedLoad ? Math.min(MAX_WEIGHT, weight + 1) : Math.max(0, weight - 10);
    });
    this.scope = scope;
    this.version++;
  }

  private getTaskIndexes(scope: number): number[] {
    return scope === WORKER_SCOPE ? this.localTaskIndexes : this.allTaskIndexes;
  }

  /** Widens or narrows the scope by at most one level. */
  private chooseScope(getLoad: LoadGetter): number {
    const { scope } = this;
    if (computeMeanLoad(this.getTaskIndexes(scope), getLoad) > HIGHER_LOAD_BOUND)
      return Math.min(WIDEST_SCOPE, scope + 1);
    const narrowerScope = Math.max(WORKER_SCOPE, scope - 1);
    const narrowerTaskIndexes = this.getTaskIndexes(narrowerScope);
    const canNarrow =
      narrowerTaskIndexes.length > 0 && computeMeanLoad(narrowerTaskIndexes, getLoad) < LOWER_LOAD_BOUND;
    return canNarrow ? narrowerScope : scope;
  }
}
