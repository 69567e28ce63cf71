import { readdirSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { connectClient, createTempDirectory, createTempFile, runCli, startRoom, waitUntil } from "../testing";

const design = { components: [{ id: "keys", type: "keys", rate: 10 }], edges: [] };
const presentRequest = {
  sharedDesign: { design, isNewlyOpened: true },
  view: { components: [], edges: [], tab: "keys", heat: "total" },
};

/** Starts sharing, with one student who has a run in their own copy. */
async function startClass() {
  const setup = await startRoom();
  const { presenter, connectStudent } = setup;
  const sharingId = await presenter.sendRequest("startPresenting", {});
  await presenter.sendRequest("present", presentRequest);
  await presenter.sendRequest("allowPractice", { allowed: true });
  const [student, state] = [connectStudent(), {}];
  student.socket.onAny((key, value) => Object.assign(state, { [key]: value }));
  await student.sendRequest("joinPractice", {});
  const { runId } = await student.sendRequest("start", { design, paused: true });
  const expectSharingEnded = async () => {
    await waitUntil(() => expect(state.presenterState).toEqual({ practice: false }));
    expect(student.runErrors.get(runId)).toContain("presenter has ended");
    expect(setup.room.studentRuns.runs.listRuns()).toEqual([]);
    const returningTab = connectClient(setup.url);
    await expect(returningTab.sendRequest("resumePresenting", { sharingId })).rejects.toThrow("this tab was away");
    await expect(returningTab.sendRequest("present", presentRequest)).rejects.toThrow();
  };
  return { ...setup, sharingId, student, state, expectSharingEnded };
}

describe("a sharing session", () => {
  test("that is stopped ends student runs, and cannot be resumed", async () => {
    const { presenter, state, expectSharingEnded } = await startClass();
    expect(await presenter.sendRequest("room", {})).toMatchObject({ watchers: 1, practice: { students: 1 } });
    await presenter.sendRequest("stopPresenting", {});
    await expectSharingEnded();
    expect(state).not.toHaveProperty("sharedDesign");
  });

  test("is resumed after a reload, and ends when its presenter stays away", async () => {
    const { presenter, url, sharingId, state, expectSharingEnded } = await startClass();
    presenter.socket.disconnect();
    await waitUntil(() => expect(state.presenterState.isPresenterOffline).toBe(true));
    const reloadedTab = connectClient(url);
    await expect(reloadedTab.sendRequest("resumePresenting", { sharingId: "older" })).rejects.toThrow("Another tab");
    await reloadedTab.sendRequest("resumePresenting", { sharingId });
    await waitUntil(() => expect(state.presenterState).toEqual({ practice: true, view: presentRequest.view }));
    reloadedTab.socket.disconnect();
    await expectSharingEnded();
  });

  test("reports a silent student and a silent presenter without disconnecting them", async () => {
    const { presenter, student, room } = await startClass();
    const webSockets = [presenter, student].map(({ socket }) => socket.io.engine.transport.ws);
    const getPresence = () => [room.roster.countStudents(), room.broadcaster.state.presenterState.isPresenterOffline];
    for (const webSocket of webSockets) webSocket.pause();
    await waitUntil(() => expect(getPresence()).toEqual([0, true]));
    for (const webSocket of webSockets) webSocket.resume();
    await waitUntil(() => expect(getPresence()).toEqual([1, undefined]));
  });
});

describe("the watch link", () => {
  async function serveRoom(stateDirectory, ...args) {
    vi.stubEnv("XDG_STATE_HOME", stateDirectory);
    onTestFinished(() => void vi.unstubAllEnvs());
    const serverRun = runCli("--port", "0", "--room-host", "127.0.0.1", ...args);
    let output = "";
    serverRun.child.stdout.on("data", (text) => {
      output += text;
    });
    const link = await waitUntil(() => /http:\S+token=\w+/.exec(output)[0]);
    const killServer = () => serverRun.child.kill("SIGKILL") && serverRun;
    return { link, killServer };
  }

  test("survives a restart, unless it is renewed or 30 minutes have passed", async () => {
    const stateDirectory = createTempDirectory();
    let server = await serveRoom(stateDirectory, "--room-port", "0");
    const firstLink = server.link;
    const restartServer = async (...args) => {
      await server.killServer();
      server = await serveRoom(stateDirectory, "--room-port", new URL(firstLink).port, ...args);
      return server.link;
    };
    expect(await restartServer()).toBe(firstLink);

    const secondLink = await restartServer("--room-new-link");
    expect(secondLink).not.toBe(firstLink);
    const response = await fetch(firstLink, { headers: { accept: "text/html" } });
    expect([response.status, await response.text()]).toEqual([
      403,
      expect.stringContaining("ask for the current link"),
    ]);

    const tokenDirectory = join(stateDirectory, "tuplescope", "rooms");
    const tokenPath = join(tokenDirectory, readdirSync(tokenDirectory)[0]);
    expect(statSync(tokenPath).mode & 0o777).toBe(0o600);
    const expiredTime = new Date(Date.now() - 31 * 60_000);
    utimesSync(tokenPath, expiredTime, expiredTime);
    expect(await restartServer()).not.toBe(secondLink);
  });

  test("works, with a warning, if its token cannot be saved", async () => {
    const { link, killServer } = await serveRoom(createTempFile("file", ""), "--room-port", "0");
    expect((await fetch(link, { redirect: "manual" })).status).toBe(302);
    expect((await killServer()).stderr).toContain("The watch link will change");
  });
});
