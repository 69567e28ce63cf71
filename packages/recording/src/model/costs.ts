import type { Message } from "@tuplescope/core";
import { US_PER_MS } from "@tuplescope/metrics";
import { LIMITS } from "@tuplescope/topology";
import { modelMessages } from "./messages";
import { roundMeasurement } from "./round";
import { sumSteady, sumTotals, type TaskActivity } from "./task-activity";

/** The probe counts no more threads than this, which a bolt reaches if it starts one for each tuple. */
const MAX_RECORDED_THREADS = 256;
/** A bolt works on its own threads if they settle or emit at least this share of its tuples. */
const MIN_ASYNC_SHARE = 0.5;
/** Storm's latencies are differences of whole milliseconds. */
const LATENCY_RESOLUTION_MS = 1;

export interface Cost {
  costMs: number;
  cpuMs: number;
}

export interface BoltCost extends Cost {
  concurrency?: number;
  note?: Message;
}

export const roundCost = (costMs: number) => roundMeasurement(Math.min(costMs, LIMITS.costMs));

/** Returns the executor's time for each tuple that `counter` counts, or undefined if there was none. */
export function measureExecutorCost(
  activities: readonly TaskActivity[],
  counter: "executed" | "emitted",
): Cost | undefined {
  const count = sumSteady(activities, counter);
  const getMeanMs = (name: "busyUs" | "cpuUs" | "coreWaitUs") => sumSteady(activities, name) / count / US_PER_MS;
  if (count === 0 || getMeanMs("busyUs") === 0) return undefined;
  const cpuMs = Math.min(getMeanMs("busyUs"), getMeanMs("cpuUs"));
  // The model has its own competition for cores, which depends on the configuration.
  return { costMs: Math.max(cpuMs, getMeanMs("busyUs") - getMeanMs("coreWaitUs")), cpuMs };
}

/** Returns the cost of a bolt, which for one that finishes its tuples on other threads is not that of `execute`. */
export function measureBoltCost(id: string, activities: readonly TaskActivity[]): BoltCost | undefined {
  const executorCost = measureExecutorCost(activities, "executed");
  const executedCount = sumTotals(activities, ({ executed }) => executed);
  const settledCount = sumTotals(activities, ({ acked, failed }) => acked + failed);
  const lateAckCount = sumTotals(activities, ({ async }) => async?.acked);
  const lateEmitCount = sumTotals(activities, ({ async }) => async?.emitted);
  const isAsync =
    settledCount > 0
      ? lateAckCount >= MIN_ASYNC_SHARE * settledCount
      : lateEmitCount >= MIN_ASYNC_SHARE * executedCount;
  if (!executorCost || !isAsync) return executorCost;

  const threadCpuMs = sumTotals(activities, ({ async }) => async?.threadCpuUs) / US_PER_MS;
  const cpuMs = executorCost.cpuMs + threadCpuMs / (lateAckCount || executedCount);
  const findMax = (name: "threadCount" | "maxInProgress") =>
    Math.min(
      LIMITS.concurrency,
      activities.reduce((max, { total }) => Math.max(max, total.async?.[name] ?? 0), 1),
    );
  const serviceCount = sumTotals(activities, ({ async }) => async?.service.count);
  if (serviceCount === 0) {
    const note = modelMessages.untimedThreads({ id });
    return { costMs: Math.max(cpuMs, executorCost.costMs), cpuMs, concurrency: findMax("threadCount"), note };
  }

  const serviceMs = sumTotals(activities, ({ async }) => async?.service.totalUs) / serviceCount / US_PER_MS;
  const latencies = activities.map(({ total }) => total.latency).filter(({ count }) => count > 0);
  const minLatencyMs = latencies.reduce((min, { minMs }) => Math.min(min, minMs), latencies[0]?.minMs ?? 0);
  const latencyMs =
    sumTotals(activities, ({ latency }) => latency.totalMs) / sumTotals(activities, ({ latency }) => latency.count);
  // A thread that acks more often than even the quickest tuple takes cannot be the one that processes them. A pool
  // with a backlog looks alike if its first tuples were not sampled, but its latency has grown since.
  const usesCallbacks = minLatencyMs > 1.25 * serviceMs + LATENCY_RESOLUTION_MS && minLatencyMs > latencyMs / 3;
  if (!usesCallbacks && findMax("threadCount") < MAX_RECORDED_THREADS) {
    const concurrency = findMax("threadCount");
    return {
      costMs: Math.max(cpuMs, serviceMs),
      cpuMs,
      concurrency,
      note: modelMessages.threadPool({ id, concurrency }),
    };
  }
  const concurrency = findMax("maxInProgress");
  const costMs = Math.max(cpuMs, usesCallbacks ? latencyMs : serviceMs);
  return { costMs, cpuMs, concurrency, note: modelMessages.callbacks({ id, concurrency }) };
}
