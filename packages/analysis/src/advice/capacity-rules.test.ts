import { Engine, runToCompletion } from "@tuplescope/engine";
import { resolveRunnableTopology } from "@tuplescope/topology";
import { describe, expect, test } from "vitest";
import { createSpoutBoltDesign, getTrialAdvice } from "../testing";
import { generateAdvice } from "./generate-advice";
import { collectRunStatistics } from "./run-statistics";
import {
  createCounter,
  createUniformSpout,
  fieldsEdge,
  getAdviceKinds,
  getVerifiedAdvice,
  measureFix,
} from "./testing";

describe("at-capacity advice", () => {
  // Two executors at 10 ms per tuple process 200 tuples per second.
  const createLoadedDesign = (rate) =>
    createSpoutBoltDesign(createUniformSpout(rate), createCounter(2, { tasks: 8, costMs: 10 }), fieldsEdge);

  test("applies at 150% load, but not at 65%", () => {
    expect(getAdviceKinds(createLoadedDesign(300))).toEqual(["at-capacity"]);
    expect(getAdviceKinds(createLoadedDesign(130))).toEqual([]);
  });

  test("is fixed by more executors", async () => {
    const { before, after, resultsAgree, fixedDesign } = await measureFix(createLoadedDesign(300), "at-capacity");
    expect(before.throughput.tuplesPerSecond).toBeLessThanOrEqual(200);
    expect(after.throughput.tuplesPerSecond).toBeGreaterThan(300);
    expect([resultsAgree, getAdviceKinds(fixedDesign)]).toEqual([true, []]);
  });

  test("has a fix that preserves the results when scaling out from one task", async () => {
    const { resultsAgree, fixedDesign } = await measureFix(
      createSpoutBoltDesign(createUniformSpout(300), createCounter(1, { costMs: 10 })),
      "at-capacity",
    );
    expect([resultsAgree, getAdviceKinds(fixedDesign)]).toEqual([true, []]);
  });

  test("applies to backpressure on an unthrottled spout only if the bolt sets costMs", () => {
    const createUnthrottledDesign = (costOverrides) => {
      const design = createSpoutBoltDesign(
        createUniformSpout(undefined, 20_000),
        createCounter(1, costOverrides),
        fieldsEdge,
      );
      return {
        ...design,
        queueSize: 8,
        components: design.components.with(0, { ...design.components[0], costMs: 0.01 }),
      };
    };
    expect(getAdviceKinds(createUnthrottledDesign({}))).toEqual([]);
    expect(getAdviceKinds(createUnthrottledDesign({ costMs: 0.1 }))).toContain("at-capacity");
  });

  test("is absent if the bolt sustains the rate of an unthrottled spout", async () => {
    expect(
      getAdviceKinds(createSpoutBoltDesign(createUniformSpout(undefined, 20_000), createCounter(1), fieldsEdge)),
    ).toEqual([]);
  });
});

describe("no-spare-tasks advice", () => {
  const events = [{ atSecs: 1, rebalance: { executors: { bolt: 6 }, waitSecs: 0 } }];
  const runWithRebalance = async (design) => {
    const engine = runToCompletion({ ...design, events });
    return {
      executors: engine.components.get("bolt").executors.length,
      advice: await getVerifiedAdvice(engine),
    };
  };

  test("applies at capacity, but not below it", async () => {
    const createLoadedDesign = (rate) =>
      createSpoutBoltDesign(createUniformSpout(rate), createCounter(2, { costMs: 10 }), fieldsEdge);
    expect(getAdviceKinds(createLoadedDesign(300))).toEqual(["at-capacity", "no-spare-tasks"]);
    expect(getAdviceKinds(createLoadedDesign(130))).toEqual([]);
    const { fixedDesign } = await measureFix(createLoadedDesign(300), "no-spare-tasks");
    expect((await runWithRebalance(fixedDesign)).executors).toBe(6);
  });

  test("reports a rebalance without effect, and its fix enables the rebalance", async () => {
    const design = createSpoutBoltDesign(createUniformSpout(500), createCounter(2), fieldsEdge);
    const { executors, advice } = await runWithRebalance(design);
    expect([executors, advice.map(({ kind }) => kind)]).toEqual([2, ["no-spare-tasks"]]);
    expect(await runWithRebalance(advice[0].fixes[0].apply(design))).toEqual({ executors: 6, advice: [] });
  });
});

test.each([
  [{ tasks: 2 }, /^The executor of bolt with tasks #2 to #3 is busy 100% of the time\. Its queue has filled/],
  [{}, /^The executor of bolt with task #2 is busy 100% of the time\. Its queue has filled/],
])("the at-capacity text names the tasks of the executor (%j)", (overrides, expectedText) => {
  const design = createSpoutBoltDesign(
    createUniformSpout(300),
    createCounter(1, { costMs: 10, ...overrides }),
    fieldsEdge,
  );
  const { message } = getTrialAdvice({ ...design, queueSize: 8 }).find(({ kind }) => kind === "at-capacity");
  expect(message.defaultText).toMatch(expectedText);
});

describe("in a live run, at-capacity advice", () => {
  const getKindsAfter = (run, seconds) => {
    run.advance(seconds * 1e6);
    return generateAdvice(run.topology, collectRunStatistics(run)).map(({ kind }) => kind);
  };
  const startRun = (design) => new Engine(resolveRunnableTopology(design));

  test.each([
    ["a 3,000 ms bolt behind a spout with a rate", createUniformSpout(20), 3000],
    ["a 3,000 ms bolt behind a finite spout with no rate", createUniformSpout(undefined, 900), 3000],
    ["a 20 ms bolt behind a finite spout with no rate", createUniformSpout(undefined, 500), 20],
  ])("names %s within two seconds, and at the end", (_, spout, costMs) => {
    const run = startRun(createSpoutBoltDesign(spout, createCounter(1, { costMs }), fieldsEdge));
    expect(getKindsAfter(run, 2)).toContain("at-capacity");
    expect(getKindsAfter(run, Number.POSITIVE_INFINITY)).toContain("at-capacity");
  });

  test("is absent for a 3,000 ms bolt that gets a tuple every 5 s", () => {
    const run = startRun(
      createSpoutBoltDesign(createUniformSpout(0.2), createCounter(1, { costMs: 3000 }), fieldsEdge),
    );
    for (let seconds = 1; seconds < 60; seconds++) expect(getKindsAfter(run, seconds)).toEqual([]);
  });

  // The bolt's work is that of two executors.
  test.each([
    [1, 8, []],
    [8, 1, ["at-capacity"]],
  ])("reads the capacity since a rebalance from %i to %i executors", (initialCount, count, expectedKinds) => {
    const bolt = { type: "collect", executors: initialCount, tasks: 8, costMs: 20 };
    const run = startRun({
      ...createSpoutBoltDesign(createUniformSpout(100, 100_000), bolt, fieldsEdge),
      events: [{ atSecs: 60, rebalance: { executors: { bolt: count }, waitSecs: 0 } }],
    });
    expect(getKindsAfter(run, 59).includes("at-capacity")).toBe(initialCount === 1);
    expect(getKindsAfter(run, 120)).toEqual(expectedKinds);
  });
});

test("at-capacity advice asks for the executors that the rate needs, however many times the present count", () => {
  // 1,000 tuples a second at 100 ms keep 100 executors busy, which is 70% of 143.
  const design = createSpoutBoltDesign(createUniformSpout(1000, 3000), { type: "collect", costMs: 100, executors: 4 });
  const [{ candidateFixes }] = getTrialAdvice(design);
  expect(candidateFixes[0][0].apply(design).components[1].executors).toBe(143);
});

test("at-capacity advice adds workers where the cores are the limit", () => {
  // 500 tuples a second at 8 ms need 4 cores, and the spout 0.05: with 30% free, 3 workers of 2.
  const bolt = { type: "collect", costMs: 8, executors: 12 };
  const design = { ...createSpoutBoltDesign(createUniformSpout(500, 3000), bolt), workerCores: 2 };
  const [{ message, candidateFixes }] = getTrialAdvice(design);
  expect(message.params.remedy).toBe("cores");
  expect(candidateFixes[0][0].apply(design).workers).toBe(3);
});
