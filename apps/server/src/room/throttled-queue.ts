import { setTimeout as delay } from "node:timers/promises";
import { InputError } from "@tuplescope/core";
import { roomMessages } from "./messages";

/** The delay after a job, as a multiple of the job's duration. */
const DELAY_FACTOR = 3;

/** Runs jobs serially, and waits `DELAY_FACTOR` × the job's duration after each, for a duty cycle of at most 25%. */
export class ThrottledQueue {
  private tail: Promise<unknown> = Promise.resolve();
  private pendingCount = 0;

  constructor(
    private readonly maxPending: number,
    private readonly minDelayMs = 1,
  ) {}

  enqueue<Result>(job: () => Result | Promise<Result>): Promise<Result> {
    if (this.pendingCount >= this.maxPending) throw new InputError(roomMessages.busy());
    this.pendingCount++;
    let startedAt = 0;
    const result = this.tail.then(() => {
      startedAt = performance.now();
      return job();
    });
    const delayNextJob = () => {
      this.pendingCount--;
      return delay(Math.max(this.minDelayMs, DELAY_FACTOR * (performance.now() - startedAt)), null, { ref: false });
    };
    this.tail = result.then(delayNextJob, delayNextJob);
    return result;
  }
}
