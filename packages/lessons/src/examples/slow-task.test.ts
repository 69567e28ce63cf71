import { sumValues } from "@tuplescope/core";
import { Engine } from "@tuplescope/engine";
import { resolveRunnableTopology } from "@tuplescope/topology";
import { expect, test } from "vitest";
import { getExampleDesign } from "./testing";

const SLOW_TASK_RATE = 1000 / (10 * 5);
const OFFERED_RATE = 200;

/** Returns the tuples a second of each task of `id`, from 100 s to 400 s. */
function measureTaskRates(settings, id) {
  const engine = new Engine(resolveRunnableTopology({ ...getExampleDesign("One slow task"), ...settings }));
  const [initialCounts, finalCounts] = [100e6, 400e6].map((timeUs) => {
    engine.advance(timeUs);
    return engine.components.get(id).tasks.map(({ executed }) => executed);
  });
  return finalCounts.map((count, index) => (count - initialCounts[index]) / 300);
}

test.each([
  ["fields", {}, "by-fields"],
  ["even shuffle", { loadAwareShuffle: false }, "by-shuffle"],
])("under %s, every task runs at the rate of the slow one", (_, settings, id) => {
  for (const rate of measureTaskRates(settings, id)) expect(rate).toBeCloseTo(SLOW_TASK_RATE, 1);
});

test("under load-aware shuffle, the other tasks take what the slow one cannot", () => {
  const rates = measureTaskRates({}, "by-shuffle");
  expect(rates[0]).toBeLessThanOrEqual(SLOW_TASK_RATE);
  expect(sumValues(rates)).toBeGreaterThan(0.9 * OFFERED_RATE);
});

test.each(["by-fields", "by-shuffle"])("without the slowdown, %s keeps up", (id) => {
  expect(sumValues(measureTaskRates({ slowdowns: [] }, id))).toBeCloseTo(OFFERED_RATE, 1);
});
