import { GROUPINGS } from "@tuplescope/components";
import { openSandbox } from "@tuplescope/components/sandbox";
import { formatMessage, hashValue } from "@tuplescope/core";
import { Engine } from "@tuplescope/engine";
import { describeTermination } from "@tuplescope/metrics";
import { resolveRunnableTopology } from "@tuplescope/topology";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createScriptBolt, createWordSpout, parseFields, runComponents } from "./testing";

const createNumbersSpout = (to, overrides = {}) => ({ id: "source", type: "numbers", config: { to }, ...overrides });
const sink = { id: "sink", type: "collect", executors: 4 };
const createEdges = (code) => [{ from: "source", to: "sink", grouping: "script", code }];

/** The acker is task 1, so the sink's tasks are 2 to 5, and the source's start at 6. */
async function runGrouping(code, source = createNumbersSpout(12), overrides = {}) {
  const run = await runComponents([source, sink], { edges: createEdges(code), ...overrides });
  return { ...run, loads: run.getTasks("sink").map(({ executed }) => executed) };
}

const defineGrouping = (body) => `function chooseTasks(tuple, tasks, source) {\n${body}\n}`;
const ROUND_ROBIN = `let turn = 0;\n${defineGrouping("return [tasks[turn++ % tasks.length]];")}`;

test("chooseTasks gets the tuple, the ascending task ids and the sender", async () => {
  const code = defineGrouping("log(JSON.stringify([tuple, tasks, source])); return tasks.reverse();");
  const { log } = await runGrouping(code, createWordSpout("a b", { executors: 2 }));
  expect(log.map(({ task, message }) => [task, ...JSON.parse(message)])).toEqual([
    [6, { word: "a" }, [2, 3, 4, 5], { component: "source", stream: "default", task: 6 }],
    [7, { word: "b" }, [2, 3, 4, 5], { component: "source", stream: "default", task: 7 }],
  ]);
});

test.each([
  ["one task", "return [tasks[tuple.num % 4]];", [3, 3, 3, 3]],
  ["an id without an array", "return tasks[1];", [0, 12, 0, 0]],
  ["every task", "return tasks;", [12, 12, 12, 12]],
  ["one task twice", "return [2, 5, 2];", [24, 0, 0, 12]],
  ["no task", "return tuple.num > 2 ? [] : [3];", [0, 2, 0, 0]],
])("a tuple can go to %s, and its tree is acked", async (_, body, expectedLoads) => {
  const { loads, getTasks } = await runGrouping(defineGrouping(body), createNumbersSpout(12, { messageIds: true }));
  expect(loads).toEqual(expectedLoads);
  expect(getTasks("source")).toMatchObject([{ emitted: 12, acked: 12 }]);
});

describe("the state of a grouping", () => {
  test("is separate for each sending executor", async () => {
    expect((await runGrouping(ROUND_ROBIN, createNumbersSpout(4, { executors: 2 }))).loads).toEqual([2, 2, 0, 0]);
  });

  test("is shared by the tasks of one executor", async () => {
    expect((await runGrouping(ROUND_ROBIN, createNumbersSpout(4, { tasks: 2 }))).loads).toEqual([1, 1, 1, 1]);
  });

  test("is separate for each subscriber", async () => {
    const edges = ["a", "b"].map((to) => ({ ...createEdges(ROUND_ROBIN)[0], to }));
    const bolts = edges.map(({ to }) => ({ ...sink, id: to }));
    const { getTasks } = await runComponents([createNumbersSpout(2), ...bolts], { edges });
    for (const { id } of bolts) expect(getTasks(id).map(({ executed }) => executed)).toEqual([1, 1, 0, 0]);
  });

  // With 2 workers, the executors are the ackers 1 and 2, the sink's 3 to 6 and the source's 7, which is in worker 0.
  test.each([
    ["restarts with the sender's worker", { killWorker: 0 }, ["0", "1", "0", "1"]],
    ["survives the restart of another worker", { killWorker: 1 }, ["0", "1", "2", "3"]],
    ["restarts in a rebalance that moves executors", { rebalance: { workers: 1, waitSecs: 0 } }, ["0", "1", "0", "1"]],
    ["survives a rebalance that moves none", { rebalance: { workers: 2, waitSecs: 0 } }, ["0", "1", "2", "3"]],
  ])("%s", async (_, action, expectedLines) => {
    const code = `let callCount = 0;\n${defineGrouping("log(callCount++); return [];")}`;
    const settings = { workers: 2, workerRestartSecs: 0, events: [{ atSecs: 1.5, ...action }] };
    expect((await runGrouping(code, createNumbersSpout(4, { rate: 1 }), settings)).lines).toEqual(expectedLines);
  });
});

test("a script's own emits stay intact while a grouping runs between them and grows the sandbox's memory", async () => {
  const sender = createScriptBolt(
    "source",
    "function execute() { for (let n = 0; n < 20; n++) emit([n, 'w' + n]); }",
    "n:int,word:string",
  );
  const code = `const buffers = [];\n${defineGrouping("log('a line'); buffers.push(new ArrayBuffer(4e6)); return [tasks[0]];")}`;
  const edges = [{ from: "start", to: "source" }, ...createEdges(code)];
  const { getState } = await runComponents([createWordSpout("a", { id: "start" }), sender, sink], { edges });
  const expectedTuples = Array.from({ length: 20 }, (_, n) => [n, `w${n}`]);
  expect(getState("sink").tuples).toEqual(expectedTuples);
});

describe("Java's hash", () => {
  test.each([
    ['hashCode(["the"])', 114832],
    ['hashCode(["polygenelubricants"])', -2147483617],
    ['hashCode(["a", 1])', 3969],
    ["hashCode([3000000000])", -1294967265],
    ["hashCode([1.5])", 1073217567],
    ['hashCode(-1, "long")', 0],
    ['hashCode(1, "double")', 0x3ff00000],
    ["hashCode(true) + hashCode(null)", 1231],
    ["floorMod(-69, 4)", 3],
  ])("%s is %i", async (expression, expected) => {
    const { lines } = await runGrouping(defineGrouping(`log(${expression}); return [];`), createNumbersSpout(1));
    expect(lines).toEqual([String(expected)]);
  });

  test("hashFields hashes each value by its declared type", async () => {
    const fields = parseFields("s:string,i:int,l:long,d:double,b:boolean,o:object");
    const code = defineGrouping("for (const name in tuple) log(hashFields(tuple, name)); return [];");
    const lines: string[] = [];
    const context = { name: "edge", code, from: "a", stream: "s", to: "b", fields, taskIds: [1], senderIndex: 0 };
    const services = { getTimeMs: () => 0, log: (line) => lines.push(line) };
    const grouper = (await openSandbox()).createGrouper({ ...context, ...services }, { nextInt: () => 0 });
    const longs = fc.oneof(fc.maxSafeInteger(), fc.integer(), fc.bigInt(2n ** 53n, 2n ** 63n - 1n));
    const doubles = fc.oneof(fc.double(), fc.integer());
    const objects = fc.constantFrom("RED@ffffff01", "@0000002a");
    const columns = [fc.string({ unit: "binary" }), fc.integer(), longs, doubles, fc.boolean(), objects];
    await fc.assert(
      fc.property(fc.tuple(...columns.map((column) => fc.option(column))), (values) => {
        grouper.chooseTask(0, values, 0);
        const expectedHashes = values.map((value, column) => (31 + hashValue(value, fields[column].type)) | 0);
        expect(lines.splice(0).map(Number)).toEqual(expectedHashes);
      }),
    );
  });

  test("the initial code routes as the fields grouping does", async () => {
    const { loads } = await runGrouping(
      GROUPINGS.script.createInitialCode(["word"]),
      createWordSpout("the the polygenelubricants"),
    );
    expect(loads).toEqual([2, 0, 0, 1]);
  });
});

test.each([
  [
    defineGrouping("if (tuple.num > 1) return [0];\nreturn [2];"),
    2,
    "task id 0, which is not a target. The targets are the ids from 2 to 5",
  ],
  [defineGrouping("const pick = () => { return 6; };\nreturn [2, pick()];"), 3, "task id 6, which"],
  [defineGrouping("\nreturn [tasks[9]];"), 3, "task id undefined, which"],
  [defineGrouping('return ["2"];'), 2, 'task id "2", which'],
  ["\nconst chooseTasks = () => [2.5];", 2, "task id 2.5, which"],
  ["const chooseTasks = () => {\n\nreturn [99]; };", 3, "task id 99, which"],
  [`\n\n${defineGrouping("for (const task of tasks);")}`, 3, "an array of task ids, but returned undefined"],
  [defineGrouping("return new Set(tasks);"), 2, "but returned Set [2,3,4,5]"],
  [`async ${defineGrouping("return tasks;")}`, 2, "cannot be async"],
  [defineGrouping("\nreturn [tuple.no.way];"), 3, "TypeError"],
  [defineGrouping("\nthrow 'no';"), 3, "The script threw no"],
  [defineGrouping('return [hashFields(tuple, "word")];'), 2, 'no field "word". Its fields are "flag" and "num"'],
  [defineGrouping("return [hashCode(tuple)];"), 2, "hashCode takes a string"],
  [defineGrouping("emit([1]);"), 2, "ReferenceError"],
  [defineGrouping("return chooseTasks(tuple);"), 2, "nested too deeply"],
  [`\nnull.x;\n${defineGrouping("")}`, 2, "TypeError"],
  [defineGrouping("return [;"), 2, "SyntaxError"],
  [`const buffers = [];\n${defineGrouping("for (;;) buffers.push(new ArrayBuffer(1e7));")}`, 3, "out of memory"],
])("%j fails the run at line %i", async (code, line, expectedCause) => {
  const run = await runGrouping(code);
  expect(run).toMatchObject({ ended: "failed", component: "source", edge: "source → sink", line });
  expect(formatMessage(describeTermination(run))).toContain(`The grouping of source → sink, line ${line}: `);
  expect(formatMessage(run.message)).toContain(expectedCause);
});

test("an endless loop times out, with the edge and the line", async () => {
  let cpuTimeMs = 0;
  const sandbox = await openSandbox({ getCpuTimeMs: () => (cpuTimeMs += 100) });
  const design = { components: [createNumbersSpout(1), sink], edges: createEdges(defineGrouping("\nfor (;;);")) };
  const engine = new Engine(resolveRunnableTopology(design), { host: { sandbox } });
  engine.advance();
  expect(engine.termination).toMatchObject({
    edge: "source → sink",
    line: 3,
    message: { code: "sandbox.callTimeout" },
  });
});

test("random routes depend only on the seed, so that a replay repeats them", async () => {
  const code = defineGrouping("log(Math.random()); return [];");
  const [first, second, other] = await Promise.all([1, 1, 2].map((seed) => runGrouping(code, undefined, { seed })));
  expect(second.lines).toEqual(first.lines);
  expect(other.lines).not.toEqual(first.lines);
});
