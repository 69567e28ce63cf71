import { findDefinition } from "@tuplescope/components";
import { openSandbox } from "@tuplescope/components/sandbox";
import { runToCompletion } from "@tuplescope/engine";
import { createReport } from "@tuplescope/metrics";
import { readDesign } from "@tuplescope/topology";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createScriptBolt, createScriptSpout, createWordSpout, parseFields, runComponents } from "./testing";

describe("a script", () => {
  test("has separate top-level variables in each task, reported as its state", async () => {
    const code = `const counts = new Map(); let tupleCount = 0; var last, log = ["mine"]; const big = 2n ** 60n;
      function execute({ word }) { const local = 1; tupleCount += local; last = word; counts.set(word, (counts.get(word) ?? 0) + 1); }`;
    const { getTasks } = await runComponents(
      [createWordSpout("a b a __proto__ a"), createScriptBolt("own", code, "", { executors: 2 })],
      {
        edges: [{ from: "source", to: "own", grouping: "global" }],
      },
    );
    const constants = { log: ["mine"], big: "1152921504606846976" };
    expect(getTasks("own").map(({ state }) => state)).toEqual([
      { counts: { a: 3, b: 1, ["__proto__"]: 1 }, tupleCount: 5, last: "a", ...constants },
      { counts: {}, tupleCount: 0, ...constants },
    ]);
  });

  test("truncates state to stateLimit entries, retaining the largest counts", async () => {
    const code = `const counts = { a: 1, b: 9, c: 5 }, list = [1n, NaN, 3]; function execute() {}`;
    const design = readDesign({ components: [createWordSpout("a"), createScriptBolt("own", code)] });
    const { tasks } = createReport(runToCompletion(design, { host: { sandbox: await openSandbox() } }), {
      stateLimit: 2,
    });
    expect(tasks.find(({ component }) => component === "own").state).toEqual({
      counts: { b: 9, c: 5, "…": "1 more" },
      list: ["1", "NaN", "… 1 more"],
    });
  });

  test("runs with the palette's initial config", async () => {
    const createFromPalette = (id, type) => ({ id, type, config: findDefinition(type).initialConfig });
    const { ended, getTasks } = await runComponents([createWordSpout("a bb"), createFromPalette("own", "script")]);
    expect([ended, getTasks("own")[0].emitted]).toEqual(["complete", 2]);
  });

  test("round-trips values of every field type", async () => {
    const sandbox = await openSandbox();
    const declaredFields = parseFields("__proto__:string,b:string,i:int,l:long,d:double,t:boolean");
    let emittedValues = [];
    const collector = { emit: (values) => (emittedValues = values.slice(0, 6)) };
    const setup = {
      id: "own",
      taskCount: 1,
      streams: [{ name: "default", fields: declaredFields }],
      subscribers: [[]],
    };
    const createTask = sandbox.createBoltFactory("const execute = (tuple) => emit(Object.values(tuple))", setup);
    const task = createTask({ taskId: 1, taskIndex: 0, collector, random: { nextInt: () => 1 }, getTimeMs: () => 0 });
    const input = { component: "source", stream: "default", fields: declaredFields };
    const codeUnit = fc.oneof(fc.integer({ min: 0, max: 0xffff }), fc.constantFrom(0, 97, 0xd83d, 0xde00, 0xfeff));
    const text = fc.oneof(
      fc.string({ size: "large" }),
      fc.string({ unit: "binary" }),
      fc.string({ unit: codeUnit.map((code) => String.fromCharCode(code)) }),
      fc.constant("風".repeat(30_000)),
    );
    const long = fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n).map((n) => (Number.isSafeInteger(Number(n)) ? Number(n) : n));
    const arbitraries = [text, text, fc.integer(), fc.oneof(long, fc.maxSafeInteger()), fc.double(), fc.boolean()];
    await fc.assert(
      fc.property(fc.tuple(...arbitraries.map((arbitrary) => fc.option(arbitrary))), (values) => {
        task.execute(values, input, 1);
        expect(emittedValues).toEqual(values);
      }),
      { numRuns: 300 },
    );
  });

  test("reads its task context, input source and subscribers, and emits directly on a named stream", async () => {
    const code = `function execute(tuple, source) {
      log(context.component, context.taskId, context.taskIndex, context.taskCount, source);
      emit([tuple.word], { stream: "picked", task: context.targets("picked").at(-1) });
    }`;
    const scriptBolt = { id: "own", type: "script", config: { code, streams: { picked: parseFields("word:string") } } };
    const { lines, getTasks } = await runComponents(
      [createWordSpout("a"), scriptBolt, { id: "sink", type: "collect", executors: 3 }],
      {
        ackers: 0,
        edges: [
          { from: "source", to: "own" },
          { from: "own", to: "sink", stream: "picked", grouping: "direct" },
        ],
      },
    );
    // Storm numbers tasks by component id: own 1, sink 2 to 4, source 5.
    expect(lines).toEqual(['own 1 0 1 {"component":"source","stream":"default","task":5}']);
    expect(getTasks("sink").map(({ executed }) => executed)).toEqual([0, 0, 1]);
  });

  test("has a seeded PRNG, the virtual clock and no host globals", async () => {
    const code = `const samples = [], times = []; const host = [typeof process, typeof require, typeof fetch, typeof std, typeof os, typeof performance];
      function nextTuple() { samples.push(Math.random()); times.push([Date.now(), +new Date(), +new (new Date(0).constructor)()]); emit([1]); return times.length < 3; }`;
    const getStateForSeed = async (seed) =>
      (await runComponents([createScriptSpout(code, "n:int", { rate: 1, costMs: 0 })], { seed })).getState("source");
    const state = await getStateForSeed(1);
    expect(state.times).toEqual([0, 1000, 2000].map((ms) => [ms, ms, ms]));
    expect(new Set(state.host)).toEqual(new Set(["undefined"]));
    expect((await getStateForSeed(1)).samples).toEqual(state.samples);
    expect((await getStateForSeed(2)).samples).not.toEqual(state.samples);
  });

  test("restarts with reset state when its worker is killed", async () => {
    const code = "let n = 0; function nextTuple() { if (n === 4) return false; emit([++n]); }";
    const { getTasks } = await runComponents([createScriptSpout(code, "n:int", { rate: 1 })], {
      events: [{ atSecs: 1.5, killWorker: 0 }],
    });
    expect(getTasks("source")[0].emitted).toBe(2 + 4);
  });
});

describe("reliability in scripts", () => {
  const reliableSpout = createScriptSpout(
    `const queue = ["a", "b", "c"], acked = [], failed = [];
     function nextTuple() { if (!queue.length) return false; const word = queue.shift(); emit([word], { id: word }); }
     function ack(id) { acked.push(id); }
     function fail(id) { if (!failed.includes(id)) queue.push(id); failed.push(id); }`,
    "word:string",
  );
  const failingBolt = createScriptBolt(
    "picky",
    `function execute(t) { if (t.word.includes("b")) throw new FailedException("no"); }`,
  );

  test("FailedException calls the spout's fail, which can replay the tuple", async () => {
    const { getState, ended } = await runComponents([reliableSpout, failingBolt]);
    expect([ended, getState("source")]).toEqual(["complete", { queue: [], acked: ["a", "c"], failed: ["b", "b"] }]);
  });

  test.each([
    ["{ anchors: [] }", []],
    ["{ anchors: [tuple] }", ["b", "b"]],
    ["undefined", ["b", "b"]],
  ])("an emit with %s fails %j", async (options, failed) => {
    const relayBolt = createScriptBolt(
      "relay",
      `function execute(tuple) { emit([tuple.word], ${options}); }`,
      "word:string",
    );
    const { getState, getTasks } = await runComponents([reliableSpout, relayBolt, failingBolt]);
    expect(getState("source").failed).toEqual(failed);
    expect(getTasks("source")[0].timedOut).toBeUndefined();
  });

  test("tuples retained with keep() are multi-anchored and acked on a tick", async () => {
    const code = `let batch = []; function execute(tuple) { batch.push(keep(tuple)); }
      function tick() { if (batch.length) emit([batch.map((t) => t.word).join("")], { anchors: batch }); batch.forEach(ack); batch = []; }`;
    const { getState } = await runComponents([
      reliableSpout,
      createScriptBolt("batch", code, "word:string", { tickSecs: 1 }),
      failingBolt,
    ]);
    expect(getState("source").failed.sort()).toEqual(["a", "a", "b", "b", "c", "c"]);
  });

  test("a retained tuple that is never acked times out, and an explicit fail() is immediate", async () => {
    const code = `function execute(t) { if (t.word === "a") keep(t); if (t.word === "b") fail(t); }`;
    const { getTasks } = await runComponents([
      createWordSpout("a b c", { messageIds: true }),
      createScriptBolt("own", code),
    ]);
    expect(getTasks("source")[0]).toMatchObject({ acked: 1, failed: 2, timedOut: 1 });
  });
});
