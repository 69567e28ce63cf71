import { GROUPING_NAMES } from "@tuplescope/components";
import { FIELD_TYPES } from "@tuplescope/core";
import { resolveRunnableTopology } from "@tuplescope/topology";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createRandomDesign, SCENARIOS } from "../fixtures/designs";
import { setUpLocalCluster } from "../fixtures/local-cluster";
import { runOnBuiltinEngine } from "../fixtures/runs";
import { compareRuns } from "./index";

const RANDOM_DESIGNS = Array.from({ length: GROUPING_NAMES.length * FIELD_TYPES.length }, (_, seed) =>
  createRandomDesign(seed),
);

const runOnStorm = setUpLocalCluster(3);

async function expectAgreement(design) {
  const storm = await runOnStorm(design);
  const { components } = compareRuns(resolveRunnableTopology(design), await runOnBuiltinEngine(design), storm);
  expect(components.filter(({ status }) => status === "disagree")).toEqual([]);
  return (id) => storm.report.tasks.filter(({ component }) => component === id);
}

const getStates = (tasks) => tasks.map(({ state }) => state);
const EXPECTED_WORD_COUNTS = [{ the: 3, storm: 2 }, { is: 1 }, { see: 1, ant: 1, watch: 1 }, {}];

/** For each scenario: a component id, a selector over its tasks, and the expected value on Storm. */
const SCENARIO_RESULTS = [
  ["counter", getStates, EXPECTED_WORD_COUNTS],
  ["rows", ([{ state }]) => state.tuples.filter(([word]) => word === "the"), [1, 2, 3].map((count) => ["the", count])],
  [
    "history",
    (tasks) => tasks.map(({ state }) => [...new Set(state.tuples.map(([user]) => user))].sort()),
    [["chen", "dana", "eli"], ["fay"], [], ["ann", "bob"], []],
  ],
  ["counter", getStates, [{ the: 6, storm: 4, see: 2, ant: 2, watch: 2 }, { is: 2 }]],
  ["reader", ([{ acked }]) => acked, 2],
  [
    "sum",
    (tasks) => [...tasks.map(({ executed }) => executed), tasks[0].state.sum + tasks[1].state.sum],
    [50, 50, 5050],
  ],
  ["sum", getStates, [{ sum: 0 }, { sum: 2550 }, { sum: 2500 }]],
  [
    "count",
    getStates,
    [
      { to: 2, visit: 2, TouTiao: 2, Number: 2 },
      { welcome: 2, our: 2, 極客慧: 2 },
    ],
  ],
  ["counter", (tasks) => tasks.map(({ executed }) => executed), [9, 0, 0]],
  ["totals", getStates, [{ total: 9, distinct: 6 }]],
];

test.each(SCENARIOS.map((scenario, index) => [scenario.title, scenario.design, ...SCENARIO_RESULTS[index]]))(
  "scenario: %s",
  async (_, design, component, selectResult, expected) => {
    expect(selectResult((await expectAgreement(design))(component))).toEqual(expected);
  },
);

test("the random designs cover every combination of grouping and field type", () => {
  const pairs = RANDOM_DESIGNS.flatMap(({ edges }) => edges.map(({ grouping, fields }) => `${grouping} ${fields}`));
  for (const grouping of GROUPING_NAMES) for (const type of FIELD_TYPES) expect(pairs).toContain(`${grouping} ${type}`);
});

test.each(RANDOM_DESIGNS.map((design) => [design.name, design]))("%s matches on both engines", async (_, design) => {
  await expectAgreement(design);
});

test("recorded keys of the type object are routed by their recorded hashes, across workers", async () => {
  const rows = [
    [1, "RED@00000061"],
    [1, "a@b@ffffffe0"],
  ];
  const recordedKeys = [{ columns: [{ name: "color", type: "object" }], rows }];
  const streams = [{ name: "default", fields: [{ name: "color" }], recordedKeys }];
  const getTasks = await expectAgreement({
    workers: 2,
    components: [
      { id: "in", type: "standInSpout", config: { count: 100, streams } },
      { id: "out", type: "collect", executors: 5 },
    ],
    edges: [{ from: "in", to: "out", grouping: "fields", fields: ["color"] }],
  });
  // (97 + 31) mod 5 is 3, and (-32 + 31) mod 5 is 4.
  const colors = getStates(getTasks("out")).map(({ tuples }) => [...new Set(tuples.flat())]);
  expect(colors).toEqual([[], [], [], ["RED@00000061"], ["a@b@ffffffe0"]]);
});

describe("a script grouping", () => {
  const createDesign = (code, spoutParallelism = {}) => ({
    components: [
      { id: "in", type: "numbers", config: { to: 6 }, ...spoutParallelism },
      { id: "out", type: "collect", executors: 2, tasks: 4 },
    ],
    edges: [{ from: "in", to: "out", grouping: "script", code }],
  });
  const getLoads = (getTasks) => getTasks("out").map(({ executed }) => executed);
  const ROUND_ROBIN = "let turn = 0; const chooseTasks = (tuple, tasks) => [tasks[turn++ % 4]];";

  test.each([
    ["has state for each executor", { executors: 2 }, [2, 2, 2, 0]],
    ["shares its state between the tasks of an executor", { tasks: 2 }, [2, 2, 1, 1]],
  ])("%s", async (_, spoutParallelism, expectedLoads) => {
    expect(getLoads(await expectAgreement(createDesign(ROUND_ROBIN, spoutParallelism)))).toEqual(expectedLoads);
  });

  test("gets its sender, draws the engine's random numbers, and sends to several tasks or none", async () => {
    const code = `function chooseTasks({ num }, tasks, { task }) {
      // Tasks 2 and 3 emit the odd and the even numbers.
      log("極客慧", num);
      return num > 4 ? [] : [tasks[task - 2], tasks[task - 2], tasks[Math.random() < 0.5 ? 2 : 3]];
    }`;
    const [first, second, third, fourth] = getLoads(await expectAgreement(createDesign(code, { executors: 2 })));
    expect([first, second, third + fourth]).toEqual([4, 4, 4]);
  });
});

test("a run waits for the last counts of a counter that emits on ticks", async () => {
  const getTasks = await expectAgreement({
    components: [
      { id: "in", type: "numbers" },
      { id: "count", type: "count", executors: 2, tickSecs: 3, config: { onTick: true } },
      { id: "merge", type: "merge" },
    ],
    edges: [
      { from: "in", to: "count" },
      { from: "count", to: "merge" },
    ],
  });
  expect(getTasks("merge")[0].state).toEqual({ 0: 50, 1: 50 });
});

test("failed tuples are replayed, ticks are delivered, and system tasks are assigned ids", async () => {
  const batchingScript = `const batch = [];
    function execute(tuple) { batch.push(keep(tuple)); }
    function tick() { if (batch.length > 0) emit([batch.length], { anchors: batch }); for (const tuple of batch.splice(0)) ack(tuple); }`;
  const getTasks = await expectAgreement({
    eventLoggers: 1,
    metricsConsumers: [{ className: "com.example.NeverLoaded", tasks: 2 }],
    queueSize: 64,
    components: [
      { id: "in", type: "numbers", messageIds: true, replay: true },
      { id: "flaky", type: "filter", faults: { fail: 0.2 } },
      {
        id: "batch",
        type: "script",
        tickSecs: 1,
        config: { code: batchingScript, streams: { default: [{ name: "size", type: "int" }] } },
      },
      { id: "sum", type: "sum" },
      { id: "unfed", type: "count" },
    ],
    edges: [
      { from: "in", to: "flaky" },
      { from: "flaky", to: "batch" },
      { from: "batch", to: "sum" },
    ],
  });
  const [spout] = getTasks("in");
  expect(spout).toMatchObject({ acked: 100, emitted: 100 + spout.failed, replayed: getTasks("flaky")[0].failed });
  expect(spout.failed).toBeGreaterThanOrEqual(20);
  expect(getStates(getTasks("sum"))).toEqual([{ sum: 100 }]);
});

test("a bolt receives only its subscribed streams, and derives its fields from the first", async () => {
  const createColumns = (...names) => names.map((name) => ({ name, type: "string" }));
  const streams = ["__proto__", "b"].map((field, index) => ({ name: `s${index}`, field }));
  const getTasks = await expectAgreement({
    components: [
      { id: "lines", type: "lines", config: { text: "1\n2\n3", streams } },
      { id: "count", type: "count", config: { field: "__proto__" } },
      { id: "z", type: "table", config: { columns: createColumns("x", "y"), rows: [["x1", "y1"]] } },
      { id: "a", type: "table", config: { columns: createColumns("y", "x"), rows: [["y2", "x2"]] } },
      { id: "pass", type: "filter" },
      { id: "first", type: "count" },
    ],
    edges: [
      { from: "lines", stream: "s0", to: "count" },
      { from: "z", to: "pass" },
      { from: "a", to: "pass" },
      { from: "pass", to: "first" },
    ],
  });
  expect(getStates([...getTasks("count"), ...getTasks("first")])).toEqual([
    { 1: 1, 3: 1 },
    { x1: 1, x2: 1 },
  ]);
});

test("a tuple that is never acked times out", async () => {
  const { report } = await runOnStorm({
    messageTimeoutSecs: 1,
    components: [
      { id: "in", type: "numbers", messageIds: true, config: { to: 3 } },
      { id: "forgets", type: "collect", faults: { forgetAck: 1 } },
    ],
    edges: [{ from: "in", to: "forgets" }],
  });
  expect(report.tasks.at(-1)).toMatchObject({ component: "in", acked: 0, failed: 3, timedOut: 3 });
});

test("a failure downstream of an anchored emit fails the spout's tuple", async () => {
  const getTasks = await expectAgreement({
    components: [
      { id: "in", type: "numbers", messageIds: true, config: { to: 3 } },
      { id: "pass", type: "filter" },
      { id: "fails", type: "collect", faults: { fail: 1 } },
    ],
    edges: [
      { from: "in", to: "pass" },
      { from: "pass", to: "fails" },
    ],
  });
  expect(getTasks("in")).toMatchObject([{ acked: 0, failed: 3 }]);
});

test("a wrong hash makes the comparison fail", async () => {
  const { design } = SCENARIOS[0];
  const storm = await runOnStorm(design);
  vi.resetModules();
  vi.doMock("@tuplescope/core", async (importOriginal) => {
    const core = await importOriginal();
    return { ...core, hashKey: (...args) => core.hashKey(...args) + 1 };
  });
  onTestFinished(() => vi.doUnmock("@tuplescope/core"));
  const [runs, verify] = [await import("../fixtures/runs"), await import("./index")];

  const { status, components } = verify.compareRuns(
    resolveRunnableTopology(design),
    await runs.runOnBuiltinEngine(design),
    storm,
  );
  const counter = components.find(({ id }) => id === "counter");
  expect(status).toBe("disagree");
  expect(counter.tasks.map(({ builtin, storm }) => [builtin, storm])).toEqual([
    [0, 5],
    [5, 1],
    [1, 3],
    [3, 0],
  ]);
  expect(counter.findings[0].violation.defaultText).toBe('Key ["the"] reached task 2, but the predicted task is 3.');
});

test("a topic's tasks read the same partitions on Storm, and retry what fails", async () => {
  const text = "the\nstorm\n北京\nthe\nthe\n".repeat(20);
  const spout = {
    id: "in",
    type: "lines",
    executors: 2,
    tasks: 3,
    topic: { partitions: 7, key: "line" },
    config: { text },
  };
  const createDesign = (faults?) => ({
    components: [spout, { id: "count", type: "count", executors: 2, faults }],
    edges: [{ from: "in", to: "count", grouping: "fields" }],
  });
  // A broker puts "the" and "storm" in partition 4, and "北京" in partition 6.
  const tasks = (await expectAgreement(createDesign()))("in");
  expect(tasks.map(({ emitted }) => emitted)).toEqual([20, 80, 0]);
  expect(tasks[1].partitions[1]).toMatchObject({ partition: 4, endOffset: 80, lag: 0 });
  expect((await expectAgreement(createDesign({ fail: 0.3 })))("in").map(({ acked }) => acked)).toEqual([20, 80, 0]);
});
