import type { Scheduler } from "../scheduling/scheduler";
import { Timer } from "../scheduling/timer-heap";
import type { CorePool } from "./core-pool";

/** What one tuple, tick or message takes of a thread. */
export interface Work {
  /** Undefined if the thread competes for no core. */
  cores: CorePool | undefined;
  /** The duration on a core of its own. At least 1. */
  totalUs: number;
  /** The part of `totalUs` that needs one of `cores`. */
  cpuUs: number;
}

/** Takes the time of some `Work`: it first computes and then waits. It can be started again after its end. */
export class Job {
  startUs = 0;
  private readonly timer = new Timer(() => this.endPhase());
  /** Set while it computes. */
  private cores: CorePool | undefined = undefined;
  private waitUs = 0;

  constructor(
    private readonly scheduler: Scheduler,
    private readonly onEnd: () => void,
  ) {}

  start({ cores, totalUs, cpuUs }: Work): void {
    this.startUs = this.scheduler.nowUs;
    this.cores = cores;
    this.waitUs = cores ? totalUs - cpuUs : totalUs;
    if (cores) cores.addJob(this.timer, cpuUs);
    else this.endPhase();
  }

  cancel(): void {
    if (this.cores) this.cores.removeJob(this.timer);
    else this.scheduler.cancelJobTimer(this.timer);
    this.cores = undefined;
  }

  private endPhase(): void {
    const { waitUs } = this;
    this.cores = undefined;
    this.waitUs = 0;
    if (waitUs > 0) this.scheduler.setJobTimer(this.timer, waitUs);
    else this.onEnd();
  }
}
