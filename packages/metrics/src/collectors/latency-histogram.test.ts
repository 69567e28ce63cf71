import * as fc from "fast-check";
import { expect, test } from "vitest";
import { LatencyHistogram } from "./latency-histogram";

test("a percentile is within 1% of the exact one", async () => {
  const latencyArbitrary = fc.oneof(fc.nat(300), fc.nat(1e6), fc.integer({ min: 0, max: 1e14 }));
  await fc.assert(
    fc.property(
      fc.array(latencyArbitrary, { minLength: 1, size: "medium" }),
      fc.constantFrom(0, 0.5, 0.99, 1),
      (latencies, share) => {
        const histogram = new LatencyHistogram();
        for (const latency of latencies) histogram.addLatency(latency);
        const expected = latencies.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * latencies.length) - 1)];
        expect(Math.abs(histogram.getPercentileUs(share) - expected)).toBeLessThanOrEqual(expected / 100);
      },
    ),
  );
});
