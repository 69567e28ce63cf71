import { expect, test } from "vitest";
import { findProblems, resolveTopology } from "../index";

const spout = { id: "s", type: "numbers" };
const bolt = { id: "b", type: "collect" };
const edge = { from: "s", to: "b" };
const createDesign = (overrides = {}) => ({ components: [spout, bolt], edges: [edge], ...overrides });
const createDesignWithSpout = (overrides) => createDesign({ components: [{ ...spout, ...overrides }, bolt] });
const createDesignWithBolt = (overrides) => createDesign({ components: [spout, { ...bolt, ...overrides }] });
const createDesignWithEdge = (overrides) => createDesign({ edges: [{ ...edge, ...overrides }] });
const findDesignProblems = (design) => findProblems(resolveTopology(design));

const createRouteBolt = (...names) => ({ type: "route", config: { streams: names.map((name) => ({ name })) } });

const CASES = [
  ["error", "no-spout", { components: [], edges: [] }],
  ["error", "bad-name", createDesign({ name: "a.b" })],
  ["error", "duplicate-id", createDesign({ components: [spout, bolt, bolt] })],
  ["error", "reserved-id", { components: [{ ...spout, id: "__s" }], edges: [] }],
  ["error", "reserved-id", createDesignWithBolt(createRouteBolt("__tick"))],
  ["error", "duplicate-stream", createDesignWithBolt(createRouteBolt("a", "a"))],
  ["error", "duplicate-field", createDesignWithSpout({ outputFields: ["a", "a"] })],
  ["error", "duplicate-field", createDesignWithEdge({ grouping: "fields", fields: ["num", "num"] })],
  ["error", "output-fields", createDesignWithSpout({ outputFields: ["a"] })],
  ["error", "unknown-type", createDesignWithSpout({ type: "constructor" })],
  ["error", "bad-config", createDesignWithSpout({ config: { form: 1 } })],
  [
    "error",
    "bad-config",
    createDesignWithSpout({ type: "table", config: { columns: [{ name: "n", type: "int" }], rows: [[1.5]] } }),
  ],
  ["error", "unknown-component", createDesign({ edges: [edge, { from: "ghost", to: "b" }] })],
  ["error", "unknown-component", createDesign({ events: [{ atSecs: 1, rebalance: { executors: { ghost: 2 } } }] })],
  ["error", "spout-input", createDesign({ edges: [edge, { from: "s", to: "s" }] })],
  ["error", "unknown-stream", createDesignWithEdge({ stream: "status" })],
  ["error", "unknown-field", createDesignWithEdge({ grouping: "fields", fields: ["word"] })],
  ["error", "unknown-field", createDesignWithBolt({ type: "count", config: { field: "word" } })],
  ["error", "wrong-input", createDesignWithBolt({ type: "split" })],
  ["error", "not-direct", createDesignWithEdge({ grouping: "direct" })],
  ["error", "queue-size", createDesign({ queueSize: 1 })],
  ["warning", "replaced", createDesign({ edges: [edge, { ...edge, grouping: "all" }] })],
  ["warning", "spare-executors", createDesignWithBolt({ executors: 3, tasks: 2 })],
  ["warning", "no-data", createDesignWithSpout({ type: "lines" })],
  ["warning", "no-input", createDesign({ edges: [] })],
  ["warning", "no-fields", createDesignWithEdge({ grouping: "fields", fields: [] })],
  ["warning", "dotted-id", { components: [{ ...spout, id: "a.b" }], edges: [] }],
  ["warning", "unused-setting", createDesignWithBolt({ rate: 5 })],
  ["warning", "unused-setting", createDesignWithBolt({ maxSpoutPending: 5 })],
  ["warning", "replay-without-ids", createDesignWithSpout({ replay: true })],
  ["warning", "no-ackers", { ...createDesignWithSpout({ messageIds: true }), ackers: 0 }],
  ["warning", "no-ticks", createDesignWithBolt({ type: "count", config: { onTick: true } })],
];

test.each(CASES)(
  "%s %s is the only problem reported, and each of its fixes resolves it",
  (severity, code, invalidDesign) => {
    const problems = findDesignProblems(invalidDesign);
    expect(problems).toMatchObject([{ severity, code }]);
    for (const fix of problems[0].fixes) expect(findDesignProblems(fix.apply(invalidDesign))).toEqual([]);
  },
);

test("fields on an edge with an unkeyed grouping are not validated", () => {
  expect(findDesignProblems(createDesignWithEdge({ grouping: "shuffle", fields: ["gone"] }))).toEqual([]);
});

test("a cycle's fields are resolved from its entry edge", () => {
  const createFilterBolt = (id) => ({ id, type: "filter" });
  const cyclicDesign = {
    components: [createFilterBolt("a"), createFilterBolt("b"), spout],
    edges: [
      { from: "b", to: "a", grouping: "fields", fields: ["num"] },
      { from: "a", to: "b" },
      { from: "s", to: "a" },
    ],
  };
  expect(findDesignProblems(cyclicDesign)).toMatchObject([{ code: "cycle", edge: 0 }]);
  expect(resolveTopology(cyclicDesign).edges[0].key).toEqual([{ name: "num", type: "int" }]);
});

test("a key with different types on two inputs is reported", () => {
  const mixedTypeDesign = {
    components: [spout, { id: "t", type: "keys" }, { id: "b", type: "count" }],
    edges: [edge, { from: "t", to: "b" }],
  };
  expect(findDesignProblems(mixedTypeDesign)).toMatchObject([{ severity: "warning", code: "mixed-types", edge: 1 }]);
});

test.each([
  ["sa aa", { 1: "a → a" }],
  ["ca bc ab sa", { 0: "a → b → c → a" }],
  ["sb ab ba", { 1: "b → a → b" }],
  ["sa ab ba bc cb", { 2: "a → b → a", 4: "b → c → b" }],
  ["sa sb ab ac bc", {}],
])("of the edges %s, those that close a cycle name it: %j", (edgeList, expectedPaths) => {
  const design = {
    components: [...["c", "b", "a"].map((id) => ({ id, type: "filter" })), spout],
    edges: edgeList.split(" ").map(([from, to]) => ({ from, to })),
  };
  const findCycleProblems = (candidate) => findDesignProblems(candidate).filter(({ code }) => code === "cycle");
  const problems = findCycleProblems(design);
  expect(Object.fromEntries(problems.map(({ edge, message }) => [edge, message.params.path]))).toEqual(expectedPaths);
  for (const { fixes } of problems) expect(findCycleProblems(fixes[0].apply(design))).toHaveLength(problems.length - 1);
});

test.each([
  ["function execute(tuple) {\nemit([tuple.num, tuple.word]); }", [["word", 2]]],
  [
    "function execute(t) { log(t['my word'], `$\u007bt.text}`); }",
    [
      ["my word", 1],
      ["text", 1],
    ],
  ],
  ["function execute({ num, word: w, extra = 1, ...rest }) {}", [["word", 1]]],
  ["const execute = (t) => {\n\nconst { word } = t; }", [["word", 3]]],
  ['function execute(t) { /* t.a */ log("t.b", state.t.c, t.d ?? 0, t.hasOwnProperty("e")); } // t.f', []],
  ["function execute(t) { t.extra = 1; log(t.extra); }", []],
  ["function execute(t) { kept.map((t) => t.size); }", []],
  ["function execute(t) {} function describe(t) { return t.size; }", []],
])("the script %j reads the unknown fields %j", (code, expectedReads) => {
  const problems = findDesignProblems(createDesignWithBolt({ type: "script", config: { code } }));
  expect(problems.map(({ message: { params } }) => [params.field, params.line])).toEqual(expectedReads);
});
