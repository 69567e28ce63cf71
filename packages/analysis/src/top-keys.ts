import { sumValues } from "@tuplescope/core";
import type { EdgeMetrics } from "@tuplescope/metrics";

/**
 * Merges the `limit` heaviest keys of each of `inputs`, in descending order of their total `count`. `rows` holds a key's
 * row from each input that lists it.
 */
export function mergeTopKeys(inputs: readonly EdgeMetrics[], limit: number) {
  const rowsByKey = Map.groupBy(
    inputs.flatMap(({ keyCounts }) => keyCounts.getTopKeys(limit)),
    ({ key, hash }) => JSON.stringify([key, hash]),
  );
  return [...rowsByKey.values()]
    .map((rows) => {
      const { key, hash } = rows[0]!;
      return { key, hash, rows, count: sumValues(rows.flatMap(({ counts }) => counts)) };
    })
    .sort((a, b) => b.count - a.count);
}
