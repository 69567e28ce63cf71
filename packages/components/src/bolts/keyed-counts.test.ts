import { expect, test } from "vitest";
import { KeyedCounts } from "./keyed-counts";

test("keys with equal labels stay distinct across ranges of the state", () => {
  const keyedCounts = new KeyedCounts([{ name: "word", type: "string" }]);
  for (const key of ["null", "a", null, "null (another type)"]) keyedCounts.getOrInsertSlot([key], [0]);
  expect([0, 1, 2, 3].flatMap((start) => keyedCounts.getStateRange(start, start + 1)[0][0])).toEqual([
    "null",
    "a",
    "null (another type)",
    "null (another type) (another type)",
  ]);
});
