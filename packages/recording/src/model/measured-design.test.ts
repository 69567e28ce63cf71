import { createRange, fromCell, hashString, hashValue, Random, sumValues } from "@tuplescope/core";
import { runToCompletion } from "@tuplescope/engine";
import { getRunCounts } from "@tuplescope/metrics";
import { findAssumptions, isCostMeasured, resolveTopology, updateComponent } from "@tuplescope/topology";
import { describe, expect, test } from "vitest";
import { mergeRecordings } from "../merge/merge-recordings";
import { simulateRecordings, WORD_COUNT } from "../simulation";
import { createMeasuredDesign } from ".";
import { createColumn } from "./key-cells";
import { estimateKeyDistribution } from "./key-distribution";
import { combineHashes } from "./weighted-keys";

const findComponent = (design, id) => design.components.find((component) => component.id === id);

function createModel(spec, editRecording = () => {}) {
  const recordings = simulateRecordings(spec);
  recordings.forEach(editRecording);
  return createMeasuredDesign(mergeRecordings(recordings));
}

function predictShares(design, id) {
  const run = runToCompletion(design, { tupleLimit: { maxTuples: 20_000, unboundedOnly: true } });
  const { executed } = getRunCounts(run).components.find((component) => component.id === id);
  return executed.map((count) => count / sumValues(executed));
}

const expectShares = (shares) => shares.map((share) => expect.closeTo(share, 1.7));

/** Task 1 of "work" executes 100,000 tuples of 2 ms in 200 s, which task 2 has emitted. */
const SINGLE_BOLT = {
  name: "single",
  workerCount: 1,
  durationSecs: 200,
  components: [
    { id: "source", taskCount: 1, rates: [500] },
    { id: "work", taskCount: 1, costsUs: [2000], inputs: [{ from: "source", grouping: "shuffle" }] },
  ],
};

function modelBolt(editTask) {
  const design = createModel(SINGLE_BOLT, ({ tasks, history }) => {
    const task = tasks.find(({ executed }) => executed > 0);
    editTask(
      task,
      history.tasks.find(({ id }) => id === task.id),
    );
  });
  return findComponent(design, "work");
}

describe("a measured design", () => {
  const design = createModel(WORD_COUNT);

  test("has the rates, costs and cluster that were recorded, and no assumption", () => {
    // The two workers share one host of 8 cores.
    expect(design).toMatchObject({ workers: 2, workerCores: 4 });
    expect(findComponent(design, "sentences")).toMatchObject({ rate: 2000, messageIds: true });
    expect(findComponent(design, "count")).toMatchObject({ executors: 4, costMs: 0.02, cpuMs: 0.02 });
    expect(design.components.every(isCostMeasured)).toBe(true);
    expect(findAssumptions(resolveTopology(design)).components).toEqual(new Map());
  });

  test.each([3, 4, 7])("routes the recorded keys to %i tasks as Storm would", (executors) => {
    const shares = Array(executors).fill(0.36 / executors);
    for (const { value, share } of WORD_COUNT.components[2].inputs[0].keys)
      shares[(31 + hashString(value)) % executors] += share;
    expect(predictShares(updateComponent(design, "count", { executors }), "count")).toEqual(expectShares(shares));
  });

  test("keeps an uneven source", () => {
    const components = WORD_COUNT.components.with(0, { id: "sentences", taskCount: 2, rates: [900, 100] });
    expect(findComponent(createModel({ ...WORD_COUNT, components }), "sentences")).toMatchObject({
      rate: 1000,
      taskWeights: [expect.closeTo(900, 0), expect.closeTo(100, 0)],
    });
  });

  test("assumes the mean rate for a task whose recording is missing", () => {
    const partialDesign = createMeasuredDesign(mergeRecordings(simulateRecordings(WORD_COUNT).slice(1)));
    expect(findComponent(partialDesign, "sentences").rate).toBeCloseTo(2000, -1);
    expect(partialDesign.imported.notes.map(({ code }) => code)).toContain("measuredModel.missingTasks");
  });

  test("spreads a finite input over the time that the topology took for it", () => {
    const burstDesign = createModel(SINGLE_BOLT, ({ history }) => {
      const spout = history.tasks.find(({ emitted }) => emitted[0] > 0);
      spout.emitted = spout.emitted.map((_, point) => (point === 0 ? 100_000 : 0));
    });
    expect(findComponent(burstDesign, "source")).toMatchObject({ rate: 500, config: { streams: [{ ratio: 1 }] } });
  });

  test("is refused before the first tuple", () => {
    expect(() => createModel(SINGLE_BOLT, (recording) => delete recording.firstTupleAtMs)).toThrow("no tuple");
  });
});

describe("a bolt's cost", () => {
  test("leaves out the warm-up and the wait for a core, and separates computing from sleeping", () => {
    const bolt = modelBolt((_, history) => {
      history.cpuUs = history.executed.map((count) => count * 300);
      history.coreWaitUs = history.executed.map((count) => count * 500);
      history.busyUs[0] += 1e8;
    });
    expect(bolt).toMatchObject({ costMs: 1.5, cpuMs: 0.3 });
  });

  const createAsyncEdit = (async, latency) => (task, history) => {
    history.cpuUs = history.executed.map((count) => count * 10);
    Object.assign(task, { acked: 100_000, latency, async: { emitted: 0, acked: 100_000, threadCpuUs: 9e6, ...async } });
  };

  test("is the service time of its own pool, without the time in the pool's queue", () => {
    const async = { threadCount: 50, maxInProgress: 900, service: { count: 10, totalUs: 400_000 } };
    expect(modelBolt(createAsyncEdit(async, { count: 10, totalMs: 7000, minMs: 90 }))).toMatchObject({
      costMs: 40,
      cpuMs: 0.1,
      concurrency: 50,
    });
  });

  test("is the time until the ack if one thread runs the callbacks of many tuples", () => {
    const async = { threadCount: 1, maxInProgress: 30, service: { count: 10, totalUs: 20_000 } };
    expect(modelBolt(createAsyncEdit(async, { count: 10, totalMs: 500, minMs: 48 }))).toMatchObject({
      costMs: 50,
      concurrency: 30,
    });
  });
});

describe("recorded keys", () => {
  test.each([
    ["java.lang.String", ["the", "a long text…", undefined, null], "string"],
    ["java.lang.Long", ["114801", undefined], "long"],
    ["java.lang.Integer", ["114801", undefined], "int"],
    ["java.lang.Double", ["1.5", undefined], "object"],
    ["byte[]", ["[1, 2]", undefined, null], "object"],
  ])("of %s keep their hashes", (className, texts, expectedType) => {
    // "the".hashCode() is 114801.
    const hashes = texts.map((text, index) => (text === null ? 0 : [114_801, -(2 ** 31), 2 ** 31 - 1][index]));
    const { type, cells } = createColumn(
      texts.map((text, index) => ({ text, hash: hashes[index] })),
      [className, "null"],
    );
    expect(type).toBe(expectedType);
    expect(cells.map((cell) => hashValue(fromCell(cell, type), type))).toEqual(hashes);
    expect(String(cells[0])).toContain(texts[0]);
  });

  function computeTailSkew(fields, createValueHashes, taskCount) {
    const sampleHashes = createRange(4096).flatMap(createValueHashes);
    const loads = Array(taskCount).fill(0);
    for (const { weight, valueHashes } of estimateKeyDistribution(
      [{ fields, heaviest: [], sampleHashes, tupleCount: 1e6 }],
      4096,
    ))
      loads[((combineHashes(valueHashes) % taskCount) + taskCount) % taskCount] += weight;
    return (Math.max(...loads) * taskCount) / 1e6;
  }

  test("of an even long tail have no sampling noise, even at 100 tasks", () => {
    const random = new Random(1, "tail");
    expect(computeTailSkew(["user"], () => random.nextInt(1e9), 100)).toBeLessThan(1.01);
    expect(computeTailSkew(["user", "flag"], () => [random.nextInt(1e9), 1231], 100)).toBeLessThan(1.15);
  });

  test.each([7, 31, 32, 100])("of sequential names spread over %i tasks as all the names do", (taskCount) => {
    const random = new Random(1, "tail");
    const loads = Array(taskCount).fill(0);
    for (const index of createRange(100_000))
      loads[(((31 + hashString(`user-${index}`)) % taskCount) + taskCount) % taskCount]++;
    const skew = computeTailSkew(["user"], () => hashString(`user-${random.nextInt(100_000)}`), taskCount);
    expect(Math.abs(skew / ((Math.max(...loads) * taskCount) / 100_000) - 1)).toBeLessThan(0.2);
  });

  test("of a long tail of multiples of 6 use a sixth of 12 tasks", () => {
    const random = new Random(1, "tail");
    expect(computeTailSkew(["id"], () => 6 * random.nextInt(1e8), 12)).toBeCloseTo(6, 0);
  });
});
