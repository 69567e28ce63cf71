import { resolveRunnableTopology } from "@tuplescope/topology";
import { expect, test } from "vitest";
import { createSpoutBoltDesign, createZipfSpout, runTrial } from "../testing";
import { DEFAULT_TRIAL_TUPLE_LIMIT, planTrial } from "./plan-trial";

function createTopology(tupleCount?, overrides = {}) {
  const spout = createZipfSpout(5, 0, tupleCount, { executors: 3 });
  return resolveRunnableTopology({ ...createSpoutBoltDesign(spout, { type: "collect" }), ...overrides });
}

const getQuotas = ({ options }) => [...options.tupleQuotas.values()];

test("the quotas of a spout's tasks are keyed by task id, and sum to the tuple limit", () => {
  // The acker is task 1, and the bolt is task 2.
  expect([...planTrial(createTopology(), { tuples: 100 }).options.tupleQuotas]).toEqual([
    [3, 33],
    [4, 34],
    [5, 33],
  ]);
});

test("without a tuple limit, only an unbounded spout has quotas", () => {
  expect(getQuotas(planTrial(createTopology(10), {}))).toEqual([]);
  expect(getQuotas(planTrial(createTopology(), {})).reduce((a, b) => a + b)).toBe(DEFAULT_TRIAL_TUPLE_LIMIT);
});

test("the host's tuple limit caps the quotas", () => {
  const plan = planTrial(createTopology(), { tuples: 1000 }, { maxTuples: 30, unboundedOnly: false });
  expect([getQuotas(plan), plan.options.tupleLimit]).toEqual([[10, 10, 10], { maxTuples: 31, unboundedOnly: false }]);
});

test("omits scheduled cluster actions", () => {
  const topology = createTopology(10, { events: [{ atSecs: 1, killWorker: 0 }] });
  expect(planTrial(topology, {}).topology.design.events).toEqual([]);
});

test("rejects a sweep of an edge that does not exist", async () => {
  await expect(Promise.try(planTrial, createTopology(), { sweep: 1 })).rejects.toMatchObject({
    detail: { code: "sweep.noKey", params: { edgeIndex: 1 } },
  });
});

test("maxSteps ends a trial that has more input", () => {
  const design = createSpoutBoltDesign(createZipfSpout(3, 0, 1_000_000), { type: "collect" });
  const { termination, stepCount } = runTrial(design, { maxSteps: 1000 });
  expect(termination).toMatchObject({ reason: "bound", message: { code: "engine.stepLimitReached" } });
  expect(stepCount).toBeLessThan(100_000);
});
