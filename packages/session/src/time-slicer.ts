/** Maximum time for which a run executes before it yields to the event loop to receive commands. */
const SLICE_MS = 20;

/** Splits work into time slices. The batch size adapts, because a step takes nanoseconds, or far longer in a script. */
export class TimeSlicer {
  private batchSize = 16;

  /** Calls `runBatch` with a step count until it returns true or `SLICE_MS` has elapsed. Returns its last result. */
  runSlice(runBatch: (steps: number) => boolean): boolean {
    const sliceStartMs = performance.now();
    for (let batchStartMs = sliceStartMs; batchStartMs - sliceStartMs < SLICE_MS;) {
      if (runBatch(this.batchSize)) return true;
      const batchEndMs = performance.now();
      if (batchEndMs - batchStartMs < 1) this.batchSize = Math.min(16_384, this.batchSize * 2);
      else if (batchEndMs - batchStartMs > 4) this.batchSize = Math.ceil(this.batchSize / 4);
      batchStartMs = batchEndMs;
    }
    return false;
  }
}
