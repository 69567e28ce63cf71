import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { getWatchRunId } from "@tuplescope/protocol";
import { encodeRecording, simulateRecordings, WORD_COUNT } from "@tuplescope/recording/simulation";
import { stripRecordedKeys } from "@tuplescope/topology";
import { expect, test } from "vitest";
import { createTempDirectory, createTempFile, runCli } from "../../testing";
import { openWatch } from "./testing";

/** Writes each worker's recording into a directory of its own, as Storm's `workers-artifacts` has them. */
async function writeRecordings(...specs) {
  const directory = createTempDirectory();
  const paths: string[] = [];
  for (const recording of specs.flatMap(simulateRecordings)) {
    const workerDirectory = join(directory, recording.topology.id, String(recording.worker.port));
    mkdirSync(workerDirectory, { recursive: true });
    writeFileSync(join(workerDirectory, "worker.log"), "not a recording");
    paths.push(join(workerDirectory, `tuplescope-${paths.length}.json.gz`));
    writeFileSync(paths.at(-1)!, await encodeRecording(recording));
  }
  return { directory, paths };
}

test("--json has the keys of each edge, from a directory or from files", async () => {
  const { directory, paths } = await writeRecordings(WORD_COUNT);
  const { code, stdout } = await runCli("watch", directory, "--json");
  const { ended, edges, tasks } = JSON.parse(stdout);
  expect([code, ended, tasks.length]).toEqual([0, "complete", 8]);
  expect(edges.map(({ to, transferred }) => [to, transferred])).toEqual([
    ["count", 200_000],
    ["split", 200_000],
  ]);
  expect(edges[1].keys).toEqual([]);
  // The tasks of "count" are 3 to 6, and ("the".hashCode() + 31) mod 4 is 0.
  expect(edges[0].keys[0]).toMatchObject({ key: ["the"], count: 100_000, tasks: [3], types: ["java.lang.String"] });
  expect((await runCli("watch", ...paths, paths[0], "--json")).stdout).toBe(stdout);
});

test("--max-skew sets the exit code, after a report that explains the hot task", async () => {
  const { directory } = await writeRecordings(WORD_COUNT);
  const { code, stdout, stderr } = await runCli("watch", directory, "--max-skew", "count=1.5");
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^tuplescope: .*count.*\n$/)]);
  expect(stdout).toMatch(/Heaviest keys of split → count\n +the +100,000 +50% +#3\n[\s\S]*Advice on count/);
  expect((await runCli("watch", directory, "--max-skew", "4")).code).toBe(0);
  expect(await runCli("watch", directory, "--max-skew", "counts=4")).toMatchObject({ code: 1, stdout: "" });
});

test("--max-skew does not pass on recordings without a tuple", async () => {
  const [recording] = simulateRecordings(WORD_COUNT);
  const path = createTempFile("idle.json", { ...recording, firstTupleAtMs: undefined });
  const { code, stderr } = await runCli("watch", path, "--max-skew", "4");
  expect([code, stderr]).toEqual([1, expect.stringContaining("--max-skew cannot be checked")]);
});

test("--record and --design write files that open again", async () => {
  const { directory } = await writeRecordings(WORD_COUNT);
  const [copyPath, designPath] = ["copy", "model.json"].map((name) => join(createTempDirectory(), name));
  const { stdout } = await runCli("watch", directory, "--json", "--record", copyPath, "--design", designPath);
  expect(readdirSync(copyPath)).toHaveLength(2);
  expect((await runCli("watch", copyPath, "--json")).stdout).toBe(stdout);
  expect(JSON.parse(readFileSync(designPath, "utf8")).components[0]).toMatchObject({ id: "sentences", rate: 2000 });
  expect((await runCli("run", designPath, "--max-tuples", "100")).code).toBe(0);
});

test("a report of several topologies needs --topology", async () => {
  const { directory } = await writeRecordings(WORD_COUNT, { ...WORD_COUNT, name: "short", durationSecs: 10 });
  for (const args of [[], ["--topology", "shrot"]]) {
    const { code, stderr } = await runCli("watch", directory, "--json", ...args);
    expect(code).toBe(1);
    for (const text of ["word-count", "short", "--topology"]) expect(stderr).toContain(text);
  }
  const { stdout } = await runCli("watch", directory, "--json", "--topology", "short");
  expect(JSON.parse(stdout).edges[0].transferred).toBe(20_000);
});

test("a damaged file is skipped with a warning, and its tasks are a gap", async () => {
  const { directory, paths } = await writeRecordings(WORD_COUNT);
  writeFileSync(paths[1], readFileSync(paths[1]).subarray(0, 100));
  const { code, stdout, stderr } = await runCli("watch", directory, "--json");
  expect([code, stderr]).toEqual([0, expect.stringMatching(/^tuplescope: warning: .*tuplescope-1\.json\.gz.*\n$/)]);
  expect(JSON.parse(stdout).warnings).not.toHaveLength(0);
});

test("recordings that are each within the size limit are refused if their total is not", async () => {
  const directory = createTempDirectory();
  const bytes = gzipSync(JSON.stringify(simulateRecordings(WORD_COUNT)[0]).padEnd(60_000_000), { level: 1 });
  for (let index = 0; index < 5; index++) writeFileSync(join(directory, `tuplescope-${index}.json.gz`), bytes);
  const { code, stdout, stderr } = await runCli("watch", directory, "--json");
  expect([code, stdout, stderr]).toEqual([1, "", expect.stringContaining("limit of 256 MB in all")]);
});

test("--record keeps the latest of several copies of a recording", async () => {
  const later = await writeRecordings(WORD_COUNT);
  const earlier = await writeRecordings({ ...WORD_COUNT, durationSecs: 10 });
  const copyPath = createTempDirectory();
  await runCli("watch", later.directory, earlier.directory, "--record", copyPath);
  expect(JSON.parse((await runCli("watch", copyPath, "--json")).stdout).edges[0].transferred).toBe(200_000);
});

test("a Markdown report of a model names its recorded keys only with --include-keys", async () => {
  const { directory } = await writeRecordings(WORD_COUNT);
  const designPath = join(directory, "model.json");
  await runCli("watch", directory, "--design", designPath);
  const changedDesign = stripRecordedKeys(JSON.parse(readFileSync(designPath, "utf8")));
  changedDesign.components.find(({ id }) => id === "count")!.executors = 5;
  for (const args of [
    ["run", designPath],
    ["compare", createTempFile("changed.json", changedDesign), "--baseline", designPath],
  ]) {
    const printReport = async (...options) =>
      (await runCli(...args, "--markdown", "--max-tuples", "2000", ...options)).stdout;
    const [report, namedReport] = await Promise.all([printReport(), printReport("--include-keys")]);
    expect(namedReport).toMatch(/`"?the"?`/);
    expect(report).toContain("mermaid");
    expect(report).not.toMatch(/`"?the"?`/);
  }
});

test.each([
  [() => ["missing.json.gz"], /missing\.json\.gz: .*no such file/],
  [() => [createTempDirectory()], /has no recording/],
  [() => [createTempFile("design.json", {})], /design\.json.*not a recording/],
  [() => [createTempDirectory(), "--hashes-only"], /--hashes-only applies to a jar/],
  [() => ["app.jar"], /main class or the Flux file/],
  [() => ["missing.jar", "com.acme.Main"], /missing\.jar: .*no such file/],
  [() => [createTempFile("app.jar", ""), "missing.yaml"], /missing\.yaml: .*no such file/],
  [() => ["app.jar", "com.acme.Main", "--design", "missing/model.json"], /missing: .*no such file/],
])("refuses a bad argument in one line: %#", async (getArgs, expected) => {
  const { code, stdout, stderr } = await runCli("watch", ...getArgs());
  expect([code, stdout, stderr.split("\n").length]).toEqual([1, "", 2]);
  expect(stderr).toMatch(expected);
});

test("a page attaches to each topology, and can only read it", async () => {
  const { directory } = await writeRecordings(WORD_COUNT, { ...WORD_COUNT, name: "later", startSecs: 500 });
  const { command, pageUrl, client } = await openWatch(directory);
  expect((await fetch(new URL("/", pageUrl), { redirect: "manual" })).headers.get("location")).toBe("/live");

  const runId = getWatchRunId(1);
  const { design, snapshot } = await client.sendRequest("attach", { runId });
  expect(design).toMatchObject({ name: "word-count" });
  expect(snapshot).toMatchObject({ status: "ended", watch: { isLocal: false, topologies: ["later", "word-count"] } });
  await client.sendRequest("command", { runId, command: { type: "follow", key: ["the"] } });
  expect((await client.waitForSnapshot(runId)).edges[0].followed).toEqual([100_000, 0, 0, 0]);
  await expect(client.sendRequest("command", { runId, command: { type: "pause" } })).rejects.toThrow(
    /cannot be paused/,
  );
  await client.sendRequest("stop", { runId });
  const keys = await client.sendRequest("query", { runId, query: { type: "keys", edge: 0, limit: 1 } });
  expect(keys).toMatchObject({ rows: [{ key: ["the"] }] });

  command.child.kill("SIGINT");
  expect((await command).code).toBe(0);
});
