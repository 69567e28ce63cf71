import { type FaultEntry, type Feed, type FeedTuple, MAX_FEED_ENTRIES, type SendEntry } from "@tuplescope/metrics";
import { SNAPSHOT_INTERVAL_MS, type Snapshot } from "@tuplescope/protocol";

/** Wall-clock durations, whatever the run's speed. */
export const LEG_DURATIONS_MS = { whole: 1400, toQueue: 750, fromQueue: 400, stationary: 1000 };
/** How long a tuple stays visible in the cell that it has reached. */
export const LANDING_MS = 320;
export const FAULT_MS = 1300;
export const MAX_FLIGHTS = 350;

/** The delay between the tuples that one input causes, in which a word's label moves by its own width. */
const STAGGER_MS = 380;
const MAX_SIBLING_SPAN_MS = 2400;
/** The delay between the emits of a step, and the number of tuples that are delayed. */
const STEP_STAGGER_MS = 110;
const MAX_STEP_STAGGER_COUNT = 8;
/** Bounds how far the animation of a long chain lags behind its counts. */
const MAX_DELAY_MS = 3 * LEG_DURATIONS_MS.whole;
const MAX_BACKLOG_MS = 3 * SNAPSHOT_INTERVAL_MS;
/** Above `BURST_FLIGHTS`, a snapshot adds only as many flights as expire in its interval, which keeps the stream even. */
const BURST_FLIGHTS = 100;
const STEADY_FLIGHTS_PER_SNAPSHOT = Math.floor(
  (MAX_FLIGHTS * SNAPSHOT_INTERVAL_MS) / (LEG_DURATIONS_MS.whole + LANDING_MS),
);

/** The animation of one tuple. A step moves it from its sender to its receiver's queue, or from there into the cell. */
export interface Flight {
  tuple: FeedTuple;
  leg: keyof typeof LEG_DURATIONS_MS;
  /** Negative until it departs. */
  elapsedMs: number;
  /** The id of its feed entry. */
  id?: number;
  isReversed?: boolean;
  isReplay?: boolean;
}

export interface Fault extends FaultEntry<FeedTuple> {
  elapsedMs: number;
}

type Send = SendEntry<FeedTuple>;
type Entry = Feed["entries"][number];

const isSend = (entry: Entry): entry is Send => entry.kind === "sent" || entry.kind === "replayed";
const getLifetimeMs = ({ leg }: Flight) => LEG_DURATIONS_MS[leg] + (leg === "whole" ? LANDING_MS : 0);
const getStepStaggerMs = (index: number) => Math.min(index, MAX_STEP_STAGGER_COUNT) * STEP_STAGGER_MS;

function createFlight({ id, kind, tuple }: Send, leg: Flight["leg"], delayMs: number): Flight {
  return { id, tuple, leg, elapsedMs: -delayMs, isReplay: kind === "replayed" };
}

function isSameTuple(a: FeedTuple, b: FeedTuple): boolean {
  return a.edge === b.edge && a.from === b.from && a.to === b.to && a.keyHash === b.keyHash;
}

/** Selects `count` of `sends` by a hash of their ids. A fixed stride would resonate with a round-robin grouping. */
function sampleSends(sends: Send[], count: number): Send[] {
  const getRank = ({ id }: Send) => Math.imul(id ^ (id >>> 3), 0x9e3779b1);
  const selected = new Set(sends.toSorted((a, b) => getRank(a) - getRank(b)).slice(0, Math.max(0, count)));
  return sends.filter((send) => selected.has(send));
}

/** Decides which tuples of a run's snapshots are animated, and when. It knows no positions. */
export class FlightSchedule {
  flights: Flight[] = [];
  faults: Fault[] = [];
  /** Set in single-step mode. A flight to or from a tuple of `queued` has that object as its `tuple`. */
  stepping: Feed["stepping"];
  /** True while a paused run holds the flights where they are. */
  isFrozen = false;
  private handledCount: number | undefined;

  constructor(readonly isMotionReduced: boolean) {}

  get isAnimating(): boolean {
    return this.faults.length > 0 || (this.flights.length > 0 && !this.isFrozen);
  }

  advanceTime(deltaMs: number): void {
    if (!this.isFrozen) for (const flight of this.flights) flight.elapsedMs += deltaMs;
    for (const fault of this.faults) if (!this.isFrozen || fault.elapsedMs >= 0) fault.elapsedMs += deltaMs;
    this.flights = this.flights.filter((flight) => flight.elapsedMs < getLifetimeMs(flight));
    this.faults = this.faults.filter(({ elapsedMs }) => elapsedMs < FAULT_MS);
  }

  /** Returns the number of tuples of `snapshot` that got a flight. */
  addSnapshot({ feed: { entries, stepping }, status, handledCount }: Snapshot): number {
    const isNewStep = handledCount !== this.handledCount || !this.stepping;
    this.handledCount = handledCount;
    this.isFrozen = status === "paused" && !stepping;
    if (stepping && !isNewStep && entries.length === 0) return 0;
    if (stepping || this.stepping) [this.flights, this.faults] = [[], []];
    this.stepping = stepping;

    const previousCount = this.flights.length;
    const sends = entries.filter(isSend);
    if (stepping) this.flights = this.isMotionReduced ? [] : createStepFlights(stepping, sends);
    else if (this.isMotionReduced) this.addStationaryFlights(sends);
    else this.addFlights(sends, status === "ended");
    for (const entry of entries) if (!isSend(entry)) this.addFault(entry);
    return this.flights.length - previousCount;
  }

  /** At a low rate, a tuple departs when its cause has landed. At a high rate that would only delay the picture. */
  private addFlights(sends: Send[], hasEnded: boolean): void {
    const { length } = this.flights;
    const quota = Math.min(MAX_FLIGHTS - length, length < BURST_FLIGHTS ? sends.length : STEADY_FLIGHTS_PER_SNAPSHOT);
    const sampledSends = sampleSends(sends, quota);
    const sendsByCause = Map.groupBy(sampledSends, ({ causeId }) => causeId);
    const rootCount = sends.filter(({ causeId }) => causeId === undefined).length;
    const waitsForCause = hasEnded ? length < BURST_FLIGHTS : rootCount <= 1 && sends.length < MAX_FEED_ENTRIES;
    // Snapshots that arrive together depart one after the other.
    const backlogMs = Math.min(MAX_BACKLOG_MS, Math.max(0, -(this.flights.at(-1)?.elapsedMs ?? 0)));
    for (const [index, send] of sampledSends.entries()) {
      const siblings = sendsByCause.get(send.causeId)!;
      const staggerMs = siblings.indexOf(send) * Math.min(STAGGER_MS, MAX_SIBLING_SPAN_MS / siblings.length);
      const delayMs = waitsForCause
        ? Math.min(MAX_DELAY_MS, this.getLandingDelayMs(send.causeId)) + staggerMs
        : backlogMs + (SNAPSHOT_INTERVAL_MS * index) / sampledSends.length;
      this.flights.push(createFlight(send, "whole", delayMs));
    }
  }

  /** Shows one tuple at a time in each receiving cell. */
  private addStationaryFlights(sends: Send[]): void {
    for (const send of sends) {
      if (this.flights.length < MAX_FLIGHTS && !this.flights.some(({ tuple }) => tuple.to === send.tuple.to))
        this.flights.push(createFlight(send, "stationary", 0));
    }
  }

  /** Drops a fault that would cover another of the same task. */
  private addFault(entry: FaultEntry<FeedTuple>): void {
    const elapsedMs = this.isMotionReduced ? 0 : -this.getLandingDelayMs(entry.causeId);
    const isCovered = ({ task, elapsedMs: otherMs }: Fault) =>
      task === entry.task && Math.abs(otherMs - elapsedMs) < (this.isMotionReduced ? FAULT_MS : FAULT_MS / 2);
    if (!this.faults.some(isCovered)) this.faults.push({ ...entry, elapsedMs });
  }

  private getLandingDelayMs(id: number | undefined): number {
    const flight = id === undefined ? undefined : this.flights.findLast((candidate) => candidate.id === id);
    return flight ? Math.max(0, LEG_DURATIONS_MS[flight.leg] - flight.elapsedMs) : 0;
  }
}

/** A step moves its input into the cell, and then its emits to their queues. A step back does the reverse. */
function createStepFlights({ queued, executed, undone }: NonNullable<Feed["stepping"]>, sends: Send[]): Flight[] {
  if (undone) {
    const { input, sent } = undone;
    const flights = sent.map((tuple, index): Flight => {
      return { tuple, leg: "toQueue", isReversed: true, elapsedMs: -getStepStaggerMs(sent.length - 1 - index) };
    });
    if (!input) return flights;
    const elapsedMs = flights[0] ? flights[0].elapsedMs - LEG_DURATIONS_MS.toQueue : 0;
    const tuple = queued.find((candidate) => isSameTuple(candidate, input)) ?? input;
    return [...flights, { tuple, leg: "fromQueue", isReversed: true, elapsedMs }];
  }
  const unmatched = [...queued];
  const startMs = executed ? LEG_DURATIONS_MS.fromQueue : 0;
  const flights = sends.map((send, index) => createFlight(send, "toQueue", startMs + getStepStaggerMs(index)));
  for (const flight of flights.toReversed()) {
    const index = unmatched.findLastIndex((candidate) => isSameTuple(candidate, flight.tuple));
    if (index >= 0) flight.tuple = unmatched.splice(index, 1)[0]!;
  }
  return executed ? [{ tuple: executed, leg: "fromQueue", elapsedMs: 0 }, ...flights] : flights;
}
