import { ALL_TASKS } from "@tuplescope/components";
import { expect, test } from "vitest";
import { countWord, createTopology } from "../test-helpers";
import { KeyCounts } from "./key-counts";

const createKeyCounts = (grouping, options = {}) =>
  new KeyCounts(createTopology(grouping).edges[0], { taskCount: 3, budget: 64, ...options });

// Java's List.of("a").hashCode() is 31 + 97 = 128, and 128 mod 3 is 2.
test.each([
  ["fields", 2, [0, 0, 5], 1],
  ["global", 0, [5, 0, 0], 1],
  ["all", ALL_TASKS, [5, 5, 5], 3],
  ["shuffle", 1, [0, 5, 0], 1],
])("attributes a key to its target tasks with %s grouping", (grouping, targetIndex, counts, pairCount) => {
  const keyCounts = createKeyCounts(grouping);
  countWord(keyCounts, "a", targetIndex, 5);
  expect(keyCounts.getTopKeys(10)).toEqual([{ key: ["a"], hash: 128, counts, maxError: 0 }]);
  expect(keyCounts.getTopKeysByTask(10)).toEqual(counts.map((count) => (count > 0 ? [[["a"], count]] : [])));
  expect(keyCounts.keyTaskPairCount).toBe(pairCount);
});

test("recordsTargets reports the observed targets, even where they contradict the grouping", () => {
  const keyCounts = createKeyCounts("fields", { recordsTargets: true });
  countWord(keyCounts, "a", 0, 2);
  countWord(keyCounts, "a", 1, 3);
  expect([keyCounts.getTopKeys(1)[0].counts, keyCounts.keyTaskPairCount]).toEqual([[2, 3, 0], 2]);
});

test("a row has the recorded hash of the whole key, even if its text is truncated", () => {
  const keyCounts = createKeyCounts("shuffle");
  keyCounts.countTuple(12_345, ["x".repeat(2000)], 0);
  expect(keyCounts.getTopKeys(1)).toMatchObject([{ key: [`${"x".repeat(1000)}…`], hash: 12_345 }]);
});

test("followKey returns false only if earlier tuples with the key may have been evicted", () => {
  const keyCounts = createKeyCounts("shuffle");
  countWord(keyCounts, "frequent", 1, 10);
  for (let index = 0; index < 100; index++) countWord(keyCounts, `rare${index}`, 0);
  expect([keyCounts.followKey(["rare0"]), keyCounts.followKey(["frequent"])]).toEqual([false, true]);
  countWord(keyCounts, "frequent", 2);
  expect(keyCounts.followedCounts).toEqual([0, 10, 1]);
  keyCounts.followKey(undefined);
  expect(keyCounts.followedCounts).toBeUndefined();
});

test("an edge to many tasks counts each key's targets, also after an eviction", () => {
  const edge = { keyColumns: [0], key: [{ type: "int" }], groupingDefinition: {} };
  const keyCounts = new KeyCounts(edge, { taskCount: 1000, budget: 64 });
  for (let key = 1; key <= 200; key++) {
    keyCounts.countTuple(key, [key], 5);
    keyCounts.countTuple(0, [0], key % 2 === 0 ? 7 : 999);
  }
  const [{ key, counts }] = keyCounts.getTopKeys(1);
  expect([key, counts[5], counts[7], counts[999], keyCounts.evictionThreshold > 0]).toEqual([["0"], 0, 100, 100, true]);
  expect(keyCounts.getTopKeysByTask(1).slice(998)).toEqual([[], [[["0"], 100]]]);
});
