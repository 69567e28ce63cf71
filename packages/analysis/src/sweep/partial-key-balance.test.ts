import { expect, test } from "vitest";
import { createSpoutBoltDesign, createZipfSpout, runSweep } from "../testing";

// The abstract of Nasir et al., "The Power of Both Choices" (arXiv 1504.00788), reports imbalance reduced by up to
// several orders of magnitude. The 2/n threshold is derived here: it is the share of two of n evenly loaded tasks.
const KEY_COUNT = 10_000;
const TUPLE_COUNT = 200_000;

const sweepZipf = (skew) =>
  runSweep(createSpoutBoltDesign(createZipfSpout(KEY_COUNT, skew, TUPLE_COUNT, { executors: 5 }), { type: "collect" }));
const computeHottestKeyShare = (skew) =>
  1 / Array.from({ length: KEY_COUNT }, (_, index) => (index + 1) ** -skew).reduce((a, b) => a + b);

test("for a key share below 1/n, partial key reduces the median imbalance more than 100-fold", async () => {
  const keyShare = computeHottestKeyShare(0.9);
  const { points } = await sweepZipf(0.9);
  const gains = points
    .filter(({ taskCount }) => taskCount > 1 && keyShare < 1 / taskCount)
    .map(({ fields, partialKey }) => fields.excessLoad / Math.max(1, partialKey.excessLoad))
    .sort((a, b) => a - b);
  expect(gains.length).toBeGreaterThan(10);
  expect(gains[gains.length >> 1]).toBeGreaterThan(100);
  expect(gains[0]).toBeGreaterThan(1);
});

test("the gain is small at task counts where hot keys share candidate tasks, even below 2/n", async () => {
  const keyShare = computeHottestKeyShare(1.3);
  const { points } = await sweepZipf(1.3);
  const pointsBelowThreshold = points.filter(({ taskCount }) => taskCount > 1 && keyShare < (0.7 * 2) / taskCount);
  const gains = pointsBelowThreshold.map(
    ({ fields, partialKey }) => fields.excessLoad / Math.max(1, partialKey.excessLoad),
  );
  expect(Math.max(...gains)).toBeGreaterThan(100);
  expect(Math.min(...gains)).toBeLessThan(100);
});

test("for a key share above 2/n, partial key cannot balance the load", async () => {
  const keyShare = computeHottestKeyShare(1.5);
  const { points } = await sweepZipf(1.5);
  for (const { taskCount, partialKey } of points.filter(({ taskCount }) => keyShare > 2.2 / taskCount)) {
    // Two tasks share the hottest key, so one receives at least half. The factor 0.99 allows for sampling error.
    expect(partialKey.excessLoad).toBeGreaterThan(TUPLE_COUNT * ((0.99 * keyShare) / 2 - 1 / taskCount));
    expect(partialKey.skew).toBeGreaterThan(1.08);
  }
});
