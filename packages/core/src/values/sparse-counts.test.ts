import * as fc from "fast-check";
import { expect, test } from "vitest";
import { SparseCounts } from "./sparse-counts";

test("SparseCounts equals an array of counts, before and after it becomes dense", async () => {
  await fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 300 }),
      fc.array(fc.nat(), { maxLength: 80, size: "max" }),
      (length, indexes) => {
        const counts = new SparseCounts(length);
        const expected = Array(length).fill(0);
        for (const index of indexes) {
          counts.addCount(index % length, 2);
          expected[index % length] += 2;
        }
        expect(expected.map((_, index) => counts.getCount(index))).toEqual(expected);
        expect(new Map(counts.entries())).toEqual(new Map([...expected.entries()].filter(([, count]) => count > 0)));
      },
    ),
  );
});
