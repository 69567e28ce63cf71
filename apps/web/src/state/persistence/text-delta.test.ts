import * as fc from "fast-check";
import { expect, test } from "vitest";
import { decodeDelta, encodeDelta } from "./text-delta";

const baseText = JSON.stringify(Array.from({ length: 50_000 }, (_, index) => [`user-${index}`, index % 97]));

test("a delta reproduces an edited text, and is under a fifth of its size", async () => {
  const editArbitrary = fc.tuple(fc.nat(baseText.length), fc.nat(50), fc.string({ unit: "binary" }));
  await fc.assert(
    fc.asyncProperty(fc.array(editArbitrary, { maxLength: 3 }), async (edits) => {
      const text = edits.reduce(
        (text, [index, deleteCount, insertion]) => text.slice(0, index) + insertion + text.slice(index + deleteCount),
        baseText,
      );
      const serializedDelta = JSON.stringify(encodeDelta(text, baseText));
      expect(serializedDelta.length).toBeLessThan(text.length / 5);
      expect(decodeDelta(JSON.parse(serializedDelta), baseText) === text).toBe(true);
    }),
    { numRuns: 10 },
  );
});

test("a delta does not decode against an unrelated text", () => {
  expect(decodeDelta(encodeDelta(baseText, baseText), "[]")).toBeUndefined();
});
