/** The time since the executor started or the last rebalance, whichever is later. */
export interface CapacityWindow {
  /** Includes the elapsed part of the tuple in progress. */
  readonly busyUs: number;
  readonly elapsedUs: number;
}

export interface WorkerMetrics {
  /** Since the last rebalance. `busyUs` is summed over the cores, so `busyUs / elapsedUs` is the mean number of cores in use. */
  readonly capacityWindow: CapacityWindow;
}

export interface AckerMetrics {
  readonly worker: number;
  /** Number of messages: new trees, acks and fails. */
  readonly executed: number;
  readonly queueLength: number;
  readonly capacityWindow: CapacityWindow;
}

export interface LatencyMetrics {
  readonly count: number;
  /** Returns the latency that `share` (0 to 1) of the latencies do not exceed, to within 1%. */
  getPercentileUs(share: number): number;
}
