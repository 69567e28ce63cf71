import type { LatencyMetrics } from "../model/resources";

/** A bucket is the exponent and the first 7 mantissa bits of a 32-bit float, so it is under 1% wide. */
const IGNORED_MANTISSA_BITS = 16;
const floatView = new Float32Array(1);
const bitsView = new Int32Array(floatView.buffer);
/** The bucket of 1 µs. */
const FIRST_BUCKET = 127 << (23 - IGNORED_MANTISSA_BITS);
const BUCKET_GROWTH = 256;

/** Counts latencies in logarithmic buckets. A bucket stands for its mean, which is exact if its latencies are equal. */
export class LatencyHistogram implements LatencyMetrics {
  count = 0;
  /** The count and the sum of each bucket, interleaved. */
  private buckets = new Float64Array(0);

  addLatency(latencyUs: number): void {
    floatView[0] = latencyUs + 1;
    const offset = 2 * ((bitsView[0]! >> IGNORED_MANTISSA_BITS) - FIRST_BUCKET);
    if (offset >= this.buckets.length) {
      const { buckets } = this;
      this.buckets = new Float64Array(offset + BUCKET_GROWTH);
      this.buckets.set(buckets);
    }
    this.buckets[offset]!++;
    this.buckets[offset + 1]! += latencyUs;
    this.count++;
  }

  getPercentileUs(share: number): number {
    const { buckets } = this;
    let remainingCount = Math.max(1, share * this.count);
    for (let offset = 0; offset < buckets.length; offset += 2) {
      remainingCount -= buckets[offset]!;
      if (remainingCount <= 0) return buckets[offset + 1]! / buckets[offset]!;
    }
    return 0;
  }

  clear(): void {
    this.count = 0;
    this.buckets.fill(0);
  }
}
