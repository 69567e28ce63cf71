import { hashKey } from "@tuplescope/core";
import { type Edge, resolveRunnableTopology, type Topology } from "@tuplescope/topology";
import type { KeyCounts } from "./collectors/key-counts";

/** Returns `lines` (tasks 2 and 3) → `sink` (tasks 4 to 6). The acker is task 1. */
export function createTopology(grouping: Edge["grouping"], ackers = 1): Topology {
  return resolveRunnableTopology({
    ackers,
    components: [
      { id: "lines", type: "lines", tasks: 2, config: { text: "a" } },
      { id: "sink", type: "collect", tasks: 3 },
    ],
    edges: [{ from: "lines", to: "sink", grouping, fields: ["line"] }],
  });
}

/** Counts `tupleCount` tuples whose only value is `word`, sent to the task at `targetIndex`. */
export function countWord(keyCounts: KeyCounts, word: string, targetIndex: number, tupleCount = 1): void {
  for (let index = 0; index < tupleCount; index++)
    keyCounts.countTuple(hashKey([word], [0], ["string"]), [word], targetIndex);
}
