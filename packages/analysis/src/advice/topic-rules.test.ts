import { createRange, formatMessage } from "@tuplescope/core";
import { runToCompletion } from "@tuplescope/engine";
import { updateComponent } from "@tuplescope/topology";
import { expect, test } from "vitest";
import { measureWorkload } from "../capacity/measure-workload";
import { findRateViolation } from "../gates/min-rate";
import { sweepPartitions } from "../partition-sweep/partition-sweep";
import { compareVariants, createSpoutBoltDesign, createZipfSpout, measureDesign, runTrial } from "../testing";
import { createCounter, fieldsEdge, findVerifiedAdvice, getAdviceKinds } from "./testing";

const createDesign = (spout, bolt = { type: "sum" }, edge = {}) => createSpoutBoltDesign(spout, bolt, edge);
const createNumbers = (overrides) => ({ id: "in", type: "numbers", rate: 1000, config: { to: 4800 }, ...overrides });

test("24 partitions on 16 tasks do not divide evenly, and 24 on 8 do", async () => {
  const design = createDesign(createNumbers({ executors: 16, topic: { partitions: 24 } }));
  const { message, labels, fixes } = await findVerifiedAdvice(design, "uneven-partitions");
  expect(formatMessage(message)).toContain("8 of them read 2 partitions, and others only 1");
  expect(labels).toEqual(["Use 24 executors and tasks", "Use 32 partitions"]);
  for (const { measurement, apply } of fixes) {
    expect(formatMessage(measurement)).toContain("1.33× → 1.00×. Run on all 4,800 tuples, with the same results");
    expect(getAdviceKinds(apply(design))).toEqual([]);
  }
  expect(getAdviceKinds(updateComponent(design, "in", { executors: 8 }))).toEqual([]);
  expect(getAdviceKinds(updateComponent(design, "in", { tasks: 24 }))).toEqual(["uneven-partitions"]);
});

test("partitions do not need to divide evenly if their records do", () => {
  const design = createDesign(createNumbers({ executors: 2, topic: { partitions: 3, key: "flag" } }));
  const { tasks } = runToCompletion(design).components.get("in");
  expect(tasks.map(({ emitted }) => emitted)).toEqual([2400, 2400]);
  expect(getAdviceKinds(design)).toEqual([]);
});

test("surplus spout tasks are idle", async () => {
  const design = createDesign(createNumbers({ executors: 6, topic: { partitions: 4 } }));
  const { message, labels } = await findVerifiedAdvice(design, "idle-spout-tasks");
  expect(formatMessage(message)).toContain("2 tasks will never get a record");
  expect(labels).toEqual(["Use 6 partitions", "Use 4 executors and tasks"]);
});

test("a key with two values leaves spout tasks idle", async () => {
  const design = createDesign(createNumbers({ executors: 4, topic: { partitions: 4, key: "flag" } }));
  const { labels } = await findVerifiedAdvice(design, "idle-spout-tasks");
  expect(labels).toEqual(["Produce with num as the key", "Produce without a key"]);
});

const createHotSpout = (overrides = {}) =>
  createZipfSpout(200, 1.5, 4000, { rate: 1000, executors: 4, topic: { partitions: 8, key: "key" }, ...overrides });

test("a hot partition is traced to its key", async () => {
  const design = createDesign(createHotSpout(), createCounter(1));
  const { message, labels } = await findVerifiedAdvice(design, "hot-partition");
  expect(formatMessage(message)).toContain("“k1” alone is");
  expect(labels).toEqual(["Produce without a key"]);
});

test.each([
  [39, false],
  [40, true],
])("%i records in one of many partitions make it hot: %s", (recordCount, isHot) => {
  const spout = createZipfSpout(1, 0, recordCount, { executors: 4, topic: { partitions: 48, key: "key" } });
  expect(getAdviceKinds(createDesign(spout, createCounter(1))).includes("hot-partition")).toBe(isHot);
});

test("no key is removed where the results depend on it", async () => {
  // Each worker's counter has the keys of that worker's partitions, so the counts are whole.
  const design = {
    ...createDesign(createHotSpout({ executors: 2 }), createCounter(2), { grouping: "localOrShuffle" }),
    workers: 2,
  };
  expect((await findVerifiedAdvice(design, "hot-partition")).labels).toEqual([]);
});

test("local-or-shuffle passes a topic's skew on, and shuffle does not", async () => {
  const design = {
    ...createDesign(createHotSpout(), { type: "collect", executors: 4 }, { grouping: "localOrShuffle" }),
    workers: 4,
  };
  const { labels, fixes } = await findVerifiedAdvice(design, "inherited-skew");
  expect(labels).toEqual(["Use shuffle, with load-aware shuffle off"]);
  expect(getAdviceKinds(fixes[0].apply(design))).toEqual(["hot-partition"]);
});

test("a topic is not blamed for a busy task in a worker that reads less than its share", () => {
  // One worker has spout tasks 0 and 2, which read 3 of 5 partitions. The other has 1 of 3 tasks, and reads 2 of 5.
  const spout = createNumbers({ executors: 3, topic: { partitions: 5 } });
  const design = {
    ...createDesign(spout, { type: "collect", executors: 2 }, { grouping: "localOrShuffle" }),
    workers: 2,
  };
  const { tasks } = runToCompletion(design).components.get("bolt");
  expect(tasks.map(({ executed }) => executed)).toEqual([2880, 1920]);
  expect(getAdviceKinds(design)).toEqual(["uneven-partitions"]);
});

test("variants read the same records from an endless topic, whatever their backpressure", () => {
  const design = {
    ...createDesign(createHotSpout({ config: {}, rate: 50_000 }), createCounter(2, { costMs: 1 }), fieldsEdge),
    queueSize: 8,
  };
  const { outcomes, statuses } = compareVariants(design, [{}, { tasks: 5, executors: 5 }], { tuples: 3000 });
  expect(outcomes.map(({ spoutTupleCount }) => spoutTupleCount)).toEqual([3000, 3000]);
  expect(statuses[1]).toBe("agree");
});

test("the busiest spout task limits the throughput and the sustainable rate", () => {
  // The busiest task reads 2 of 24 partitions at 100 records a second.
  const design = createDesign(createNumbers({ executors: 16, costMs: 10, topic: { partitions: 24 } }));
  expect(measureDesign(design, "bolt").throughput).toEqual({ tuplesPerSecond: 1200, bottleneckId: "in" });
  const checkRate = (rate) => {
    const trial = runTrial(updateComponent(design, "in", { rate }));
    return findRateViolation(trial.topology.design, measureWorkload(trial), "in");
  };
  expect(checkRate(1190)).toBeUndefined();
  expect(formatMessage(checkRate(1300))).toContain("1,20");
});

test.each(["key", undefined])("a sweep gives the loads of a run on each partition count, key: %s", (key) => {
  const createRun = (partitions) =>
    runToCompletion(createDesign(createHotSpout({ topic: { partitions, key } }), createCounter(1)));
  const { points } = sweepPartitions(createRun(8), "keys");
  for (const partitions of createRange(7).map((index) => 1 + index ** 2)) {
    const loads = createRun(partitions)
      .components.get("keys")
      .tasks.map(({ emitted }) => emitted);
    expect(points[partitions - 1]).toMatchObject({
      skew: Math.max(...loads) / 1000,
      idleTaskCount: loads.filter((load) => load === 0).length,
    });
  }
  expect(points[5].equalPartitionsSkew).toBeCloseTo(2 / 1.5);
});
