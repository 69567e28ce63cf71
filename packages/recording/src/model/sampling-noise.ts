import { createRange, floorMod, sumValues } from "@tuplescope/core";
import { calibrateWeights, combineHashes, sumTaskWeights, type WeightedKey } from "./weighted-keys";

/** The largest task count at which a pattern in the hashes is looked for. */
const MAX_TASK_COUNT = 128;
/** A chi-squared test needs about five tuples for each task. */
const MIN_SAMPLE_SIZE = 5 * MAX_TASK_COUNT;
/** The standard deviations by which chi-squared may exceed its mean through sampling alone. */
const MAX_DEVIATIONS = 5;
/** A column whose commonest value has a larger share of the sample keeps its hashes. */
const MAX_VALUE_SHARE = 0.01;
/** Bounds the search for hashes that fit a pattern. */
const MAX_HASHES_PER_KEY = 128;
const RAKING_ROUND_COUNT = 3;
/** 31 times this is 1 in 32 bits. */
const INVERSE_OF_31 = 0xbdef7bdf;

/** Returns true if sampling alone cannot explain the difference between two lists of weights, in units of `tupleWeight`. */
function isSignificant(observedWeights: number[], expectedWeights: number[], tupleWeight: number): boolean {
  const terms = expectedWeights.flatMap((expected, index) =>
    expected > 0 ? (observedWeights[index]! - expected) ** 2 / (expected * tupleWeight) : [],
  );
  return sumValues(terms) > terms.length + MAX_DEVIATIONS * Math.sqrt(2 * terms.length);
}

function hasOnlyRareValues(sample: readonly WeightedKey[], column: number): boolean {
  const keysByHash = Map.groupBy(sample, ({ valueHashes }) => valueHashes[column]);
  return keysByHash.values().every(({ length }) => length <= MAX_VALUE_SHARE * sample.length);
}

/** Returns `valueHashes` with another hash in `column`, such that the hash of their list is `hash`. */
function solveValueHashes(valueHashes: number[], column: number, hash: number): number[] {
  const difference = valueHashes
    .slice(column + 1)
    .reduce((value) => Math.imul(value, INVERSE_OF_31), hash - combineHashes(valueHashes));
  return valueHashes.with(column, (valueHashes[column]! + difference) | 0);
}

/**
 * Returns the weights of `taskCount` tasks without sampling noise: those that follow from the smallest divisor of
 * `taskCount` whose remainders explain `sample`. For even hashes that is 1, and for multiples of 10 a divisor of 10.
 */
function smoothTaskWeights(sample: readonly WeightedKey[], hashes: readonly number[], taskCount: number): number[] {
  const observedWeights = sumTaskWeights(sample, hashes, taskCount);
  for (let divisor = 1; divisor < taskCount; divisor++) {
    if (taskCount % divisor !== 0) continue;
    const classWeights = sumTaskWeights(sample, hashes, divisor);
    const weights = observedWeights.map((_, index) => (classWeights[index % divisor]! * divisor) / taskCount);
    if (!isSignificant(observedWeights, weights, sample[0]!.weight)) return weights;
  }
  return observedWeights;
}

/**
 * Returns about as many keys as `sample`, whose tuples have equal weights, that spread over any number of tasks as it
 * would without its sampling noise. That noise makes the busiest of 100 tasks over a third too busy. The keys have
 * consecutive hashes, and weights that are raked to the smoothed weights of each task count.
 */
export function removeSamplingNoise(sample: WeightedKey[]): WeightedKey[] {
  if (sample.length < MIN_SAMPLE_SIZE) return sample;
  const column = sample[0]!.valueHashes.findLastIndex((_, index) => hasOnlyRareValues(sample, index));
  if (column < 0) return sample;
  const sampleHashes = sample.map(({ valueHashes }) => combineHashes(valueHashes));
  // Small task counts come last, and so are matched best.
  const targets = createRange(MAX_TASK_COUNT).map((index) =>
    smoothTaskWeights(sample, sampleHashes, MAX_TASK_COUNT - index),
  );
  const hashes: number[] = [];
  for (let offset = 0; hashes.length < sample.length; offset++) {
    if (offset > MAX_HASHES_PER_KEY * sample.length) return sample;
    const hash = (sampleHashes[0]! + offset) | 0;
    if (targets.every((weights) => weights[floorMod(hash, weights.length)]! > 0)) hashes.push(hash);
  }
  const keys = sample.map(({ weight, valueHashes }, index) => ({
    weight,
    valueHashes: solveValueHashes(valueHashes, column, hashes[index]!),
  }));
  for (let round = 0; round < RAKING_ROUND_COUNT; round++)
    for (const weights of targets) calibrateWeights(keys, hashes, weights);
  return keys;
}
