import { createReport } from "@tuplescope/metrics";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { runToCompletion } from "./index";

/** Runs `rows` of (key, value) into `bolt`, and returns the bolt's state and the run's report. */
function runBolt(bolt, valueType, rows, spoutOverrides = {}) {
  const columns = [
    { name: "key", type: "string" },
    { name: "value", type: valueType },
  ];
  const components = [
    { id: "rows", type: "table", config: { columns, rows }, ...spoutOverrides },
    { id: "bolt", ...bolt },
    { id: "sink", type: "collect" },
  ];
  const edges = [
    { from: "rows", to: "bolt" },
    { from: "bolt", to: "sink" },
  ];
  const report = createReport(runToCompletion({ components, edges }));
  const getState = (id) => report.tasks.find(({ component }) => component === id).state;
  return { report, state: getState("bolt"), emitted: getState("sink").tuples };
}

const createRows = (values) => values.map((value) => ["a", value]);

test("merge and totals keep the latest double, whatever it replaces", () => {
  const replacedValues = fc.array(fc.double().map(String), { maxLength: 5 });
  return fc.assert(
    fc.property(replacedValues, (values) => {
      const rows = [["b", 2], ...createRows([...values, 0.25])];
      expect(runBolt({ type: "merge" }, "double", rows).state).toEqual({ a: 0.25, b: 2 });
      expect(runBolt({ type: "totals" }, "double", rows).state).toEqual({ total: 2.25, distinct: 2 });
    }),
  );
});

test("totals recovers from an overflow of doubles", () => {
  const rows = [
    ["a", 1e308],
    ["b", 1e308],
    ["a", 1],
    ["b", 2],
  ];
  const totals = runBolt({ type: "totals" }, "double", rows).emitted.map(([total]) => total);
  expect(totals).toEqual([1e308, "Infinity", 1e308, 3]);
});

test("merge, totals and sum are exact for longs, and wrap at 64 bits", () =>
  fc.assert(
    fc.property(fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n), fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n), (first, second) => {
      const expected = BigInt.asIntN(64, first + second);
      const rows = createRows([`${first}`, `${second}`]);
      const distinctRows = [["a", 7], rows[0], ["b", `${second}`]];
      expect(BigInt(runBolt({ type: "merge" }, "long", rows, { tasks: 2 }).state.a)).toBe(expected);
      expect(BigInt(runBolt({ type: "totals" }, "long", distinctRows).state.total)).toBe(expected);
      expect(BigInt(runBolt({ type: "sum" }, "long", rows).state.sum)).toBe(expected);
    }),
  ));

test("text that spells a number sums as one, and other text fails the run", () => {
  const rows = createRows(["10.50", " 100.00 ", "2,25", "", null, "007"]);
  expect(runBolt({ type: "sum" }, "string", rows).state).toEqual({ sum: 119.75 });
  for (const type of ["sum", "merge", "totals"]) {
    expect(runBolt({ type }, "string", createRows(["1,200"])).report).toMatchObject({
      ended: "failed",
      message: { code: "components.valueNotNumeric", params: { field: "value", value: "1,200" } },
    });
  }
});

test.each([
  ["string", "is above", "9", ["10.50", "100.00", "9.50", "9.00", "8.99", "n/a", null], ["10.50", "100.00", "9.50"]],
  ["string", "is below", "10", ["9.0", "10.0", "100.0", "-5", ""], ["9.0", "-5"]],
  ["string", "is", "10.5", ["10.50", "10.5", "105"], ["10.50", "10.5"]],
  ["string", "is not", "7", ["7.0", "007", "x"], ["007", "x"]],
  ["string", "is", "12345678901234567890123", ["12345678901234567890124"], []],
  ["string", "is above", "m", ["a", "z"], ["z"]],
  ["string", "is above", "2024", ["2023-12-31", "2024-01-05"], ["2024-01-05"]],
  ["int", "is above", "9.5", [9, 10], [10]],
  ["long", "is above", "9007199254740992", ["9007199254740992", "9007199254740993"], ["9007199254740993"]],
])("filter: a %s that %s %s", (type, filterTest, value, values, expected) => {
  const bolt = { type: "filter", config: { field: "value", test: filterTest, value } };
  expect(runBolt(bolt, type, createRows(values)).emitted).toEqual(createRows(expected));
});
