import { US_PER_SECOND } from "@tuplescope/metrics";
import { getTickSecs } from "@tuplescope/topology";
import type { Executor } from "../model/executor";
import type { Scheduler } from "../scheduling/scheduler";

interface TickSchedule {
  executor: Executor;
  periodUs: number;
  dueUs: number;
}

/**
 * Starts the timer thread of the worker that runs `executors`, as in Storm's Executor.setupTicks. A tick takes one slot
 * in the receive queue for all of an executor's tasks. While it waits for that slot, the worker's other ticks wait too,
 * and an executor's next tick is due one period after the wait. The timer ends when the worker stops.
 */
export function startTickTimer(executors: readonly Executor[], scheduler: Scheduler): void {
  const schedules = executors.flatMap((executor): TickSchedule[] => {
    const { isSpout, component } = executor.runtimeComponent;
    const periodUs = Math.round(getTickSecs(component) * US_PER_SECOND);
    return periodUs > 0 && !isSpout ? [{ executor, periodUs, dueUs: scheduler.nowUs + periodUs }] : [];
  });
  if (schedules.length === 0) return;

  function scheduleNextTick(): void {
    schedules.sort((a, b) => a.dueUs - b.dueUs);
    scheduler.scheduleAt(Math.max(scheduler.nowUs, schedules[0]!.dueUs), publishDueTicks);
  }

  function publishDueTicks(): void {
    for (const schedule of schedules) {
      const { executor, periodUs, dueUs } = schedule;
      if (!executor.isRunning) return;
      if (dueUs > scheduler.nowUs) break;
      const advanceDueTime = () => {
        schedule.dueUs = scheduler.nowUs + periodUs;
      };
      const hasRoom = executor.queue.size < scheduler.queueSize;
      executor.enqueueTick();
      scheduler.wakeExecutor(executor);
      if (!hasRoom) {
        scheduler.waitForSlot(executor, () => {
          advanceDueTime();
          scheduleNextTick();
        });
        return;
      }
      advanceDueTime();
    }
    scheduleNextTick();
  }

  scheduleNextTick();
}
