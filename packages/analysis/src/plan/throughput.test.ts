import { expect, test } from "vitest";
import { createPlanHost, createSpoutBoltDesign, runTrial } from "../testing";
import { measureRateCurve, predictThroughput } from "./throughput";

const spout = { id: "in", type: "keys", costMs: 0.001, config: { keys: 1000, skew: 0 } };
const trackedSpout = { ...spout, messageIds: true };
const createDesign = (source, bolt, settings = {}, edge = {}) => ({
  loadAwareShuffle: false,
  ...createSpoutBoltDesign(source, { type: "collect", ...bolt }, edge),
  ...settings,
});

test.each([
  ["4 executors of 2 ms", "executor", 2000, createDesign(spout, { costMs: 2, executors: 4 })],
  ["2 tasks of 10 threads", "executor", 400, createDesign(spout, { costMs: 50, executors: 2, concurrency: 10 })],
  ["2 cores", "cores", 2000, createDesign(spout, { costMs: 3, cpuMs: 1, executors: 16 }, { workerCores: 2 })],
  ["an acker with two messages a tree", "ackers", 1000, createDesign(trackedSpout, {}, { ackerCostMs: 0.5 })],
  [
    "2 pending tuples",
    "pending",
    200,
    createDesign(trackedSpout, { costMs: 10, executors: 8 }, { maxSpoutPending: 2 }),
  ],
  [
    "a spout that transfers half of its tuples",
    "executor",
    2000,
    createDesign(spout, { executors: 2 }, { workers: 2, transferCostMs: 1 }),
  ],
  [
    "the 2 of 4 executors in the spout's worker",
    "executor",
    1000,
    createDesign(spout, { costMs: 2, executors: 4 }, { workers: 2 }, { grouping: "localOrShuffle" }),
  ],
])("the throughput of %s is predicted, and reached in a run", async (_, resource, expectedRate, design) => {
  const { tuplesPerSecond, bottleneck } = await predictThroughput(design, createPlanHost(4000));
  expect(bottleneck.resource).toBe(resource);
  expect(tuplesPerSecond / expectedRate).toBeCloseTo(1, 2);
  expect(4000 / (runTrial(design, { tuples: 4000 }).nowUs / 1e6) / expectedRate).toBeCloseTo(1, 1);
});

test("latency starts at the cost of a tuple, and its 99th percentile rises towards saturation", async () => {
  const design = createDesign(spout, { costMs: 2, executors: 4 }, {}, { grouping: "fields" });
  const curves = await Array.fromAsync(measureRateCurve(design, new Map([["in", 100]]), createPlanHost(4000)));
  const { points } = curves.at(-1);
  expect(points[0].medianMs).toBeCloseTo(2, 1);
  expect(points.at(-1).p99Ms).toBeGreaterThan(3 * points[0].p99Ms);
});
