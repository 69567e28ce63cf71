import { openSandbox } from "@tuplescope/components/sandbox";
import { createRange, sumValues } from "@tuplescope/core";
import { createReport, getRunCounts } from "@tuplescope/metrics";
import {
  findProblems,
  propagateRenames,
  resolveRunnableTopology,
  resolveTopology,
  updateComponent,
} from "@tuplescope/topology";
import { describe, expect, test } from "vitest";
import { createTupleLimit, runToCompletion } from "./run-to-completion";
import { Engine } from "./runtime/engine";
import {
  createLinearDesign,
  createNumbersSpout,
  getTaskReports,
  mockScriptBolts,
  runForSeconds,
} from "./runtime/testing";

const SINK = { id: "sink", type: "collect", costMs: 0 };
const createDesign = (spout, settings = {}, sink = SINK) => ({ ...createLinearDesign(spout, sink), ...settings });
const getEmitCounts = (report) => getTaskReports(report, "a").map(({ emitted }) => emitted);
const getPartitions = (report) => getTaskReports(report, "a").flatMap(({ partitions }) => partitions);

/** Runs `design` with a sink that calls `execute`, and returns each number that arrived, with its time. */
function recordArrivals(design, execute = () => {}) {
  const arrivals = [];
  const options = mockScriptBolts((task) => ({
    execute([, number]) {
      arrivals.push([number, task.getTimeMs()]);
      execute(number, task, arrivals);
    },
  }));
  const sink = { id: "sink", type: "script", costMs: 0, config: { code: "function execute() {}" } };
  const report = runForSeconds({ ...design, components: [design.components[0], sink] }, 1000, options);
  return { report, arrivals, numbers: arrivals.map(([number]) => number) };
}

test("a key reaches the task that reads its partition", () => {
  // On a real broker with 12 partitions, these keys go to partitions 11, 2 and 2.
  const spout = { id: "a", type: "lines", executors: 5, topic: { partitions: 12, key: "line" } };
  const report = runForSeconds(createDesign({ ...spout, config: { text: "the\nstorm\n北京\nthe\nthe" } }));
  expect(getEmitCounts(report)).toEqual([0, 3, 2, 0, 0]);
  expect(getTaskReports(report, "a").map(({ acked }) => acked)).toEqual([0, 3, 2, 0, 0]);
  expect(report.ended).toBe("complete");
});

test("records without a key are spread evenly, and surplus tasks are idle", () => {
  const report = runForSeconds(createDesign(createNumbersSpout(30, { executors: 4, topic: { partitions: 3 } })));
  expect(getEmitCounts(report)).toEqual([10, 10, 10, 0]);
  const config = { columns: [{ name: "k", type: "string" }], rows: createRange(6).map(() => [null]) };
  const nullKeys = { id: "a", type: "table", executors: 3, topic: { partitions: 3, key: "k" }, config };
  expect(getEmitCounts(runForSeconds(createDesign(nullKeys)))).toEqual([2, 2, 2]);
});

describe("24 partitions on 16 tasks that each emit 100 tuples a second", () => {
  const design = createDesign(
    createNumbersSpout(14_400, { executors: 16, costMs: 10, rate: 1440, topic: { partitions: 24 } }),
  );

  test("lag by 10 records a second where a task reads two", () => {
    const lags = getTaskReports(runForSeconds(design, 10), "a").map(({ partitions }) =>
      partitions.map(({ lag }) => lag),
    );
    for (const lag of lags.slice(0, 8).flat()) expect(Math.abs(lag - 100)).toBeLessThanOrEqual(2);
    for (const lag of lags.slice(8).flat()) expect(lag).toBeLessThanOrEqual(1);
  });

  test("drain their lag, and warn that the rate was not sustained", () => {
    const report = runForSeconds(design);
    expect(report.timeMs / 1000).toBeCloseTo(12, 1);
    expect(getPartitions(report).every(({ lag, endOffset }) => lag === 0 && endOffset === 600)).toBe(true);
    expect(report.warnings).toMatchObject([{ code: "runWarning.spoutBehindRate" }]);
    expect(report.warnings[0].params.actualRate / 1200).toBeCloseTo(1, 2);
    expect(runForSeconds(updateComponent(design, "a", { executors: 24 })).warnings).toEqual([]);
  });
});

test("a failed record is retried at once, and then after 4, 8 and 16 ms", () => {
  const design = createDesign(createNumbersSpout(1, { costMs: 0, topic: { partitions: 1 } }));
  const { arrivals, report } = recordArrivals(design, (_, { collector }, { length }) => {
    if (length < 5) collector.fail(collector.retainInput());
  });
  expect(arrivals.map(([, timeMs]) => Math.round(timeMs))).toEqual([0, 0, 4, 12, 28]);
  expect(getTaskReports(report, "a")).toMatchObject([{ acked: 1, failed: 4, replayed: 4 }]);
});

test("max spout pending holds records in the topic", () => {
  const spout = createNumbersSpout(100, { maxSpoutPending: 7, topic: { partitions: 2 } });
  const design = createDesign(spout, { messageTimeouts: false }, { ...SINK, faults: { forgetAck: 1 } });
  const report = runForSeconds(design);
  expect([report.ended, report.pendingCount, sumValues(getPartitions(report).map(({ lag }) => lag))]).toEqual([
    "stalled",
    7,
    93,
  ]);
});

describe("after a restart", () => {
  // Number n is produced at n - 1 s. The commits are at 10.5 s and 20.5 s.
  const spout = createNumbersSpout(30, { rate: 1, topic: { partitions: 2, commitSecs: 10 } });
  const kill = { events: [{ atSecs: 24.5, killWorker: 0 }], workerRestartSecs: 1, messageTimeoutSecs: 100 };
  const findRepeats = (numbers) => numbers.filter((number, index) => numbers.indexOf(number) < index);

  test.each([true, false])("the records since the last commit are emitted again, message ids: %s", (messageIds) => {
    const { numbers, report } = recordArrivals(createDesign({ ...spout, messageIds }, kill));
    expect(findRepeats(numbers)).toEqual([22, 23, 24, 25]);
    expect(getTaskReports(report, "a")).toMatchObject([{ emitted: 34, replayed: 4 }]);
  });

  test("one record that is not acked holds back the commits of its partition only", () => {
    const { numbers } = recordArrivals(createDesign(spout, kill), (number, { collector, getTimeMs }) => {
      if (number === 15 && getTimeMs() < 20_000) collector.retainInput();
    });
    expect(findRepeats(numbers)).toEqual([15, 17, 19, 21, 22, 23, 24, 25]);
  });

  test("a rebalance has committed what was acked, while the producers continue", () => {
    const events = [{ atSecs: 14.5, rebalance: { workers: 2, waitSecs: 5 } }];
    const { numbers, report } = recordArrivals(createDesign(spout, { events, workerRestartSecs: 1 }));
    expect(numbers).toEqual(createRange(30).map((index) => index + 1));
    expect(getPartitions(report).map(({ maxLag }) => maxLag)).toEqual([3, 3]);
  });
});

test("a script runs once as the producer, whatever is read again", async () => {
  const code = `let n = 0; log("open"); function nextTuple() { if (n === 3000) return false; emit(["x".repeat(10000) + Math.random(), ++n]); }`;
  const streams = {
    default: [
      { name: "text", type: "string" },
      { name: "n", type: "int" },
    ],
  };
  const spout = {
    id: "a",
    type: "scriptSpout",
    executors: 2,
    rate: 1e6,
    topic: { partitions: 3, key: "n" },
    config: { code, streams },
  };
  const design = createDesign(spout, {}, { id: "sink", type: "sum", config: { field: "n" } });
  const report = createReport(runToCompletion(design, { host: { sandbox: await openSandbox() } }));
  expect(Object.values(getTaskReports(report, "sink")[0].state)).toContain((3000 * 3001) / 2);
  expect(report.log.map(({ message }) => message)).toEqual(["open"]);
});

test("the tuple limit and the quotas stop the producers", () => {
  const design = createDesign({ id: "a", type: "keys", executors: 4, topic: { partitions: 3, key: "key" } });
  const limited = createReport(runToCompletion(design, { tupleLimit: createTupleLimit(1000) }));
  expect([limited.ended, sumValues(getEmitCounts(limited))]).toEqual(["bound", 1000]);
  const tupleQuotas = new Map(getTaskReports(limited, "a").map(({ id }) => [id, 250]));
  const trial = runToCompletion(design, { tupleQuotas });
  expect([trial.isInputTruncated, getEmitCounts(createReport(trial))]).toEqual([true, getEmitCounts(limited)]);
});

test("a run is the same stepped or flat out", () => {
  const spout = { id: "a", type: "keys", executors: 3, tasks: 4, rate: 900, costMs: 4, config: { count: 3000 } };
  const design = createDesign(
    { ...spout, topic: { partitions: 7, key: "key", commitSecs: 0.5 } },
    { workers: 2, workerRestartSecs: 0.3, messageTimeoutSecs: 1, events: [{ atSecs: 1.7, killWorker: 1 }] },
    { ...SINK, executors: 2, faults: { fail: 0.2 } },
  );
  const [stepped, flatOut] = [1, 1e9].map((maxSteps) => {
    const engine = new Engine(resolveRunnableTopology(design));
    while (!engine.termination) {
      engine.advance(Number.POSITIVE_INFINITY, maxSteps);
      if (engine.stepCount % 500 === 0) getRunCounts(engine);
    }
    return createReport(engine);
  });
  expect(stepped.ended).toBe("complete");
  expect(stepped).toEqual(flatOut);
});

test("the record key must be a field, and follows its rename", () => {
  const design = createDesign(createNumbersSpout(1, { topic: { partitions: 2, key: "num" } }));
  const renamed = updateComponent(design, "a", { outputFields: ["flag", "id"] });
  expect(findProblems(resolveTopology(renamed))).toMatchObject([{ code: "unknown-topic-key", severity: "error" }]);
  expect(propagateRenames(resolveTopology(design), renamed).components[0].topic.key).toBe("id");
});
