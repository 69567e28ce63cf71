import type { Random } from "./random";

/** Returns a sampler of ranks in [0, `rankCount`), where rank r has weight 1 / (r + 1)^`skew`. */
export function createZipfSampler(rankCount: number, skew: number): (random: Random) => number {
  if (skew === 0) return (random) => random.nextInt(rankCount);
  const cumulativeWeights = new Float64Array(rankCount);
  let totalWeight = 0;
  for (let rank = 0; rank < rankCount; rank++) {
    totalWeight += (rank + 1) ** -skew;
    cumulativeWeights[rank] = totalWeight;
  }
  return (random) => {
    const target = random.nextDouble() * totalWeight;
    let low = 0;
    let high = rankCount - 1;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (cumulativeWeights[middle]! > target) high = middle;
      else low = middle + 1;
    }
    return low;
  };
}
