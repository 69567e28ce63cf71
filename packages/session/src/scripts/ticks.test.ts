import { describe, expect, test } from "vitest";
import { createScriptBolt, runComponents } from "./testing";

const spout = { id: "source", type: "numbers", config: { to: 300 } };
const sum = { id: "sum", type: "sum" };
const createTickedScript = (id, code, tickSecs = 1) => createScriptBolt(id, code, "n:int", { tickSecs });
const COUNT_INPUT = "let n = 0; function execute(tuple) { n += tuple.n ?? 1; }";

describe("a run waits for a script that", () => {
  test.each([
    [
      "retains its tuples",
      `let held = [];
       function execute(tuple) { held.push(keep(tuple)); }
       function tick() { if (held.length > 0) emit([held.length], { anchors: held }); held.forEach(ack); held = []; }`,
    ],
    ["buffers in a variable", `${COUNT_INPUT} function tick() { emit([n]); n = 0; }`],
    [
      "flushes on every 150th tick",
      `${COUNT_INPUT} let ticks = 0; function tick() { if (++ticks % 150 === 0) { emit([n]); n = 0; } }`,
    ],
    [
      "flushes once an hour",
      `${COUNT_INPUT} let ticks = 0; function tick() { if (++ticks % 3600 === 0) { emit([n]); n = 0; } }`,
    ],
    [
      "releases a third on every 400th tick",
      `${COUNT_INPUT} let ticks = 0; function tick() { if (++ticks % 400 === 0 && n) { emit([100]); n -= 100; } }`,
    ],
    ["flushes by the clock", `${COUNT_INPUT} function tick() { if (Date.now() >= 20000 && n) { emit([n]); n = 0; } }`],
    ["releases one tuple on each tick", `${COUNT_INPUT} function tick() { if (n > 0) { n--; emit([1]); } }`],
    [
      "hides its state in a closure",
      `const window = (() => { let n = 0, ticks = 0; return { add: () => n++, take: () => (++ticks === 5 ? n : 0) }; })();
       function execute() { window.add(); }
       function tick() { const n = window.take(); if (n) emit([n]); }`,
    ],
  ])("%s", async (_, code) => {
    const flush = createTickedScript("flush", `${COUNT_INPUT} function tick() { if (n) emit([n]); n = 0; }`, 3);
    const run = await runComponents([spout, createTickedScript("script", code), flush, sum]);
    expect([run.ended, run.getState("sum").sum]).toEqual(["complete", 300]);
  });
});

test("a script whose ticks cannot emit is not awaited beyond the short grace period", async () => {
  const code = "let age = 0; function execute(tuple) { if (age < 0) emit([1]); } function tick() { age++; }";
  const run = await runComponents([spout, createTickedScript("script", code)]);
  expect([run.ended, run.getTasks("script")[0].ticks]).toEqual(["complete", 101]);
});

describe("a script that emits on every tick", () => {
  const count = { id: "count", type: "count", tickSecs: 1, config: { onTick: true } };
  const totals = { id: "totals", type: "totals" };

  test("gets two ticks after its input if they do not change its state", async () => {
    const run = await runComponents([
      spout,
      createTickedScript("script", `${COUNT_INPUT} function tick() { emit([n]); }`),
    ]);
    expect([run.ended, run.getTasks("script")[0].ticks]).toEqual(["complete", 2]);
  });

  test.each([
    ["a counter that falls", `${COUNT_INPUT.replace("tuple.n ?? 1", "1")} function tick() { if (n-- > 0) emit([1]); }`],
    [
      "a count with a timestamp",
      `let n = 0, ticks = 0, time = 0; function execute() { n++; }
       function tick() { ticks++; time = Date.now(); emit([n]); n = 0; }`,
    ],
  ])("completes with all of 5,000 inputs released: %s", async (_, code) => {
    const run = await runComponents([{ ...spout, config: { to: 5000 } }, createTickedScript("script", code), sum]);
    expect([run.ended, run.getState("sum").sum]).toEqual(["complete", 5000]);
  });

  test.each([
    ["a list", "const rows = []; function execute() { rows.push(1); }", "rows.length"],
    ["a count", "let n = 0; function execute() { n++; }", "n"],
  ])("is not reported as complete while an index is moving through %s", async (_, code, inputCount) => {
    const tickCode = `let sent = 0; function tick() { if (sent < ${inputCount}) emit([++sent]); }`;
    const run = await runComponents([
      { ...spout, config: { to: 5000 } },
      createTickedScript("script", code + tickCode),
    ]);
    expect(run.ended).toBe("bound");
  });

  test.each([
    ["the same tuple", "function tick() { emit([7]); }", 0],
    ["a new tuple", "let ticks = 0; function tick() { emit([++ticks]); }", 0],
    ["faster than its subscriber executes", "function tick() { emit([7]); }", 2500],
  ])("lets the run complete, with all of its output counted: %s", async (_, code, costMs) => {
    const script = createTickedScript("script", `function execute() {} ${code}`);
    const run = await runComponents([spout, script, { ...count, costMs }, totals]);
    expect([run.ended, run.getState("totals").total]).toEqual(["complete", run.getTasks("script")[0].emitted]);
  });
});
