import { getKeyValues, type MergedKey, type RecordedRun } from "@tuplescope/recording";

/** At most 100 keys can each have 1% of an edge's tuples. */
const MAX_KEY_COUNT = 100;

function toKeyJson(key: MergedKey) {
  return {
    key: getKeyValues(key),
    count: key.count,
    tasks: [...key.taskCounts.keys()].sort((a, b) => a - b),
    maxError: key.maxError,
    types: key.types,
    hashes: key.hashes,
  };
}

export type KeyJson = ReturnType<typeof toKeyJson>;

/** Returns the heaviest keys of each edge, in the order of `Report.edges`. The JSON keys are a public format. */
export function listEdgeKeys({ merged }: RecordedRun): KeyJson[][] {
  return merged.edges.map(({ keys }) => keys?.heaviest.slice(0, MAX_KEY_COUNT).map(toKeyJson) ?? []);
}
