import { createRange } from "@tuplescope/core";
import { RECORDING_LIMITS } from "../format/limits";
import type { KeySpec, TopologySpec } from "./topology-spec";

/** Two workers count 2,000 words a second for 100 s, half of which are "the". */
export const WORD_COUNT: TopologySpec = {
  name: "word-count",
  workerCount: 2,
  ackerCount: 2,
  durationSecs: 100,
  components: [
    { id: "sentences", taskCount: 2, rates: [1000] },
    { id: "split", taskCount: 2, inputs: [{ from: "sentences", grouping: "shuffle" }] },
    {
      id: "count",
      taskCount: 4,
      inputs: [
        {
          from: "split",
          grouping: "fields",
          keys: [
            { value: "the", share: 0.5 },
            { value: "of", share: 0.1 },
            { value: "storm", share: 0.04 },
          ],
        },
      ],
    },
  ],
};

/** Returns an hour of four stages of 500 tasks on 50 workers. Each worker lists the most keys that the format allows. */
export function createLargeTopology(): TopologySpec {
  const createKeys = (prefix: string): KeySpec[] =>
    createRange(RECORDING_LIMITS.keysPerEdge).map((rank) => ({ value: `${prefix}-${rank}`, share: 0.05 / (rank + 1) }));
  return {
    name: "clickstream",
    workerCount: 50,
    ackerCount: 50,
    durationSecs: 3600,
    isSampled: true,
    components: [
      { id: "clicks", taskCount: 500, rates: createRange(97).map((index) => 950 + index) },
      { id: "parse", taskCount: 500, inputs: [{ from: "clicks", grouping: "shuffle" }] },
      { id: "users", taskCount: 500, inputs: [{ from: "parse", grouping: "fields", keys: createKeys("user") }] },
      { id: "pages", taskCount: 500, inputs: [{ from: "parse", grouping: "fields", keys: createKeys("page") }] },
    ],
  };
}
