import { createRange, sumValues } from "@tuplescope/core";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createLinearDesign, getTaskReports, mockScriptBolts, runForSeconds } from "./testing";

const SEED = 14;
const STREAMS = {
  default: [
    { name: "flag", type: "int" },
    { name: "num", type: "int" },
  ],
};

const boltArbitraries = {
  executors: fc.integer({ min: 1, max: 3 }),
  tasks: fc.integer({ min: 1, max: 4 }),
  costMs: fc.constantFrom(0, 1, 40, 300),
  tickSecs: fc.constantFrom(1, 2, 5),
};
const eventArbitrary = fc.oneof(
  fc.record({ atSecs: fc.constantFrom(0.002, 0.5, 1.5, 4, 7), killWorker: fc.nat(2) }),
  fc.record({
    atSecs: fc.constantFrom(0.003, 1, 3),
    rebalance: fc.record({ workers: fc.integer({ min: 1, max: 3 }), waitSecs: fc.nat(1) }),
  }),
);
const scenarioArbitrary = fc.record({
  settings: fc.record({
    seed: fc.nat(),
    workers: fc.integer({ min: 1, max: 3 }),
    queueSize: fc.constantFrom(2, 3, 16),
    loadAwareShuffle: fc.boolean(),
    maxSpoutPending: fc.constantFrom(undefined, 3),
    workerRestartSecs: fc.constantFrom(0, 0.7, 10),
  }),
  tupleCount: fc.integer({ min: 1, max: 40 }),
  keyCount: fc.integer({ min: 1, max: 5 }),
  rate: fc.constantFrom(undefined, 7),
  isTracked: fc.boolean(),
  stages: fc.array(
    fc.record({
      behavior: fc.constantFrom("forward", "flushAll", "flushOne", "flushEveryThirdTick"),
      grouping: fc.constantFrom("shuffle", "localOrShuffle", "fields", "partialKey", "global", "none"),
      bolt: fc.record(boltArbitraries),
    }),
    { maxLength: 3 },
  ),
  counter: fc.record(boltArbitraries),
  events: fc.array(eventArbitrary, { minLength: 1, maxLength: 3 }),
});

/**
 * Runs the numbers from 1 to `tupleCount` through `stages`, a recorder, a count on ticks and totals. The recorder's
 * numbers and the stages' buffers are stored outside the engine, so that they survive a restart.
 */
function runScenario({ settings, tupleCount, keyCount, rate, isTracked, stages, counter, events }) {
  const createScript = (id, code, overrides) => ({
    id,
    type: "script",
    config: { code, streams: STREAMS },
    ...overrides,
  });
  const design = createLinearDesign(
    {
      id: "spout",
      type: "numbers",
      config: { to: tupleCount, modulo: keyCount },
      rate,
      messageIds: isTracked,
      replay: isTracked,
    },
    ...stages.map(({ behavior, bolt }, index) => createScript(`stage${index}`, behavior, bolt)),
    createScript("recorder", "record"),
    { id: "count", type: "count", config: { field: "flag", onTick: true }, ...counter },
    { id: "totals", type: "totals" },
  );
  for (const [index, { grouping }] of stages.entries())
    Object.assign(design.edges[index], { grouping, fields: ["flag"] });
  Object.assign(design.edges.at(-2), { grouping: "fields", fields: ["flag"] });

  const recordedNumbers = [];
  const buffers = [];
  const options = mockScriptBolts(({ collector }, behavior) => {
    const buffer = [];
    let tickPhase = 0;
    buffers.push(buffer);
    return {
      execute([flag, num]) {
        if (behavior === "record") recordedNumbers.push(num);
        if (behavior.startsWith("flush")) buffer.push({ values: [flag, num], tuple: collector.retainInput() });
        else collector.emit([flag, num]);
      },
      tick() {
        tickPhase = (tickPhase + 1) % 3;
        if (behavior === "flushEveryThirdTick" && tickPhase !== 0) return;
        for (const { values, tuple } of buffer.splice(0, behavior === "flushOne" ? 1 : buffer.length)) {
          collector.emit(values, 0, { anchors: [tuple] });
          collector.ack(tuple);
        }
      },
      getStateSnapshot: () => ({ text: `${tickPhase}${"x".repeat(buffer.length)}`, isComplete: true }),
    };
  });
  // No tree takes this long unless one of its tuples was lost.
  const report = runForSeconds({ ...design, ...settings, events, messageTimeoutSecs: 2000 }, undefined, options);
  const sumMetric = (id, metric) => sumValues(getTaskReports(report, id).map((task) => task[metric] ?? 0));
  return {
    report,
    sumMetric,
    recordedNumbers: recordedNumbers.sort((a, b) => a - b),
    bufferedCount: buffers.flat().length,
  };
}

const listNumbers = (tupleCount) => createRange(tupleCount).map((index) => index + 1);

test("without restarts, every tuple is counted exactly once", async () => {
  await fc.assert(
    fc.property(scenarioArbitrary, (scenario) => {
      const { tupleCount, keyCount, isTracked } = scenario;
      const { report, sumMetric, recordedNumbers } = runScenario({ ...scenario, events: [] });
      expect(report.ended).toBe("complete");
      expect(recordedNumbers).toEqual(listNumbers(tupleCount));
      expect(getTaskReports(report, "totals")[0].state).toEqual({
        total: tupleCount,
        distinct: Math.min(tupleCount, keyCount),
      });
      expect(sumMetric("spout", "acked")).toBe(isTracked ? tupleCount : 0);
    }),
    { seed: SEED, numRuns: 150 },
  );
});

test("with restarts and no acking, every tuple arrives once or is lost, and the report says so", async () => {
  await fc.assert(
    fc.property(scenarioArbitrary, (scenario) => {
      const { report, sumMetric, recordedNumbers, bufferedCount } = runScenario({ ...scenario, isTracked: false });
      const boltIds = [...scenario.stages.map((_, index) => `stage${index}`), "recorder"];
      const lostCount = sumValues(boltIds.map((id) => sumMetric(id, "lost")));
      expect(report.ended).toBe("complete");
      expect(new Set(recordedNumbers).size).toBe(recordedNumbers.length);
      expect(recordedNumbers.length + lostCount + bufferedCount).toBe(scenario.tupleCount);
      const isLossReported = report.warnings.some(({ code }) => code.startsWith("runWarning.lost"));
      if (!isLossReported) expect(getTaskReports(report, "totals")[0].state.total).toBe(scenario.tupleCount);
    }),
    { seed: SEED, numRuns: 150 },
  );
});

test("with restarts and replay, every tuple arrives at least once and is acked exactly once", async () => {
  await fc.assert(
    fc.property(scenarioArbitrary, (scenario) => {
      const { tupleCount } = scenario;
      const { report, sumMetric, recordedNumbers } = runScenario({ ...scenario, isTracked: true });
      expect([report.ended, report.pendingCount, sumMetric("spout", "acked")]).toEqual(["complete", 0, tupleCount]);
      expect([...new Set(recordedNumbers)]).toEqual(listNumbers(tupleCount));
      expect(recordedNumbers.length).toBeLessThanOrEqual(tupleCount + sumMetric("spout", "replayed"));
    }),
    { seed: SEED, numRuns: 60 },
  );
});
