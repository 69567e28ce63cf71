import type { Executor, Receiver } from "../model/executor";
import { ExecutorPriorityQueue } from "./executor-priority-queue";
import { Timer, TimerHeap } from "./timer-heap";

/** The virtual clock and event queue. An executor is scheduled at the time when it finishes its next tuple. */
export class Scheduler {
  nowUs = 0;
  readonly executors = new ExecutorPriorityQueue();
  /** Ticks, timeouts, load refreshes and cluster actions. */
  private readonly timers = new TimerHeap();
  /** The ends of the jobs in progress. Like executor steps, they precede the `timers` that are due at the same time. */
  private readonly jobTimers = new TimerHeap();
  nextTimerUs = Number.POSITIVE_INFINITY;

  constructor(readonly queueSize: number) {}

  /** True if no executor step and no job is scheduled. */
  get isIdle(): boolean {
    return this.executors.size === 0 && this.jobTimers.size === 0;
  }

  scheduleAt(dueUs: number, callback: () => void): void {
    this.timers.set(new Timer(callback), dueUs);
    this.updateNextTimerUs();
  }

  setJobTimer(timer: Timer, delayUs: number): void {
    this.jobTimers.set(timer, this.nowUs + delayUs);
    this.updateNextTimerUs();
  }

  cancelJobTimer(timer: Timer): void {
    this.jobTimers.remove(timer);
    this.updateNextTimerUs();
  }

  /** Calls `callback` at each multiple of `periodUs` after the current time. */
  schedulePeriodic(periodUs: number, callback: () => void): void {
    this.scheduleAt((Math.floor(this.nowUs / periodUs) + 1) * periodUs, () => {
      this.schedulePeriodic(periodUs, callback);
      callback();
    });
  }

  /** Runs the timer that is due first. Returns true if it is a job's. */
  fireTimer(): boolean {
    const isJobTimer = this.jobTimers.peek()?.dueUs === this.nextTimerUs;
    const heap = isJobTimer ? this.jobTimers : this.timers;
    const timer = heap.peek()!;
    this.nowUs = timer.dueUs;
    heap.remove(timer);
    this.updateNextTimerUs();
    timer.callback();
    return isJobTimer;
  }

  private updateNextTimerUs(): void {
    this.nextTimerUs = Math.min(
      this.timers.peek()?.dueUs ?? Number.POSITIVE_INFINITY,
      this.jobTimers.peek()?.dueUs ?? Number.POSITIVE_INFINITY,
    );
  }

  /** Schedules the end of the next step of `executor` after `delayUs`, or when its next tuple is due if that is later. */
  scheduleStep(executor: Executor, delayUs: number): void {
    const earliestUs = this.nowUs + delayUs;
    executor.scheduled = true;
    this.executors.add(executor, executor.nextEmitUs > earliestUs ? Math.ceil(executor.nextEmitUs) : earliestUs);
  }

  wakeExecutor(executor: Executor): void {
    if (executor.scheduled || executor.blockerCount > 0 || !executor.isRunning) return;
    if (executor.timing === undefined) this.scheduleStep(executor, executor.costUs);
    else executor.timing.startStep();
  }

  /** Applies backpressure to `sender`. Tuples above `queueSize` model the sender's pending emits in Storm. */
  blockSender(sender: Executor, receiver: Receiver): void {
    // A blocked sender runs no further steps, so a duplicate entry can only come from the current step.
    if (sender.blockerCount > 0 && receiver.blockedSenders.at(-1) === sender) return;
    receiver.blockedSenders.push(sender);
    sender.blockerCount++;
    sender.lastBlockedUs = receiver.lastFullUs = this.nowUs;
  }

  /** Calls `resume` once a timer, which competes equally with the blocked senders, has got a slot in a full queue. */
  waitForSlot(receiver: Executor, resume: () => void): void {
    receiver.blockedTimer = { slotCount: receiver.blockedSenders.length + 1, resume };
  }

  /** Call it after each dequeue that leaves at least `queueSize` tuples in the queue of `receiver`. */
  handleFreedSlot(receiver: Executor): void {
    const { blockedTimer } = receiver;
    const hasRoom = receiver.queue.size === this.queueSize;
    if (hasRoom) this.unblockSenders(receiver);
    if (blockedTimer !== undefined && (--blockedTimer.slotCount === 0 || hasRoom)) {
      receiver.blockedTimer = undefined;
      blockedTimer.resume();
    }
  }

  unblockSenders(receiver: Receiver): void {
    for (const sender of receiver.blockedSenders) {
      sender.blockerCount--;
      sender.lastBlockedUs = receiver.lastFullUs = this.nowUs;
      if (sender.runtimeComponent.isSpout || sender.queue.size > 0 || sender.threadPool) this.wakeExecutor(sender);
    }
    while (receiver.blockedSenders.pop());
  }
}
