import { getPriority } from "node:os";
import { PRESENTER_REQUEST_SCHEMAS } from "@tuplescope/protocol";
import { describe, expect, test, vi } from "vitest";
import { connectClient, createTempDirectory, runCli, startRoom, startServer, waitUntil } from "../testing";

const createWordCountDesign = (reader = {}, count = {}) => ({
  components: [
    { id: "reader", type: "lines", config: { text: "The storm is the storm\nsee the ant watch" }, ...reader },
    { id: "split", type: "split" },
    { id: "count", type: "count", executors: 4, ...count },
  ],
  edges: [
    { from: "reader", to: "split" },
    { from: "split", to: "count", grouping: "fields", fields: ["word"] },
  ],
});
const unboundedDesign = createWordCountDesign({ rate: 100, config: { text: "the storm", repeat: true } });
const view = { components: [], edges: [1], tab: "keys", heat: "total" };
const keysQuery = { type: "keys", edge: 1, limit: 1 };

async function presentDesign(presenter, design, startOptions = {}) {
  const { runId } = await presenter.sendRequest("start", { design, ...startOptions });
  await presenter.sendRequest("startPresenting", {});
  await presenter.sendRequest("present", { sharedDesign: { design, isNewlyOpened: true }, runId, view });
  return runId;
}

async function connectWatcher(roomUrl) {
  const client = connectClient(roomUrl);
  const [state, receivedMessages] = [{}, []];
  client.socket.onAny((key, value) => {
    state[key] = value;
    receivedMessages.push(value);
  });
  await client.sendRequest("watch", {});
  const waitForState = (assertion) => waitUntil(() => assertion(state));
  const waitForCounts = (counts) =>
    waitForState(({ latestSnapshot }) => expect(latestSnapshot.snapshot.components[2].executed).toEqual(counts));
  return { ...client, state, receivedMessages, waitForState, waitForCounts };
}

describe("a watcher", () => {
  test("receives runs and edits whenever it joins, and an empty state after sharing stops", async () => {
    const { presenter, roomUrl } = await startRoom();
    const earlyWatcher = await connectWatcher(roomUrl);
    await presenter.sendRequest("start", { design: unboundedDesign });
    await earlyWatcher.waitForState((state) =>
      expect(state).toEqual({ sharedDesign: null, presenterState: { practice: false }, latestSnapshot: null }),
    );

    await presentDesign(presenter, createWordCountDesign({ rate: 10 }));
    await earlyWatcher.waitForCounts([5, 1, 3, 0]);
    const lateWatcher = await connectWatcher(roomUrl);
    await lateWatcher.waitForCounts([5, 1, 3, 0]);
    expect(lateWatcher.state).toEqual(earlyWatcher.state);
    expect(await presenter.sendRequest("room", {})).toMatchObject({ watchers: 2, presenting: true, links: [roomUrl] });

    const design = createWordCountDesign({}, { executors: 1 });
    const { runId } = await presenter.sendRequest("start", { design });
    await presenter.sendRequest("present", { sharedDesign: { design, isNewlyOpened: false }, runId, view });
    await lateWatcher.waitForCounts([9]);
    expect(lateWatcher.state.sharedDesign).toEqual({ design, openCount: 1 });

    const { run } = lateWatcher.state.presenterState;
    await presenter.sendRequest("stopPresenting", {});
    await lateWatcher.waitForState((state) =>
      expect(state).toEqual({ sharedDesign: null, presenterState: { practice: false }, latestSnapshot: null }),
    );
    await expect(lateWatcher.sendRequest("query", { runId: run, query: keysQuery })).rejects.toThrow("moved on");
  });

  test("never receives a run's id, imported config, or a run of another design", async () => {
    const { presenter, roomUrl } = await startRoom();
    const watcher = await connectWatcher(roomUrl);
    const imported = { className: "hunter2" };
    const design = {
      ...createWordCountDesign({ imported }),
      imported: { format: "flux", source: "password: hunter2" },
    };
    design.edges[0].imported = imported;
    const runId = await presentDesign(presenter, design);
    await watcher.waitForCounts([5, 1, 3, 0]);
    expect(JSON.stringify(watcher.receivedMessages)).not.toMatch(new RegExp(`${runId}|hunter2`));

    const otherRun = await presenter.sendRequest("start", { design: unboundedDesign });
    await presenter.sendRequest("present", { runId: otherRun.runId, view });
    await watcher.waitForState(({ presenterState, latestSnapshot }) =>
      expect([presenterState.run, latestSnapshot]).toEqual([undefined, null]),
    );
  });

  test("receives recorded keys, and a run that has them, only if the presenter opts in", async () => {
    const { presenter, roomUrl } = await startRoom();
    const watcher = await connectWatcher(roomUrl);
    const streams = [
      {
        name: "default",
        fields: [{ name: "user" }],
        recordedKeys: [{ columns: [{ name: "user", type: "string" }], rows: [[1, "secret"]] }],
      },
    ];
    const design = { components: [{ id: "users", type: "standInSpout", config: { count: 1, streams } }], edges: [] };
    const runId = await presentDesign(presenter, design);
    await watcher.waitForState(({ sharedDesign }) => expect(sharedDesign.design.components).toHaveLength(1));
    expect(JSON.stringify(watcher.receivedMessages)).not.toMatch(/secret|presented-/);

    const sharedDesign = { design, isNewlyOpened: false, includesRecordedKeys: true };
    await presenter.sendRequest("present", { sharedDesign, runId, view });
    await watcher.waitForState(({ presenterState }) => expect(presenterState.run).toBeDefined());
    expect(JSON.stringify(watcher.receivedMessages)).toContain("secret");
  });

  test.each([false, true])("has every command rejected (student runs allowed: %s)", async (allowed) => {
    const { presenter, roomUrl, runs } = await startRoom();
    await presenter.sendRequest("allowPractice", { allowed });
    const runId = await presentDesign(presenter, unboundedDesign);
    const watcher = await connectWatcher(roomUrl);
    await watcher.waitForState(({ presenterState }) => expect(presenterState.run).toBeDefined());

    for (const [name, extraFields] of [["command", { command: { type: "pause" } }], ["stop"], ["attach"]]) {
      await expect(
        watcher.sendRequest(name, { runId: watcher.state.presenterState.run, ...extraFields }),
      ).rejects.toThrow("Only the presenter");
      await expect(watcher.sendRequest(name, { runId, ...extraFields })).rejects.toThrow("That run is over");
    }
    await expect(watcher.sendRequest("query", { runId, query: keysQuery })).rejects.toThrow("That run is over");
    const reportRequest = { runId: watcher.state.presenterState.run, query: { type: "report" } };
    await expect(watcher.sendRequest("query", reportRequest)).rejects.toThrow('cannot send the "report" query');
    for (const name of Object.keys(PRESENTER_REQUEST_SCHEMAS)) {
      await expect(watcher.sendRequest(name, {})).rejects.toThrow("not allowed");
    }
    expect((await presenter.waitForSnapshot(runId)).status).toBe("running");
    expect(runs.get(runId).clients.size).toBe(1);
  });

  test("shares a cached query result with other watchers until the run advances", async () => {
    const { presenter, roomUrl, runs } = await startRoom();
    const runId = await presentDesign(presenter, createWordCountDesign({ rate: 1 }), { paused: true });
    const watchers = await Promise.all(Array.from({ length: 10 }, () => connectWatcher(roomUrl)));
    for (const watcher of watchers) await watcher.waitForCounts([0, 0, 0, 0]);
    const querySpy = vi.spyOn(runs.get(runId).process, "query");
    const queryFromAllWatchers = () =>
      Promise.all(
        watchers.map(({ sendRequest, state }) =>
          sendRequest("query", { runId: state.presenterState.run, query: keysQuery }),
        ),
      );
    expect((await queryFromAllWatchers())[9].rows).toEqual([]);
    expect(querySpy).toHaveBeenCalledTimes(1);

    await presenter.sendRequest("command", { runId, command: { type: "speed", speed: "max" } });
    await presenter.sendRequest("command", { runId, command: { type: "resume" } });
    await watchers[0].waitForState(({ latestSnapshot }) => expect(latestSnapshot.snapshot.status).toBe("ended"));
    expect((await queryFromAllWatchers())[9].rows[0]).toMatchObject({ key: ["the"], counts: [3, 0, 0, 0] });
    expect(querySpy).toHaveBeenCalledTimes(2);
  });

  test("that stops reading does not block others, skips stale updates, and receives the latest", async () => {
    const { room, roomUrl } = await startRoom();
    const [fastWatcher, stalledWatcher] = [await connectWatcher(roomUrl), await connectWatcher(roomUrl)];
    const webSocket = stalledWatcher.socket.io.engine.transport.ws;
    webSocket.pause();
    // 40 updates of 1 MB far exceed the connection's buffers.
    const notice = "x".repeat(1_000_000);
    for (let handledCount = 1; handledCount <= 40; handledCount++) {
      room.broadcaster.publishState("latestSnapshot", { run: "a", snapshot: { handledCount, notice } });
      await fastWatcher.waitForState(({ latestSnapshot }) =>
        expect(latestSnapshot?.snapshot.handledCount).toBe(handledCount),
      );
    }
    webSocket.resume();
    await stalledWatcher.waitForState(({ latestSnapshot }) => expect(latestSnapshot?.snapshot.handledCount).toBe(40));
    expect(stalledWatcher.receivedMessages.length).toBeLessThan(30);
  });
});

describe("the room server", () => {
  test("requires its token, and serves the pages but none of the presenter's routes", async () => {
    const { roomUrl } = await startRoom(undefined, { initialDesign: createWordCountDesign() });
    const { origin, search } = new URL(roomUrl);
    const getStatus = async (path, init?) => (await fetch(origin + path, init)).status;
    expect([await getStatus("/watch"), await getStatus("/watch?token=guess")]).toEqual([403, 403]);
    expect([await getStatus(`/watch${search}`), await getStatus(`/practice${search}`)]).toEqual([200, 200]);
    expect(await getStatus(`/api/opened${search}`)).toBe(403);
    expect(await getStatus(`/api/uploads${search}`, { method: "POST", body: "a,b" })).toBe(403);
    expect((await (await fetch(`${origin}/api/uploads/abc${search}`)).json()).error.code).toBe(
      "room.dataFilesNotAllowed",
    );
    for (const { socket } of [
      connectClient(origin),
      connectClient(roomUrl, { extraHeaders: { origin: "http://other.test" } }),
    ]) {
      await new Promise((resolve) => socket.once("connect_error", resolve));
    }
  });

  test("prints its URL at startup, and names --room-port if the port is in use", async () => {
    vi.stubEnv("XDG_STATE_HOME", createTempDirectory());
    const serverRun = runCli("--port", "0", "--room-host", "127.0.0.1", "--room-port", "0");
    let output = "";
    serverRun.child.stdout.on("data", (text) => {
      output += text;
    });
    await waitUntil(() =>
      expect(output).toMatch(/at http:\/\/localhost:\d+\/\n.* http:\/\/127.0.0.1:\d+\/\?token=\w{10} /),
    );
    const port = /127.0.0.1:(\d+)/.exec(output)[1];
    const { code, stderr } = await runCli("--port", "0", "--room-host", "127.0.0.1", "--room-port", port);
    expect([code, stderr]).toEqual([1, `tuplescope: Port ${port} is in use. Choose another with --room-port.\n`]);
    serverRun.child.kill("SIGTERM");
    expect((await serverRun).code).toBe(0);
  });

  test("does not exist without --room", async () => {
    const { sendRequest } = connectClient((await startServer()).url);
    expect(await sendRequest("room", {})).toBeNull();
    await expect(sendRequest("startPresenting", {})).rejects.toThrow("tuplescope --room");
  });
});

test("a second tab replaces the first as the active presenter", async () => {
  const { presenter, url } = await startRoom();
  await presentDesign(presenter, unboundedDesign);
  const secondPresenter = connectClient(url);
  await presentDesign(secondPresenter, unboundedDesign);
  await presenter.sendRequest("stopPresenting", {});
  await expect(presenter.sendRequest("present", { view })).rejects.toThrow("Another tab");
  expect((await secondPresenter.sendRequest("room", {})).presenting).toBe(true);
});

describe("student runs", () => {
  async function startRoomWithStudentRuns(...settings) {
    const setup = await startRoom(...settings);
    await setup.presenter.sendRequest("allowPractice", { allowed: true });
    return { ...setup, student: setup.connectStudent() };
  }

  test("are disabled by default, and are terminated when permission is revoked", async () => {
    const { presenter, connectStudent, room } = await startRoom();
    const student = connectStudent();
    await expect(student.sendRequest("start", { design: unboundedDesign })).rejects.toThrow("has not opened");
    await presenter.sendRequest("allowPractice", { allowed: true });
    const { runId } = await student.sendRequest("start", { design: unboundedDesign, paused: true });
    await student.sendRequest("command", { runId, command: { type: "resume" } });
    await student.waitForSnapshot(runId, ({ handledCount }) => handledCount > 0);
    await presenter.sendRequest("allowPractice", { allowed: false });
    await waitUntil(() => expect(student.runErrors.get(runId)).toContain("presenter has ended"));
    expect(room.studentRuns.runs.listRuns()).toEqual([]);
  });

  test.each([
    [{ maxRuns: 9, maxRunsPerStudent: 2 }, "You already have 2 runs"],
    [{ maxRuns: 2, maxRunsPerStudent: 9 }, "All 2 of the room's runs"],
  ])("are limited in number (%o), independently of the presenter's limit", async (limits, expectedError) => {
    const { student, presenter } = await startRoomWithStudentRuns(limits, {
      limits: { maxRuns: 1, detachedTimeoutMs: 1000 },
    });
    const finishedRun = await student.sendRequest("start", { design: createWordCountDesign() });
    await student.waitForSnapshot(finishedRun.runId, ({ termination }) => termination);
    const startResults = await Promise.allSettled(
      [1, 2, 3].map(() => student.sendRequest("start", { design: unboundedDesign })),
    );
    expect(startResults.map(({ reason }) => reason?.message)).toEqual([
      undefined,
      undefined,
      expect.stringContaining(expectedError),
    ]);
    expect(student.runErrors.get(finishedRun.runId)).toContain("made way");
    await presenter.waitForSnapshot((await presenter.sendRequest("start", { design: unboundedDesign })).runId);
  });

  test("reject the Storm engine, uploads, and oversized designs", async () => {
    const { student } = await startRoomWithStudentRuns();
    const createScriptComponent = (id) => ({ id, type: "script" });
    for (const [request, expectedError] of [
      [{ engine: "storm" }, "Real Storm cannot"],
      [{ uploads: [["reader", "abc"]] }, "Data files cannot"],
      [{ design: { ...unboundedDesign, ackers: 1000 } }, "1,006 tasks, and the limit in a classroom is 256"],
      [{ design: createWordCountDesign({ config: { text: "a".repeat(300_000) } }) }, "limit in a classroom is 250,000"],
      [{ design: { components: ["a", "b", "c"].map(createScriptComponent) } }, "3 scripts"],
      [{ design: { components: [{ id: "a" }] } }, "components[0].type is missing"],
    ]) {
      await expect(student.sendRequest("start", { design: unboundedDesign, ...request })).rejects.toThrow(
        expectedError,
      );
    }
  });

  test("in the background evict no run, and are evicted before a finished run", async () => {
    const { student } = await startRoomWithStudentRuns({ maxRuns: 9, maxRunsPerStudent: 2 });
    const backgroundRequest = { design: unboundedDesign, isBackground: true };
    const finishedRun = await student.sendRequest("start", { design: createWordCountDesign() });
    await student.waitForSnapshot(finishedRun.runId, ({ termination }) => termination);
    const backgroundRun = await student.sendRequest("start", backgroundRequest);
    await expect(student.sendRequest("start", backgroundRequest)).rejects.toThrow("You already have 2 runs");
    await student.sendRequest("start", { design: unboundedDesign });
    expect([...student.runErrors.keys()]).toEqual([backgroundRun.runId]);
  });

  test("stop at the tuple limit, and run at the lowest process priority", async () => {
    const { student, room } = await startRoomWithStudentRuns();
    const design = { components: [{ id: "keys", type: "keys" }] };
    const { runId } = await student.sendRequest("start", { design, speed: "max", bound: 5_000_000 });
    const { components, termination } = await student.waitForSnapshot(runId, ({ termination }) => termination);
    expect([components[0].emitted, termination.reason]).toEqual([[100_000], "bound"]);
    expect(getPriority(room.studentRuns.runs.get(runId).process.pid)).toBe(19);
  });

  test("are terminated above the memory limit, including off-heap memory", async () => {
    const { student } = await startRoomWithStudentRuns();
    const code =
      "const buffers = []; function nextTuple() { if (buffers.length < 20) buffers.push(new Uint8Array(1e7).fill(1)); emit([1]); }";
    const streams = { default: [{ name: "n", type: "int" }] };
    const design = { components: [{ id: "hog", type: "scriptSpout", rate: 50, config: { code, streams } }] };
    const { runId } = await student.sendRequest("start", { design });
    await waitUntil(() => expect(student.runErrors.get(runId)).toContain("more than its 192 MB"));
  });
});
