import { existsSync, readdirSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { loadRoomPage } from "./room/testing";
import { connectClient, createTempFile, runCli, startRoom, startServer, waitUntil } from "./testing";

/** Routes the integers 1 to `to` to four tasks. An `int` key n hashes to 31 + n, so each task receives a quarter. */
const createFourTaskDesign = (to, rate) => ({
  components: [
    { id: "a", type: "numbers", rate, config: { to } },
    { id: "b", type: "sum", executors: 4 },
  ],
  edges: [{ from: "a", to: "b", grouping: "fields", fields: ["num"] }],
});
const isEnded = ({ status }) => status === "ended";
const getExecutedCounts = ({ components }) => components[1].executed;

test("50 paced runs, 300 voting watchers and a concurrent maximum-speed run all get exact final counts", async () => {
  const { url, roomUrl, presenter } = await startRoom(undefined, {
    limits: { maxRuns: 51, detachedTimeoutMs: 30_000 },
  });
  const design = createFourTaskDesign(2000, 400);
  const runs = [];
  for (let index = 0; index < 50; index++) {
    const client = index === 0 ? presenter : connectClient(url);
    const { runId } = await client.sendRequest("start", { design, paused: true });
    await client.waitForSnapshot(runId);
    runs.push({ client, runId });
  }
  const step = { lessonKey: "lesson", index: 0 };
  const slide = { step, type: "question", title: "Title", text: "Question", choices: ["a", "b", "c"] };
  const view = { components: [], edges: [], tab: "keys", heat: "total", slide };
  await presenter.sendRequest("startPresenting", {});
  await presenter.sendRequest("present", { sharedDesign: { design, isNewlyOpened: true }, runId: runs[0].runId, view });
  const [watchers, latestSnapshots, revealedVotes] = [[], [], []];
  for (let index = 0; index < 300; index++) {
    const watcher = connectClient(roomUrl, await loadRoomPage(roomUrl));
    watchers.push(watcher);
    watcher.socket.on("presenterState", ({ voteCounts }) => revealedVotes.splice(index, 1, voteCounts));
    watcher.socket.on("latestSnapshot", (latestSnapshot) => latestSnapshots.splice(index, 1, latestSnapshot?.snapshot));
    await watcher.sendRequest("watch", {});
    await waitUntil(() => expect(latestSnapshots[index]).toBeDefined());
  }

  const maxSpeedClient = connectClient(url);
  const maxSpeedRun = await maxSpeedClient.sendRequest("start", { design: createFourTaskDesign(20e6), speed: "max" });
  await expect(maxSpeedClient.sendRequest("start", { design })).rejects.toThrow("already has 51 runs. Try again");
  for (const { client, runId } of runs) await client.sendRequest("command", { runId, command: { type: "resume" } });
  // All watchers vote for choice 0 at once. Every third then changes to 1, and every sixth to 2: 200, 50 and 50.
  for (const [choiceIndex, stride] of [1, 3, 6].entries()) {
    const voters = watchers.filter((_, index) => index % stride === 0);
    await Promise.all(voters.map(({ sendRequest }) => sendRequest("vote", { step, choiceIndex })));
  }
  expect((await presenter.sendRequest("room", {})).poll).toEqual({ step, answerCount: 300, voteCounts: [200, 50, 50] });
  await presenter.sendRequest("present", { runId: runs[0].runId, view: { ...view, slide: { ...slide, right: 1 } } });
  await waitUntil(() => expect(revealedVotes).toEqual(Array(300).fill([200, 50, 50])));

  for (const { client, runId } of runs)
    expect(getExecutedCounts(await client.waitForSnapshot(runId, isEnded))).toEqual(Array(4).fill(500));
  await waitUntil(() =>
    expect(latestSnapshots.filter(isEnded).map(getExecutedCounts)).toEqual(Array(300).fill(Array(4).fill(500))),
  );
  expect(getExecutedCounts(await maxSpeedClient.waitForSnapshot(maxSpeedRun.runId, isEnded))).toEqual(
    Array(4).fill(5e6),
  );
});

test("a client that stops reading does not block others, and still receives its final snapshot", async () => {
  const { url, runs } = await startServer();
  const [stalledClient, otherClient] = [connectClient(url), connectClient(url)];
  const { runId } = await stalledClient.sendRequest("start", { design: createFourTaskDesign(400, 200) });
  const { ws } = stalledClient.socket.io.engine.transport;
  ws.pause();
  expect(
    getExecutedCounts(
      await otherClient.waitForSnapshot(
        (await otherClient.sendRequest("start", { design: createFourTaskDesign(8) })).runId,
        isEnded,
      ),
    ),
  ).toEqual([2, 2, 2, 2]);
  await waitUntil(() => expect(runs.get(runId).snapshot?.status).toBe("ended"));
  ws.resume();
  expect(getExecutedCounts(await stalledClient.waitForSnapshot(runId, isEnded))).toEqual([100, 100, 100, 100]);
});

test.runIf(existsSync("/proc/self/fd"))("500 runs leak no process, file descriptor or memory", async () => {
  setFlagsFromString("--expose-gc");
  const collectGarbage = runInNewContext("gc");
  const { url, runs } = await startServer({ limits: { maxRuns: 8, detachedTimeoutMs: 1 } });
  const client = connectClient(url);
  const [pids, weakRefs] = [[], []];

  const startAndEndRun = async (index) => {
    const owner = index % 10 === 0 ? connectClient(url) : client;
    const { runId } = await owner.sendRequest("start", {
      design: createFourTaskDesign(index % 2 ? 8 : 1e9),
      speed: "max",
    });
    pids.push(runs.get(runId).process.pid);
    weakRefs.push(new WeakRef(runs.get(runId)), new WeakRef(runs.get(runId).process));
    await owner.waitForSnapshot(runId);
    if (owner === client) await client.sendRequest("stop", { runId });
    else owner.socket.disconnect();
  };
  await startAndEndRun(1);
  const initialDescriptorCount = readdirSync("/proc/self/fd").length;
  for (let index = 2; index <= 500; index++) await startAndEndRun(index);

  await waitUntil(() => {
    collectGarbage();
    expect(pids.filter((pid) => existsSync(`/proc/${pid}`))).toEqual([]);
    expect(readdirSync("/proc/self/fd").length).toBeLessThanOrEqual(initialDescriptorCount);
    expect(weakRefs.filter((weakRef) => weakRef.deref()).length).toBe(0);
  });
});

test("a task that exceeds the distinct key limit fails the run with its component id", async () => {
  const { components, edges } = createFourTaskDesign(1e9);
  const design = { components: [components[0], { id: "b", type: "count", config: { field: "num" } }], edges };
  const { code, stderr } = await runCli("run", createTempFile("keys.json", design));
  expect([code, stderr]).toEqual([
    1,
    expect.stringContaining('Component "b": One task holds 5,000,000 distinct keys, which is the limit'),
  ]);
});
