import { createReport } from "@tuplescope/metrics";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { runToCompletion } from "../run-to-completion";

const columns = [{ name: "key" }, { name: "count", type: "long" }];

function countKeys(spout, rows, maxTuples?) {
  const config = { columns, rows, weight: "count" };
  const components = [
    { id: "rows", ...spout, config },
    { id: "count", type: "count" },
  ];
  const options = maxTuples ? { tupleLimit: { maxTuples, unboundedOnly: false } } : {};
  const report = createReport(runToCompletion({ components, edges: [{ from: "rows", to: "count" }] }, options));
  return { ...report, state: report.tasks.find(({ component }) => component === "count").state };
}

test.each(["table", "standInSpout"])("a %s emits each row as often as its weight, on any tasks", async (type) => {
  const weightsArbitrary = fc.array(fc.integer({ min: 0, max: 40 }), { minLength: 1, maxLength: 8 });
  await fc.assert(
    fc.property(weightsArbitrary, fc.integer({ min: 1, max: 7 }), (weights, executors) => {
      const rows = weights.map((weight, index) => [`k${index}`, weight]);
      expect(countKeys({ type, executors }, rows).state).toEqual(Object.fromEntries(rows.filter(([, n]) => n > 0)));
    }),
    { numRuns: 40 },
  );
});

test("the first tuples of a huge histogram have its proportions", () => {
  const rows = [
    ["a", 6e9],
    ["b", 3e9],
    ["c", 1e9],
  ];
  const { state } = countKeys({ type: "table" }, rows, 1000);
  for (const [key, weight] of rows) expect(Math.abs(state[key] - weight / 1e7)).toBeLessThanOrEqual(3);
});

test.each([-1, null])("a weight of %j ends the run with its row", (weight) => {
  const rows = [
    ["a", 1],
    ["b", weight],
  ];
  const design = { components: [{ id: "rows", type: "table", config: { columns, rows, weight: "count" } }], edges: [] };
  expect(runToCompletion(design).termination).toMatchObject({
    reason: "failed",
    message: { code: "components.invalidWeight", params: { row: 2 } },
  });
});
