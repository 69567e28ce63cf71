import { createReport, DETAIL_QUERIES, getRunCounts } from "@tuplescope/metrics";
import { resolveRunnableTopology } from "@tuplescope/topology";
import { describe, expect, test } from "vitest";
import { createTupleLimit, Engine, runToCompletion } from "../index";
import { engineMessages } from "../model/messages";
import { createLinearDesign, createNumbersSpout } from "./testing";

const runAndGetTaskReport = (design, id, options) =>
  createReport(runToCompletion(design, options)).tasks.find(({ component }) => component === id);

describe("backpressure", () => {
  test("a slow bolt blocks all upstream executors and is reported as the bottleneck", () => {
    const design = createLinearDesign(
      { id: "a", type: "keys" },
      { id: "b", type: "filter" },
      { id: "c", type: "collect", costMs: 10 },
    );
    const engine = new Engine(resolveRunnableTopology({ ...design, queueSize: 8 }));
    engine.advance(5e6);
    const { components } = getRunCounts(engine);
    expect(components.map(({ backpressure }) => backpressure[0])).toEqual(["blocked", "blocked", "bottleneck"]);
    expect(components.map(({ queued }) => queued[0])).toEqual([0, 8, 8]);
    // 5 s at 10 ms per tuple, minus the tuple in progress; plus two full queues with one overflow tuple each.
    expect([components[2].executed[0], components[0].emitted[0]]).toEqual([499, 499 + 2 * 9]);
  });

  test("a cycle that multiplies tuples terminates with a deadlock", () => {
    const design = createLinearDesign(createNumbersSpout(1), { id: "b", type: "filter", executors: 2 });
    design.edges.push({ from: "b", to: "b", grouping: "all" });
    expect(runToCompletion(design).termination).toEqual({
      reason: "stalled",
      message: engineMessages.deadlock({ components: ["b"], componentCount: 1 }),
    });
  });

  test("a deadlock is reported while another branch is still running", () => {
    const design = createLinearDesign(createNumbersSpout(1), { id: "b", type: "filter", executors: 2 });
    design.edges.push({ from: "b", to: "b", grouping: "all" });
    design.components.push({ id: "other", type: "keys", rate: 1 });
    const engine = new Engine(resolveRunnableTopology({ ...design, queueSize: 4 }));
    engine.advance(5e6);
    expect([engine.termination, getRunCounts(engine).deadlock]).toEqual([
      undefined,
      engineMessages.deadlock({ components: ["b"], componentCount: 1 }),
    ]);
  });
});

describe("termination", () => {
  test("the default tuple limit applies only to unbounded spouts", () => {
    const report = createReport(
      runToCompletion({ components: [createNumbersSpout(1_000_001), { id: "k", type: "keys" }], edges: [] }),
    );
    expect([report.ended, ...report.tasks.map(({ emitted }) => emitted)]).toEqual(["bound", 1_000_001, 1_000_000]);
  });

  test("a tuple limit stops the spouts and drains the in-flight tuples", () => {
    const design = createLinearDesign({ id: "a", type: "keys", executors: 3 }, { id: "b", type: "collect", costMs: 5 });
    expect(runAndGetTaskReport(design, "b", { tupleLimit: createTupleLimit(100) }).executed).toBe(100);
  });

  test("replays that are never acked end the run within one check of 100,000", () => {
    const spout = createNumbersSpout(5, { messageIds: true, replay: true });
    const run = runToCompletion(createLinearDesign(spout, { id: "b", type: "collect", faults: { fail: 1 } }));
    expect(run.termination).toMatchObject({ reason: "bound", message: { code: "engine.endlessReplays" } });
    expect(run.stepCount).toBeLessThan(500_000);
  });

  test("a run with a tuple limit terminates when a tuple cycles indefinitely", () => {
    const design = createLinearDesign(createNumbersSpout(1), { id: "b", type: "filter" });
    design.edges.push({ from: "b", to: "b" });
    expect(runToCompletion(design).termination).toEqual({
      reason: "bound",
      message: engineMessages.endlessCycle({ stepCount: 20_000_000 }),
    });
  });

  test("ticks are delivered every tickSecs and do not prevent termination", () => {
    const countBolt = { id: "b", type: "count", tickSecs: 2 };
    // The seventh number is emitted at 6 s, and the spout detects the end of its input at 7 s.
    expect(runAndGetTaskReport(createLinearDesign(createNumbersSpout(7, { rate: 1 }), countBolt), "b")).toMatchObject({
      ticks: 3,
      executed: 7,
    });
  });

  test("count with onTick emits only changed keys, and the run terminates after the final flush", () => {
    const countBolt = { id: "b", type: "count", tickSecs: 2, config: { onTick: true } };
    // The first three ticks emit both flag values. The tick at 8 s emits only the flag of the seventh number.
    expect(runAndGetTaskReport(createLinearDesign(createNumbersSpout(7, { rate: 1 }), countBolt), "b")).toMatchObject({
      ticks: 4,
      emitted: 7,
    });
    const unboundedDesign = createLinearDesign({ id: "a", type: "keys" }, countBolt, { id: "c", type: "totals" });
    expect(runAndGetTaskReport(unboundedDesign, "c", { tupleLimit: createTupleLimit(100) }).state.total).toBe(100);
    const cyclicDesign = createLinearDesign(createNumbersSpout(1), countBolt);
    cyclicDesign.edges.push({ from: "b", to: "b" });
    expect(runToCompletion(cyclicDesign).termination).toEqual({
      reason: "bound",
      message: engineMessages.endlessTickCycle({ tickCount: 10_000 }),
    });
  });
});

describe("acking", () => {
  const createTrackedSpout = (to, overrides) => createNumbersSpout(to, { messageIds: true, ...overrides });
  const failingBolt = { id: "c", type: "collect", faults: { fail: 1 } };

  test("complete latency is measured from the emit to the last ack in the tuple tree", () => {
    const design = createLinearDesign(
      createTrackedSpout(1),
      { id: "b", type: "filter", costMs: 3 },
      { id: "c", type: "collect", costMs: 4 },
    );
    expect(runAndGetTaskReport(design, "a")).toMatchObject({ acked: 1, completeLatencyMs: 7 });
  });

  test("a downstream failure propagates to the spout only through anchored tuples", () => {
    expect(
      runAndGetTaskReport(createLinearDesign(createTrackedSpout(5), { id: "b", type: "filter" }, failingBolt), "a"),
    ).toMatchObject({ acked: 0, failed: 5 });
    expect(
      runAndGetTaskReport(
        createLinearDesign(createTrackedSpout(5), { id: "b", type: "filter", anchor: false }, failingBolt),
        "a",
      ),
    ).toMatchObject({
      acked: 5,
      failed: 0,
    });
  });

  test("a tuple with no subscriber is acked immediately", () => {
    expect(runAndGetTaskReport(createLinearDesign(createTrackedSpout(3)), "a")).toMatchObject({ acked: 3 });
  });

  test("failed tuples are replayed until all are acked", () => {
    const design = createLinearDesign(createTrackedSpout(100, { replay: true }), {
      id: "b",
      type: "sum",
      faults: { fail: 0.3 },
    });
    expect([runAndGetTaskReport(design, "a").acked, runAndGetTaskReport(design, "b").state.sum]).toEqual([100, 5050]);
  });

  test("maxSpoutPending is pooled across an executor's tasks", () => {
    const design = createLinearDesign(createTrackedSpout(100, { tasks: 3 }), {
      id: "b",
      type: "collect",
      faults: { forgetAck: 1 },
    });
    expect(createReport(runToCompletion({ ...design, maxSpoutPending: 2, messageTimeouts: false }))).toMatchObject({
      ended: "stalled",
      pendingCount: 6,
    });
  });
});

describe("killing a worker", () => {
  // With two workers and one acker: the acker and the spout are in worker 0, and the bolt in worker 1.
  const createWorkerKillDesign = (spoutOverrides, killWorker) => ({
    workers: 2,
    ackers: 1,
    ...createLinearDesign(
      { ...createNumbersSpout(10), id: "z", ...spoutOverrides },
      { id: "b", type: "count", costMs: 1000, config: { field: "num" } },
    ),
    events: [{ atSecs: 3.5, killWorker }],
  });

  test("permanently loses its state and queued tuples when messageIds is off", () => {
    expect(runAndGetTaskReport(createWorkerKillDesign({}, 1), "b")).toMatchObject({
      executed: 3,
      lost: 7,
      restarts: 1,
      state: {},
    });
  });

  test("causes lost tuples to time out and be replayed when replay is on", () => {
    const design = createWorkerKillDesign({ messageIds: true, replay: true }, 1);
    expect(runAndGetTaskReport(design, "z")).toMatchObject({ acked: 10, timedOut: 7, replayed: 7 });
    expect(Object.keys(runAndGetTaskReport(design, "b").state)).toEqual(["4", "5", "6", "7", "8", "9", "10"]);
  });

  test("delivers unacked tuples twice when the worker runs the spout", () => {
    const { state } = runAndGetTaskReport(createWorkerKillDesign({ messageIds: true, replay: true }, 0), "b");
    expect(Object.values(state)).toEqual([1, 1, 1, 2, 2, 2, 2, 2, 2, 2]);
  });
});

describe("key counting when the key count exceeds keyBudget", () => {
  const design = createLinearDesign(
    { id: "a", type: "keys", config: { keys: 5000, count: 50_000 } },
    { id: "b", type: "count", executors: 3 },
  );
  const exactTaskReports = createReport(runToCompletion(design)).tasks.slice(1);
  const getExactCounts = (key) => exactTaskReports.map(({ state }) => state[key] ?? 0);
  const sumCounts = (counts) => counts.reduce((a, b) => a + b);

  test("retains the heavy hitters, each within its maxError", () => {
    const { rows, evictionThreshold, distinct } = DETAIL_QUERIES.keys(runToCompletion(design, { keyBudget: 200 }), {
      edge: 0,
      limit: 200,
    });
    expect([evictionThreshold > 0, distinct <= 200, rows[0].key, rows[0].counts]).toEqual([
      true,
      true,
      ["k1"],
      getExactCounts("k1"),
    ]);
    for (const { key, counts, maxError } of rows) {
      expect(sumCounts(getExactCounts(key[0])) - sumCounts(counts)).toSatisfy(
        (undercount) => undercount >= 0 && undercount <= maxError,
      );
    }
  });

  test("admits a key that becomes frequent after the table is full", () => {
    const text = [...Array.from({ length: 5000 }, (_, index) => `rare${index}`), ...Array(500).fill("late")].join("\n");
    const engine = runToCompletion(
      createLinearDesign({ id: "a", type: "lines", config: { text } }, { id: "b", type: "collect" }),
      {
        keyBudget: 200,
      },
    );
    const [{ key, counts, maxError }] = DETAIL_QUERIES.keys(engine, { edge: 0, limit: 1 }).rows;
    expect([key, counts[0] > 400, counts[0] + maxError >= 500]).toEqual([["late"], true, true]);
  });

  test("retains fewer keys when the keys are long", () => {
    const text = Array.from({ length: 150 }, (_, index) => String(index).padEnd(2000, "x")).join("\n");
    const engine = runToCompletion(
      createLinearDesign({ id: "a", type: "lines", config: { text } }, { id: "b", type: "collect" }),
      {
        keyBudget: 200,
      },
    );
    expect(DETAIL_QUERIES.keys(engine, { edge: 0, limit: 200 }).distinct).toBeLessThanOrEqual(10);
  });

  test("counts a followed key exactly, regardless of its frequency", () => {
    const engine = new Engine(resolveRunnableTopology(design), { keyBudget: 200 });
    engine.followKey(["k900"]);
    engine.advance();
    expect(getRunCounts(engine).edges[0].followed).toEqual(getExactCounts("k900"));
  });
});

test("a trace contains the complete tuple tree with the target task of each hop", () => {
  const design = createLinearDesign(
    { id: "a", type: "lines", messageIds: true, config: { text: "x y" } },
    { id: "b", type: "split" },
    { id: "c", type: "count" },
  );
  const engine = new Engine(resolveRunnableTopology(design));
  engine.tracer.budget = 1;
  engine.advance();
  const toNestedArray = ({ values, to, children }) => [values.join(), to, ...children.map(toNestedArray)];
  const trace = DETAIL_QUERIES.trace(engine, { id: DETAIL_QUERIES.traces(engine, {}).traces[0].id });
  expect([trace.outcome, toNestedArray(trace.root)]).toEqual([
    "acked",
    ["x y", undefined, ["x y", 3, ["x", 4, ["x,1", undefined]], ["y", 4, ["y,1", undefined]]]],
  ]);
});
