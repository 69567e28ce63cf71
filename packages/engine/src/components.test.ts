import { createReport } from "@tuplescope/metrics";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { runToCompletion } from "./index";

const createTableSpout = (columnTypes, rows) => ({
  type: "table",
  config: { columns: Object.entries(columnTypes).map(([name, type]) => ({ name, type })), rows },
});

/** Runs `componentSpecs` as a linear topology and returns the task states of the last component. */
function runAndGetStates(componentSpecs, ...groupings) {
  const components = componentSpecs.map((componentSpec, index) => ({ id: `c${index}`, ...componentSpec }));
  const edges = componentSpecs
    .slice(1)
    .map((_, index) => ({ from: `c${index}`, to: `c${index + 1}`, ...groupings[index] }));
  const { tasks } = createReport(runToCompletion({ components, edges }));
  return tasks.filter(({ component }) => component === components.at(-1).id).map(({ state }) => state);
}

const runAndCollectTuples = (...componentSpecs) => runAndGetStates([...componentSpecs, { type: "collect" }])[0].tuples;

test("lines skips blank lines for every line terminator", () => {
  expect(runAndCollectTuples({ type: "lines", config: { text: "a\r\n\r\n b\rc\n" } })).toEqual([["a"], [" b"], ["c"]]);
});

test("lines task i of n emits lines i, i + n, …", () => {
  const design = { components: [{ id: "a", type: "lines", tasks: 3, config: { text: "1\n2\n3\n4" } }], edges: [] };
  expect(createReport(runToCompletion(design)).tasks.map(({ emitted }) => emitted)).toEqual([2, 1, 1]);
});

test("split tokenizes on any whitespace and converts to lowercase unless lowercase is false", () => {
  const spout = { type: "lines", config: { text: "  Ärger\tIM\u3000Wald\u00a0! " } };
  expect(runAndCollectTuples(spout, { type: "split" }).flat()).toEqual(["ärger", "im", "wald", "!"]);
  expect(runAndCollectTuples(spout, { type: "split", config: { lowercase: false } }).flat()).toEqual([
    "Ärger",
    "IM",
    "Wald",
    "!",
  ]);
});

test.each([
  ["我们喜欢Storm，2024！", { cutAt: "words" }, ["我们", "喜欢", "storm", "2024"]],
  ["Don't stop.", { cutAt: "words", lowercase: false }, ["Don't", "stop"]],
  ["New York, ,Oslo,", { cutAt: "separator" }, ["new york", "oslo"]],
  ["学而时习之，不亦说乎？", { cutAt: "separator", separator: "，" }, ["学而时习之", "不亦说乎？"]],
  ["a.*bANDc", { cutAt: "separator", separator: "AND" }, ["a.*b", "c"]],
])("split cuts %j with %j", (text, config, expectedWords) => {
  expect(runAndCollectTuples({ type: "lines", config: { text } }, { type: "split", config }).flat()).toEqual(
    expectedWords,
  );
});

test("split emits the tokens of the lowercased line for any position of the first uppercase letter", async () => {
  const lineArbitrary = fc.string({ unit: fc.constantFrom(..."az@AZ[~ \t\u00a0\ufeffİΣ風😀"), maxLength: 12 });
  await fc.assert(
    fc.property(lineArbitrary, (line) => {
      const expectedWords = line.toLowerCase().split(/\s+/).filter(Boolean);
      expect(runAndCollectTuples(createTableSpout({ line: "string" }, [[line]]), { type: "split" }).flat()).toEqual(
        expectedWords,
      );
    }),
  );
});

test("count distinguishes keys whose string forms collide", () => {
  const pairSpout = createTableSpout({ a: "string", b: "string" }, [
    ["x,y", "z"],
    ["x", "y,z"],
    ["x", "y,z"],
  ]);
  expect(runAndGetStates([pairSpout, { type: "count", config: { field: ["a", "b"] } }])).toEqual([
    { '["x,y","z"]': 1, '["x","y,z"]': 2 },
  ]);
  const nullSpout = createTableSpout({ a: "string" }, [[null], ["null"], ["null"]]);
  expect(Object.values(runAndGetStates([nullSpout, { type: "count" }])[0])).toEqual([1, 2]);
});

test("merge aggregates partial counts into totals", () => {
  const spout = { type: "lines", config: { text: `${"a\n".repeat(9)}b` } };
  const partialKeyEdge = { grouping: "partialKey", fields: ["line"] };
  expect(runAndGetStates([spout, { type: "count", executors: 4 }, { type: "merge" }], partialKeyEdge)).toEqual([
    { a: 9, b: 1 },
  ]);
});

test("sum is exact above 2^53, overflows like a Java long and ignores null", () => {
  const runSum = (rows) => runAndGetStates([createTableSpout({ n: "long" }, rows), { type: "sum" }])[0].sum;
  expect(runSum([[2 ** 53 - 1], [null], [2]])).toBe("9007199254740993");
  expect(runSum([["9223372036854775807"], [1]])).toBe("-9223372036854775808");
});

test.each([
  ["is", "10", [10]],
  ["is not", "10", [9, 100, null]],
  ["is above", "9", [10, 100]],
  ["is below", "10", [9]],
  ["contains", "10", [10, 100]],
])("filter: n %s %s", (operator, value, expectedValues) => {
  const spout = createTableSpout({ n: "int" }, [[9], [10], [100], [null]]);
  expect(runAndCollectTuples(spout, { type: "filter", config: { test: operator, value } }).flat()).toEqual(
    expectedValues,
  );
});

test("lookup emits null for an unknown key when dropUnknown is false", () => {
  const lookup = { type: "lookup", config: { entries: [{ key: "1", value: "one" }], dropUnknown: false } };
  expect(runAndCollectTuples(createTableSpout({ n: "int" }, [[1], [2]]), lookup)).toEqual([
    [1, "one"],
    [2, null],
  ]);
});

test("route selects the target task by alphabetical range on a direct edge", () => {
  const spout = { type: "lines", config: { text: "ant\nMoth\nnewt\nzebra" } };
  const taskStates = runAndGetStates(
    [spout, { type: "route" }, { type: "count", executors: 2 }],
    {},
    { grouping: "direct" },
  );
  expect(taskStates).toEqual([
    { ant: 1, Moth: 1 },
    { newt: 1, zebra: 1 },
  ]);
});
