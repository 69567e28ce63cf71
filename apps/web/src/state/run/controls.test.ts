// @vitest-environment jsdom

import { EventEmitter } from "node:events";
import { notificationsStore } from "@mantine/notifications";
import { CodedError } from "@tuplescope/core";
import { beforeAll, beforeEach, expect, test, vi } from "vitest";
import { editDesign, showDesign } from "../design/store";
import { serverMessages } from "../server/messages";
import { connectRuns, setSpeed, skipToEnd, startOrResumeRun, stepForward, toggleRun } from "./controls";
import { runMessages } from "./messages";
import { isMarkedRestarted } from "./restart-marks";
import { setRunClient } from "./run-client";
import { useRun } from "./store";

const DESIGN = { components: [{ id: "numbers", type: "numbers" }], edges: [] };
const events = new EventEmitter();
let runCount = 0;
const client = {
  start: vi.fn(async () => ({ runId: `run-${++runCount}` })),
  attach: vi.fn(),
  command: vi.fn(async () => {}),
  stop: async () => {},
  on: (name, listener) => events.on(name, listener),
};

const countNotifications = () => notificationsStore.getState().notifications.length;
const publishSnapshot = (status, timeMs = 100) =>
  events.emit("snapshot", useRun.getState().runId, {
    status,
    timeMs,
    components: [],
    edges: [],
    parallelismOverrides: {},
  });

async function startRun() {
  startOrResumeRun();
  await vi.waitUntil(() => useRun.getState().runId);
  publishSnapshot("running");
  publishSnapshot("running", 200);
}

beforeAll(() => {
  setRunClient(client);
  connectRuns();
});

beforeEach(() => {
  showDesign(DESIGN);
  setSpeed(5);
  vi.clearAllMocks();
});

test.each([
  ["ends", () => publishSnapshot("ended")],
  ["is replaced by another design", () => showDesign(DESIGN)],
  ["is lost", () => events.emit("lost", useRun.getState().runId, runMessages.noRun())],
])("skipping to the end restores the speed when the run %s", async (_, endRun) => {
  await startRun();
  skipToEnd();
  skipToEnd();
  expect(useRun.getState().speed).toBe("max");
  endRun();
  expect(useRun.getState().speed).toBe(5);
});

test("a run stops animating when the server goes, and stays stopped if the server has lost it", async () => {
  await startRun();
  events.emit("connection", false);
  expect(useRun.getState()).toMatchObject({ frame: { snapshot: { status: "paused" } }, baselineFrame: undefined });
  client.attach.mockRejectedValueOnce(new CodedError(runMessages.noRun()));
  events.emit("connection", true);
  await vi.waitUntil(() => !useRun.getState().runId);
  expect(useRun.getState()).toMatchObject({ intent: "idle", frame: { snapshot: { status: "paused", timeMs: 200 } } });
});

test("reconnecting clears the error of a start that could not reach the server", async () => {
  client.start.mockRejectedValueOnce(new CodedError(serverMessages.unreachable()));
  startOrResumeRun();
  await vi.waitUntil(() => useRun.getState().errorMessage);
  events.emit("connection", true);
  expect(useRun.getState().errorMessage).toBeUndefined();
});

test("the notification of a refused command closes when a command succeeds", async () => {
  await startRun();
  client.command.mockRejectedValueOnce(new CodedError(runMessages.noRun()));
  stepForward();
  await vi.waitUntil(() => countNotifications() === 1);
  stepForward();
  await vi.waitUntil(() => countNotifications() === 0);
});

test("Rerun runs, even if its click has just committed an edit", async () => {
  await startRun();
  publishSnapshot("ended");
  editDesign((design) => ({ ...design, workers: 2 }));
  toggleRun();
  await vi.waitUntil(() => useRun.getState().runId);
  expect(client.start.mock.lastCall[0]).toMatchObject({ paused: false, design: { workers: 2 } });
  toggleRun();
  expect(useRun.getState().intent).toBe("pause");
});

test.each([
  [["rebalance"], 2000, "running", true],
  [["rebalance"], 7000, "running", false],
  [["rebalance"], 2000, "ended", false],
  [["killWorker"], 60_000, "ended", true],
  [["killWorker", "rebalance"], 60_000, "running", false],
  [["rebalance", "killWorker"], 60_000, "running", true],
])("after %j, at %i ms of a run that is %s, the restart mark is %s", (causes, timeMs, status, expected) => {
  const restarts = causes.map((cause) => ({ cause, workers: [1], timeMs: 0, downtimeMs: 1000 }));
  expect([0, 1].map((worker) => isMarkedRestarted({ restarts, timeMs, status }, worker))).toEqual([false, expected]);
});
