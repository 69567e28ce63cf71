import { expect, test } from "vitest";
import { FlightSchedule, LANDING_MS, LEG_DURATIONS_MS, MAX_FLIGHTS } from "./flights";

const createTuple = (word, to = 2) => ({ edge: 0, from: 1, to, key: [word], keyHash: word.charCodeAt(0) });
const createSend = (id, causeId?, tuple = createTuple("a")) => ({ id, kind: "sent", causeId, tuple });
const createSnapshot = (entries, status = "running", stepping?, handledCount = 0) => ({
  status,
  handledCount,
  feed: { entries, stepping },
});

test("at a low rate, a tuple departs when its cause lands, and a failure shows when its tuple does", () => {
  const schedule = new FlightSchedule(false);
  schedule.addSnapshot(createSnapshot([createSend(1)]));
  schedule.advanceTime(400);
  schedule.addSnapshot(createSnapshot([createSend(2, 1), { id: 3, kind: "failed", task: 2, causeId: 2 }]));
  const remainingMs = LEG_DURATIONS_MS.whole - 400;
  expect(schedule.flights.map(({ elapsedMs }) => elapsedMs)).toEqual([400, -remainingMs]);
  expect(schedule.faults[0].elapsedMs).toBe(-remainingMs - LEG_DURATIONS_MS.whole);
});

test("a pause holds the flights, and they finish after the run has ended", () => {
  const schedule = new FlightSchedule(false);
  schedule.addSnapshot(createSnapshot([createSend(1)], "paused"));
  schedule.advanceTime(60_000);
  expect([schedule.flights.length, schedule.isAnimating]).toEqual([1, false]);
  schedule.addSnapshot(createSnapshot([], "ended"));
  schedule.advanceTime(LEG_DURATIONS_MS.whole + LANDING_MS);
  expect(schedule.flights).toEqual([]);
});

test("a fast run keeps from 200 to MAX_FLIGHTS in flight, and its sample of a round robin reaches every task", () => {
  const schedule = new FlightSchedule(false);
  for (let index = 0; index < 100; index++) {
    schedule.advanceTime(100);
    const ids = Array.from({ length: 48 }, (_, offset) => index * 48 + offset);
    schedule.addSnapshot(createSnapshot(ids.map((id) => createSend(id, undefined, createTuple("a", id % 4)))));
    expect(schedule.flights.length).toBeLessThanOrEqual(MAX_FLIGHTS);
  }
  expect(schedule.flights.length).toBeGreaterThanOrEqual(200);
  for (const task of [0, 1, 2, 3]) {
    const share = schedule.flights.filter(({ tuple }) => tuple.to === task).length / schedule.flights.length;
    expect(share).toBeCloseTo(0.25, 1);
  }
});

test("a step moves its input and then its emit, and a step back reverses both, in the opposite order", () => {
  const schedule = new FlightSchedule(false);
  const [line, word] = [createTuple("line"), createTuple("word", 3)];
  const listMoves = () =>
    schedule.flights
      .toSorted((a, b) => b.elapsedMs - a.elapsedMs)
      .map(({ tuple, leg, isReversed }) => [tuple.key[0], leg, !!isReversed]);

  const stepping = { queued: [{ ...word }], executed: line };
  schedule.addSnapshot(createSnapshot([createSend(2, 1, word)], "paused", stepping, 2));
  expect(schedule.flights[1].tuple).toBe(stepping.queued[0]);
  // A command that is not a step, such as a change of speed, publishes the same state again.
  schedule.addSnapshot(createSnapshot([], "paused", structuredClone(stepping), 2));
  expect(listMoves()).toEqual([
    ["line", "fromQueue", false],
    ["word", "toQueue", false],
  ]);

  schedule.addSnapshot(createSnapshot([], "paused", { queued: [line], undone: { input: line, sent: [word] } }, 1));
  expect(listMoves()).toEqual([
    ["word", "toQueue", true],
    ["line", "fromQueue", true],
  ]);
});

test("with reduced motion, each receiver shows one stationary tuple, and a step has no flight", () => {
  const schedule = new FlightSchedule(true);
  schedule.addSnapshot(createSnapshot([createSend(1), createSend(2), createSend(3, undefined, createTuple("b", 3))]));
  expect(schedule.flights).toMatchObject([
    { id: 1, leg: "stationary" },
    { id: 3, leg: "stationary" },
  ]);
  schedule.addSnapshot(createSnapshot([createSend(4)], "paused", { queued: [createTuple("a")] }, 1));
  expect(schedule.flights).toEqual([]);
});
