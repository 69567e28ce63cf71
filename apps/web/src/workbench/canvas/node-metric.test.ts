import { resolveTopology } from "@tuplescope/topology";
import { expect, test } from "vitest";
import { selectNodeMetric } from "./node-metric";

function isMarkedHot(grouping, executed) {
  const { components } = resolveTopology({
    components: [
      { id: "keys", type: "keys" },
      { id: "count", type: "count", executors: executed.length },
    ],
    edges: [{ from: "keys", to: "count", grouping, fields: ["key"] }],
  });
  const counts = { executed, failed: [], backpressure: [], capacity: 0 };
  return selectNodeMetric(counts, components.get("count"), "normal").isHot;
}

test("a shuffle's skew is a hot spot only where chance does not explain it", () => {
  // The mean is 10, so 16 is 1.9 standard deviations above it. At 100 times the counts, it is 19.
  expect(isMarkedHot("shuffle", [16, 8, 8, 8])).toBe(false);
  expect(isMarkedHot("shuffle", [1600, 800, 800, 800])).toBe(true);
  expect(isMarkedHot("fields", [16, 8, 8, 8])).toBe(true);
});
