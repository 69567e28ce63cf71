import { expect, test } from "vitest";
import { getMaxSpoutPending, getSettings } from "./defaults";

const emptyDesign = { components: [], edges: [] };

test.each([
  [undefined, 32_768],
  [2, 2],
  [3, 4],
  [256, 256],
  [257, 512],
  [1000, 1024],
  [1_048_576, 1_048_576],
])("a queueSize of %s holds %s tuples", (queueSize, capacity) => {
  expect(getSettings({ ...emptyDesign, queueSize }).queueSize).toBe(capacity);
});

test("a spout's maxSpoutPending overrides the design's, even if it is higher", () => {
  const spout = { id: "s", type: "numbers" };
  const limitedDesign = { ...emptyDesign, maxSpoutPending: 5 };
  expect(getMaxSpoutPending(emptyDesign, spout)).toBeUndefined();
  expect(getMaxSpoutPending(limitedDesign, spout)).toBe(5);
  expect(getMaxSpoutPending(limitedDesign, { ...spout, maxSpoutPending: 9 })).toBe(9);
});
