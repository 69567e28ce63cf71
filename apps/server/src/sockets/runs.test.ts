import { REQUEST_SCHEMAS } from "@tuplescope/protocol";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { connectClient, startServer, waitUntil } from "../testing";

const createWordCountDesign = (reader = {}) => ({
  components: [
    { id: "reader", type: "lines", config: { text: "The storm is the storm\nsee the ant watch" }, ...reader },
    { id: "split", type: "split" },
    { id: "count", type: "count", executors: 2, tasks: 4 },
  ],
  edges: [
    { from: "reader", to: "split" },
    { from: "split", to: "count", grouping: "fields", fields: ["word"] },
  ],
});
const unboundedDesign = createWordCountDesign({ rate: 100, config: { text: "the storm", repeat: true } });
const isEnded = ({ status }) => status === "ended";

function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Sends a request, and returns the message of the reply's error. */
async function getRequestError({ socket }, name, request) {
  return (await socket.emitWithAck(name, request)).error;
}

async function startRun(request, options) {
  const server = await startServer(options);
  const client = connectClient(server.url);
  const { runId } = await client.sendRequest("start", request);
  return {
    ...server,
    client,
    runId,
    sendCommand: (type, extraFields) => client.sendRequest("command", { runId, command: { type, ...extraFields } }),
    sendQuery: (type, extraFields) => client.sendRequest("query", { runId, query: { type, ...extraFields } }),
    waitForSnapshot: (predicate) => client.waitForSnapshot(runId, predicate),
  };
}

describe("a run", () => {
  test.each([1, "max"])("at speed %s ends with exact counts, and answers key queries", async (speed) => {
    const { waitForSnapshot, sendQuery } = await startRun({
      design: createWordCountDesign({ rate: 10 }),
      speed,
      follow: ["the"],
    });
    const { components, edges, termination } = await waitForSnapshot(isEnded);
    expect([termination, components[2].executed, edges[1].followed]).toEqual([
      { reason: "complete" },
      [5, 1, 3, 0],
      [3, 0, 0, 0],
    ]);
    expect((await sendQuery("keys", { edge: 1, limit: 1 })).rows).toEqual([
      // List.of("the").hashCode() is 31 + "the".hashCode().
      { key: ["the"], hash: 31 + 114_801, counts: [3, 0, 0, 0], maxError: 0 },
    ]);
  });

  test("pauses, changes speed, resumes and stops", async () => {
    const { client, runs, runId, waitForSnapshot, sendCommand, sendQuery } = await startRun({
      design: unboundedDesign,
    });
    await waitForSnapshot(({ handledCount }) => handledCount > 0);
    await sendCommand("pause");
    const paused = await waitForSnapshot(({ status }) => status === "paused");
    await sendCommand("speed", { speed: "max" });
    expect((await sendQuery("report")).tasks[4].emitted).toBe(paused.components[0].emitted[0]);
    await sendCommand("resume");
    await waitForSnapshot(({ timeMs }) => timeMs > 600_000);

    const { pid } = runs.get(runId).process;
    await client.sendRequest("stop", { runId });
    expect(isAlive(pid)).toBe(false);
    const request = { runId, command: { type: "pause" } };
    expect(await getRequestError(client, "command", request)).toMatchObject({ code: "runs.unknownRun" });
  });

  test("steps forward one tuple at a time, and backward across a worker kill", async () => {
    const { waitForSnapshot, sendCommand } = await startRun({
      design: createWordCountDesign({ rate: 1 }),
      paused: true,
    });
    const snapshots = [];
    for (let handledCount = 1; handledCount <= 5; handledCount++) {
      if (handledCount === 4) {
        await sendCommand("intervene", { intervention: { killWorker: 0 } });
        // A step back undoes one tuple, and keeps the kill that preceded it.
        snapshots[2] = await waitForSnapshot(({ restarts }) => restarts.length === 1);
      }
      await sendCommand("step");
      snapshots.push(await waitForSnapshot((snapshot) => snapshot.handledCount === handledCount));
    }
    expect(snapshots[1].step).toMatchObject({
      task: 7,
      input: { values: ["The storm is the storm"] },
      emits: { length: 5 },
    });
    expect(snapshots[2].step).toMatchObject({ task: 2, input: { values: ["the"], from: 7 } });

    for (const expectedSnapshot of snapshots.slice(0, -1).reverse()) {
      await sendCommand("back");
      const snapshot = await waitForSnapshot(
        ({ handledCount, notice }) => handledCount === expectedSnapshot.handledCount && !notice,
      );
      // `entries` and `undone` describe a movement, so only one snapshot has them.
      const { stepping } = expectedSnapshot.feed;
      delete snapshot.feed.stepping.undone;
      expect(snapshot).toEqual({ ...expectedSnapshot, feed: { entries: expect.any(Array), stepping } });
    }
  });

  test("steps forward while a step back is still being replayed", async () => {
    const design = {
      components: [
        { id: "a", type: "numbers", config: { to: 100_000 } },
        { id: "b", type: "collect" },
      ],
      edges: [{ from: "a", to: "b" }],
    };
    const { waitForSnapshot, sendCommand } = await startRun({ design, speed: "max" });
    const { handledCount } = await waitForSnapshot(isEnded);
    await Promise.all(["back", "back", "back", "step"].map((type) => sendCommand(type)));
    const snapshot = await waitForSnapshot(({ handledCount: count, notice }) => count === handledCount - 2 && !notice);
    expect(snapshot.status).toBe("paused");
  });

  test("counts a key exactly even if it is followed after the tracker has evicted it", async () => {
    const design = {
      components: [
        { id: "a", type: "numbers", config: { to: 400_000, modulo: 200_000 } },
        { id: "b", type: "collect" },
      ],
      edges: [{ from: "a", to: "b" }],
    };
    const { waitForSnapshot, sendCommand, sendQuery } = await startRun({ design, speed: "max" });
    await waitForSnapshot(isEnded);
    expect((await sendQuery("keys", { edge: 0, limit: 1 })).evictionThreshold).toBeGreaterThan(0);
    await sendCommand("follow", { key: ["7"] });
    expect((await waitForSnapshot(({ followKey, notice }) => followKey && !notice)).edges[0].followed).toEqual([2]);
  });
});

describe("disconnects and crashes", () => {
  test("a client that reconnects reattaches to its run", async () => {
    const { url, client, runId, waitForSnapshot } = await startRun({ design: unboundedDesign });
    const { handledCount } = await waitForSnapshot();
    client.socket.disconnect();
    const reconnectedClient = connectClient(url);
    expect((await reconnectedClient.sendRequest("attach", { runId })).design).toEqual(unboundedDesign);
    await reconnectedClient.waitForSnapshot(runId, (laterSnapshot) => laterSnapshot.handledCount > handledCount);
  });

  test("a run with no clients is stopped after the timeout", async () => {
    const { client, runs, runId } = await startRun(
      { design: unboundedDesign },
      { limits: { maxRuns: 1, detachedTimeoutMs: 10 } },
    );
    const { pid } = runs.get(runId).process;
    client.socket.disconnect();
    await waitUntil(() => expect([isAlive(pid), runs.listRuns()]).toEqual([false, []]));
  });

  test("a run whose process is killed reports an error, and other runs continue", async () => {
    const { client, runs, runId } = await startRun({ design: unboundedDesign });
    const otherRun = await client.sendRequest("start", { design: unboundedDesign });
    process.kill(runs.get(runId).process.pid, "SIGKILL");
    await waitUntil(() => expect(client.runErrors.get(runId)).toBe("The run's process ended unexpectedly (SIGKILL)."));
    const { handledCount } = await client.waitForSnapshot(otherRun.runId);
    await client.waitForSnapshot(otherRun.runId, (laterSnapshot) => laterSnapshot.handledCount > handledCount);
  });
});

describe("request validation", () => {
  test("a run above maxRuns is rejected", async () => {
    const { client } = await startRun({ design: unboundedDesign }, { limits: { maxRuns: 1, detachedTimeoutMs: 1000 } });
    expect(await getRequestError(client, "start", { design: unboundedDesign })).toMatchObject({
      code: "runs.tooManyRuns",
      params: { maxRuns: 1 },
    });
  });

  test("each invalid request gets a specific error", async () => {
    const client = connectClient((await startServer()).url);
    const cases = [
      ["start", { design: { components: [{ id: "a" }] } }, "supervisor.unreadableDesign", "components[0].type"],
      ["start", { design: { components: [] } }, "problem.withRemedy", "has no spout"],
      ["start", { design: unboundedDesign, speed: -1 }, "sockets.invalidRequest", "speed"],
      ["attach", { runId: "guess" }, "runs.unknownRun", "That run is over"],
      ["constructor", {}, "sockets.unknownRequest", "not allowed"],
    ];
    for (const [name, request, code, text] of cases) {
      expect
        .soft(await getRequestError(client, name, request))
        .toMatchObject({ code, defaultText: expect.stringContaining(text) });
    }
  });

  test("random messages all get replies and are rate-limited, and the run continues", async () => {
    const { url, runId, waitForSnapshot } = await startRun({ design: unboundedDesign });
    const { socket } = connectClient(url);
    const arbitraryJson = fc.jsonValue({ maxDepth: 3 });
    const payload = fc.oneof(
      arbitraryJson,
      fc.record(
        { runId: fc.constant(runId), command: arbitraryJson, query: arbitraryJson, design: arbitraryJson },
        { requiredKeys: ["runId"] },
      ),
    );
    const messages = await fc.sample(
      fc.tuple(fc.constantFrom(...Object.keys(REQUEST_SCHEMAS).filter((name) => name !== "stop")), payload),
      { numRuns: 2000 },
    );
    const replies = await Promise.all(messages.map(([name, request]) => socket.emitWithAck(name, request)));
    const errorCodes = new Set(replies.map(({ error }) => error?.code));
    expect(errorCodes).not.toContain("core.unexpectedError");
    expect(errorCodes).toContain("sockets.rateLimited");
    const { handledCount } = await waitForSnapshot();
    await waitForSnapshot((laterSnapshot) => laterSnapshot.handledCount > handledCount);
  });
});
