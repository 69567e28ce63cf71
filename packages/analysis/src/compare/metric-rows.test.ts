import { expect, test } from "vitest";
import { compareVariants, createSpoutBoltDesign, createWordsSpout } from "../testing";
import { describeAssumptions, describeTrialInput, METRIC_ROWS } from "./metric-rows";

const design = createSpoutBoltDesign(
  createWordsSpout("a a a a a a a b c d", 100),
  { type: "count", executors: 4, costMs: 1 },
  { grouping: "fields" },
);

test("describes each metric of an outcome", () => {
  const [outcome] = compareVariants(design, [{}]).outcomes;
  const texts = METRIC_ROWS.map(({ id, describeValue }) => [id, describeValue(outcome).text.defaultText]);
  // The busiest task executes 700 of 1,000 tuples, in 0.7 s.
  expect(Object.fromEntries(texts)).toEqual({
    skew: "2.80×",
    idleTasks: "0 of 4",
    throughput: "1,429/s",
    keyCopies: "1.00",
    betweenWorkers: "0",
  });
});

test.each([
  [{}, "compare.wholeInput", 1000],
  [{ tuples: 10 }, "compare.truncatedInput", 10],
])("describes the input of a trial with options %j", (options, code, tupleCount) => {
  const { outcomes } = compareVariants(design, [{}], options);
  expect(describeTrialInput(outcomes)).toMatchObject({ code, params: { tupleCount } });
});

test("describes each distinct assumption once", () => {
  expect(describeAssumptions([null, undefined])).toBeUndefined();
  expect(describeAssumptions(["syntheticKeys", null, "customGrouping", "syntheticKeys"]).defaultText).toBe(
    "These figures rest on synthetic keys. These figures rest on a custom grouping. They are an illustration, not a measurement.",
  );
});
