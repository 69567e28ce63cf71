import { openSandbox } from "@tuplescope/components/sandbox";
import { expect, test } from "vitest";
import { compareVariants, createSpoutBoltDesign, createWordsSpout, createZipfSpout, runTrial } from "../testing";
import { compareOutcomes } from "./comparison";
import { computeVariantOutcome } from "./outcome";
import { computeStateDigest } from "./state-digest";
import { applyVariant, describeEdge, getDefaultVariants } from "./variants";

const wordFieldsEdge = { grouping: "fields", fields: ["word"] };
const hotKeyDesign = createSpoutBoltDesign(
  createWordsSpout("a a a a a a a b c d", 100),
  { type: "count", executors: 4, costMs: 1 },
  wordFieldsEdge,
);
const numbersSpout = { id: "numbers", type: "numbers" };

const appendBolt = (design, component, edge) => ({
  ...design,
  components: [...design.components, component],
  edges: [...design.edges, { from: "bolt", to: component.id, ...edge }],
});

test("computes the metrics of each grouping for a hot key", () => {
  const variants = [{}, { grouping: "partialKey", merge: true }, { grouping: "shuffle" }, { grouping: "global" }];
  const [fields, partialKey, shuffle, global] = compareVariants(
    { ...hotKeyDesign, loadAwareShuffle: false },
    variants,
  ).outcomes;
  // The loads for fields and partial key match Storm's.
  expect(fields.loads).toEqual([700, 100, 100, 100]);
  expect(partialKey.loads.toSorted()).toEqual([100, 200, 350, 350]);
  expect([fields, partialKey, shuffle, global].map(({ skew }) => skew)).toEqual([2.8, 1.4, 1, 4]);
  expect(global.idleTaskCount).toBe(3);
  // Of 1,000 tuples, the busiest executor executes 700 (fields) or 250 (shuffle), at 1 ms each.
  expect(fields.throughput).toEqual({ tuplesPerSecond: expect.closeTo(1_000_000 / 700, 6), bottleneckId: "bolt" });
  expect(shuffle.throughput.tuplesPerSecond).toBe(4000);
  // A cycle of ten words is shuffled over four tasks: "a" reaches all four, and each other word reaches two.
  expect([fields.keyCopies.perKey, shuffle.keyCopies.perKey]).toEqual([1, (4 + 2 + 2 + 2) / 4]);
});

test("a merge that receives every running count is the bottleneck, but a merge added by a variant is not", () => {
  const lowCostDesign = createSpoutBoltDesign(
    createWordsSpout("a a a a a a a b c d", 100),
    { type: "count", executors: 4 },
    { grouping: "partialKey" },
  );
  const [explicitMerge] = compareVariants(
    appendBolt(lowCostDesign, { id: "merge", type: "merge", executors: 4 }, wordFieldsEdge),
    [{}],
  ).outcomes;
  expect(explicitMerge).toMatchObject({ throughput: { bottleneckId: "merge" }, transferred: 2000 });
  const [addedMerge] = compareVariants(lowCostDesign, [{ merge: true }]).outcomes;
  expect(addedMerge).toMatchObject({ throughput: { bottleneckId: "bolt" }, keyCopies: explicitMerge.keyCopies });
});

test("counts the traffic between workers", () => {
  const design = { ...createSpoutBoltDesign(numbersSpout, { type: "sum", executors: 2 }), workers: 2 };
  const { outcomes } = compareVariants({ ...design, loadAwareShuffle: false }, [
    {},
    { grouping: "localOrShuffle" },
    { grouping: "all" },
  ]);
  expect(outcomes.map(({ betweenWorkers }) => betweenWorkers)).toEqual([50, 0, 100]);
});

test.each([
  [{ tasks: 7 }, "agree"],
  [{ grouping: "global" }, "agree"],
  [{ grouping: "all" }, "agree"],
  [{ grouping: "shuffle" }, "disagree"],
  [{ grouping: "none" }, "disagree"],
  [{ grouping: "partialKey" }, "disagree"],
  [{ grouping: "partialKey", merge: true }, "agree"],
  [{ grouping: "shuffle", merge: true }, "agree"],
  [{ grouping: "all", merge: true }, "disagree"],
  [{ grouping: "shuffle", tasks: 1 }, "agree"],
])("a counter with variant %j yields %s, with or without a downstream totals bolt", (variant, expectedStatus) => {
  for (const design of [
    hotKeyDesign,
    appendBolt(hotKeyDesign, { id: "totals", type: "totals" }, { grouping: "global" }),
  ]) {
    expect(compareVariants(design, [{}, variant]).statuses).toEqual(["reference", expectedStatus]);
  }
});

test("equal partial counts are split state, not replicas, and the correct variant is the reference", () => {
  const { comparisons } = compareVariants(
    {
      ...createSpoutBoltDesign(createWordsSpout("cat", 100), { type: "count", executors: 2 }),
      loadAwareShuffle: false,
    },
    [{}, { grouping: "fields" }],
  );
  expect(comparisons).toMatchObject([
    { resultsAgree: false, explanation: { defaultText: "bolt has “cat” only in parts: 50 and 50." } },
    { resultsAgree: true, status: "reference" },
  ]);
});

test("detects one low-count split key among many unsplit keys", () => {
  const createUnsplitEntries = (prefix) => Array.from({ length: 100 }, (_, index) => [`${prefix}${index}`, 9]);
  expect(
    computeStateDigest([
      [...createUnsplitEntries("a"), ["rare", 1]],
      [...createUnsplitEntries("b"), ["rare", 2]],
    ]),
  ).toMatchObject({ distinctCount: 201, duplicateEntry: ["rare", [1, 2]] });
});

test("a state digest is independent of the key distribution and of isDisjoint", () => {
  const [a, b, c] = Object.entries({ a: 3, b: 2, c: 1 });
  expect(computeStateDigest([[a, c], [b]], true)).toEqual(computeStateDigest([[c], [b, a]], false));
});

test("distinguishes keys whose Java hashes collide", () => {
  const computeChecksum = (firstValue, secondValue) =>
    computeStateDigest([
      [
        ["Aa", firstValue],
        ["BB", secondValue],
      ],
    ]).checksum;
  expect(computeChecksum(1, 2)).not.toBe(computeChecksum(2, 1));
});

test("sum bolts agree if their totals are equal", () => {
  const design = createSpoutBoltDesign(numbersSpout, { type: "sum", executors: 2 });
  const { comparisons } = compareVariants(design, [{}, { grouping: "fields", tasks: 3 }, { grouping: "all" }]);
  expect(comparisons.slice(1)).toMatchObject([
    { resultsAgree: true },
    { explanation: { defaultText: "bolt has 10,100 for “sum”, not 5,050." } },
  ]);
});

test("sums of doubles agree in any order, and sums of longs must be exact", () => {
  const createTableSpout = (type, values) => ({
    id: "table",
    type: "table",
    config: { columns: [{ name: "x", type }], rows: values.map((value) => [value]) },
  });
  const doubleDesign = createSpoutBoltDesign(createTableSpout("double", [0.1, 0.2, 0.3, 0.7, 1.1, 2.3, 0.3]), {
    type: "sum",
  });
  expect(compareVariants(doubleDesign, [{}, { executors: 3 }]).statuses).toEqual(["reference", "agree"]);
  const longDesign = createSpoutBoltDesign(createTableSpout("long", ["9007199254740993", "2"]), {
    type: "sum",
    executors: 2,
  });
  expect(compareVariants(longDesign, [{}]).outcomes[0].results[0].items[0].total.value).toBe("9007199254740995");
});

test("detects a downstream difference when the varied bolt is stateless", () => {
  const design = appendBolt(createSpoutBoltDesign(createWordsSpout("a b", 10), { type: "split", executors: 2 }), {
    id: "count",
    type: "count",
  });
  expect(compareVariants(design, [{}, { grouping: "fields" }, { grouping: "all" }]).comparisons.slice(1)).toMatchObject(
    [{ resultsAgree: true }, { explanation: { defaultText: "count has 20 for “a”, not 10." } }],
  );
  expect(
    compareVariants(createSpoutBoltDesign(createWordsSpout("a b", 10), { type: "split" }), [{}, { tasks: 2 }]).statuses,
  ).toEqual(["reference", "agree"]);
});

test("downstream of a counter that emits on ticks, totals agree, but a sink gets fewer tuples", () => {
  const counter = { type: "count", executors: 4, tickSecs: 3, config: { onTick: true } };
  const design = appendBolt(createSpoutBoltDesign(createWordsSpout("a a b c", 100), counter, wordFieldsEdge), {
    id: "totals",
    type: "totals",
  });
  const mergeVariant = { grouping: "partialKey", merge: true };
  expect(compareVariants(design, [{}, mergeVariant, { grouping: "partialKey" }]).comparisons.slice(1)).toMatchObject([
    { explanation: { defaultText: "Same results in bolt and totals." } },
    { resultsAgree: false },
  ]);
  const { comparisons } = compareVariants(appendBolt(hotKeyDesign, { id: "sink", type: "collect" }), [
    {},
    mergeVariant,
  ]);
  expect(comparisons[1]).toMatchObject({
    status: "disagree",
    explanation: { code: "compare.differentTupleCount", params: { id: "sink", referenceCount: 1000 } },
  });
});

test("compares the keyed variables of a script by key, and its numbers by their sum", async () => {
  const code =
    "let seen = 0; const counts = {}; function execute({ word }) { seen++; counts[word] = (counts[word] ?? 0) + 1; }";
  const design = createSpoutBoltDesign(
    createWordsSpout("a a b c", 25),
    { type: "script", executors: 2, config: { code, streams: {} } },
    wordFieldsEdge,
  );
  const host = { sandbox: await openSandbox() };
  const { statuses } = compareVariants(design, [{}, { tasks: 3 }, { grouping: "shuffle" }], {}, host);
  expect(statuses).toEqual(["reference", "agree", "disagree"]);
});

test("every variant reads the same tuples from an unbounded spout, regardless of backpressure", () => {
  const design = {
    queueSize: 4,
    workers: 2,
    ...createSpoutBoltDesign(
      createZipfSpout(50, 1, undefined, { executors: 3 }),
      { type: "count", executors: 3, costMs: 1 },
      { grouping: "fields" },
    ),
  };
  const { outcomes, statuses } = compareVariants(design, [{}, { grouping: "localOrShuffle", merge: true }], {
    tuples: 5000,
  });
  expect(outcomes).toMatchObject(Array(2).fill({ spoutTupleCount: 5000, isInputTruncated: true }));
  expect(statuses).toEqual(["reference", "agree"]);
});

test("divides the tuple limit among spouts in proportion to their rates", () => {
  const design = createSpoutBoltDesign(createZipfSpout(5, 0, undefined, { rate: 300 }), { type: "collect" });
  design.components.push(createZipfSpout(5, 0, undefined, { id: "slow", rate: 100 }));
  design.edges.push({ from: "slow", to: "bolt" });
  const { components } = runTrial(design, { tuples: 1000 });
  expect(["keys", "slow"].map((id) => components.get(id).tasks[0].emitted)).toEqual([750, 250]);
});

test("reports the assumption on which the metrics depend", () => {
  const customDesign = createSpoutBoltDesign(
    createWordsSpout("a b", 5),
    { type: "count", executors: 2 },
    { grouping: "custom" },
  );
  const { outcomes } = compareVariants(customDesign, [{}, { grouping: "fields" }]);
  expect(outcomes.map(({ assumption }) => assumption)).toEqual(["customGrouping", null]);
});

test("the default variants group on the bolt's state key", () => {
  const design = createSpoutBoltDesign(numbersSpout, { type: "count", executors: 2, config: { field: "num" } });
  const titles = getDefaultVariants(design, 0).map(
    (variant) => describeEdge(applyVariant(design, 0, variant), 0).title.defaultText,
  );
  expect(titles).toEqual(["Shuffle", "Fields (num)", "Partial key (num) + merge"]);
});

test("a bolt with a state key but no state has no comparable result", () => {
  const trial = runTrial(hotKeyDesign);
  const bolt = trial.components.get("bolt");
  const tasks = bolt.tasks.map((task) => ({ ...task, isStateful: false, getState: () => undefined }));
  const metrics = Object.create(trial, {
    components: { value: new Map(trial.components).set("bolt", { ...bolt, tasks }) },
  });
  const outcome = computeVariantOutcome(metrics, "bolt");
  expect(outcome).toMatchObject({ keyCopies: { perKey: 1 } });
  expect(compareOutcomes([outcome])).toMatchObject([
    { status: "unknown", explanation: { code: "compare.unreadableResult" } },
  ]);
});
