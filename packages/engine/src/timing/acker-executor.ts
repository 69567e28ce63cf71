import type { AckerMetrics, CapacityWindow } from "@tuplescope/metrics";
import type { Executor, Receiver } from "../model/executor";
import { FifoQueue } from "./fifo-queue";
import { Job } from "./job";
import type { TimingContext } from "./timing-context";

/** The thread and the receive queue of one acker. A message is the function that applies it. */
export class AckerExecutor implements AckerMetrics, Receiver {
  worker = 0;
  executed = 0;
  remoteSendCount = 0;
  blockedSenders: Executor[] = [];
  lastFullUs = Number.NEGATIVE_INFINITY;
  /** Includes the message in progress. */
  private messages = new FifoQueue<() => void>();
  private readonly job: Job;
  private startUs = 0;
  private windowStartUs = 0;
  /** The time that it spent on finished messages since `windowStartUs`. */
  private busyUs = -0;

  constructor(private readonly context: TimingContext) {
    this.job = new Job(context.scheduler, () => this.executeMessage());
  }

  get queueLength(): number {
    return this.messages.size;
  }

  get capacityWindow(): CapacityWindow {
    const elapsedUs = Math.max(0, this.context.scheduler.nowUs - this.windowStartUs);
    return { busyUs: this.busyUs + this.unrecordedBusyUs, elapsedUs };
  }

  private get unrecordedBusyUs(): number {
    return this.messages.size > 0 ? this.context.scheduler.nowUs - this.job.startUs : 0;
  }

  resetCapacityWindow(): void {
    this.busyUs = -this.unrecordedBusyUs;
    this.windowStartUs = Math.max(this.startUs, this.context.scheduler.nowUs);
  }

  /** Discards its messages, and those that it receives before `startUs`. */
  restart(startUs: number): void {
    this.job.cancel();
    this.messages = new FifoQueue();
    this.remoteSendCount = 0;
    this.startUs = startUs;
    this.resetCapacityWindow();
    this.context.scheduler.unblockSenders(this);
  }

  receiveMessage(sender: Executor, message: () => void): void {
    const { scheduler } = this.context;
    if (sender.worker !== this.worker) sender.remoteSendCount++;
    if (scheduler.nowUs < this.startUs) return;
    this.messages.push(message);
    if (this.messages.size === 1) this.startJob();
    if (this.messages.size > scheduler.queueSize) scheduler.blockSender(sender, this);
  }

  private startJob(): void {
    this.job.start(this.context.costModel.takeAckerWork(this));
  }

  private executeMessage(): void {
    const { messages } = this;
    const { scheduler } = this.context;
    this.busyUs += this.unrecordedBusyUs;
    this.executed++;
    messages.shift()!();
    if (messages.size > 0) this.startJob();
    if (messages.size === scheduler.queueSize) scheduler.unblockSenders(this);
  }
}
