import { GROUPING_NAMES } from "@tuplescope/components";
import { sumValues } from "@tuplescope/core";
import { createReport, DETAIL_QUERIES, getRunCounts } from "@tuplescope/metrics";
import { resolveRunnableTopology } from "@tuplescope/topology";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Engine, runToCompletion } from "../index";

const createPositiveIntegerArbitrary = (max) => fc.integer({ min: 1, max });
const parallelismArbitraries = {
  executors: createPositiveIntegerArbitrary(3),
  tasks: createPositiveIntegerArbitrary(5),
  costMs: fc.constantFrom(0, 0.1, 1, 7),
};
const wordArbitrary = fc.constantFrom("the", "storm", "__proto__", "極客慧", "😀", "Aa", "BB", "", null);

/** Generates a DAG of one spout and pass-through route bolts, each with one or two inputs from earlier components. */
const designArbitrary = fc
  .record({
    workers: createPositiveIntegerArbitrary(3),
    seed: fc.nat(),
    queueSize: fc.constantFrom(2, 3, 32_768),
    loadAwareShuffle: fc.boolean(),
    rows: fc.array(fc.tuple(wordArbitrary, fc.integer({ min: -2, max: 2 })), { minLength: 1, maxLength: 30 }),
    spout: fc.record({ ...parallelismArbitraries, rate: fc.constantFrom(undefined, 3, 1000) }),
    bolts: fc.array(
      fc.record({
        size: fc.record(parallelismArbitraries),
        inputs: fc.array(fc.tuple(fc.nat(), fc.constantFrom(...GROUPING_NAMES.filter((name) => name !== "script"))), {
          minLength: 1,
          maxLength: 2,
        }),
      }),
      { minLength: 1, maxLength: 4 },
    ),
  })
  .map(({ rows, spout, bolts, ...settings }) => {
    const columns = [{ name: "word" }, { name: "n", type: "int" }];
    const components = [
      { id: "c0", type: "table", config: { columns, rows }, ...spout },
      ...bolts.map(({ size: parallelism }, index) => ({ id: `c${index + 1}`, type: "route", ...parallelism })),
    ];
    const edges = bolts.flatMap(({ inputs }, index) =>
      [...new Map(inputs.map(([from, grouping]) => [from % (index + 1), grouping]))].map(([from, grouping]) => ({
        from: `c${from}`,
        to: `c${index + 1}`,
        grouping,
        fields: ["word", "n"],
      })),
    );
    // A direct edge is valid only if its sender is a route bolt with no other subscriber.
    const hasSoleSubscriber = ({ from }) => from !== "c0" && edges.filter((edge) => edge.from === from).length === 1;
    for (const edge of edges) if (edge.grouping === "direct" && !hasSoleSubscriber(edge)) edge.grouping = "fields";
    return { ...settings, components, edges };
  });

const probabilityArbitrary = fc.constantFrom(0, 0, 0.1, 0.5);

/** Extends `designArbitrary` with message ids, injected faults, worker kills and rebalances. */
const faultyDesignArbitrary = fc
  .record({
    design: designArbitrary,
    faults: fc.array(fc.record({ fail: probabilityArbitrary, forgetAck: probabilityArbitrary }), {
      minLength: 5,
      maxLength: 5,
    }),
    maxSpoutPending: fc.constantFrom(undefined, 1, 4),
    events: fc.array(
      fc.oneof(
        fc.record({ atSecs: fc.constantFrom(0.002, 0.02, 1), killWorker: fc.nat(2) }),
        fc.record({
          atSecs: fc.constantFrom(0.003, 0.5),
          rebalance: fc.record({
            workers: createPositiveIntegerArbitrary(3),
            executors: fc.record({ c1: createPositiveIntegerArbitrary(4) }),
            waitSecs: fc.nat(1),
          }),
        }),
      ),
      { maxLength: 2 },
    ),
  })
  .map(({ design, faults, ...settings }) => ({
    ...design,
    ...settings,
    messageTimeoutSecs: 2,
    components: design.components.map((component, index) => ({
      ...component,
      ...(index === 0 ? { messageIds: true } : { faults: faults[index] }),
    })),
  }));

const slowdownArbitrary = fc.oneof(
  fc.record({ worker: fc.nat(2), factor: fc.constantFrom(1, 1.5, 20) }),
  fc.record({ component: fc.constantFrom("c0", "c1"), taskIndex: fc.nat(2), factor: fc.constantFrom(1, 3) }),
);

/** Adds cores, threads, costs and slowdowns to some of the designs of `arbitrary`. */
function addTimingSettings(arbitrary) {
  const boltSettingsArbitrary = fc.record(
    {
      cpuMs: fc.constantFrom(0, 0.05),
      concurrency: createPositiveIntegerArbitrary(4),
      concurrencyPerKey: fc.record({ fields: fc.constant(["word"]), limit: createPositiveIntegerArbitrary(2) }),
    },
    { requiredKeys: [] },
  );
  const settingsArbitrary = fc.record(
    {
      workerCores: fc.constantFrom(0.5, 1, 3),
      transferCostMs: fc.constantFrom(0, 0.3),
      ackerCostMs: fc.constantFrom(0, 0.01, 4),
      slowdowns: fc.array(slowdownArbitrary, { maxLength: 2 }),
    },
    { requiredKeys: [] },
  );
  const timedArbitrary = fc
    .record({
      design: arbitrary,
      settings: settingsArbitrary,
      bolts: fc.array(boltSettingsArbitrary, { minLength: 4, maxLength: 4 }),
      event: fc.record({ atSecs: fc.constantFrom(0.001, 0.03), slowdown: slowdownArbitrary }),
    })
    .map(({ design, settings, bolts, event }) => ({
      ...design,
      ...settings,
      components: design.components.map((component, index) => ({ ...component, ...bolts[index - 1] })),
      events: [...(design.events ?? []), event],
    }));
  return fc.oneof(arbitrary, timedArbitrary);
}

test("tuple counts are conserved", async () => {
  await fc.assert(
    fc.property(addTimingSettings(designArbitrary), (design) => {
      const { termination, components } = getRunCounts(runToCompletion(design));
      const expected = new Map([["c0", design.components[0].config.rows.length]]);
      for (const { from, to, grouping } of design.edges) {
        const copyCount = grouping === "all" ? design.components.find(({ id }) => id === to).tasks : 1;
        expected.set(to, (expected.get(to) ?? 0) + expected.get(from) * copyCount);
      }
      expect(termination).toEqual({ reason: "complete" });
      expect(new Map(components.map(({ id, emitted }) => [id, sumValues(emitted)]))).toEqual(expected);
      expect(sumValues(components.flatMap(({ executed }) => executed))).toBe(
        sumValues(components.flatMap(({ transferred }) => transferred)),
      );
    }),
  );
});

test("equal keys reach one task with fields grouping and at most two with partial key grouping", async () => {
  await fc.assert(
    fc.property(designArbitrary, (design) => {
      const engine = runToCompletion(design);
      for (const [edgeIndex, { grouping }] of design.edges.entries()) {
        if (grouping !== "fields" && grouping !== "partialKey") continue;
        // The state of a count bolt records each key's target tasks independently of `KeyCounts`.
        const { to } = design.edges[edgeIndex];
        const countBolt = {
          ...design.components.find(({ id }) => id === to),
          id: "probe",
          type: "count",
          config: { field: ["word", "n"] },
        };
        const probedDesign = {
          ...design,
          components: [...design.components, countBolt],
          edges: [...design.edges, { ...design.edges[edgeIndex], to: "probe" }],
        };
        const keysOfAllTasks = createReport(runToCompletion(probedDesign)).tasks.flatMap(({ component, state }) =>
          component === "probe" ? Object.keys(state) : [],
        );
        const maxTasksPerKey = grouping === "fields" ? 1 : 2;
        for (const key of keysOfAllTasks)
          expect(keysOfAllTasks.filter((otherKey) => otherKey === key).length).toBeLessThanOrEqual(maxTasksPerKey);
        expect(DETAIL_QUERIES.keys(engine, { edge: edgeIndex, limit: 200 }).distinct).toBe(
          new Set(keysOfAllTasks).size,
        );
      }
    }),
  );
});

test("single-stepped, time-sliced and uninterrupted runs have equal results, with or without tracing", async () => {
  await fc.assert(
    fc.property(
      addTimingSettings(fc.oneof(designArbitrary, faultyDesignArbitrary)),
      fc.array(createPositiveIntegerArbitrary(400_000), { minLength: 1 }),
      (design, slicesUs) => {
        const getRunResult = (engine) => [
          createReport(engine),
          design.edges.map((_, edgeIndex) => DETAIL_QUERIES.keys(engine, { edge: edgeIndex, limit: 200 })),
        ];
        const [steppedEngine, timeSlicedEngine] = [
          new Engine(resolveRunnableTopology(design)),
          new Engine(resolveRunnableTopology(design)),
        ];
        steppedEngine.tracer.tracesAllTuples = true;
        while (!steppedEngine.termination) steppedEngine.advance(undefined, 1);
        for (let iteration = 0, untilUs = 0; !timeSlicedEngine.termination; iteration++) {
          untilUs = Math.max(timeSlicedEngine.nextStepUs - 1, untilUs + slicesUs[iteration % slicesUs.length]);
          timeSlicedEngine.tracer.budget = iteration % 3;
          timeSlicedEngine.advance(untilUs);
          if (iteration % 20 === 0) getRunCounts(timeSlicedEngine);
        }
        const expectedResult = getRunResult(runToCompletion(design));
        expect(getRunResult(steppedEngine)).toEqual(expectedResult);
        expect(getRunResult(timeSlicedEngine)).toEqual(expectedResult);
      },
    ),
    { numRuns: 200 },
  );
});

test("timing each step, to measure latencies or for a slowdown by 1, changes no other result", async () => {
  const getResult = (engine) => {
    const { latencies: _, slowdownCount: __, ...report } = createReport(engine);
    return report;
  };
  await fc.assert(
    fc.property(fc.oneof(designArbitrary, faultyDesignArbitrary), fc.nat(40), (design, stepCount) => {
      const engine = new Engine(resolveRunnableTopology(design));
      engine.advance(undefined, stepCount);
      engine.applyClusterAction({ slowdown: { worker: 0, factor: 1 } });
      engine.advance();
      const expectedResult = getResult(runToCompletion(design));
      expect(getResult(engine)).toEqual(expectedResult);
      expect(getResult(runToCompletion(design, { measuresLatency: true }))).toEqual(expectedResult);
    }),
  );
});

test("a tracked tuple is acked or failed at most once, and exactly once with timeouts and no spout restart", async () => {
  await fc.assert(
    fc.property(addTimingSettings(faultyDesignArbitrary), fc.boolean(), (design, messageTimeouts) => {
      const callbackLog = [];
      const engine = new Engine(resolveRunnableTopology({ ...design, messageTimeouts }));
      for (const { id, logic } of engine.components.get("c0").tasks) {
        logic.ack = logic.fail = (messageId) => callbackLog.push(`${id} ${messageId}`);
      }
      engine.advance();
      const spout = getRunCounts(engine).components[0];
      expect(new Set(callbackLog).size).toBe(callbackLog.length);
      if (!messageTimeouts || sumValues(spout.restarts) > 0) return;
      expect([callbackLog.length, sumValues(spout.acked) + sumValues(spout.failed)]).toEqual([
        sumValues(spout.emitted),
        sumValues(spout.emitted),
      ]);
    }),
    { numRuns: 200 },
  );
});

test("simulated throughput equals the bottleneck's throughput", async () => {
  const boltArbitrary = fc.record({
    executors: createPositiveIntegerArbitrary(4),
    costMs: createPositiveIntegerArbitrary(20),
  });
  await fc.assert(
    fc.property(
      fc.array(boltArbitrary, { minLength: 1, maxLength: 3 }),
      createPositiveIntegerArbitrary(2000),
      (bolts, rate) => {
        const components = [
          { id: "c0", type: "keys", rate },
          ...bolts.map((parallelism, index) => ({ id: `c${index + 1}`, type: "filter", ...parallelism })),
        ];
        const edges = bolts.map((_, index) => ({ from: `c${index}`, to: `c${index + 1}` }));
        const engine = new Engine(
          resolveRunnableTopology({ queueSize: 16, loadAwareShuffle: false, components, edges }),
        );
        const advanceAndCountExecuted = (seconds) => {
          engine.advance(seconds * 1e6);
          return sumValues(getRunCounts(engine).components.at(-1).executed);
        };
        const measuredThroughput = (-advanceAndCountExecuted(10) + advanceAndCountExecuted(30)) / 20;
        const expectedThroughput = Math.min(rate, ...bolts.map(({ executors, costMs }) => (1000 * executors) / costMs));
        expect(Math.abs(measuredThroughput - expectedThroughput)).toBeLessThanOrEqual(0.25 + expectedThroughput / 100);
      },
    ),
    { numRuns: 40 },
  );
});

test("count's state is exact at every observation, and so is the running count in each trace", async () => {
  const rowsArbitrary = fc.array(fc.tuple(wordArbitrary.filter(Boolean), fc.nat(2)), {
    minLength: 1,
    maxLength: 200,
    size: "max",
  });
  const observationsArbitrary = fc.array(fc.tuple(createPositiveIntegerArbitrary(90), fc.nat(2)), { minLength: 1 });
  await fc.assert(
    fc.property(rowsArbitrary, observationsArbitrary, (rows, observations) => {
      const columns = [{ name: "word" }, { name: "n", type: "int" }];
      const components = [
        { id: "in", type: "table", config: { columns, rows } },
        { id: "count", type: "count", config: { field: ["word", "n"] } },
      ];
      const engine = new Engine(resolveRunnableTopology({ components, edges: [{ from: "in", to: "count" }] }));
      const countOccurrences = (prefixLength, row) =>
        rows.slice(0, prefixLength).filter((otherRow) => `${otherRow}` === `${row}`).length;
      for (let iteration = 0; !engine.termination; iteration++) {
        const [stepCount, traceCount] = observations[iteration % observations.length];
        engine.tracer.budget = traceCount;
        engine.advance(undefined, stepCount);
        if (traceCount > 0 && !engine.termination) continue;
        const { executed, emitted, state } = createReport(engine).tasks.find(({ component }) => component === "count");
        const expected = rows.slice(0, executed).map((row) => [JSON.stringify(row), countOccurrences(executed, row)]);
        expect([emitted, state]).toEqual([executed, Object.fromEntries(expected)]);
      }
      for (const { id, root } of engine.traces) {
        const emitNumber = Number(id.split(".")[1]);
        const row = rows[emitNumber - 1];
        expect(root.children[0].children[0].values).toEqual([...row, countOccurrences(emitNumber, row)]);
      }
    }),
  );
});
