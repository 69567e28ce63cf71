import { openSandbox } from "@tuplescope/components/sandbox";
import { sumValues } from "@tuplescope/core";
import { runToCompletion } from "@tuplescope/engine";
import { computeSkew, createReport } from "@tuplescope/metrics";
import { expect, test } from "vitest";
import { getExampleDesign } from "./testing";

async function runExample(design) {
  const { tasks } = createReport(runToCompletion(design, { host: { sandbox: await openSandbox() } }));
  return (id, metricName) => tasks.filter(({ component }) => component === id).map((task) => task[metricName]);
}

test("from 4 tasks to 5, fields moves four fifths of the keys, and the ring only those of the new task", async () => {
  const getValues = await runExample(getExampleDesign("Consistent hashing"));
  // h mod 4 equals h mod 5 for 4 of every 20 consecutive hashes.
  expect(getValues("fields-moves", "state")).toEqual([{ moved: 800, stayed: 200 }]);
  const newTaskLoad = getValues("ring-5", "executed")[4];
  expect(getValues("ring-moves", "state")).toEqual([{ moved: newTaskLoad, stayed: 1000 - newTaskLoad }]);
  // With 200 points and 1,000 keys, the new task's share of 200 has a standard deviation of 18.
  expect(Math.abs(newTaskLoad - 200)).toBeLessThan(2 * 18);
});

test("at Zipf 1.5 on 10 tasks, the script's skew is under 1.05, and the merged counts are those of fields", async () => {
  const getValues = await runExample(getExampleDesign("Hot keys over all tasks"));
  // The hottest of 10,000 keys has 1 / 2.592 of the tuples, and partial key halves it.
  expect(computeSkew(getValues("fields", "executed"))).toBeGreaterThan(3.8);
  expect(computeSkew(getValues("partial-key", "executed"))).toBeCloseTo(1.96, 1);
  expect(computeSkew(getValues("hot-keys", "executed"))).toBeLessThan(1.05);
  const [mergedCounts] = getValues("merge", "state");
  expect(mergedCounts).toEqual(Object.assign({}, ...getValues("fields", "state")));
  expect(sumValues(Object.values(mergedCounts))).toBe(100_000);

  const countHolders = (key) => getValues("hot-keys", "state").filter((state) => key in state).length;
  expect([countHolders("k1"), countHolders("k100")]).toEqual([10, 1]);
});

test("the ints 0 to 7 fall in Flink's key groups, which leave four of 8 tasks idle", async () => {
  const design = getExampleDesign("Flink’s key groups");
  const getValues = await runExample(design);
  expect(getValues("key-groups", "executed")).toEqual([100, 100, 0, 0, 0, 200, 0, 400]);
  expect(getValues("fields", "executed")).toEqual(Array(8).fill(100));

  // On 128 tasks, a key's task index is its key group.
  const components = design.components.map((component) =>
    component.id === "key-groups" ? { ...component, tasks: 128 } : component,
  );
  const states = (await runExample({ ...design, components }))("key-groups", "state");
  const keyGroups = [0, 1, 2, 3, 4, 5, 6, 7].map((key) => states.findIndex((state) => key in state));
  expect(keyGroups).toEqual([94, 86, 127, 113, 7, 126, 18, 113]);
});
