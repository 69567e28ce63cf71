import { expect, test } from "vitest";
import { findKeyHint } from "./similar-keys";

const KEYS = [["storm"], ["storm"], ["Kafka"], [" padded"], ["ann", "kettle"], ["ann", "tent"], ["bob", null]];

test.each([
  ["storm ", "whitespace", [["storm"]]],
  ["padded", "whitespace", [[" padded"]]],
  ["Storm", "letterCase", [["storm"]]],
  ["kafka", "letterCase", [["Kafka"]]],
  ["ann", "compound", KEYS.slice(4, 6)],
  ["Tent", "compound", [["ann", "tent"]]],
  ["(ann,kettle)", "compound", [["ann", "kettle"]]],
  ["rare ", "whitespace", [["rare"]]],
  ["Rare", "letterCase", []],
])("the hint for %j is %s", (text, cause, suggestions) => {
  expect(findKeyHint([text], KEYS)).toEqual({ cause, suggestions });
});

test("a key that may still arrive gets no hint, unless every key is compound", () => {
  expect(findKeyHint(["rare"], KEYS)).toBeUndefined();
  expect(findKeyHint(["rare"], KEYS.slice(4))).toEqual({ cause: "compound", suggestions: [] });
});
