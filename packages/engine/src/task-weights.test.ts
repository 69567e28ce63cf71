import { createReport } from "@tuplescope/metrics";
import { expect, test } from "vitest";
import { createTupleLimit, runToCompletion } from "./index";

function getHundredsEmitted(overrides) {
  const spout = { id: "source", type: "standInSpout", tasks: 4, rate: 1000, taskWeights: [6, 0, 3, 1], ...overrides };
  const engine = runToCompletion({ components: [spout], edges: [] }, { tupleLimit: createTupleLimit(10_000) });
  return createReport(engine).tasks.map(({ emitted }) => Math.round(emitted / 100));
}

test.each([1, 2, 4])("task weights divide a spout's rate among the tasks of %i executors", (executors) => {
  expect(getHundredsEmitted({ executors })).toEqual([60, 0, 30, 10]);
});

test("task weights are ignored at another task count", () => {
  expect(getHundredsEmitted({ tasks: 2 })).toEqual([50, 50]);
});
