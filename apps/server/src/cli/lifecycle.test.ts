import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createTempDirectory, createTempFile, runCli, waitUntil } from "../testing";

const ENDLESS_OPTIONS = ["--max-tuples", "9000000000000"];
const createDesignFile = (bolt) =>
  createTempFile("design.json", {
    components: [
      { id: "in", type: "numbers", config: { to: 2e9 } },
      { id: "out", ...bolt },
    ],
    edges: [{ from: "in", to: "out" }],
  });
/** The 50th call never returns, and spends its time in a built-in function that QuickJS cannot interrupt. */
const STUCK_BOLT = {
  type: "script",
  config: {
    code: `const text = "x".repeat(3e7);
      let count = 0;
      function execute() { if (++count === 50) for (;;) text.indexOf("y"); log(count); }`,
  },
};

/** Excludes zombies, which have exited and are only waiting to be reaped. */
function listProcesses() {
  const lines = spawnSync("ps", ["-A", "-o", "pid=,ppid=,stat=,time="], { encoding: "utf8" }).stdout.split("\n");
  return lines
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state]) => state && !state.startsWith("Z"))
    .map(([pid, parentPid, , cpuTime]) => ({ pid: Number(pid), parentPid: Number(parentPid), cpuTime }));
}

const listChildren = ({ child }) => listProcesses().filter(({ parentPid }) => parentPid === child.pid);

/** Resolves with the children of `cliRun` once each has used a second of CPU time, which exceeds its startup. */
const waitForBusyChildren = (cliRun) =>
  waitUntil(() => {
    const children = listChildren(cliRun);
    expect(children.length > 0 && children.every(({ cpuTime }) => /[1-9][\d:]*(\.|$)/.test(cpuTime))).toBe(true);
    return children;
  });

const waitForExits = (processes) =>
  waitUntil(() =>
    expect(listProcesses().filter(({ pid }) => processes.some((other) => other.pid === pid))).toEqual([]),
  );

function stubTempDirectory() {
  const directory = createTempDirectory();
  vi.stubEnv("TMPDIR", directory);
  onTestFinished(() => void vi.unstubAllEnvs());
  return directory;
}

describe.skipIf(process.platform === "win32")("the end of a process", () => {
  test.each(["SIGTERM", "SIGHUP"])(
    "%s to the command and its child prints the counts and the state",
    async (signal) => {
      const cliRun = runCli("run", createDesignFile({ type: "sum" }), "--json", ...ENDLESS_OPTIONS);
      const [runProcess] = await waitForBusyChildren(cliRun);
      // `timeout` signals the command, and then its whole process group.
      for (const pid of [cliRun.child.pid, runProcess.pid, cliRun.child.pid]) process.kill(pid, signal);
      const { code, stdout } = await cliRun;
      const { ended, tasks } = JSON.parse(stdout);
      expect([code, ended, tasks[1].executed > 0, "sum" in tasks[1].state]).toEqual([130, "interrupted", true, true]);
    },
  );

  test.each([
    ["its timeout", undefined, 1, "failed", /"out" ran for more than 3 seconds/],
    ["SIGINT", "SIGINT", 130, "interrupted", /before the state of its tasks could be read/],
  ])("a stuck script that is ended by %s has exact counts", async (_, signal, exitCode, ended, message) => {
    const cliRun = runCli("run", createDesignFile(STUCK_BOLT), "--json");
    await waitForBusyChildren(cliRun);
    if (signal) cliRun.child.kill(signal);
    const { code, stdout } = await cliRun;
    const output = JSON.parse(stdout);
    expect([code, output.tasks[1].executed, output.log.length]).toEqual([exitCode, 50, 49]);
    expect(output).toMatchObject({ ended, message: expect.stringMatching(message) });
  });

  test("a killed run process leaves its last counts", async () => {
    const cliRun = runCli("run", createDesignFile({ type: "sum" }), ...ENDLESS_OPTIONS);
    await once(cliRun.child.stderr, "data");
    process.kill(listChildren(cliRun)[0].pid, "SIGKILL");
    expect(await cliRun).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/Ended: failed, with [1-9][\d,]* tuples executed/),
      stderr: expect.stringContaining("ended unexpectedly (SIGKILL)"),
    });
  });

  test("a stuck script ends with its killed parent", async () => {
    const cliRun = runCli("run", createDesignFile(STUCK_BOLT));
    const children = await waitForBusyChildren(cliRun);
    cliRun.child.kill("SIGKILL");
    await waitForExits(children);
  });

  test("an interrupted comparison prints each variant's last counts", async () => {
    const options = ["--edge", "in:out", "--variant", "global", ...ENDLESS_OPTIONS];
    const cliRun = runCli("compare", createDesignFile({ type: "sum" }), ...options);
    const children = await waitForBusyChildren(cliRun);
    cliRun.child.kill("SIGINT");
    const { code, stderr } = await cliRun;
    expect([code, stderr.match(/Last counts of .*: [1-9][\d,]* tuples/g).length]).toEqual([130, 2]);
    await waitForExits(children);
  });

  test("uploads survive a cleaner, and end with their killed server", async () => {
    const tempDirectory = stubTempDirectory();
    const serverRun = runCli("--port", "0");
    const [url] = /http:\S+/.exec(String(await once(serverRun.child.stdout, "data")));
    const uploadFile = async () => (await fetch(`${url}api/uploads`, { method: "POST", body: "a" })).json();
    const isStored = async (id) => (await (await fetch(`${url}api/uploads/${id}`)).json()).kept;

    const { id } = await uploadFile();
    rmSync(join(tempDirectory, readdirSync(tempDirectory)[0]), { recursive: true });
    expect([await isStored(id), await uploadFile(), await isStored(id)]).toEqual([false, { id }, true]);

    const children = listChildren(serverRun);
    serverRun.child.kill("SIGKILL");
    await waitForExits(children);
    expect(readdirSync(tempDirectory)).toEqual([]);
  });

  test("a copy of standard input that outlives both its command and the reaper is removed by the next one", async () => {
    const designPath = createTempFile("lines.json", { components: [{ id: "in", type: "lines" }] });
    const tempDirectory = stubTempDirectory();
    const killedRun = runCli("run", designPath, "--input", "in=-");
    await waitUntil(() => expect(listChildren(killedRun)).toHaveLength(2));
    for (const { pid } of [...listChildren(killedRun), killedRun.child]) process.kill(pid, "SIGKILL");
    await killedRun;
    expect(readdirSync(tempDirectory)).toHaveLength(1);

    const nextRun = runCli("run", designPath, "--input", "in=-");
    nextRun.child.stdin.end("a");
    expect([(await nextRun).code, readdirSync(tempDirectory)]).toEqual([0, []]);
  });
});
