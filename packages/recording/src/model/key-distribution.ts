import { sumValues } from "@tuplescope/core";
import type { RecordedKeys } from "../format/schema";
import { removeSamplingNoise } from "./sampling-noise";
import type { WeightedKey } from "./weighted-keys";

/** Returns the keys that one worker counted reliably, and its sampled tuples of all other keys. */
function splitKeys({ fields, heaviest, sampleHashes, tupleCount }: RecordedKeys) {
  // Equal keys with different hashes are routed by hashes that only the sample has.
  const heavyKeys = heaviest.filter(
    ({ count, maxError, otherHash }) => count > 2 * maxError && otherHash === undefined,
  );
  const heavyHashes = new Set(heavyKeys.map(({ valueHashes }) => String(valueHashes)));
  const tailHashes = Array.from({ length: Math.floor(sampleHashes.length / fields.length) }, (_, index) =>
    sampleHashes.slice(index * fields.length, (index + 1) * fields.length),
  ).filter((valueHashes) => !heavyHashes.has(String(valueHashes)));
  const tailCount = tupleCount - sumValues(heavyKeys.map(({ count }) => count));
  const weight = tailCount / tailHashes.length;
  return { heavyKeys, tail: tailCount > 0 ? tailHashes.map((valueHashes) => ({ weight, valueHashes })) : [] };
}

/** Returns at most `maxCount` tuples of equal weight, picked from `keys` at equal intervals of their total weight. */
function resampleKeys(keys: readonly WeightedKey[], maxCount: number): WeightedKey[] {
  const weight = sumValues(keys.map((key) => key.weight)) / Math.min(maxCount, keys.length);
  const sample: WeightedKey[] = [];
  let cumulativeWeight = 0;
  for (const key of keys) {
    cumulativeWeight += key.weight;
    while ((sample.length + 0.5) * weight < cumulativeWeight) sample.push({ weight, valueHashes: key.valueHashes });
  }
  return sample;
}

function addKey(keys: Map<string, WeightedKey>, id: string, key: WeightedKey): void {
  keys.getOrInsert(id, { ...key, weight: 0 }).weight += key.weight;
}

/**
 * Estimates the distribution of an edge's keys from what each sending worker recorded.
 * @returns At most `maxKeyCount` keys: the heaviest, and then a sample of the long tail.
 */
export function estimateKeyDistribution(workerKeys: readonly RecordedKeys[], maxKeyCount: number): WeightedKey[] {
  const parts = workerKeys.map(splitKeys);
  const countedKeys = new Map<string, WeightedKey>();
  for (const { id, count, values, valueHashes } of parts.flatMap(({ heavyKeys }) => heavyKeys))
    addKey(countedKeys, `${id} ${valueHashes}`, { weight: count, values, valueHashes });
  const sortedKeys = [...countedKeys.values()].sort((a, b) => b.weight - a.weight);
  const heavyKeys = sortedKeys.slice(0, Math.ceil(maxKeyCount / 4));

  // A key can be heavy in one worker, and in the long tail of another.
  const heavyKeysByHash = new Map(heavyKeys.map((key) => [String(key.valueHashes), key]));
  const tail: WeightedKey[] = [];
  for (const key of [...sortedKeys.slice(heavyKeys.length), ...parts.flatMap(({ tail }) => tail)]) {
    const heavyKey = heavyKeysByHash.get(String(key.valueHashes));
    if (heavyKey) heavyKey.weight += key.weight;
    else tail.push(key);
  }
  const tailKeys = new Map<string, WeightedKey>();
  for (const key of removeSamplingNoise(resampleKeys(tail, maxKeyCount - heavyKeys.length)))
    addKey(tailKeys, String(key.valueHashes), key);
  return [...heavyKeys, ...tailKeys.values()];
}
