import type { CapacityWindow, WorkerMetrics } from "@tuplescope/metrics";
import type { Scheduler } from "../scheduling/scheduler";
import { Timer, TimerHeap } from "../scheduling/timer-heap";

/** Absorbs the floating-point error of `serviceUs`. */
const TOLERANCE_US = 1e-4;
/** Less than the clock's resolution, so that no job ends earlier than it would on a core of its own. */
const MAX_CREDIT_US = 0.99;

/** The cores of one worker, shared equally by the threads that are computing, as by a fair operating system. */
export class CorePool implements WorkerMetrics {
  /** The timers of the computing jobs. Their due times are values of `serviceUs`. */
  private readonly jobs = new TimerHeap();
  private readonly nextEndTimer = new Timer(() => this.endFirstJob());
  /** The core time that a thread has received if it has computed since the pool was last idle. */
  private serviceUs = -0;
  /** The core time that jobs received between their end and the next whole microsecond. Later jobs get it back. */
  private surplusUs = -0;
  private updatedUs = 0;
  /** The core time from `windowStartUs` to `updatedUs`. */
  private busyUs = -0;
  private windowStartUs = 0;

  constructor(
    private readonly coreCount: number,
    private readonly scheduler: Scheduler,
  ) {}

  get capacityWindow(): CapacityWindow {
    return { busyUs: this.busyUs + this.unrecordedBusyUs, elapsedUs: this.scheduler.nowUs - this.windowStartUs };
  }

  private get unrecordedBusyUs(): number {
    return (this.scheduler.nowUs - this.updatedUs) * Math.min(this.jobs.size, this.coreCount);
  }

  resetCapacityWindow(): void {
    this.busyUs = -this.unrecordedBusyUs;
    this.windowStartUs = this.scheduler.nowUs;
  }

  /** Fires `timer` once its job has received `cpuUs` of core time. */
  addJob(timer: Timer, cpuUs: number): void {
    this.updateService();
    const creditUs = Math.min(this.surplusUs, MAX_CREDIT_US);
    this.surplusUs -= creditUs;
    this.jobs.set(timer, this.serviceUs + cpuUs - creditUs);
    this.scheduleNextEnd();
  }

  removeJob(timer: Timer): void {
    this.updateService();
    this.jobs.remove(timer);
    this.scheduleNextEnd();
  }

  private endFirstJob(): void {
    const timer = this.jobs.peek()!;
    this.updateService();
    this.surplusUs += Math.max(0, this.serviceUs - timer.dueUs);
    this.removeJob(timer);
    timer.callback();
  }

  private updateService(): void {
    const { unrecordedBusyUs, jobs } = this;
    this.busyUs += unrecordedBusyUs;
    this.serviceUs = jobs.size > 0 ? this.serviceUs + unrecordedBusyUs / jobs.size : 0;
    this.updatedUs = this.scheduler.nowUs;
  }

  private scheduleNextEnd(): void {
    const { jobs, scheduler, nextEndTimer } = this;
    const firstJob = jobs.peek();
    if (firstJob === undefined) {
      scheduler.cancelJobTimer(nextEndTimer);
      return;
    }
    const delayUs = (firstJob.dueUs - this.serviceUs - TOLERANCE_US) * Math.max(1, jobs.size / this.coreCount);
    scheduler.setJobTimer(nextEndTimer, Math.max(0, Math.ceil(delayUs)));
  }
}
