import { formatMessage, sumValues } from "@tuplescope/core";
import { createReport, DETAIL_QUERIES, getRunCounts } from "@tuplescope/metrics";
import { readDesign } from "@tuplescope/topology";
import { describe, expect, it } from "vitest";
import { getKeyValues, mergeKeys } from "../merge/merge-keys";
import { mergeRecordings } from "../merge/merge-recordings";
import { simulateRecordings, WORD_COUNT } from "../simulation";
import { openRecordings } from "../testing";

// Task ids follow the sorted component ids: __acker 1-2, count 3-6, sentences 7-8 and split 9-10. Odd ids are in worker 0.
// Of 200,000 words, 72,000 are a tail that spreads evenly. The list hashes of "the" (114,832), "of" (3,574) and
// "storm" (109,771,016) are 0, 2 and 0 modulo 4.
const WORD_COUNT_LOADS = [18_000 + 100_000 + 8000, 18_000, 18_000 + 20_000, 18_000];

const simulateWordCount = (overrides = {}) => simulateRecordings({ ...WORD_COUNT, ...overrides });
const getLoads = (run, id, name = "executed") => run.components.get(id).tasks.map((task) => task[name]);
const getWarnings = (run) => createReport(run).warnings.map(formatMessage);

describe("the recordings of all workers", () => {
  it("give each task its real id, worker and counts", async () => {
    const run = await openRecordings(simulateWordCount());
    const { tasks, timeMs, edges, warnings } = createReport(run);
    expect(tasks.map(({ id, component, worker }) => `${id} ${component} ${worker}`).join()).toBe(
      "3 count 0,4 count 1,5 count 0,6 count 1,7 sentences 0,8 sentences 1,9 split 0,10 split 1",
    );
    expect(getLoads(run, "count")).toEqual(WORD_COUNT_LOADS);
    expect(tasks[0].capacity).toBeCloseTo((126_000 * 20e-6) / 100);
    expect(edges.map(({ transferred, betweenWorkers }) => [transferred, betweenWorkers])).toEqual([
      [200_000, 100_000],
      [200_000, 100_000],
    ]);
    expect([timeMs, warnings]).toEqual([100_000, []]);
    expect(run.observation.workerAddresses).toEqual(["storm-0:6700", "storm-0:6701"]);
  });

  it("give the matrices of senders and of keys", async () => {
    const run = await openRecordings(simulateWordCount({ isSampled: true }));
    const edge = run.topology.edges.findIndex(({ source }) => source.to === "count");
    const senderRow = WORD_COUNT_LOADS.map((load) => load / 2);
    expect(DETAIL_QUERIES.senders(run, { edge }).rows).toEqual([senderRow, senderRow]);
    expect(DETAIL_QUERIES.keys(run, { edge, limit: 1 }).rows).toEqual([
      {
        key: ["the"],
        hash: 114_832,
        counts: [100_000, 0, 0, 0],
        maxError: 2000,
        java: { types: ["java.lang.String"], valueHashes: [114_801], hashes: [114_832], count: 100_000 },
      },
    ]);
    run.followKey(["of"]);
    run.update(run.merged);
    expect(getRunCounts(run).edges[edge].followed).toEqual([0, 0, 20_000, 0]);
  });

  it("count the last minute apart from the whole run", async () => {
    const [spout, ...bolts] = WORD_COUNT.components;
    const slowerSpec = { startSecs: 100, durationSecs: 40, components: [{ ...spout, rates: [100, 300] }, ...bolts] };
    const run = await openRecordings([...simulateWordCount(), ...simulateWordCount(slowerSpec)]);
    expect(getLoads(run, "sentences", "emitted")).toEqual([104_000, 112_000]);
    const [first, second] = getLoads(run, "sentences", "lastMinuteLoad");
    expect(Math.abs(first - 24_000)).toBeLessThanOrEqual(10);
    expect(Math.abs(second - 32_000)).toBeLessThanOrEqual(10);
  });

  it("are merged alike in any order, and with earlier copies of a file", async () => {
    const recordings = simulateWordCount();
    const run = await openRecordings([recordings[1], ...simulateWordCount({ durationSecs: 50 }), ...recordings]);
    expect(getRunCounts(run)).toEqual(getRunCounts(await openRecordings(recordings)));
  });

  it("of different submissions are refused together", () => {
    const recordings = [...simulateWordCount(), ...simulateWordCount({ name: "other", startSecs: 500 })];
    expect(() => mergeRecordings(recordings)).toThrow(
      /"tuplescope-word-count-.*" and "tuplescope-other-.*" are of different submissions/,
    );
    expect(() => mergeRecordings([recordings[0], simulateWordCount({ ackerCount: 1 })[1]])).toThrow(/disagree/);
  });
});

describe("a gap", () => {
  it("is marked where a worker restarted, and the counts of both starts add up", async () => {
    const [[killedWorker], [restartedWorker]] = [{ durationSecs: 40 }, { startSecs: 60, durationSecs: 40 }].map(
      simulateWordCount,
    );
    const run = await openRecordings([killedWorker, restartedWorker, simulateWordCount()[1]]);
    expect(getWarnings(run)).toEqual([
      "From 40 s to 60 s, 4 tasks were not recorded, because a worker restarted. The counts leave that time out.",
    ]);
    expect(getLoads(run, "sentences", "emitted")).toEqual([80_000, 100_000]);
    expect(getLoads(run, "sentences", "restarts")).toEqual([1, 0]);
    expect(run.log.restarts).toEqual([{ timeMs: 40_000, downtimeMs: 20_000, cause: "killWorker", workers: [0] }]);
    const emittedCounts = DETAIL_QUERIES.history(run).points.map(({ components }) => components[0].emitted);
    expect(emittedCounts[55] - emittedCounts[45]).toBeCloseTo(10_000, -2);
    expect(emittedCounts[35] - emittedCounts[25]).toBeCloseTo(20_000, -2);
    expect(emittedCounts.at(-1)).toBe(180_000);
  });

  it("is marked once for a rebalance, whose placement replaces the earlier one", async () => {
    const run = await openRecordings([
      ...simulateWordCount(),
      ...simulateWordCount({ startSecs: 130, workerCount: 3 }),
    ]);
    expect(run.observation.gaps).toEqual([
      { cause: "rebalance", startMs: 100_000, endMs: 130_000, taskIds: [3, 4, 5, 6, 7, 8, 9, 10] },
    ]);
    expect(run.assignment.executors.map(({ worker }) => worker)).toEqual([0, 1, 2, 0, 1, 2, 0, 1, 2, 0]);
    expect(getLoads(run, "count")).toEqual(WORD_COUNT_LOADS.map((load) => 2 * load));
  });

  it("is marked where a file ends early or starts late, but not for the usual delay between writes", async () => {
    const findGaps = async (overrides) =>
      (await openRecordings([simulateWordCount(overrides)[0], simulateWordCount()[1]])).observation.gaps;
    const gap = { cause: "interrupted", taskIds: [3, 5, 7, 9] };
    expect(await findGaps({ durationSecs: 95 })).toEqual([]);
    expect(await findGaps({ durationSecs: 30 })).toEqual([{ ...gap, startMs: 30_000, endMs: 100_000 }]);
    expect(await findGaps({ startSecs: 70, durationSecs: 30 })).toEqual([{ ...gap, startMs: 0, endMs: 70_000 }]);
  });

  it("is marked for a missing worker, whose tasks show what the others sent to them", async () => {
    const run = await openRecordings(simulateWordCount().slice(0, 1));
    expect(getWarnings(run)).toEqual([expect.stringContaining("No recording has 4 of the tasks")]);
    expect(run.observation.workerAddresses).toEqual(["storm-0:6700", null]);
    expect(getLoads(run, "count")).toEqual([126_000, 9000, 38_000, 9000]);
    expect(run.topology.design.workers).toBe(2);
  });
});

describe("coordination", () => {
  const createInput = (from, stream, grouping = "all") => ({ from, stream, grouping });

  it("is folded away in a Trident topology, whose spout is a bolt to Storm", async () => {
    const longId = `b-0-${"each".repeat(100)}`;
    const components = [
      { id: "$mastercoord-bg0", taskCount: 1, rates: [2] },
      { id: "$spoutcoord-spout-words", taskCount: 1, inputs: [createInput("$mastercoord-bg0", "$batch")] },
      { id: "spout-words", taskCount: 1, inputs: [createInput("$spoutcoord-spout-words", "$batch")] },
      {
        id: longId,
        taskCount: 2,
        inputs: [
          createInput("spout-words", "s1", "shuffle"),
          createInput("spout-words", "$coord-bg0"),
          createInput("$mastercoord-bg0", "$commit"),
        ],
      },
    ];
    const run = await openRecordings(simulateWordCount({ components, workerCount: 1 }));
    const [spout, bolt, ...others] = run.components.values();
    expect([spout.component.id, spout.isSpout, others]).toEqual(["spout-words", true, []]);
    expect(spout.tasks).toMatchObject([{ id: 7, executed: 0, emitted: 200, transferred: 200 }]);
    expect(bolt.tasks).toMatchObject([
      { id: 5, executed: 100 },
      { id: 6, executed: 100 },
    ]);
    expect(readDesign(run.topology.design).edges).toMatchObject([{ from: "spout-words", stream: "s1" }]);
  });

  it("is folded away in a stateful topology, but a user's odd names stay", async () => {
    const components = [
      { id: "$checkpointspout", taskCount: 1, rates: [1] },
      { id: "$prices", taskCount: 1, rates: [10] },
      {
        id: "constructor",
        taskCount: 1,
        inputs: [createInput("$prices", "$usd"), createInput("$checkpointspout", "$checkpoint")],
      },
    ];
    const { handledCount, components: metrics } = await openRecordings(simulateWordCount({ components }));
    expect([[...metrics.keys()], handledCount]).toEqual([["$prices", "constructor"], 2000]);
  });
});

describe("merged keys", () => {
  const createKey = (id, count, maxError, overrides = {}) => ({
    id,
    values: ["7"],
    types: ["java.lang.Long"],
    valueHashes: [7],
    hash: 38,
    count,
    maxError,
    tasks: [[1, count]],
    ...overrides,
  });
  const createPart = (maxUnlistedCount, ...heaviest) => ({
    fields: ["id"],
    tupleCount: sumValues(heaviest.map(({ count }) => count)),
    isExact: false,
    maxUnlistedCount,
    heaviest,
    smallestIds: [],
  });

  it("have an error bound that covers the workers that do not list them", () => {
    const parts = [createPart(5, createKey(1, 100, 3), createKey(2, 50, 2)), createPart(20, createKey(1, 200, 7))];
    expect(mergeKeys(parts).heaviest).toMatchObject([
      { id: 1, count: 300, maxError: 10 },
      { id: 2, count: 50, maxError: 22 },
    ]);
  });

  it.each([
    [{}, 7],
    [{ values: ["9007199254740993"] }, "9007199254740993"],
    [{ types: ["java.lang.String"] }, "7"],
    [{ types: ["java.lang.Boolean"], values: ["false"] }, false],
    [{ types: ["java.lang.Double"], values: ["NaN"] }, "NaN"],
    [{ types: ["null"], values: [null] }, null],
    [{ values: undefined }, "#7"],
  ])("keep their type in JSON: %j", (overrides, expected) => {
    expect(getKeyValues(createKey(1, 1, 0, overrides))).toEqual([expected]);
  });
});
