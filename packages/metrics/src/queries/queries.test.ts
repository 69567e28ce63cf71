import { computeAssignment } from "@tuplescope/topology";
import { describe, expect, test } from "vitest";
import {
  computeSkew,
  createHopRecord,
  createReport,
  DETAIL_QUERIES,
  getRunCounts,
  KeyCounts,
  RecentTuples,
  RunConsole,
  RunLog,
  type RunMetrics,
} from "../index";
import { countWord, createTopology } from "../test-helpers";

const ZERO_COUNTERS = Object.fromEntries(
  "executed emitted transferred acked failed timedOut replayed latencyUs ticks busyUs lost restarts"
    .split(" ")
    .map((name) => [name, 0]),
);

const createTask = (id, index, counters) => ({ id, index, ...ZERO_COUNTERS, getState: () => undefined, ...counters });
const createExecutor = (tasks, overrides) => ({
  tasks,
  worker: 0,
  queueLength: 0,
  pending: 0,
  isBlocked: false,
  isFull: false,
  lastBlockedUs: Number.NEGATIVE_INFINITY,
  lastFullUs: Number.NEGATIVE_INFINITY,
  ...overrides,
});

/** Returns a source of plain objects, 10 s into a run. Its executors and workers differ from the design's. */
function createRun(ackers = 1): RunMetrics {
  const topology = createTopology("fields", ackers);
  const [edge] = topology.edges;
  const keyCounts = new KeyCounts(edge, { taskCount: 3, budget: 64, recordsTargets: true });
  const sentCounts = { getCount: (index) => [4, 2, 0, 2, 1, 0][index] };
  const input = { edge, transferred: 9, betweenWorkers: 3, sentCounts, keyCounts };
  const spoutTasks = [createTask(2, 0, { emitted: 6, acked: 4, latencyUs: 10_000 }), createTask(3, 1, { emitted: 3 })];
  const boltTasks = [
    createTask(4, 0, { executed: 6, acked: 4, failed: 2, busyUs: 2e6 }),
    createTask(5, 1, { executed: 1, busyUs: 3e6, getState: () => ({ entries: [["a", 1]], size: 1 }) }),
    createTask(6, 2),
  ];
  const spoutExecutors = [createExecutor(spoutTasks, { pending: 3, lastBlockedUs: 9.5e6 })];
  const boltExecutors = [
    createExecutor(boltTasks.slice(0, 2), { worker: 1, queueLength: 2, isFull: true }),
    createExecutor(boltTasks.slice(2), { lastFullUs: 8e6 }),
  ];
  const createEntry = (id, metrics) => [id, { component: topology.components.get(id), ...metrics }];
  return {
    topology,
    assignment: computeAssignment(topology.design),
    parallelismOverrides: {},
    supportedQueries: new Set(),
    components: new Map([
      createEntry("lines", { isSpout: true, tasks: spoutTasks, executors: spoutExecutors, inputs: [] }),
      createEntry("sink", { isSpout: false, tasks: boltTasks, executors: boltExecutors, inputs: [input] }),
    ]),
    edges: new Map([[0, input]]),
    nowUs: 10e6,
    handledCount: 16,
    termination: undefined,
    log: new RunLog(new RunConsole(1)),
    recentTuples: new RecentTuples(),
  };
}

describe("createReport", () => {
  test("takes executors, workers and capacity from the source", () => {
    const { ended, pendingCount, tasks, edges } = createReport(createRun());
    expect([ended, pendingCount, tasks[0].completeLatencyMs, tasks[3].state]).toEqual([
      "interrupted",
      3,
      2.5,
      { a: 1 },
    ]);
    expect(tasks.slice(2)).toMatchObject([
      { id: 4, executor: [4, 5], worker: 1, capacity: 0.5, queued: 2 },
      { id: 5, executor: [4, 5], worker: 1, capacity: 0.5, queued: 2 },
      { id: 6, executor: [6, 6], worker: 0, capacity: 0, queued: 0 },
    ]);
    expect(edges).toEqual([{ from: "lines", stream: "default", to: "sink", transferred: 9, betweenWorkers: 3 }]);
  });

  test.each([
    [1, { acked: 4, failed: 2 }],
    [0, { acked: 0, failed: 0 }],
  ])("with %d ackers, a bolt reports %j and a spout reports its own acks", (ackers, expected) => {
    const { tasks } = createReport(createRun(ackers));
    expect([tasks[0], tasks[2]]).toMatchObject([{ acked: 4 }, expected]);
  });
});

describe("getRunCounts", () => {
  test("reports backpressure that is current or under a second old", () => {
    const { components } = getRunCounts(createRun());
    expect(components.map(({ backpressure }) => backpressure)).toEqual([["blocked"], ["bottleneck", null]]);
  });

  test("updates the top keys when keys arrive after the edge's transfer count", () => {
    const run = createRun();
    expect(getRunCounts(run).components[1].topKeys).toEqual([[], [], []]);
    countWord(run.edges.get(0).keyCounts, "a", 1);
    expect(getRunCounts(run).components[1].topKeys).toEqual([[], [["a"]], []]);
  });
});

describe("DETAIL_QUERIES", () => {
  test("senders returns a row per sending task", () => {
    expect(DETAIL_QUERIES.senders(createRun(), { edge: 0 }).rows).toEqual([
      [4, 2, 0],
      [2, 1, 0],
    ]);
  });

  test("task returns a spout's own emits and a bolt's inputs", () => {
    const run = createRun();
    const createRecord = (from, word) => createHopRecord(from, run.topology.edges[0].stream, [word], 1000);
    run.recentTuples.addEmit("lines", 0, createRecord(2, "a"));
    run.recentTuples.addEmit("lines", 0, createRecord(3, "b"));
    run.recentTuples.addInput(5, createRecord(2, "a"), 7);
    expect(DETAIL_QUERIES.task(run, { id: 3 }).recent).toMatchObject([{ from: 3, values: ["b"], outcome: "emitted" }]);
    expect(DETAIL_QUERIES.task(run, { id: 5 }).recent).toMatchObject([
      { from: 2, to: 5, values: ["a"], emittedMs: 1, executedMs: 7, outcome: "executed" },
    ]);
  });

  test("log returns the last 500 lines and the total count", () => {
    const run = createRun();
    for (let index = 1; index <= 501; index++) run.log.appendLine({ order: index, component: "bolt" }, `line ${index}`);
    const { lines, total } = DETAIL_QUERIES.log(run);
    expect([total, lines.length, lines[0].message, lines.at(-1).message]).toEqual([501, 500, "line 2", "line 501"]);
  });

  test.each([
    ["keys", { edge: 1, limit: 1 }],
    ["senders", { edge: 1 }],
    ["stream", { component: "lines", stream: "missing" }],
    ["task", { id: 1 }],
    ["results", { component: "missing" }],
    ["trace", { id: "2.1" }],
  ])("%s returns null for %j, which does not exist", (type, query) => {
    expect(DETAIL_QUERIES[type](createRun(), query)).toBeNull();
  });
});

test("computeSkew divides the maximum load by the mean, and is undefined without load", () => {
  expect([computeSkew([6, 2, 1]), computeSkew([0, 0])]).toEqual([2, undefined]);
});
