import type { Bolt, Spout, State } from "@tuplescope/components";
import type { TaskMetrics } from "@tuplescope/metrics";
import type { Anchor } from "./anchors";
import type { Executor } from "./executor";
import type { Hop } from "./hop";
import type { RuntimeComponent } from "./runtime-component";
import type { TickObserver } from "./tick-observer";

/** A task retains its id, counters and logic when a rebalance moves it to another executor. */
export class Task implements TaskMetrics {
  executor!: Executor;
  /** Undefined until the task has started, and while a restart has discarded it. */
  logic: Spout | Bolt | undefined = undefined;
  /** Set for a bolt whose `tick` runs arbitrary code. */
  tickObserver: TickObserver | undefined = undefined;
  executed = 0;
  emitted = 0;
  transferred = 0;
  /** Spouts only. A bolt's ack count is derived from `unacked`. */
  ackedTreeCount = 0;
  failed = 0;
  /** Number of inputs that a bolt has retained without an ack or fail. Avoids a counter increment per ack. */
  unacked = 0;
  /** Number of acks and fails of inputs that were already acked or failed. Storm counts each call. */
  repeatedSettleCount = 0;
  timedOut = 0;
  replayed = 0;
  /** Initialized to -0, a double: the sum soon exceeds V8's Smi range, which would deoptimize all code using `Task`. */
  latencyUs = -0;
  /** The differences between `busyUs` or `workUs` and the time that the steps would have taken at `costUs` each. */
  private extraBusyUs = -0;
  private extraWorkUs = -0;
  slowdownFactor = 1;
  /** Number of `tick` calls for a bolt, or `nextTuple` calls for a spout. */
  invocationCount = 0;
  lost = 0;
  restarts = 0;
  hasLostState = false;
  finished = false;
  /** Maximum number of tuples that a spout task emits, excluding replays. */
  tupleQuota: number | undefined = undefined;

  constructor(
    readonly id: number,
    readonly index: number,
    readonly runtimeComponent: RuntimeComponent,
  ) {}

  get acked(): number {
    return this.runtimeComponent.isSpout
      ? this.ackedTreeCount
      : this.executed + this.repeatedSettleCount - this.failed - this.unacked;
  }

  get ticks(): number {
    return this.runtimeComponent.isSpout ? 0 : this.invocationCount;
  }

  get stepCount(): number {
    return this.executed + this.invocationCount;
  }

  get busyUs(): number {
    return this.stepCount * this.runtimeComponent.costUs + this.extraBusyUs;
  }

  get workUs(): number {
    return this.stepCount * this.runtimeComponent.costUs + this.extraWorkUs;
  }

  get isStateful(): boolean {
    return this.logic?.getState !== undefined;
  }

  getState(limit?: number): State | undefined {
    return this.logic?.getState?.(limit);
  }

  getStateRange(start: number, end: number): State["entries"] | undefined {
    return this.logic?.getStateRange?.(start, end);
  }

  /** Sets the times of the step that the task has just counted, in place of `costUs`. */
  recordStepTimes(busyUs: number, workUs: number): void {
    this.extraBusyUs += busyUs - this.runtimeComponent.costUs;
    this.extraWorkUs += workUs - this.runtimeComponent.costUs;
  }

  discardLogic(): void {
    this.hasLostState ||= this.isStateful && this.executed > 0;
    this.logic = this.tickObserver = undefined;
  }
}

/** An input tuple that a bolt has retained, to anchor to, ack or fail. */
export interface RetainedTuple {
  task: Task;
  anchor: Anchor | undefined;
  hop: Hop | undefined;
  isSettled: boolean;
  ackCount: number;
}
