import { findSyntaxError } from "@tuplescope/components/script-analysis";
import { formatMessage } from "@tuplescope/core";
import { expect, test } from "vitest";
import { listScriptIds } from "../design/defaults";
import { setGrouping, setSubstituteGrouping } from "../edits/graph";
import { resolveTopology } from "../resolution/resolve";
import { findAssumptions } from "../stand-ins/assumptions";
import { findProblems } from "./problems";

const createDesign = (edge) => ({
  components: [
    { id: "in", type: "keys" },
    { id: "count", type: "count", executors: 4 },
  ],
  edges: [{ from: "in", to: "count", ...edge }],
});

const listProblems = (design) =>
  findProblems(resolveTopology(design), findSyntaxError).map(({ severity, edge, message }) => [
    severity,
    edge,
    formatMessage(message),
  ]);

test.each([
  [undefined, "error", "does not define chooseTasks"],
  ["// chooseTasks\nfunction chooseTask() {}", "error", "does not define chooseTasks"],
  ["function chooseTasks() {\n  return [;\n}", "error", "Line 2 of the grouping has a syntax error: Unexpected token."],
  ["function chooseTasks(t) {\n  return [t.word];\n}", "warning", 'Line 2 of the grouping reads the field "word"'],
])("the code %j is reported", (code, severity, expectedText) => {
  expect(listProblems(createDesign({ grouping: "script", code }))).toEqual([
    [severity, 0, expect.stringContaining(expectedText)],
  ]);
});

test("choosing the script grouping gives valid code, which another grouping retains and does not run", () => {
  const scriptedDesign = setGrouping(createDesign({}), 0, "script");
  expect(scriptedDesign.edges[0].code).toContain('hashFields(tuple, "key")');
  expect([listProblems(scriptedDesign), listScriptIds(scriptedDesign)]).toEqual([[], ["in → count"]]);

  const keyedDesign = setGrouping(createDesign({ grouping: "script", code: "(" }), 0, "fields");
  expect([listProblems(keyedDesign), listScriptIds(keyedDesign)]).toEqual([[], []]);
  expect(setGrouping(keyedDesign, 0, "script").edges[0].code).toBe("(");
});

test("a custom grouping that is given a script retains its class, and its routes are no longer assumed", () => {
  const imported = { className: "shop.ByRegion" };
  const design = setSubstituteGrouping(createDesign({ grouping: "custom", imported }), 0, "script");
  expect(design.edges[0]).toMatchObject({ grouping: "custom", routeAs: "script", imported });
  expect([listScriptIds(design), findAssumptions(resolveTopology(design)).edges.size]).toEqual([["in → count"], 0]);
});
