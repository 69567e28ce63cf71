import { openSandbox } from "@tuplescope/components/sandbox";
import { runToCompletion } from "@tuplescope/engine";
import { createReport } from "@tuplescope/metrics";
import { readDesign } from "@tuplescope/topology";
import { describe, expect, test } from "vitest";
import { createScriptBolt, createWordSpout, runComponents } from "./testing";

describe("a script error terminates the run and reports the component and line", () => {
  test.each([
    [
      "tuple.nothing.more",
      "core.externalText",
      { text: expect.stringMatching(/^TypeError: cannot read property 'more'/) },
    ],
    ["let = = 1", "core.externalText", { text: expect.stringMatching(/^SyntaxError/) }],
    ['emit(["7", 1])', "scriptApi.typeMismatch", { field: "n", type: "int", value: '"7"' }],
    ["emit([2 ** 31, 1])", "scriptApi.intOverflow", { field: "n", value: "2147483648" }],
    ["emit([1, 2 ** 53 + 2])", "scriptApi.inexactLong", { field: "id", value: "9007199254740994" }],
    ["emit([1, 2n ** 63n])", "scriptApi.typeMismatch", { field: "id", type: "long" }],
    ["emit([1, tuple.wrod])", "scriptApi.typeMismatch", { value: "undefined" }],
    ["emit([1])", "scriptApi.wrongValueCount", { stream: "default", fields: "n, id", values: "[1]" }],
    ['emit([1, 1], { stream: "other" })', "scriptApi.undeclaredStream", { stream: '"other"', declared: ['"default"'] }],
    ["emit([1, 1], { id: 1 })", "scriptApi.unknownOption", { option: "id" }],
    ['emit([1, 1], "other")', "scriptApi.invalidOptions", {}],
    ['emit([1, 1], { task: "a" })', "scriptApi.invalidTask", { value: '"a"' }],
    ["ack({})", "scriptApi.unknownTuple", {}],
    ['try { emit([1]); } catch { throw new Error("mine"); }', "core.externalText", { text: "Error: mine" }],
    ["for (;;) emit([1, 1])", "sandbox.outboxOverflow", { maxActions: 250_000 }],
    ['throw "text"', "sandbox.uncaughtValue", { value: "text" }],
    ["throw{ a: 1 }, 2", "sandbox.uncaughtValue", { value: "2" }],
    ["execute(tuple)", "sandbox.stackOverflow", {}],
    ["for (const all = []; all.length < 60; ) all.push(new Uint8Array(1e7))", "sandbox.outOfMemory", {}],
    [
      'for (const all = []; all.length < 600; ) all.push(String(all.length).padEnd(1e6, "xy".repeat(500)))',
      "sandbox.outOfMemory",
      {},
    ],
    ["for (;;) try { for (;;); } catch {}", "sandbox.callTimeout", { seconds: 3 }],
  ])("%s", async (statement, code, params) => {
    const report = await runComponents([
      createWordSpout("a"),
      createScriptBolt("own", `function execute(tuple) {\n${statement}\n}`, "n:int,id:long"),
    ]);
    expect(report).toMatchObject({ ended: "failed", component: "own", message: { code, params } });
    expect(report.line).toBe(2);
  });

  test.each([
    ["", "sandbox.missingFunction", { signature: "execute(tuple)" }],
    ["function* execute() {}", "scriptApi.generatorFunction", {}],
    ["async function* execute() {}", "scriptApi.generatorFunction", {}],
    ["async function execute() {}", "scriptApi.asyncFunction", {}],
    ["function execute() { emit([]); }", "scriptApi.noStreams", { stream: '"default"' }],
    ['function execute() { throw "no"; }', "sandbox.uncaughtValue", { value: "no" }],
    ['function execute() { JSON.parse("[".repeat(1e6)); }', "sandbox.stackOverflow", {}],
  ])("%j", async (source, code, params) => {
    expect(await runComponents([createWordSpout("a"), createScriptBolt("own", source)])).toMatchObject({
      message: { code, params },
    });
  });

  test("of an endless loop, and not of the call before it", async () => {
    const code =
      "function execute() {\nlog(1);\nfor (let i = 0; i < 3; i++);\nlet n = 1;\nwhile (n) {\nfor (const x of [1]) n += x;\n}\n}";
    const report = await runComponents([createWordSpout("a"), createScriptBolt("own", code)]);
    expect(report).toMatchObject({ line: 5, message: { code: "sandbox.callTimeout" } });
  });

  test("and preserves earlier log lines", async () => {
    const { lines } = await runComponents([
      createWordSpout("a"),
      createScriptBolt("own", "function execute(t) { console.log('saw', t); t.x.y; }"),
    ]);
    expect(lines).toEqual(['saw {"word":"a"}']);
  });

  test("unless the script catches the error", async () => {
    const code = 'function execute() { try { emit(["lost", "x"]); } catch (e) { log(String(e)); } emit(["kept", 1]); }';
    const { getState, lines } = await runComponents([
      createWordSpout("a"),
      createScriptBolt("own", code, "word:string,n:int"),
      { id: "count", type: "count" },
    ]);
    expect(getState("count")).toEqual({ kept: 1 });
    expect(lines).toEqual(['TypeError: Field "n" is declared int, but got "x".']);
  });
});

describe.each([
  ["on a new sandbox", 0, 0],
  ["after warm-up", 30, 0],
  ["after warm-up, with half of the host stack, as in a Web Worker", 30, 480 * 1024],
])("recursion %s", (_, warmUpCount, reservedStackBytes) => {
  async function runScript(code) {
    const host = { sandbox: await openSandbox() };
    const design = readDesign({
      components: [createWordSpout("a"), createScriptBolt("own", code)],
      edges: [{ from: "source", to: "own" }],
    });
    // Each unused argument occupies 8 bytes of the host stack during the call.
    return createReport(Reflect.apply(() => runToCompletion(design, { host }), null, Array(reservedStackBytes / 8)));
  }

  test.each([
    "recurse()",
    "[1].map(recurse)",
    "[1, 2].sort(recurse)",
    '"a".replace(/a/, recurse)',
    "JSON.stringify({ toJSON: recurse })",
    'JSON.parse("1", recurse)',
    "({ get value() { return recurse(); } }).value",
    '({ toString: recurse }) + ""',
    "new Proxy({}, { get: recurse }).value",
    "new recurse()",
    "[...(function* () { yield recurse(); })()]",
    "const cycle = []; cycle.push(cycle); cycle.join()",
  ])("overflows with a catchable error that has a line: %s", async (statement) => {
    const report = await runScript(`let caughtCount = 0;
      function recurse() { ${statement}; }
      function execute() {
        for (let i = 0; i <= ${warmUpCount}; i++) try { recurse(); } catch { caughtCount++; }
        log(caughtCount);
        recurse();
      }`);
    expect(report).toMatchObject({ ended: "failed", line: 2, message: { code: "sandbox.stackOverflow" } });
    expect(report.log.map(({ message }) => message)).toEqual([String(warmUpCount + 1)]);
  });

  test("reaches a depth of 450", async () => {
    const report = await runScript(
      "const sum = (n) => (n ? n + sum(n - 1) : 0); function execute() { log(sum(450)); }",
    );
    expect(report.log).toMatchObject([{ message: String((450 * 451) / 2) }]);
  });
});
