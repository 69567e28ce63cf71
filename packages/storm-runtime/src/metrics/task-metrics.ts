import type { State } from "@tuplescope/components";
import { sumValues } from "@tuplescope/core";
import { type ExecutorRange, type OutputDigest, type TaskMetrics, US_PER_MS } from "@tuplescope/metrics";
import type { ResolvedComponent } from "@tuplescope/topology";
import { createTaskCounters } from "../multilang/reports";

/** One task's emit count, the copies that Storm routed to each target task, and its busy time. */
export interface TaskSendCounts {
  task: number;
  emits: number;
  copies: [stream: string, task: number, count: number][];
  busyMs: number;
}

/** A view over the latest reports on one task, from its Node process and from Storm's task hook. */
export class StormTaskMetrics implements TaskMetrics {
  /** A worker restart ends a local run, so these two are always 0. */
  readonly lost = 0;
  readonly restarts = 0;
  readonly isSpout: boolean;
  readonly isStateful: boolean;
  counters = createTaskCounters();
  sendCounts: Omit<TaskSendCounts, "task"> = { emits: 0, copies: [], busyMs: 0 };
  outputDigest: OutputDigest | undefined;
  worker = 0;
  executor: ExecutorRange = [0, 0];
  /** The state lives in the task's process, so it must be fetched before each query that reads it. */
  fetchedState: State | null = null;

  constructor(
    readonly id: number,
    readonly index: number,
    readonly component: ResolvedComponent,
  ) {
    this.isSpout = component.definition!.kind === "spout";
    this.isStateful = component.definition!.resultComparison !== undefined;
  }

  get executed(): number {
    return this.counters.executed;
  }

  get emitted(): number {
    return this.counters.emitted;
  }

  get transferred(): number {
    return sumValues(this.sendCounts.copies.map(([, , count]) => count));
  }

  get acked(): number {
    const { acked, executed, failed, unacked, repeatedSettleCount } = this.counters;
    return this.isSpout ? acked : executed + repeatedSettleCount - failed - unacked;
  }

  get failed(): number {
    return this.counters.failed;
  }

  get timedOut(): number {
    return this.counters.timedOut;
  }

  get replayed(): number {
    return this.counters.replayed;
  }

  get latencyUs(): number {
    return this.counters.latencyMs * US_PER_MS;
  }

  get ticks(): number {
    return this.counters.ticks;
  }

  get busyUs(): number {
    return this.sendCounts.busyMs * US_PER_MS;
  }

  getState(limit?: number): State | undefined {
    const state = this.fetchedState;
    return state ? { ...state, entries: state.entries.slice(0, limit) } : undefined;
  }
}
