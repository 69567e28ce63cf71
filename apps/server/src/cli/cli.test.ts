import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { connectClient, createTempFile, runCli, startServer, waitUntil } from "../testing";

const wordCount = {
  version: 1,
  components: [
    { id: "reader", type: "lines", config: { text: "the storm is the storm __proto__" } },
    { id: "split", type: "split", executors: 2 },
    { id: "count", type: "count", executors: 2, tasks: 4 },
  ],
  edges: [
    { from: "reader", to: "split", grouping: "shuffle" },
    { from: "split", to: "count", stream: "default", grouping: "fields", fields: ["word"] },
  ],
};
const unboundedDesign = { components: [{ id: "keys", type: "keys" }] };
const writeDesignFile = (content) => createTempFile("design.tuplescope.json", content);
const createDesignWithEdge = (overrides) => ({
  ...wordCount,
  edges: [wordCount.edges[0], { ...wordCount.edges[1], ...overrides }],
});

describe("run", () => {
  test("--json prints the user tasks in id order", async () => {
    const { code, stdout, stderr } = await runCli("run", writeDesignFile(wordCount), "--json");
    const { ended, tasks } = JSON.parse(stdout);
    expect([code, stderr, ended, tasks.map(({ id }) => id)]).toEqual([0, "", "complete", [2, 3, 4, 5, 6, 7, 8]]);
    expect(tasks[0]).toMatchObject({ component: "count", executor: [2, 3], worker: 0, state: { the: 2, storm: 2 } });
    expect(tasks.flatMap(({ state = {} }) => Object.entries(state))).toContainEqual(["__proto__", 1]);
  });

  test("prints a table with bars, and escapes control characters", async () => {
    const design = structuredClone(wordCount);
    design.components[0].config.text = "the the storm is \u001b[2j";
    const { stdout } = await runCli("run", writeDesignFile(design));
    expect(stdout).toMatch(/count · count · from split.* by fields \(word: string\) · busiest/);
    expect(stdout).toMatch(/#2 +2-3 +0 +\d +\d +█{20} +the 2/);
    expect([stdout.includes("\u001b"), stdout.includes("\\x1b[2j")]).toEqual([false, true]);
  });

  test("reads UTF-8 and UTF-16 files with a byte order mark and CRLF line endings", async () => {
    const text = `\ufeff${JSON.stringify(wordCount, null, 2).replaceAll("\n", "\r\n")}`;
    for (const encoding of ["utf8", "utf16le"]) {
      expect((await runCli("run", writeDesignFile(Buffer.from(text, encoding)))).stdout).toContain(
        "with 7 tuples executed",
      );
    }
  });

  test("stops an unbounded design at the tuple limit", async () => {
    const runUnboundedDesign = async (...options) =>
      JSON.parse((await runCli("run", writeDesignFile(unboundedDesign), "--json", ...options)).stdout);
    expect(await runUnboundedDesign()).toMatchObject({ ended: "bound", tasks: [{ emitted: 1_000_000 }] });
    expect(await runUnboundedDesign("--max-tuples", "12")).toMatchObject({ ended: "bound", tasks: [{ emitted: 12 }] });
  });

  test("prints progress during a long run, and partial counts on SIGINT", async () => {
    const cliRun = runCli("run", writeDesignFile(unboundedDesign), "--json", "--max-tuples", "9000000000000");
    expect(String(await once(cliRun.child.stderr, "data"))).toMatch(/^Running: [\d,]+ tuples/);
    cliRun.child.kill("SIGINT");
    const { code, stdout } = await cliRun;
    expect([code, JSON.parse(stdout).ended, JSON.parse(stdout).tasks[0].emitted > 0]).toEqual([
      130,
      "interrupted",
      true,
    ]);
  });

  test("a stalled run exits 1, with its counts and the reason", async () => {
    const components = [
      { id: "a", type: "numbers", messageIds: true },
      { id: "b", type: "collect", faults: { forgetAck: 1 } },
    ];
    const design = { messageTimeouts: false, maxSpoutPending: 5, components, edges: [{ from: "a", to: "b" }] };
    const { code, stdout, stderr } = await runCli("run", writeDesignFile(design), "--json");
    expect([code, stderr]).toEqual([1, expect.stringContaining("5 pending tuples will never be acked")]);
    expect(JSON.parse(stdout)).toMatchObject({
      ended: "stalled",
      pending: 5,
      tasks: [{ emitted: 5 }, { executed: 5 }],
    });
  });
});

test("check lists problems, and fails only on an error", async () => {
  expect(await runCli("check", writeDesignFile(wordCount))).toMatchObject({ code: 0, stdout: "No problems.\n" });
  expect(await runCli("check", writeDesignFile({ ...wordCount, edges: [wordCount.edges[1]] }))).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^warning: split: The bolt "split" has no input/),
  });
  expect(await runCli("check", writeDesignFile(createDesignWithEdge({ stream: "status" })))).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^error: split \(status\) → count: .*non-existent stream/),
  });
});

test.each([
  ["a missing file", () => ["run", "nowhere.json"], /nowhere.json: .*no such file/],
  [
    "broken JSON",
    () => ["check", writeDesignFile('{\n"components": [,]}')],
    /design.tuplescope.json: .*line 2, column 16/,
  ],
  [
    "an unknown type",
    () => ["run", writeDesignFile({ components: [{ id: "a", type: "kafka" }] })],
    /a: The type "kafka" is unknown/,
  ],
  [
    "an unknown field",
    () => ["run", writeDesignFile(createDesignWithEdge({ fields: ["wrod"] }))],
    /split → count: .*"wrod".*Choose "word"/,
  ],
  [
    "a newer file",
    () => [writeDesignFile({ version: 9 })],
    /design.tuplescope.json: The design was saved by a newer Tuplescope/,
  ],
  ["a bad option", () => ["run", writeDesignFile(unboundedDesign), "--max-tuples", "lots"], /--max-tuples.*an integer/],
  ["a port in use", async () => ["--port", new URL((await startServer()).url).port], /Port \d+ is in use/],
])("%s prints a single-line error", async (_, getArgs, message) => {
  const { code, stdout, stderr } = await runCli(...(await getArgs()));
  expect([code, stdout, stderr.trimEnd().split("\n")]).toEqual([1, "", [expect.stringMatching(message)]]);
});

test.skipIf(process.platform === "win32").each(["SIGINT", "SIGKILL"])(
  "%s to the server terminates all of its child processes",
  async (signal) => {
    const serverRun = runCli("--port", "0");
    const [url] = /http:\S+/.exec(String(await once(serverRun.child.stdout, "data")));
    const client = connectClient(url);
    await client.waitForSnapshot((await client.sendRequest("start", { design: unboundedDesign, speed: "max" })).runId);
    // Excludes zombies, which have exited and are only waiting to be reaped.
    const listLiveProcesses = () =>
      spawnSync("ps", ["-A", "-o", "pid=,ppid=,stat="], { encoding: "utf8" })
        .stdout.split("\n")
        .map((line) => line.trim().split(/\s+/))
        .filter(([, , state]) => state && !state.startsWith("Z"));
    const childPids = listLiveProcesses().flatMap(([pid, parentPid]) =>
      Number(parentPid) === serverRun.child.pid ? pid : [],
    );
    expect(childPids).toHaveLength(2);

    serverRun.child.kill(signal);
    await serverRun;
    await waitUntil(() => expect(listLiveProcesses().filter(([pid]) => childPids.includes(pid))).toEqual([]));
  },
);
