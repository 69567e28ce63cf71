import { expect, test } from "vitest";
import { GROUPINGS } from "../groupings";
import { findSyntaxError, isStateless, readsSource } from ".";

const initialCode = GROUPINGS.script.createInitialCode(["word"]);

test("findSyntaxError gives the line of the first error", () => {
  expect(findSyntaxError(initialCode)).toBeUndefined();
  expect(findSyntaxError("let a;\nlet a;\n)")).toMatchObject({ line: 2 });
});

test.each([
  [initialCode, true],
  ["const N = 4; const f = (t) => { let sum = 0; for (const c of t.word) sum += N; return sum; };", true],
  ["let turn = 0; function f() { return turn++; }", false],
  ["function f() { turn = (typeof turn === 'number' ? turn : 0) + 1; }", false],
  ["function f() { f.turn = 1; }", false],
  ["const seen = []; function f(t) { return seen.push(t); }", false],
  ["const pattern = /a/g; function f(t) { return pattern.test(t.word); }", false],
  ["function f() { return Math.random(); }", false],
  ["function f() { for (last of [1]); }", false],
])("isStateless(%j) is %s", (code, expected) => {
  expect(isStateless(code)).toBe(expected);
});

test.each([
  [initialCode, false],
  ["function f(tuple, tasks, from) { return from.task; }", true],
  ["function f(tuple, tasks, { task }) {}", true],
  ["const f = (...args) => args[2];", true],
])("readsSource(%j) is %s", (code, expected) => {
  expect(readsSource(code)).toBe(expected);
});
