import { floorMod } from "@tuplescope/core";

/** A key with its estimated tuple count. A key of the long tail has no `values`. */
export interface WeightedKey {
  weight: number;
  valueHashes: number[];
  values?: (string | null)[] | undefined;
}

/** Java's `List.hashCode`, from the hashes of the elements. */
export function combineHashes(valueHashes: readonly number[]): number {
  return valueHashes.reduce((hash, valueHash) => (Math.imul(hash, 31) + valueHash) | 0, 1);
}

/** Returns the weight that a fields grouping gives each of `taskCount` tasks. `hashes` has the hash of each key. */
export function sumTaskWeights(keys: readonly WeightedKey[], hashes: readonly number[], taskCount: number): number[] {
  const weights = Array<number>(taskCount).fill(0);
  for (let index = 0; index < keys.length; index++)
    weights[floorMod(hashes[index]!, taskCount)]! += keys[index]!.weight;
  return weights;
}

/** Scales the weights of `keys`, so that a fields grouping on `hashes` gives its tasks `taskWeights`. */
export function calibrateWeights(keys: WeightedKey[], hashes: readonly number[], taskWeights: readonly number[]): void {
  const currentWeights = sumTaskWeights(keys, hashes, taskWeights.length);
  for (const [index, key] of keys.entries()) {
    const taskIndex = floorMod(hashes[index]!, taskWeights.length);
    if (key.weight > 0) key.weight *= taskWeights[taskIndex]! / currentWeights[taskIndex]!;
  }
}
