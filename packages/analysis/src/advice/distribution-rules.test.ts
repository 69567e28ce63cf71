import { runToCompletion } from "@tuplescope/engine";
import { createReport } from "@tuplescope/metrics";
import { resolveRunnableTopology, updateComponent } from "@tuplescope/topology";
import { describe, expect, test } from "vitest";
import { findSkewViolations } from "../gates/max-skew";
import { createSpoutBoltDesign, createWordsSpout, createZipfSpout, getTrialAdvice } from "../testing";
import {
  createCounter,
  createNumbersSpout,
  createUniformSpout,
  fieldsEdge,
  findVerifiedAdvice,
  getAdviceKinds,
  measureFix,
} from "./testing";

describe("hot-key advice", () => {
  const design = createSpoutBoltDesign(createWordsSpout("a a a a b c d e f g", 100), createCounter(4), fieldsEdge);

  test("reports the key and its share of the tuples", () => {
    expect(getTrialAdvice(design)).toMatchObject([
      {
        kind: "hot-key",
        component: "bolt",
        edges: [0],
        message: {
          code: "advice.hotKey",
          params: { key: "a", share: "40%", minSkew: 1.6 },
          defaultText: expect.stringMatching(/“a” is 40%.*1\.6× the mean/),
        },
      },
    ]);
  });

  test("is absent below the skew threshold or the minimum tuple count", () => {
    expect(
      getAdviceKinds(createSpoutBoltDesign(createWordsSpout("a a a a b c d e f g", 100), createCounter(2), fieldsEdge)),
    ).toEqual([]);
    expect(
      getAdviceKinds(createSpoutBoltDesign(createWordsSpout("a a a a b c d e f g", 10), createCounter(4), fieldsEdge)),
    ).toEqual([]);
  });

  test("is fixed by partial key with a merge, which preserves the counts", async () => {
    const { label, fixedDesign, before, after, resultsAgree } = await measureFix(design, "hot-key");
    expect([label, resultsAgree, getAdviceKinds(fixedDesign)]).toEqual(["Use partial key and a merge", true, []]);
    expect(before.skew).toBeGreaterThanOrEqual(1.6);
    expect(after.skew).toBeLessThan(1.25);
  });

  test.each([
    ["few keys, slowly", createWordsSpout("a a a a b c d e f g", 100, 20), 4, 0],
    ["a long tail, flat out", createZipfSpout(100_000, 1.1, 50_000), 12, 0],
    ["a key above 2/n", createZipfSpout(100, 2, 5000, { rate: 100 }), 8, 1],
  ])(
    "has a fix that lowers the maximum task load and yields exact merged counts: %s",
    async (_, spout, taskCount, fixIndex) => {
      const skewedDesign = createSpoutBoltDesign(spout, createCounter(taskCount), fieldsEdge);
      const { fixedDesign } = await measureFix(skewedDesign, "hot-key", fixIndex);
      const [before, after] = [skewedDesign, fixedDesign].map((measuredDesign) =>
        createReport(runToCompletion(measuredDesign)),
      );
      const getMaxLoad = (report) => Math.max(...report.tasks.map(({ executed }) => executed));
      const getCounts = (report, id) =>
        Object.fromEntries(
          report.tasks.flatMap(({ component, state }) => (component === id ? Object.entries(state) : [])),
        );
      expect(getMaxLoad(after)).toBeLessThan(0.7 * getMaxLoad(before));
      expect(getCounts(after, "merge")).toEqual(getCounts(before, "bolt"));
      expect(findSkewViolations(before, resolveRunnableTopology(skewedDesign), () => 1.25)).toHaveLength(1);
      expect(
        findSkewViolations(after, resolveRunnableTopology(fixedDesign), () => 1.25).map(({ params }) => params.id),
      ).not.toContain("bolt");
    },
  );

  test("applies to a merge that receives every running count, as does --max-skew", async () => {
    const { fixedDesign } = await measureFix(design, "hot-key");
    const perTupleDesign = updateComponent(fixedDesign, "bolt", { tickSecs: undefined, config: undefined });
    const { component, fixes } = await findVerifiedAdvice(perTupleDesign, "hot-key");
    expect([component, fixes[0].apply(perTupleDesign)]).toEqual(["merge", fixedDesign]);
    expect(
      findSkewViolations(
        createReport(runToCompletion(perTupleDesign)),
        resolveRunnableTopology(perTupleDesign),
        () => 1.25,
      ),
    ).toMatchObject([{ code: "analysis.maxSkewExceeded", params: { id: "merge", maxSkew: 1.25 } }]);
  });

  test("offers shuffle for a key share above 2/n", async () => {
    const { label, after, resultsAgree } = await measureFix(
      createSpoutBoltDesign(createZipfSpout(100, 2, 1000), createCounter(8), fieldsEdge),
      "hot-key",
      1,
    );
    expect([label, after.skew, resultsAgree]).toEqual(["Use shuffle and a merge", 1, true]);
  });
});

describe("few-keys advice", () => {
  const createSumDesign = (config) =>
    createSpoutBoltDesign(
      createNumbersSpout(config),
      { type: "sum", executors: 3 },
      { ...fieldsEdge, fields: ["flag"] },
    );

  test("reports the idle task count", () => {
    expect(getTrialAdvice(createSumDesign({}))).toMatchObject([
      {
        kind: "few-keys",
        message: {
          code: "advice.fewKeys",
          defaultText: "In 100 tuples, flag has had only 2 values, so 1 of the 3 tasks of bolt is wasted.",
        },
      },
    ]);
  });

  test("is absent if the key count equals the task count, or the sample is too small", () => {
    expect(getAdviceKinds(createSumDesign({ modulo: 3 }))).toEqual([]);
    expect(getAdviceKinds(createSumDesign({ to: 10 }))).toEqual([]);
  });

  test("is fixed by a task count that leaves no task idle", async () => {
    const { after, resultsAgree, fixedDesign } = await measureFix(createSumDesign({}), "few-keys");
    expect([after.loads, resultsAgree, getAdviceKinds(fixedDesign)]).toEqual([[50, 50], true, []]);
    // With three tasks, "green" and "blue" would hash to the same task and leave one task idle.
    expect(
      (
        await measureFix(
          createSpoutBoltDesign(createWordsSpout("red green blue", 30), createCounter(5), fieldsEdge),
          "few-keys",
        )
      ).after.idleTaskCount,
    ).toBe(0);
  });
});

describe("unlucky-count advice", () => {
  const createDesign = (taskCount) =>
    createSpoutBoltDesign(createUniformSpout(100), createCounter(1, { tasks: taskCount }), fieldsEdge);

  test("applies to 31 tasks but not to 29, for keys that end in a decimal digit", () => {
    expect(getTrialAdvice(createDesign(31))).toMatchObject([
      { kind: "unlucky-count", message: { code: "advice.hashCollisions", params: { idleTaskCount: 21 } } },
    ]);
    expect(getAdviceKinds(createDesign(29))).toEqual([]);
  });

  test("is fixed by an adjacent task count", async () => {
    const { after, resultsAgree, fixedDesign } = await measureFix(createDesign(31), "unlucky-count");
    expect([after.idleTaskCount, resultsAgree, getAdviceKinds(fixedDesign)]).toEqual([0, true, []]);
  });
});

describe("global-many advice", () => {
  const createGlobalDesign = (taskCount) =>
    createSpoutBoltDesign(createWordsSpout("a b c", 3), createCounter(taskCount), { grouping: "global" });

  test("applies to three tasks, but not to one", () => {
    expect(getTrialAdvice(createGlobalDesign(3))).toMatchObject([
      { kind: "global-many", message: { code: "advice.globalIdleTasks", params: { idleTaskCount: 2 } } },
    ]);
    expect(getAdviceKinds(createGlobalDesign(1))).toEqual([]);
  });

  test("is fixed by a task count of 1", async () => {
    const { after, resultsAgree, fixedDesign } = await measureFix(createGlobalDesign(3), "global-many");
    expect([after.loads, resultsAgree, getAdviceKinds(fixedDesign)]).toEqual([[9], true, []]);
  });
});
