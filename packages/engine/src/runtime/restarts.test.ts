import { formatMessage } from "@tuplescope/core";
import { resolveRunnableTopology } from "@tuplescope/topology";
import { describe, expect, test } from "vitest";
import { Engine } from "../index";
import { createLinearDesign, createNumbersSpout, getTaskReports, runForSeconds } from "./testing";

/** Spout "A" emits tuple n at n - 1 ms, in worker 0. Bolt "B" is in worker 1, and any acker in worker 2. */
function createDesign({ spout, bolt, ...settings }) {
  const design = createLinearDesign(createNumbersSpout(20_000, { id: "A", rate: 1000, ...spout }), {
    id: "B",
    type: "sum",
    ...bolt,
  });
  return { ...design, workers: 3, ackers: 1, ...settings };
}
const createKillEvent = (atSecs, killWorker) => ({ atSecs, killWorker });
const trackedSpout = { messageIds: true, replay: true };
const listWarnings = ({ warnings }) => warnings.map(formatMessage);

describe("a killed worker", () => {
  test.each([
    [undefined, 10_000],
    [2.5, 2500],
    [0, 0],
  ])("with workerRestartSecs %s loses the %d tuples that are sent to it meanwhile", (workerRestartSecs, lost) => {
    const report = runForSeconds(createDesign({ workerRestartSecs, events: [createKillEvent(5.0005, 1)] }));
    const [bolt] = getTaskReports(report, "B");
    expect([report.ended, bolt.lost ?? 0, bolt.executed]).toEqual(["complete", lost, 20_000 - lost]);
  });

  test("stays down for the whole restart time after a second kill", () => {
    const report = runForSeconds(createDesign({ events: [createKillEvent(1.0005, 1), createKillEvent(4.0005, 1)] }));
    expect(getTaskReports(report, "B")[0].lost).toBe(13_000);
    expect(listWarnings(report)).toEqual([
      '13,000 tuples sent to "B" were lost when a worker restarted.',
      '1 task of "B" lost its state when a worker restarted.',
    ]);
  });

  test("has its lost tuples replayed", () => {
    const report = runForSeconds(createDesign({ spout: trackedSpout, events: [createKillEvent(5.0005, 1)] }));
    expect(getTaskReports(report, "A")[0]).toMatchObject({ acked: 20_000, timedOut: 10_000, replayed: 10_000 });
    expect(listWarnings(report)[0]).toMatch(/were lost .* the spouts replayed 10,000 tuples/);
  });

  test("with an acker lets the trees of its downtime time out, although they were executed", () => {
    const report = runForSeconds(createDesign({ spout: { messageIds: true }, events: [createKillEvent(5.0005, 2)] }));
    expect([getTaskReports(report, "A")[0].timedOut, getTaskReports(report, "B")[0].executed]).toEqual([
      10_000, 20_000,
    ]);
    expect(listWarnings(report)).toEqual(['10,000 tuples of "A" failed or timed out, and were not replayed.']);
  });

  test("with a spout emits nothing until it is back", () => {
    const report = runForSeconds(createDesign({ events: [createKillEvent(5.0005, 0)] }));
    expect([getTaskReports(report, "B")[0].executed, Math.round(report.timeMs / 1000)]).toEqual([20_000, 30]);
    expect(listWarnings(report)).toEqual([
      'The spout "A" fell behind its rate: it emitted 667 tuples a second, not 1,000.',
    ]);
  });

  test("loses the emits that a full queue has made it hold", () => {
    const design = createLinearDesign(
      { id: "A", type: "lines", config: { text: "a b c d e f g h i j" } },
      { id: "B", type: "split" },
      { id: "C", type: "collect", costMs: 1000 },
    );
    const report = runForSeconds({ ...design, workers: 3, queueSize: 4, events: [createKillEvent(1.5, 1)] });
    // One word has been executed, and four are in the queue.
    expect(getTaskReports(report, "C")[0]).toMatchObject({ executed: 5, lost: 5 });
  });

  test("gets no ticks while it is down, and the first one period after its start", () => {
    const design = createDesign({ bolt: { tickSecs: 2 }, events: [createKillEvent(5, 1)] });
    // At 2 and 4 s, then at 17 and 19 s.
    expect(getTaskReports(runForSeconds(design), "B")[0].ticks).toBe(4);
  });

  test("does not replay a tuple that was acked before the kill", () => {
    const spout = { ...trackedSpout, rate: 1, config: { to: 5 } };
    const report = runForSeconds(createDesign({ spout, workers: 1, events: [createKillEvent(2.9, 0)] }));
    expect(getTaskReports(report, "A")[0]).toMatchObject({ emitted: 5, acked: 5 });
  });
});

describe("a rebalance", () => {
  test("loses what an unchanged worker sends to the restarting ones", () => {
    const rebalance = { executors: { B: 2 }, waitSecs: 0 };
    const design = createDesign({ bolt: { tasks: 2 }, ackers: 0, events: [{ atSecs: 5.0005, rebalance }] });
    const [first, second] = getTaskReports(runForSeconds(design), "B");
    expect(first.lost + second.lost).toBe(10_000);
  });

  test("restarts the capacity window", () => {
    const rebalance = { executors: { B: 2 }, waitSecs: 0 };
    const bolt = { tasks: 2, costMs: 0.8 };
    const design = createDesign({ bolt, loadAwareShuffle: false, events: [{ atSecs: 5, rebalance }] });
    // Each executor gets 500 tuples a second.
    for (const { capacity } of getTaskReports(runForSeconds(design), "B")) expect(capacity).toBeCloseTo(0.4, 2);
  });
});

describe("a run's warnings", () => {
  const runWithCost = (costMs, settings) =>
    listWarnings(runForSeconds(createDesign({ bolt: { costMs }, ...settings })));

  test("are empty if the bolt is exactly as fast as the spout", () => {
    expect(runWithCost(1)).toEqual([]);
  });

  test("name a bolt whose queue absorbs its backlog", () => {
    expect(runWithCost(4)).toEqual([
      'The bolt "B" fell behind the rate of "A": it kept up with 250 of its 1,000 tuples a second.',
    ]);
  });

  test.each([
    ["backpressure", { queueSize: 2 }],
    ["its pending limit", { spout: { messageIds: true, maxSpoutPending: 2 } }],
  ])("name a spout that %s slows down", (_, settings) => {
    expect(runWithCost(4, settings)).toEqual([
      'The spout "A" fell behind its rate: it emitted 250 tuples a second, not 1,000.',
    ]);
  });

  test("count failed tuples that no spout tracks", () => {
    expect(listWarnings(runForSeconds(createDesign({ bolt: { faults: { fail: 0.5 } } })))).toEqual([
      '"B" failed 10,000 tuples, and no spout replayed any.',
    ]);
  });
});

test("capacity includes the tuple in progress", () => {
  const design = createDesign({ bolt: { costMs: 3000 } });
  expect(getTaskReports(runForSeconds(design, 5), "B")[0].capacity).toBeCloseTo(1, 3);
});

test.each([
  ["is queued for it", { costMs: 100_000 }, { queuedCount: 5, heldCount: 0 }],
  ["it has not acked", { faults: { forgetAck: 1 } }, { queuedCount: 0, heldCount: 5 }],
])("a timed-out tree is attributed to a bolt if a tuple of it %s", (_, bolt, expectedCounts) => {
  const engine = new Engine(
    resolveRunnableTopology(createDesign({ spout: { messageIds: true, config: { to: 5 } }, bolt })),
  );
  engine.advance();
  const { timedOutTrees } = engine.components.get("B");
  expect(timedOutTrees).toMatchObject(expectedCounts);
  // The second expiry, at 60 s, fails the trees.
  expect(timedOutTrees.queueWaitUs / 60e6).toBeCloseTo(expectedCounts.queuedCount, 2);
});
