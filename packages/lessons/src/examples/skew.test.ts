import { runToCompletion } from "@tuplescope/engine";
import { getRunCounts } from "@tuplescope/metrics";
import { expect, test } from "vitest";
import { SKEW_EXAMPLES } from "./skew";

const getExampleLoads = (title) => {
  const { components } = getRunCounts(runToCompletion(SKEW_EXAMPLES.find((example) => example.title === title).design));
  return components.slice(1).map(({ executed }) => executed);
};

// Both examples send 100,000 tuples to ten tasks, so the mean load is 10,000.
const computeExcessLoad = (loads) => Math.max(...loads) - 10_000;

test("for a key share below 2/n, partial key reduces the excess load from over 2,000 tuples to under 10", () => {
  const [fields, partialKey] = getExampleLoads("The power of both choices").map(computeExcessLoad);
  expect(fields).toBeGreaterThan(2000);
  expect(partialKey).toBeLessThan(10);
});

test("for a key share of 39%, above 2/n, partial key only halves the key's load", () => {
  const [fields, partialKey] = getExampleLoads("Too hot for two tasks").map(computeExcessLoad);
  expect(fields).toBeGreaterThan(38_000 - 10_000);
  expect(partialKey).toBeGreaterThan(38_000 / 2 - 10_000);
  expect(partialKey).toBeLessThan(40_000 / 2 - 10_000);
});

test("keys that end in a decimal digit reach only 10 of 31 tasks", () => {
  expect(getExampleLoads("Unlucky 31")[0].filter((load) => load > 0)).toHaveLength(10);
});
