import { floorMod, hashString } from "@tuplescope/core";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { getKeyColor } from "./key-color";

const getFieldsTarget = (hashCode, taskCount) => floorMod(31 + hashCode, taskCount);

test("keys that a fields grouping sends to different tasks have different colors, if the task count divides 24", async () => {
  const key = fc.oneof(
    fc.stringMatching(/^[a-m]{1,8}$/).map((word) => ({ text: word, hashCode: hashString(word) })),
    fc.nat().map((number) => ({ text: String(number), hashCode: number })),
  );
  await fc.assert(
    fc.property(key, key, fc.constantFrom(2, 3, 4, 6, 8, 12, 24), (a, b, taskCount) => {
      fc.pre(getFieldsTarget(a.hashCode, taskCount) !== getFieldsTarget(b.hashCode, taskCount));
      expect(getKeyColor([a.text])).not.toBe(getKeyColor([b.text]));
    }),
  );
});

test("24 consecutive numbers have 24 colors", () => {
  expect(new Set(Array.from({ length: 24 }, (_, index) => getKeyColor([String(index)]))).size).toBe(24);
});
