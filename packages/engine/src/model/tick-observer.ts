import type { Bolt } from "@tuplescope/components";
import type { Termination } from "@tuplescope/metrics";
import { engineMessages } from "./messages";

/** The number of ticks without progress after which a bolt is taken to hold no work. */
export const GRACE_PERIOD_TICKS = 100;
/** Replaces `GRACE_PERIOD_TICKS` while a bolt's counters suggest that it has not released all of its input. */
const EXTENDED_GRACE_PERIOD_TICKS = 1000;
/** Applies until a bolt first releases work on a tick, which reveals its period. It exceeds a day of 1 s ticks. */
const FIRST_RELEASE_GRACE_PERIOD_TICKS = 100_000;
/** State is costly to read, so it is read after each of the first ticks and then at a growing interval. */
const INITIAL_SNAPSHOT_TICKS = 10;
const MIN_SNAPSHOT_INTERVAL_TICKS = 60;

/** Cumulative counters of one task. `unacked` is the number of inputs that it has retained. */
export interface TickCounters {
  readonly executed: number;
  readonly emitted: number;
  readonly unacked: number;
}

/** Ends a run in which `TickObserver.mayHoldWork` is true for a task of the bolt `id`. */
export function createEndlessTicksTermination(id: string): Termination {
  return { reason: "bound", message: engineMessages.endlessTickOutput({ id, tickCount: EXTENDED_GRACE_PERIOD_TICKS }) };
}

/**
 * Infers whether a bolt with arbitrary code holds work that a tick would release. It holds none once its state
 * repeats without new input, because further ticks can then only repeat earlier ones. Otherwise
 * it holds none after a grace period without progress: an ack or fail of a retained tuple, or a new smallest state.
 */
export class TickObserver {
  hasEmittedOnLastTick = false;
  private history: ReturnType<TickObserver["createHistory"]>;
  private ticksSinceRelease = 0;
  /** The most ticks that have passed up to one that released work, or 0 if none has. */
  private releasePeriodTicks = 0;

  constructor(
    private readonly bolt: Bolt,
    private readonly counters: TickCounters,
    private readonly hasStreams: boolean,
  ) {
    this.history = this.createHistory();
  }

  /** True if the bolt emits on every tick, and its changing state is large enough to describe unreleased input. */
  get mayHoldWork(): boolean {
    const { previousState, latestState, tickCount } = this.history;
    if (!this.isStillReleasing || latestState === previousState) return false;
    const previousCounts = new Set(previousState.match(/\d+/g));
    const isBacklogCount = (count: string) =>
      previousCounts.has(count) && Number(count) > tickCount && Number(count) <= this.counters.executed;
    return latestState.length > tickCount || !!latestState.match(/\d+/g)?.some(isBacklogCount);
  }

  /** True if the bolt emits on its ticks without repeating its state, and has emitted fewer tuples than it executed. */
  private get isStillReleasing(): boolean {
    const { executed, emitted } = this.counters;
    return this.hasEmittedOnLastTick && emitted < executed && !this.history.hasRepeatedState;
  }

  private get gracePeriodTicks(): number {
    const { releasePeriodTicks, hasStreams } = this;
    const hasUnackedInput = this.counters.unacked > 0;
    if (releasePeriodTicks === 0 && (hasStreams || hasUnackedInput)) return FIRST_RELEASE_GRACE_PERIOD_TICKS;
    const mayHoldInput = hasUnackedInput || (this.history.hasReleasedWork ? this.isStillReleasing : hasStreams);
    return Math.max(mayHoldInput ? EXTENDED_GRACE_PERIOD_TICKS : GRACE_PERIOD_TICKS, 2 * releasePeriodTicks);
  }

  /** Calls the bolt's `tick`, and records its effect. */
  runTick(): void {
    const { counters } = this;
    const history = this.getHistory();
    const { emitted, unacked } = counters;
    this.bolt.tick?.();
    history.tickCount++;
    this.ticksSinceRelease++;
    this.hasEmittedOnLastTick = counters.emitted > emitted;
    if (counters.unacked < unacked) history.lastProgressTick = history.tickCount;
    else if (!this.hasEmittedOnLastTick) return;
    history.hasReleasedWork = true;
    this.releasePeriodTicks = Math.max(this.releasePeriodTicks, this.ticksSinceRelease);
    this.ticksSinceRelease = 0;
  }

  isAwaitingTick(): boolean {
    const history = this.getHistory();
    if (!history.hasRepeatedState && history.tickCount >= history.nextSnapshotTick) this.recordState();
    if (history.hasRepeatedState) return false;
    const gracePeriodTicks = this.bolt.canReleaseOnTick === false ? GRACE_PERIOD_TICKS : this.gracePeriodTicks;
    return history.tickCount - history.lastProgressTick < gracePeriodTicks;
  }

  private createHistory() {
    return {
      executed: this.counters.executed,
      tickCount: 0,
      lastProgressTick: 0,
      hasReleasedWork: false,
      nextSnapshotTick: 1,
      states: new Set<string>(),
      minStateLength: Number.POSITIVE_INFINITY,
      /** The first state in sort order, for each length. A falling counter produces a new one. */
      minStatesByLength: new Map<number, string>(),
      previousState: "",
      latestState: "",
      hasRepeatedState: false,
    };
  }

  /** Returns the record of the ticks since the last input. */
  private getHistory() {
    if (this.history.executed !== this.counters.executed) this.history = this.createHistory();
    return this.history;
  }

  private recordState(): void {
    const { history } = this;
    const { tickCount, states, minStatesByLength, lastProgressTick } = history;
    const intervalTicks = Math.max(MIN_SNAPSHOT_INTERVAL_TICKS, (tickCount - lastProgressTick) >> 4);
    history.nextSnapshotTick = tickCount + (tickCount < INITIAL_SNAPSHOT_TICKS ? 1 : intervalTicks);
    const snapshot = this.bolt.getStateSnapshot?.();
    if (!snapshot) return;
    const { text } = snapshot;
    history.previousState = history.latestState;
    history.latestState = text;
    if (text < minStatesByLength.getOrInsert(text.length, text) || text.length < history.minStateLength) {
      minStatesByLength.set(text.length, text);
      history.minStateLength = Math.min(history.minStateLength, text.length);
      history.lastProgressTick = tickCount;
      states.clear();
    }
    if (!snapshot.isComplete) return;
    history.hasRepeatedState = states.has(text);
    states.add(text);
  }
}
