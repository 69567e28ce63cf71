import { formatMessage } from "@tuplescope/core";
import { describe, expect, test } from "vitest";
import { assessChange } from "../compare/assess-change";
import {
  compareVariants,
  createSpoutBoltDesign,
  createWordsSpout,
  createZipfSpout,
  measureDesign,
  runSweep,
} from "../testing";
import { describeSweep } from "./read-sweep";
import { SWEEP_LIMITS } from "./sweep";
import { applySweepPoint } from "./sweep-edits";

const createCountDesign = (spout) => createSpoutBoltDesign(spout, { type: "count" }, { grouping: "fields" });

test("returns Storm's loads, and the skew lower bound from the hottest key", async () => {
  const { points, hottestKey, keyCount } = await runSweep(
    createCountDesign(createWordsSpout("a a a a a a a b c d", 100)),
  );
  expect([points.length, keyCount, hottestKey]).toEqual([128, 4, { key: ["a"], share: 0.7 }]);
  expect(points[3]).toEqual({
    taskCount: 4,
    fields: { skew: 2.8, excessLoad: 450, idleTaskCount: 0, minSkew: 2.8 },
    partialKey: { skew: 1.4, excessLoad: 100, idleTaskCount: 0, minSkew: 1.4 },
  });
});

test("matches a full run at each task count, with partial key state per sending executor", async () => {
  const design = createCountDesign(createZipfSpout(200, 1, 3000, { executors: 3, tasks: 5 }));
  const { points } = await runSweep(design);
  for (const grouping of ["fields", "partialKey"]) {
    for (const taskCount of [2, 7, 31, 128]) {
      const [{ skew, idleTaskCount }] = compareVariants(design, [{ grouping, tasks: taskCount }]).outcomes;
      expect(points[taskCount - 1][grouping]).toMatchObject({ skew, idleTaskCount });
    }
  }
});

test("reports 31 and its multiples as outliers for short strings", async () => {
  const { points, outlierTaskCounts } = await runSweep(createCountDesign(createZipfSpout(9999, 0, 30_000)));
  // Modulo 31, only the last character counts until the hash overflows, and these keys end in one of ten digits.
  expect(points[30].fields.idleTaskCount).toBe(21);
  expect(outlierTaskCounts).toEqual(expect.arrayContaining([31, 62, 93, 124]));
  expect(outlierTaskCounts).not.toContain(29);
});

test("does not report the linear skew growth from a hot key as outliers", async () => {
  expect((await runSweep(createCountDesign(createWordsSpout("a", 100)))).outlierTaskCounts).toEqual([]);
});

test("stops recording an unbounded input at the tuple limit", async () => {
  const sweep = await runSweep(createSpoutBoltDesign(createZipfSpout(3, 0), { type: "collect" }), { tuples: 1e12 });
  expect(sweep).toMatchObject({ tupleCount: SWEEP_LIMITS.maxTuples, isTruncated: true, done: true });
});

test("an edge with no tuples has no points", async () => {
  expect(await runSweep(createCountDesign(createZipfSpout(3, 0, 0)))).toMatchObject({
    done: true,
    hottestKey: null,
    points: [],
  });
});

test("describes the input, and the task counts that the hottest key allows", async () => {
  const sweep = await runSweep(createCountDesign(createWordsSpout("a a b c d", 200)));
  expect(describeSweep(sweep).slice(0, 2).map(formatMessage)).toEqual([
    "Read 1,000 tuples, with 4 values of word.",
    "The hottest, “a”, is 40% of them, so fields cannot be even on more than 2 tasks, nor partial key on more than 5 tasks.",
  ]);
});

test("matches a full run if the key is not the first field", async () => {
  const spout = { id: "numbers", type: "numbers", config: { modulo: 7 } };
  const design = createSpoutBoltDesign(spout, { type: "sum" }, { grouping: "fields", fields: ["num"] });
  const { points } = await runSweep(design);
  for (const grouping of ["fields", "partialKey"]) {
    const [{ skew, idleTaskCount }] = compareVariants(design, [{ grouping, tasks: 31 }]).outcomes;
    expect(points[30][grouping]).toMatchObject({ skew, idleTaskCount });
  }
});

test("counts each tuple once, even if the design would replay it endlessly", async () => {
  const spout = { ...createWordsSpout("a b", 10), messageIds: true, replay: true };
  const design = { ...createSpoutBoltDesign(spout, { type: "count", costMs: 3000 }), messageTimeoutSecs: 1 };
  expect(await runSweep(design)).toMatchObject({ tupleCount: 20, isPartial: false });
});

describe("a bolt with several inputs", () => {
  const createTwoInputDesign = (bolt, secondEdge) => {
    const design = createSpoutBoltDesign(createWordsSpout("a b c d", 25), bolt, { grouping: "fields" });
    design.components.push({ ...createWordsSpout("a", 300), id: "hot", outputFields: ["term"] });
    design.edges.push({ from: "hot", to: "bolt", ...secondEdge });
    return design;
  };

  test("counts every input, and a key that several of them send", async () => {
    const sweep = await runSweep(createTwoInputDesign({ type: "count" }, { grouping: "fields" }));
    // "a" to "d" have consecutive hashes, so the loads of four tasks are 325, 25, 25 and 25.
    expect(sweep).toMatchObject({ tupleCount: 400, keyCount: 4, hottestKey: { key: ["a"], share: 325 / 400 } });
    expect(sweep.points[3].fields).toEqual({ skew: 3.25, excessLoad: 225, idleTaskCount: 0, minSkew: 3.25 });
  });

  test.each([
    ["count", "shuffle"],
    ["count", "partialKey"],
    ["collect", "all"],
    ["collect", "global"],
    ["collect", "shuffle"],
  ])("matches a run of the adopted design, for %s with a second input by %s", async (type, secondGrouping) => {
    const design = { ...createTwoInputDesign({ type }, { grouping: secondGrouping }), loadAwareShuffle: false };
    const { points } = await runSweep(design);
    for (const grouping of ["fields", "partialKey"]) {
      const { skew, idleTaskCount } = measureDesign(applySweepPoint(design, 0, grouping, 6), "bolt");
      expect(points[5][grouping]).toMatchObject({ skew, idleTaskCount });
    }
  });
});

test.each([
  [{ grouping: "shuffle" }, "team", ["team"]],
  [{ grouping: "fields", fields: ["player"] }, "team", ["team"]],
  [{ grouping: "fields", fields: ["team"] }, ["player", "team"], ["team"]],
])("for the edge %j into a count on %j, sweeps and adopts the key %j", async (edge, field, expectedFields) => {
  const columns = ["player", "team"].map((name) => ({ name, type: "string" }));
  const rows = [..."abcdefgh"].map((player, index) => [player, index < 6 ? "red" : "blue"]);
  const spout = { id: "goals", type: "table", config: { columns, rows } };
  const design = createSpoutBoltDesign(spout, { type: "count", config: { field } }, edge);
  expect(await runSweep(design)).toMatchObject({
    keyFields: expectedFields,
    hottestKey: { key: ["red"], share: 0.75 },
  });
  for (const grouping of ["fields", "partialKey"]) {
    const adoptedDesign = applySweepPoint(design, 0, grouping, 5);
    expect(adoptedDesign.edges[0].fields).toEqual(expectedFields);
    expect(assessChange(measureDesign(design, "bolt"), measureDesign(adoptedDesign, "bolt")).effect).toBe("preserved");
  }
});
