import { SCRIPT_LIMITS } from "../scripts/limits";

/**
 * Observes one script's calls, so that the host can identify a call that the deadline cannot interrupt. A slow
 * built-in function can delay QuickJS's interrupt check for minutes. `beginCall` and `endCall` run for every tuple.
 */
export interface CallMonitor {
  beginCall(): void;
  endCall(): void;
  /** Called at each interrupt check during a call. */
  reportProgress?(): void;
}

/** A longer interval between two readings of the wall clock is taken to be a suspension of the thread. */
const MAX_READING_INTERVAL_MS = 500;

/** Returns an estimate of CPU time for hosts that cannot measure it: the wall clock, less any suspensions. */
function createCpuTimeEstimator(): () => number {
  let [previousMs, totalMs] = [0, 0];
  return () => {
    const nowMs = performance.now();
    totalMs += Math.min(nowMs - previousMs, MAX_READING_INTERVAL_MS);
    previousMs = nowMs;
    return totalMs;
  };
}

/** Limits the CPU time of each script call. Calls that end before the first interrupt check never read the clock. */
export class Deadline {
  isExpired = false;
  private isTimerStarted = false;
  private startTimeMs = 0;
  private monitor: CallMonitor | undefined;

  constructor(private readonly getCpuTimeMs = createCpuTimeEstimator()) {}

  beginCall(monitor: CallMonitor | undefined): void {
    this.isExpired = false;
    this.isTimerStarted = false;
    this.monitor = monitor;
    monitor?.beginCall();
  }

  endCall(): void {
    this.monitor?.endCall();
  }

  /** QuickJS calls this handler every few thousand operations. */
  readonly shouldInterrupt = (): boolean => {
    const nowMs = this.getCpuTimeMs();
    if (!this.isTimerStarted) this.startTimeMs = nowMs;
    this.isTimerStarted = true;
    this.monitor?.reportProgress?.();
    this.isExpired = nowMs - this.startTimeMs > 1000 * SCRIPT_LIMITS.secondsPerCall;
    return this.isExpired;
  };
}
