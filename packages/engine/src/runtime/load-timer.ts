import type { Random } from "@tuplescope/core";
import { US_PER_MS, US_PER_SECOND } from "@tuplescope/metrics";
import type { Executor } from "../model/executor";
import type { RuntimeComponent } from "../model/runtime-component";
import type { Scheduler } from "../scheduling/scheduler";
import type { WorkerRouter } from "./worker-router";

const REFRESH_INTERVAL_US = US_PER_SECOND;
const REFRESH_JITTER_MS = 500;
const REMOTE_REPORT_INTERVAL_US = 5 * US_PER_SECOND;

/**
 * Starts the load refresh of the worker that runs `executors`, as in Storm's WorkerState.refreshLoad. The first refresh
 * precedes the first tuple. The timer ends when the worker stops.
 */
export function startLoadTimer(
  executors: readonly Executor[],
  router: WorkerRouter,
  scheduler: Scheduler,
  random: Random,
): void {
  const localExecutor = executors[0]!;
  const getQueueLoad = ({ queue }: Executor) => Math.min(1, queue.size / scheduler.queueSize);

  /** Storm reports an executor's load under its first task only, and a task without a report is fully loaded. */
  function getTaskLoad({ tasks }: RuntimeComponent, taskIndex: number): number {
    const task = tasks[taskIndex]!;
    const { executor } = task;
    if (task !== executor.tasks[0]) return 1;
    return executor.worker === localExecutor.worker ? getQueueLoad(executor) : executor.reportedLoad;
  }

  let nextReportUs = 0;

  function refreshLoads(): void {
    if (!localExecutor.isRunning) return;
    if (scheduler.nowUs >= nextReportUs) {
      for (const executor of executors) executor.reportedLoad = getQueueLoad(executor);
      nextReportUs = scheduler.nowUs + REMOTE_REPORT_INTERVAL_US;
    }
    router.refreshLoads(getTaskLoad);
    const jitterUs = random.nextInt(REFRESH_JITTER_MS) * US_PER_MS;
    scheduler.scheduleAt(scheduler.nowUs + REFRESH_INTERVAL_US + jitterUs, refreshLoads);
  }

  refreshLoads();
}
