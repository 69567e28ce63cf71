import { expect, test } from "vitest";
import { connectClient, createTempFile, runCli, startRoom, startServer, waitUntil } from "../testing";

const createScriptDesign = (code) => ({
  components: [
    { id: "in", type: "lines", config: { text: "a" } },
    { id: "mine", type: "script", config: { code } },
  ],
  edges: [{ from: "in", to: "mine" }],
});

test("run prints a script's log, then its error with the component and line", async () => {
  const code = "function execute(tuple) {\n  log(new Date(0).getHours());\n  tuple.no.way;\n}";
  const { code: exitCode, stderr } = await runCli("run", createTempFile("own.json", createScriptDesign(code)));
  expect(exitCode).toBe(1);
  expect(stderr).toMatch(
    /^tuplescope: warning: .* reads the field "no".*\n#\d: 0\ntuplescope: .*own.json: Component "mine", line 3: TypeError: .*\n$/,
  );
});

const createGroupingFile = (code) =>
  createTempFile("edge.json", {
    components: [
      { id: "in", type: "numbers", config: { to: 12 } },
      { id: "out", type: "collect", executors: 3 },
    ],
    edges: [{ from: "in", to: "out", ...(code && { grouping: "script", code }) }],
  });

test("check reports a grouping's syntax error, and run a task id that is not a target", async () => {
  expect(await runCli("check", createGroupingFile("function chooseTasks() {\n  return [;\n}"))).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^error: in → out: Line 2 .* syntax error/),
  });
  const file = createGroupingFile("function chooseTasks() {\n  return [77];\n}");
  const { code, stdout, stderr } = await runCli("run", file, "--json");
  expect([code, JSON.parse(stdout)]).toMatchObject([1, { ended: "failed", edge: "in → out", line: 2 }]);
  expect(stderr).toMatch(/The grouping of in → out, line 2: .* task id 77, .* from 3 to 5/);
});

test("compare runs a script from a file, and sweeps the edge's own", async () => {
  const file = createGroupingFile("const chooseTasks = ({ num }, tasks) => [tasks[num % tasks.length]];");
  const variant = `script=${createTempFile("first.js", "const chooseTasks = (tuple, tasks) => [tasks[0]];")}`;
  const { stdout } = await runCli("compare", file, "--edge", "in:out", "--variant", variant, "--sweep", "--json");
  const { variants, sweep } = JSON.parse(stdout);
  expect(variants.map(({ loads }) => loads)).toEqual([
    [4, 4, 4],
    [12, 0, 0],
  ]);
  expect([6, 24].map((taskCount) => sweep.points[taskCount - 1].script.skew)).toEqual([1, 2]);
  expect(await runCli("compare", createGroupingFile(), "--edge", "in:out", "--variant", "script")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("The edge has no code"),
  });
});

test("a script in an uninterruptible call times out with its component id, and other runs continue", async () => {
  const { sendRequest, waitForSnapshot, runErrors } = connectClient((await startServer()).url);
  const startScript = async (code) =>
    (await sendRequest("start", { design: createScriptDesign(code), speed: "max" })).runId;
  const blockedRunId = await startScript(
    'const text = "x".repeat(3e7); function execute() { for (;;) text.indexOf("y"); }',
  );
  await waitForSnapshot(await startScript("function execute() {}"), ({ status }) => status === "ended");
  await waitUntil(() => expect(runErrors.get(blockedRunId)).toMatch(/mine.*more than 3 seconds/));
});

test("a run is terminated when a script's queued strings exceed the memory limit", async () => {
  // A student run has the lowest memory limit, 192 MB. 400 strings of 1 MB are over twice that.
  const { presenter, connectStudent } = await startRoom();
  await presenter.sendRequest("allowPractice", { allowed: true });
  const { sendRequest, runErrors } = connectStudent();
  const code = 'const tail = "x".repeat(2 ** 20); let sent = 0; function execute() { emit([0, sent++ + tail]); }';
  const design = {
    components: [
      { id: "in", type: "numbers", config: { to: 400 } },
      {
        id: "mine",
        type: "script",
        config: { code, streams: { default: [{ name: "key", type: "int" }, { name: "text" }] } },
      },
      { id: "slow", type: "count", costMs: 3_600_000 },
    ],
    edges: [
      { from: "in", to: "mine" },
      { from: "mine", to: "slow" },
    ],
  };
  const { runId } = await sendRequest("start", { design });
  // The sandbox, the server and V8's heap limit each enforce a memory limit, and any of them may trigger first.
  await waitUntil(async () => {
    const cause =
      runErrors.get(runId) ?? (await sendRequest("attach", { runId })).snapshot.termination?.message.defaultText;
    expect(cause).toMatch(/filled the run's memory|more than its 192 MB/);
  });
});
