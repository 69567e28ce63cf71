import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { STORM_UNSUPPORTED_OPERATIONS } from "@tuplescope/protocol";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { connectClient, createTempDirectory, createTempFile, runCli, startServer } from "../testing";
import { LONG_WAIT_OPTIONS } from "./fixtures/real-cluster";

const UNBOUNDED_DESIGN = {
  components: [
    { id: "keys", type: "keys", rate: 200, config: { keys: 5 } },
    { id: "count", type: "count", executors: 2 },
  ],
  edges: [{ from: "keys", to: "count", grouping: "fields", fields: ["key"] }],
};

let tempDirectory: string;

/** Finds the JVM and its task processes by the run's directory, which appears in their command lines. */
function listRunProcesses(): { pid: number; command: string }[] {
  const lines = execFileSync("ps", ["-A", "-ww", "-o", "pid=,args="], { encoding: "utf8" }).split("\n");
  const matchingLines = lines.filter((line) => line.includes(join(tempDirectory, "tuplescope-storm-")));
  return matchingLines.map((command) => ({ pid: Number.parseInt(command, 10), command }));
}

const listLeakedResources = () => [
  ...listRunProcesses(),
  ...readdirSync(tempDirectory).filter((name) => !name.startsWith("tuplescope-test-")),
];
const expectNoLeaks = () =>
  vi.waitFor(() => expect(listLeakedResources()).toEqual([]), { timeout: 30_000, interval: 100 });

async function waitForTasks(count) {
  const listTaskProcesses = () => listRunProcesses().filter(({ command }) => command.includes("tuplescope.mjs"));
  await vi.waitFor(() => expect(listTaskProcesses()).toHaveLength(count), LONG_WAIT_OPTIONS);
  return listTaskProcesses();
}

beforeEach(() => {
  tempDirectory = createTempDirectory();
  vi.stubEnv("TMPDIR", tempDirectory);
});
afterEach(() => vi.unstubAllEnvs());

test("run prints the same table as the built-in engine, from a data file", async () => {
  const design = createTempFile("own.tuplescope.json", {
    components: [
      { id: "clicks", type: "table", executors: 2, messageIds: true },
      { id: "count", type: "count", executors: 2, tasks: 3 },
    ],
    edges: [{ from: "clicks", to: "count", grouping: "fields", fields: ["user"] }],
  });
  const data = createTempFile("clicks.csv", "user\n1234567890123456789\n-5\n1234567890123456789\n");
  const args = ["run", design, "--input", `clicks=${data}`];
  const storm = await runCli(...args, "--engine", "storm");
  expect(storm).toMatchObject({ code: 0, stdout: (await runCli(...args)).stdout });
  expect(storm.stdout).toContain("1234567890123456789 2");
  await expectNoLeaks();
});

test("an imported shell bolt's command is never run", async () => {
  const markerPath = join(createTempDirectory(), "witness");
  const touchCommand = JSON.stringify(["touch", markerPath]);
  const flux = `name: shell
config:
  tuplescope.node: touch
  topology.worker.childopts: -XX:+NoSuchOption
  topology.auto.task.hooks: [com.example.NoSuchHook]
spouts:
  - id: words
    className: org.apache.storm.flux.wrappers.spouts.FluxShellSpout
    constructorArgs: [${touchCommand}, [word]]
bolts:
  - id: shell
    className: org.apache.storm.flux.wrappers.bolts.FluxShellBolt
    constructorArgs: [${touchCommand}, [word]]
    parallelism: 2
streams:
  - { from: words, to: shell, grouping: { type: FIELDS, args: [word] } }
`;
  const { stdout } = await runCli("import", createTempFile("shell.yaml", flux));
  expect(stdout).toContain(markerPath);
  const args = [createTempFile("shell.tuplescope.json", stdout), "--max-tuples", "101"];

  const report = JSON.parse((await runCli("run", ...args, "--engine", "storm", "--json")).stdout);
  expect(report).toMatchObject({ ended: "bound", tasks: [{}, {}, { component: "words", emitted: 101 }] });
  expect(report.tasks[0].executed + report.tasks[1].executed).toBe(101);
  expect(await runCli("verify", ...args)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/shell · The tasks must be equal.*stand-ins.*The engines agree.\n$/s),
  });
  expect(existsSync(markerPath)).toBe(false);
  await expectNoLeaks();
});

test.each([
  ["a script's error", 'log("here");\n  tuple.no.way;', "shuffle", /#\d: here\n.*"mine", line 3: .*TypeError: .*\n$/],
  [
    "Storm's own error",
    "emit([1]);",
    "direct",
    /"mine": The worker of task \d died: Cannot do regular emit to direct stream\n$/,
  ],
])("%s fails the run, and is reported with the component id", async (_, body, grouping, message) => {
  const config = {
    code: `function execute(tuple) {\n  ${body}\n}`,
    streams: { default: [{ name: "n", type: "int" }] },
  };
  const design = {
    components: [
      UNBOUNDED_DESIGN.components[0],
      { id: "mine", type: "script", config },
      { id: "end", type: "collect" },
    ],
    edges: [
      { from: "keys", to: "mine" },
      { from: "mine", to: "end", grouping },
    ],
  };
  const result = await runCli("run", createTempFile("own.json", design), "--engine", "storm");
  expect(result).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
  await expectNoLeaks();
});

function startUnboundedRun() {
  return runCli(
    "run",
    createTempFile("own.json", UNBOUNDED_DESIGN),
    "--engine",
    "storm",
    "--json",
    "--max-tuples",
    "1000000000",
  );
}

test("SIGINT prints the partial counts", async () => {
  const cliRun = startUnboundedRun();
  await waitForTasks(3);
  cliRun.child.kill("SIGINT");
  const { code, stdout } = await cliRun;
  expect([code, JSON.parse(stdout).ended]).toEqual([130, "interrupted"]);
  await expectNoLeaks();
});

test("no process or file leaks when the run process is killed", async () => {
  const cliRun = startUnboundedRun();
  await waitForTasks(3);
  const jvm = listRunProcesses().find(({ command }) => command.includes("LocalRunner"));
  process.kill(Number(execFileSync("ps", ["-o", "ppid=", "-p", String(jvm.pid)])), "SIGKILL");
  expect(await cliRun).toMatchObject({ code: 1 });
  await expectNoLeaks();
});

test.each([
  ["SIGKILL", /JVM exited unexpectedly\. The java process was killed by SIGKILL\.\n$/],
  // The JVM handles SIGTERM and exits with 128 + 15. Its only output so far is Java 25's warnings.
  ["SIGTERM", /JVM exited unexpectedly\. The java process exited with code 143 and reported no error\.\n$/],
])(
  "a JVM that receives %s is reported with that cause, and not with its start-up warnings",
  async (signal, message) => {
    const cliRun = startUnboundedRun();
    await waitForTasks(3);
    process.kill(listRunProcesses().find(({ command }) => command.includes("LocalRunner")).pid, signal);
    expect(await cliRun).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
    await expectNoLeaks();
  },
);

test("a live run pauses, answers queries, rejects unsupported commands, and reports a killed task", async () => {
  const { sendRequest, waitForSnapshot } = connectClient((await startServer()).url);
  const { runId } = await sendRequest("start", { design: UNBOUNDED_DESIGN, engine: "storm", follow: ["k1"] });
  const waitForStormSnapshot = (predicate) => vi.waitFor(() => waitForSnapshot(runId, predicate), LONG_WAIT_OPTIONS);
  const sumValues = (values) => values.reduce((sum, value) => sum + value);
  await waitForStormSnapshot(({ components }) => sumValues(components[1].executed) >= 100);
  await expect(sendRequest("command", { runId, command: { type: "step" } })).rejects.toThrow(
    STORM_UNSUPPORTED_OPERATIONS.step().defaultText,
  );

  await sendRequest("command", { runId, command: { type: "pause" } });
  await vi.waitFor(async () => {
    const { status, components, edges } = await waitForSnapshot(runId);
    const { rows } = await sendRequest("query", { runId, query: { type: "keys", edge: 0, limit: 10 } });
    const { states } = await sendRequest("query", { runId, query: { type: "results", component: "count" } });
    const hotKeyCounts = rows.find(({ key }) => key[0] === "k1").counts;
    expect([status, sumValues(components[1].executed)]).toEqual(["paused", components[0].emitted[0]]);
    // "k1".hashCode() is 3366, and 31 + 3366 is odd.
    expect(hotKeyCounts).toEqual([0, new Map(states[1].entries).get("k1")]);
    expect(edges[0].followed).toEqual(hotKeyCounts);
  }, LONG_WAIT_OPTIONS);

  process.kill((await waitForTasks(3))[0].pid, "SIGKILL");
  expect((await waitForStormSnapshot(({ termination }) => termination)).termination).toMatchObject({
    reason: "failed",
    message: { code: expect.stringMatching(/^localStorm\.(workerDied|taskProcessDied)$/) },
  });
  await expectNoLeaks();
});
