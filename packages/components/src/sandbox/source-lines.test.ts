import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { findEndlessLoopLine, instrumentScript, RECORD_LINE_NAME } from "./source-lines";

test.each([
  ["a: b: for (let i = 0; i < 3; i++) for (;;) { n++; continue a; }", 3],
  ["if (n) while (false); else do n++; while (n < 2)\nn++", 3],
  ["for (const x of [1, 2]) for (const y of [1, 2]) n += y;for (;n < 7;) n++", 7],
  ["try { for (;;) throw(4) } catch (value) { n = value }", 4],
  ["switch (n) { case 0: for (var i = 0; i < 2; i++); } n = i", 2],
  ['n = "while (true) throw 1".length // for (;;)', 20],
])("instrumenting %j preserves its result and its lines", (source, expected) => {
  const { code } = instrumentScript(source);
  const globals = { n: 0, [RECORD_LINE_NAME]: (_, value) => value };
  runInNewContext(code, globals);
  expect(globals.n).toBe(expected);
  expect(code.split("\n").length).toBe(source.split("\n").length);
});

test.each([
  ["for (const x of xs) {\nwhile (x) {}\n}", [2], 2],
  ["while (true) {\nwhile (i < 3) i++;\n}", [2], 1],
  ["while (true) {\nwhile (i < 3);\nbreak;\n}", [2], 2],
  ["function f() { for (const x of xs); }\nwhile (n) {\nf();\n}", [1, 3], 2],
  ["for (;;);\nf();", [2], undefined],
])("in %j at lines %j, the endless loop is at line %s", (source, stackLines, expected) => {
  expect(findEndlessLoopLine(instrumentScript(source).loops, stackLines)).toBe(expected);
});
