import { createReport, DETAIL_QUERIES, FeedReader, getRunCounts } from "@tuplescope/metrics";
import { resolveRunnableTopology } from "@tuplescope/topology";
import { expect, test } from "vitest";
import { createTaskCounters } from "../multilang/reports";
import { StormRunMetrics } from "./storm-run-metrics";

const [FIRST_COUNTER, SECOND_COUNTER, SPOUT] = [2, 3, 4];

function createMetrics() {
  return new StormRunMetrics(
    resolveRunnableTopology({
      queueSize: 16,
      components: [
        { id: "in", type: "keys", messageIds: true },
        { id: "count", type: "count", executors: 2 },
      ],
      edges: [{ from: "in", to: "count", grouping: "fields", fields: ["key"] }],
    }),
  );
}

function applyReport(metrics, task, counters, buffer = {}) {
  const emptyBuffer = { received: [], emitted: [], log: [] };
  metrics.applyTaskReport(task, { counters: { ...createTaskCounters(), ...counters }, ...emptyBuffer, ...buffer });
}

function routeTuples(metrics, target, count) {
  applyReport(metrics, SPOUT, { emitted: count, unacked: count });
  metrics.applySendCounts({ task: SPOUT, emits: count, copies: [["default", target, count]], busyMs: 250 });
}

function executeTuples(metrics, task, count, counters = {}) {
  const received = Array.from({ length: count }, () => [SPOUT, "default", ["k1"]]);
  applyReport(metrics, task, { executed: count, ...counters }, { received });
}

test("a key is counted at the task that executed it, even if its hash selects another", () => {
  const metrics = createMetrics();
  metrics.followKey(["k1"]);
  // "k1".hashCode() is 3366, and 31 + 3366 is odd, so a fields grouping selects the second task.
  executeTuples(metrics, FIRST_COUNTER, 3);
  expect(DETAIL_QUERIES.keys(metrics, { edge: 0, limit: 5 }).rows).toMatchObject([{ key: ["k1"], counts: [3, 0] }]);
  expect(DETAIL_QUERIES.senders(metrics, { edge: 0 }).rows).toEqual([[3, 0]]);
  expect(getRunCounts(metrics).edges[0].followed).toEqual([3, 0]);
  expect(DETAIL_QUERIES.task(metrics, { id: FIRST_COUNTER }).recent).toMatchObject(
    Array(3).fill({ edge: 0, from: SPOUT, to: FIRST_COUNTER, values: ["k1"] }),
  );
});

test("the report has Storm's executors and workers, and counts from both ends of an edge", () => {
  const metrics = createMetrics();
  metrics.setAssignment([
    { component: "in", firstTask: SPOUT, lastTask: SPOUT, address: "a:1" },
    { component: "count", firstTask: FIRST_COUNTER, lastTask: SECOND_COUNTER, address: "a:2" },
    { component: "__acker", firstTask: 1, lastTask: 1, address: "a:1" },
  ]);
  routeTuples(metrics, SECOND_COUNTER, 8);
  executeTuples(metrics, SECOND_COUNTER, 6, { failed: 1, unacked: 2 });
  metrics.setTime(1000);
  expect(metrics.handledCount).toBe(8 + 6);
  expect(createReport(metrics)).toMatchObject({
    pendingCount: 8,
    tasks: [
      { executor: [2, 3], worker: 1, executed: 0, queued: 2 },
      { executor: [2, 3], worker: 1, executed: 6, acked: 3, failed: 1, queued: 2 },
      { executor: [4, 4], worker: 0, emitted: 8, transferred: 8, capacity: 0.25 },
    ],
    edges: [{ transferred: 8, betweenWorkers: 8 }],
  });
});

test("a run is quiescent only when every emit is routed and every routed tuple is executed", () => {
  const metrics = createMetrics();
  applyReport(metrics, SPOUT, { emitted: 2 });
  expect(metrics.isQuiescent).toBe(false);
  routeTuples(metrics, SECOND_COUNTER, 2);
  expect(metrics.isQuiescent).toBe(false);
  executeTuples(metrics, SECOND_COUNTER, 2);
  expect(metrics.isQuiescent).toBe(true);
  executeTuples(metrics, FIRST_COUNTER, 1);
  expect(metrics.isQuiescent).toBe(false);
});

test("a full queue is shown as backpressure until one second after it drains", () => {
  const metrics = createMetrics();
  const getBackpressureAt = (timeMs) => {
    metrics.setTime(timeMs);
    return getRunCounts(metrics).components.flatMap(({ backpressure }) => backpressure);
  };
  routeTuples(metrics, SECOND_COUNTER, 8);
  expect(getBackpressureAt(100)).toEqual([null, null, null]);
  routeTuples(metrics, SECOND_COUNTER, 16);
  expect(getBackpressureAt(200)).toEqual(["blocked", null, "bottleneck"]);
  executeTuples(metrics, SECOND_COUNTER, 16);
  expect(getBackpressureAt(1100)).toEqual(["blocked", null, "bottleneck"]);
  expect(getBackpressureAt(1200)).toEqual([null, null, null]);
});

test("the feed has the tuples that a task executed, and one fault for each new fail or timeout", () => {
  const metrics = createMetrics();
  const reader = new FeedReader(metrics);
  executeTuples(metrics, FIRST_COUNTER, 1, { failed: 1 });
  applyReport(metrics, FIRST_COUNTER, { failed: 1 });
  applyReport(metrics, SPOUT, { failed: 2, timedOut: 1 });
  expect(reader.readEntries()).toMatchObject([
    { kind: "failed", task: FIRST_COUNTER },
    { kind: "sent", tuple: { edge: 0, from: SPOUT, to: FIRST_COUNTER, key: ["k1"], keyHash: 31 + 3366 } },
    { kind: "timedOut", task: SPOUT },
  ]);
});
