import { sumValues } from "@tuplescope/core";
import { getRunCounts } from "@tuplescope/metrics";
import { resolveRunnableTopology } from "@tuplescope/topology";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Engine, runToCompletion } from "../index";
import { createLinearDesign, createNumbersSpout, mockScriptBolts } from "../runtime/testing";

const createEngine = (design, options = {}) => new Engine(resolveRunnableTopology(design), options);
const getTaskCounts = (engine, id, counter = "executed") =>
  engine.components.get(id).tasks.map((task) => task[counter]);
const getTotal = (engine, id, counter = "executed") => sumValues(getTaskCounts(engine, id, counter));
const getLoad = ({ capacityWindow }) => capacityWindow.busyUs / capacityWindow.elapsedUs;
const getComponentCounts = (engine, id) => getRunCounts(engine).components.find((counts) => counts.id === id);

/** A spout without a rate that takes no core. */
const createFastSpout = (overrides = {}) => createNumbersSpout(1e9, { costMs: 0, cpuMs: 0, ...overrides });
const createBolt = (overrides = {}) => ({ id: "b", type: "filter", ...overrides });
const createTableSpout = (rows, overrides = {}) => ({
  id: "a",
  type: "table",
  costMs: 0,
  config: { columns: [{ name: "host" }, { name: "ms", type: "double" }], rows },
  ...overrides,
});
const createDesign = (settings, ...components) => ({
  loadAwareShuffle: false,
  queueSize: 16,
  ...settings,
  ...createLinearDesign(...components),
});

/** Returns the tuples a second that `id` executes in the second half of a run of `seconds`. */
function measureThroughput(engine, seconds, id = "b") {
  engine.advance(seconds * 5e5);
  const initialCount = getTotal(engine, id);
  engine.advance(seconds * 1e6);
  return (getTotal(engine, id) - initialCount) / (seconds / 2);
}

function expectWithinPercent(actual, expected, percent = 1) {
  expect(Math.abs(actual / expected - 1) * 100, `${actual} against ${expected}`).toBeLessThanOrEqual(percent);
}

describe("cores", () => {
  test.each([
    [1, 4, 2000],
    [16, 4, 32_000],
    [16, 6, 48_000],
    [16, undefined, 48_000],
    [1, 0.5, 250],
  ])(
    "96 executors at 2 ms on %s workers with %s cores each execute %s tuples a second",
    (workers, workerCores, expected) => {
      const design = createDesign(
        { workers, workerCores, ackers: 0 },
        createFastSpout(),
        createBolt({ executors: 96, costMs: 2 }),
      );
      expectWithinPercent(measureThroughput(createEngine(design), workers === 1 ? 19.2 : 0.6), expected);
    },
  );

  test("waiting takes no core", () => {
    const bolt = createBolt({ executors: 20, costMs: 10, cpuMs: 0.25 });
    const engine = createEngine(createDesign({ workerCores: 8 }, createFastSpout(), bolt));
    expectWithinPercent(measureThroughput(engine, 2), 20 / 0.01, 2);
    expect(getLoad(engine.workers[0])).toBeCloseTo(2000 * 0.00025, 1);
  });

  test("threads share a core equally, whatever their tuples cost", () => {
    const design = {
      workerCores: 1,
      components: [
        createNumbersSpout(100, { costMs: 0, cpuMs: 0 }),
        createBolt({ costMs: 1 }),
        createBolt({ id: "c", costMs: 50 }),
      ],
      edges: ["b", "c"].map((to) => ({ from: "a", to })),
    };
    const engine = createEngine(design);
    engine.advance(101_000);
    expect([getTotal(engine, "b"), getTotal(engine, "c")]).toEqual([50, 1]);
    const [{ busyUs, workUs }] = engine.components.get("c").tasks;
    expect([Math.round(busyUs / 1000), workUs]).toEqual([100, 50_000]);
  });

  test("a chain's throughput is the cores divided by its computing time", async () => {
    const boltArbitrary = fc.record({
      costMs: fc.constantFrom(0.013, 0.1, 0.7),
      executors: fc.integer({ min: 3, max: 5 }),
    });
    await fc.assert(
      fc.property(
        fc.array(boltArbitrary, { minLength: 1, maxLength: 3 }),
        fc.constantFrom(0.5, 1, 3),
        (bolts, workerCores) => {
          const spout = createNumbersSpout(1e9, { costMs: 0.004 });
          const components = bolts.map((bolt, index) => createBolt({ ...bolt, id: `b${index}` }));
          const engine = createEngine(createDesign({ workerCores, queueSize: 4 }, spout, ...components));
          const expected = (1000 * workerCores) / (0.004 + sumValues(bolts.map(({ costMs }) => costMs)));
          expectWithinPercent(measureThroughput(engine, 4000 / expected, components.at(-1).id), expected, 2);
        },
      ),
      { numRuns: 20 },
    );
  });

  test("a spout keeps its rate when other threads delay it for a moment", () => {
    const components = [
      createNumbersSpout(1e9, { rate: 5000 }),
      createNumbersSpout(1e9, { id: "burst", rate: 10 }),
      createBolt({ executors: 10, costMs: 2 }),
    ];
    const engine = createEngine({ workerCores: 1, components, edges: [{ from: "burst", to: "b", grouping: "all" }] });
    engine.advance(2.09e6);
    expectWithinPercent(getTotal(engine, "a", "emitted"), 5000 * 2.09, 0.1);
  });
});

describe("concurrency", () => {
  test.each([
    [{ executors: 2 }, 1000],
    [{ executors: 1, tasks: 4 }, 2000],
  ])("each task of %o has 50 tuples of 100 ms in progress", (parallelism, expected) => {
    const engine = createEngine(
      createDesign({}, createFastSpout(), createBolt({ ...parallelism, costMs: 100, concurrency: 50 })),
    );
    expectWithinPercent(measureThroughput(engine, 4.1), expected, 3);
    const { inProgress, capacity, backpressure } = getComponentCounts(engine, "b");
    expect([sumValues(inProgress), backpressure[0]]).toEqual([expected / 10, "bottleneck"]);
    expect(capacity).toBeCloseTo(1, 2);
  });

  test("capacity is the share of the threads in use, and latency is one tuple's cost", () => {
    const spout = createNumbersSpout(1e9, { rate: 100, messageIds: true });
    const engine = createEngine(createDesign({}, spout, createBolt({ costMs: 100, concurrency: 40 })));
    engine.advance(20e6);
    expect(getComponentCounts(engine, "b").capacity).toBeCloseTo(0.25, 2);
    expect(engine.components.get("a").latencies.getPercentileUs(0.99)).toBe(100_000);
  });

  test("threads compete for cores", () => {
    const bolt = createBolt({ costMs: 20, cpuMs: 4, concurrency: 100 });
    expectWithinPercent(
      measureThroughput(createEngine(createDesign({ workerCores: 2 }, createFastSpout(), bolt)), 40),
      500,
      1.5,
    );
  });

  test("a key at its limit does not delay other keys", () => {
    const rows = [...Array(100).fill(["hot", 10]), ...Array.from({ length: 90 }, (_, index) => [`host ${index}`, 10])];
    const bolt = createBolt({ costMs: 10, concurrency: 11, concurrencyPerKey: { fields: ["host"], limit: 2 } });
    const engine = createEngine(createLinearDesign(createTableSpout(rows), bolt));
    engine.advance(101_000);
    expect(getTotal(engine, "b")).toBe(10 * 2 + 90);
    expect(getComponentCounts(engine, "b")).toMatchObject({ inProgress: [2], queued: [78] });
    engine.advance();
    expect([engine.termination.reason, Math.round(engine.nowUs / 1000)]).toEqual(["complete", 500]);
  });

  test("tuples that wait for their key exert backpressure", () => {
    const bolt = createBolt({ costMs: 10, concurrency: 8, concurrencyPerKey: { fields: ["host"], limit: 1 } });
    const engine = createEngine(createDesign({}, createTableSpout(Array(100).fill(["hot", 0])), bolt));
    engine.advance(5000);
    // One in progress, 16 waiting for the key, 16 in the receive queue and one that the spout holds.
    expect(getTotal(engine, "a", "emitted")).toBe(34);
  });

  test.each([
    [undefined, []],
    [
      { fields: ["host"], limit: 2 },
      [{ code: "runWarning.boltBehindRate", params: { actualRate: expect.closeTo(20, 0) } }],
    ],
  ])(
    "with the key limit %o, a bolt that falls behind 50 tuples a second is reported",
    (concurrencyPerKey, warnings) => {
      const spout = createTableSpout(Array(200).fill(["hot", 0]), { rate: 50 });
      const engine = runToCompletion(
        createLinearDesign(spout, createBolt({ costMs: 100, concurrency: 8, concurrencyPerKey })),
      );
      expect(getRunCounts(engine).warnings).toMatchObject(warnings);
    },
  );

  test("a full queue downstream holds the threads", () => {
    const bolts = [createBolt({ costMs: 5, concurrency: 30 }), createBolt({ id: "c", costMs: 10 })];
    const engine = createEngine(createDesign({}, createFastSpout(), ...bolts));
    expectWithinPercent(measureThroughput(engine, 4), 100);
    expect(getTotal(engine, "a", "emitted") - getTotal(engine, "c")).toBeLessThanOrEqual(17 + 30 + 17);
  });

  test("a restart loses the tuples in progress, and their trees are replayed", () => {
    const spout = createNumbersSpout(20, { config: { from: 1, to: 20 }, messageIds: true, replay: true });
    const design = createDesign(
      { workers: 3, ackers: 1, workerRestartSecs: 1, messageTimeoutSecs: 5 },
      spout,
      createBolt({ costMs: 1000, concurrency: 8 }),
    );
    const engine = runToCompletion({ ...design, events: [{ atSecs: 1.5, killWorker: 2 }] });
    expect(["lost", "executed"].map((counter) => getTotal(engine, "b", counter))).toEqual([12, 20]);
    expect(["timedOut", "acked"].map((counter) => getTotal(engine, "a", counter))).toEqual([12, 20]);
  });

  test("a timeout is attributed to the bolt that has the tuple in progress", () => {
    const spout = createNumbersSpout(3, { config: { from: 1, to: 3 }, messageIds: true });
    const engine = runToCompletion(
      createDesign({ messageTimeoutSecs: 1 }, spout, createBolt({ costMs: 5000, concurrency: 4 })),
    );
    expect([engine.components.get("b").timedOutTrees.queuedCount, getTotal(engine, "b")]).toEqual([3, 3]);
  });

  test("ticks arrive while the threads are busy, and the run waits for the threads", () => {
    const script = {
      id: "b",
      type: "script",
      tickSecs: 1,
      costMs: 3500,
      concurrency: 2,
      config: { code: "function execute() {}" },
    };
    const calls = [];
    const options = mockScriptBolts(() => ({ execute: () => calls.push("execute"), tick: () => calls.push("tick") }));
    createEngine(
      createLinearDesign(
        createTableSpout([
          ["a", 0],
          ["b", 0],
        ]),
        script,
      ),
      options,
    ).advance(4.5e6);
    expect(calls).toEqual(["tick", "tick", "tick", "execute", "execute", "tick"]);
  });
});

describe("costField", () => {
  const rows = [
    ["a", 30],
    ["b", 0.5],
    ["c", 9.5],
  ];

  test.each([
    [{}, 40],
    [{ concurrency: 2 }, 30],
  ])("with %o, tuples of 30, 0.5 and 9.5 ms take %s ms", (settings, expectedMs) => {
    const engine = runToCompletion(
      createLinearDesign(createTableSpout(rows), createBolt({ costField: "ms", ...settings })),
    );
    expect([engine.nowUs - 1, getTotal(engine, "b", "workUs")]).toEqual([expectedMs * 1000, 40_000]);
  });

  test("cpuMs limits each tuple's computing time", () => {
    const design = createDesign(
      { workerCores: 8 },
      createTableSpout(rows, { cpuMs: 0 }),
      createBolt({ costField: "ms", cpuMs: 2 }),
    );
    expect(runToCompletion(design).workers[0].capacityWindow.busyUs).toBeCloseTo(2000 + 500 + 2000);
  });

  test.each([null, -1, "NaN", 4e6])("the cost %s ends the run with an error that names it", (value) => {
    for (const concurrency of [1, 4]) {
      const design = createLinearDesign(createTableSpout([["a", value]]), createBolt({ costField: "ms", concurrency }));
      expect(runToCompletion(design).termination).toMatchObject({
        reason: "failed",
        component: "b",
        message: { code: "engine.invalidCost", params: { field: "ms", value: String(value) } },
      });
    }
  });
});

describe("crossing workers and ackers", () => {
  test.each([
    ["shuffle", 2 / (0.1 + 0.2 / 2)],
    ["localOrShuffle", 2 / 0.1],
  ])("with %s, two senders emit %s tuples a millisecond", (grouping, expected) => {
    const spout = createNumbersSpout(1e9, { executors: 2, costMs: 0.1 });
    const design = createDesign({ workers: 2, transferCostMs: 0.2 }, spout, createBolt({ executors: 2, costMs: 0.01 }));
    const engine = createEngine({ ...design, edges: [{ from: "a", to: "b", grouping }] });
    expectWithinPercent(measureThroughput(engine, 1), expected * 1000);
  });

  test.each([1, 4])("%s ackers at 1 ms limit trees of three messages", (ackers) => {
    const bolts = [createBolt({ id: "first" }), createBolt()];
    const engine = createEngine(
      createDesign({ ackers, ackerCostMs: 1 }, createFastSpout({ messageIds: true }), ...bolts),
    );
    expectWithinPercent(measureThroughput(engine, 8), (ackers * 1000) / 3);
    for (const acker of engine.ackers) expect(getLoad(acker)).toBeGreaterThan(0.98);
  });

  test("a tree completes when its acker has executed its last message", () => {
    const spout = createTableSpout([["a", 0]], { messageIds: true });
    const engine = runToCompletion(createDesign({ ackerCostMs: 3 }, spout, createBolt({ costMs: 1 })));
    expect([getTotal(engine, "a", "latencyUs"), engine.ackers[0].executed]).toEqual([6000, 2]);
  });

  test("an acker in another worker costs the spout, the bolt and the acker a transfer each", () => {
    const settings = { workers: 3, ackers: 1, transferCostMs: 1 };
    const engine = createEngine(
      createDesign(settings, createNumbersSpout(1e9, { rate: 100, messageIds: true }), createBolt()),
    );
    engine.advance(20e6);
    expectWithinPercent(getComponentCounts(engine, "a").capacity, 0.21);
    expectWithinPercent(getComponentCounts(engine, "b").capacity, 0.11);
    expectWithinPercent(getLoad(engine.ackers[0]), 0.1);
  });
});

describe("slowdowns", () => {
  const createSlowdown = (factor) => ({ component: "b", taskIndex: 1, factor });
  const design = createDesign({}, createFastSpout(), createBolt({ executors: 4, costMs: 1 }));

  test("under even shuffle, all tasks run at the pace of the slow one until it recovers", () => {
    const engine = createEngine(design);
    expectWithinPercent(measureThroughput(engine, 1), 4000);
    engine.applyClusterAction({ slowdown: createSlowdown(5) });
    expectWithinPercent(measureThroughput(engine, 4), 800);
    expect(engine.slowdowns).toEqual([createSlowdown(5)]);
    engine.applyClusterAction({ slowdown: createSlowdown(1) });
    expectWithinPercent(measureThroughput(engine, 10), 4000);
    expect(engine.slowdowns).toEqual([]);
  });

  test("the factors of a task and its worker multiply, and outlast a restart", () => {
    const slowdowns = [createSlowdown(2)];
    const events = [
      { atSecs: 0.1, slowdown: { worker: 0, factor: 2.5 } },
      { atSecs: 0.2, killWorker: 0 },
    ];
    expectWithinPercent(
      measureThroughput(createEngine({ ...design, workerRestartSecs: 0, slowdowns, events }), 4),
      800,
    );
  });

  test("a slowdown of a task or a worker that does not exist has no effect", () => {
    const engine = createEngine(design);
    for (const target of [{ worker: 1 }, { component: "b", taskIndex: 4 }, { component: "x", taskIndex: 0 }])
      engine.applyClusterAction({ slowdown: { ...target, factor: 2 } });
    expect(engine.slowdowns).toEqual([]);
  });
});

test("a source that applies no timing settings warns of it", () => {
  const engine = runToCompletion(createDesign({ workerCores: 1 }, createNumbersSpout(1), createBolt()));
  const stormRun = Object.create(engine, { slowdowns: { value: undefined } });
  expect([engine, stormRun].map((run) => getRunCounts(run).warnings)).toMatchObject([
    [],
    [{ code: "runWarning.timingIgnored" }],
  ]);
});

test("without acking, latency ends with the last tuple that an emit caused", () => {
  const rows = Array.from({ length: 100 }, (_, index) => ["a", index + 1]);
  const bolts = [createBolt({ costField: "ms", anchor: false }), createBolt({ id: "c", costMs: 7 })];
  const engine = runToCompletion(createLinearDesign(createTableSpout(rows, { rate: 1 }), ...bolts));
  const { latencies } = engine.components.get("a");
  expect([latencies.count, latencies.getPercentileUs(0.5), latencies.getPercentileUs(0.99)]).toEqual([
    100, 57_000, 106_000,
  ]);
  engine.resetLatencies();
  expect(engine.components.get("a").latencies).toBeUndefined();
});
