import type { Random } from "@tuplescope/core";

/** The task indexes through which a shuffle grouping cycles, before they are shuffled. */
export interface ShuffleRing {
  /** Changes whenever every sender must start a new permutation. */
  readonly version: number;
  /** Returns a new array. Given the same state of `random`, the result changes only with `version`. */
  createEntries(random: Random): number[];
  refreshLoad?(getLoad: (taskIndex: number) => number): void;
}
