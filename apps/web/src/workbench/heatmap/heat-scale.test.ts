import { expect, test } from "vitest";
import { computeHeatValues } from "./heat-scale";

test("the busy share is each executor's capacity since the last rebalance, not its tasks' busy time over the run", () => {
  const counts = { executed: [1, 1, 1], busyMs: [100, 100, 100], executorCapacities: [1, 0.25] };
  const executors = [
    { firstTask: 2, lastTask: 3 },
    { firstTask: 4, lastTask: 4 },
  ];
  expect(computeHeatValues("busy", { counts, spanMs: 10_000 }, { componentAssignment: { executors } })).toEqual([
    { level: 9, text: "100%" },
    { level: 9, text: "100%" },
    { level: 3, text: "25%" },
  ]);
});
