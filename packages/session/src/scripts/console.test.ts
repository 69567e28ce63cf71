import { createRange } from "@tuplescope/core";
import type { Snapshot } from "@tuplescope/protocol";
import { readDesign } from "@tuplescope/topology";
import { expect, onTestFinished, test, vi } from "vitest";
import { EngineSession } from "../engine-session";
import { createScriptBolt } from "./testing";

const platform = {
  scheduleTask(callback) {
    const immediate = setImmediate(callback);
    return () => clearImmediate(immediate);
  },
  prepareSandbox: () => ({}),
};

/** Runs the numbers from 1 to `count` through `bolt`, grouped by number, to the end. */
async function runSession(count, bolt, { design: overrides, ...options } = {}) {
  const design = readDesign({
    ackers: 0,
    components: [{ id: "numbers", type: "numbers", rate: 100, config: { from: 1, to: count } }, bolt],
    edges: [{ from: "numbers", to: "bolt", grouping: "fields", fields: ["num"] }],
    ...overrides,
  });
  let snapshot: Snapshot;
  const runOptions = { design, inputs: [], speed: "max", paused: false, ...options };
  const session = await EngineSession.start(runOptions, (latest) => (snapshot = latest), platform);
  onTestFinished(() => session.command({ type: "pause" }));
  const waitUntilIdle = () =>
    vi.waitFor(() => expect([snapshot.status === "running", snapshot.notice]).toEqual([false, undefined]), 30_000);
  await waitUntilIdle();
  return {
    queryConsole: (query = {}) => session.query({ type: "console", component: "bolt", limit: 500, ...query }),
    async sendCommand(command) {
      await session.command(command);
      await waitUntilIdle();
    },
  };
}

const SUM_BOLT = { id: "bolt", type: "sum", executors: 2, tasks: 3, config: { field: "num" } };
const listNumbers = ({ lines }) => lines.map(({ values }) => values[1]);
/** The hash of the list [num] is 31 + num, and the bolt's tasks are 1 to 3. */
const getTargetTask = (num) => 1 + ((31 + num) % 3);

test("an executor with two tasks is one thread, and a script's lines follow their tuple", async () => {
  const code = "function execute({ num }) { log(num, context.executor, context.worker); }";
  const bolt = createScriptBolt("bolt", code, "", { executors: 2, tasks: 3 });
  const { queryConsole } = await runSession(6, bolt, { design: { workers: 2 } });
  const expectedLines = [1, 2, 3, 4, 5, 6].flatMap((num) => {
    const task = getTargetTask(num);
    const origin = task === 3 ? { task, executor: [3, 3], worker: 1 } : { task, executor: [1, 2], worker: 0 };
    return [
      { ...origin, from: 4, values: [expect.anything(), num] },
      { ...origin, message: `${num} [${origin.executor}] ${origin.worker}` },
    ];
  });
  expect(queryConsole()).toMatchObject({ lines: expectedLines, isSample: false, isTruncated: false });
  expect(queryConsole({ threadTask: 2 }).lines).toMatchObject(expectedLines.filter(({ task }) => task < 3));
});

test("a fast run has a sample until the console is opened, and then its exact latest lines", async () => {
  const { queryConsole, sendCommand } = await runSession(20_000, SUM_BOLT);
  expect(queryConsole().isSample).toBe(true);

  await sendCommand({ type: "console", components: ["bolt"] });
  expect(queryConsole()).toMatchObject({ isSample: false, isTruncated: true });
  expect(listNumbers(queryConsole({ limit: 1e6 }))).toEqual(createRange(1000).map((index) => 19_001 + index));

  await sendCommand({ type: "back" });
  expect(listNumbers(queryConsole({ limit: 2 }))).toEqual([19_998, 19_999]);
});

test("a line retains its thread after a rebalance", async () => {
  const events = [{ atSecs: 0.035, rebalance: { executors: { bolt: 1 }, waitSecs: 0 } }];
  const { queryConsole } = await runSession(6, SUM_BOLT, { console: ["bolt"], design: { events } });
  const { lines } = queryConsole();
  expect([lines[0].executor, lines.at(-1).executor]).toEqual([
    [3, 3],
    [1, 3],
  ]);
});
