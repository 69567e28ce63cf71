import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { delimiter, dirname, join } from "node:path";
import { getWatchRunId } from "@tuplescope/protocol";
import { compileJava, openToolchain, type Toolchain } from "@tuplescope/storm-runtime/bridge";
import { afterEach, beforeAll, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { createTempDirectory, createTempFile, runCli } from "../../testing";
import { openWatch } from "./testing";

/** The tasks of "count" get the words by ("a".hashCode() + 31) mod 3, and so on. */
const EXPECTED_LOADS = [300, 100, 600];
const SLOW_START = ["--start-timeout", "200"];

let toolchain: Toolchain;
let classesDirectory: string;
let tempDirectory: string;

beforeAll(async () => {
  toolchain = await openToolchain();
  const source = readFileSync(new URL("fixtures/Programs.java", import.meta.url), "utf8");
  [classesDirectory] = (await compileJava(toolchain, { "Programs.java": source })).split(delimiter);
});

/** Returns the path of a jar of the fixture's classes, after `edit` has changed the directory of its contents. */
function createJar(edit = (_directory: string) => {}): string {
  const [directory, jar] = [createTempDirectory(), join(createTempDirectory(), "app.jar")];
  cpSync(join(classesDirectory, "com"), join(directory, "com"), { recursive: true });
  edit(directory);
  execFileSync(join(dirname(toolchain.javac), "jar").replace(/^\.\//, ""), ["cf", jar, "-C", directory, "."]);
  return jar;
}

const getClassName = (name: string) => `com.acme.Programs$${name}`;
const getLoads = ({ tasks }, id = "count") => tasks.flatMap((task) => (task.component === id ? task.executed : []));

function listJvmIds(): number[] {
  const lines = execFileSync("ps", ["-A", "-ww", "-o", "pid=,args="], { encoding: "utf8" }).split("\n");
  return lines.flatMap((line) =>
    line.includes(join(tempDirectory, "tuplescope-watch-")) ? Number.parseInt(line, 10) : [],
  );
}

/** Returns the local address of each TCP socket on which process `pid` listens, as /proc prints it. */
function listListeningAddresses(pid: number): string[] {
  const fileDescriptors = execFileSync("ls", ["-l", `/proc/${pid}/fd`], { encoding: "utf8" });
  return ["tcp", "tcp6"]
    .flatMap((name) => readFileSync(`/proc/${pid}/net/${name}`, "utf8").split("\n"))
    .map((line) => line.trim().split(/\s+/))
    .filter((columns) => columns[3] === "0A" && fileDescriptors.includes(`socket:[${columns[9]}]`))
    .map((columns) => columns[1].split(":")[0]);
}

beforeEach(() => {
  tempDirectory = createTempDirectory();
  vi.stubEnv("TMPDIR", tempDirectory);
});

afterEach(async () => {
  vi.unstubAllEnvs();
  const listLeaks = () => [...listJvmIds(), ...readdirSync(tempDirectory).filter((name) => !name.includes("-test-"))];
  await vi.waitFor(() => expect(listLeaks()).toEqual([]), { timeout: 30_000, interval: 100 });
});

test("a fat jar that submits to its own cluster and exits runs here, with exact counts and keys", async () => {
  let connectionCount = 0;
  const mockCluster = createServer((socket) => socket.destroy() && connectionCount++).listen(0, "127.0.0.1");
  onTestFinished(() => void mockCluster.close());
  await once(mockCluster, "listening");
  const { port } = mockCluster.address() as AddressInfo;
  const jar = createJar((directory) => {
    writeFileSync(join(directory, "defaults.yaml"), "topology.workers: 7\n");
    writeFileSync(join(directory, "storm.yaml"), `nimbus.seeds: [127.0.0.1]\nnimbus.thrift.port: ${port}\n`);
    writeFileSync(
      join(directory, "log4j2.xml"),
      '<Configuration><Loggers><Root level="off"/></Loggers></Configuration>',
    );
  });
  const recordPath = createTempDirectory();
  const args = [...SLOW_START, "--seconds", "3", "--json", "--max-skew", "1.5", "--record", recordPath];
  const { code, stdout, stderr } = await runCli("watch", jar, getClassName("Submitter"), ...args, "--", String(port));

  const report = JSON.parse(stdout);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/tuplescope: .*count.*1\.8/)]);
  expect([report.ended, getLoads(report), connectionCount]).toEqual(["bound", EXPECTED_LOADS, 0]);
  expect(report.edges[0].keys).toMatchObject([
    { key: ["a"], count: 600, tasks: [5] },
    { key: ["b"], count: 300, tasks: [3] },
    { key: ["c"], count: 100, tasks: [4] },
  ]);
  expect(report.log.map(({ message }) => message)).toEqual(
    expect.arrayContaining(["own hook on count", "counted 600"]),
  );
  expect(JSON.parse((await runCli("watch", recordPath, "--json")).stdout).edges).toEqual(report.edges);
});

test("a program's own cluster is live in the page, listens on loopback, and leaves its last counts", async () => {
  const stopPath = join(createTempDirectory(), "stop");
  const { command, client } = await openWatch(...SLOW_START, createJar(), getClassName("OwnCluster"), "--", stopPath);
  const runId = getWatchRunId(0);
  await client.sendRequest("attach", { runId });
  const hasAllTuples = ({ handledCount }) => handledCount === 2000;
  expect(await client.waitForSnapshot(runId, hasAllTuples)).toMatchObject({
    status: "running",
    watch: { isLocal: true },
  });
  if (process.platform === "linux")
    expect(listListeningAddresses(listJvmIds()[0])).toEqual([expect.stringMatching(/0100007F$/)]);

  writeFileSync(stopPath, "");
  const { termination, components } = await client.waitForSnapshot(runId, ({ status }) => status === "ended");
  expect([termination, components.find(({ id }) => id === "count")!.executed]).toEqual([
    { reason: "complete" },
    EXPECTED_LOADS,
  ]);
  const { lines } = await client.sendRequest("query", { runId, query: { type: "log" } });
  expect(lines).toContainEqual(expect.objectContaining({ message: "counted 300" }));
  command.child.kill("SIGINT");
  expect((await command).code).toBe(0);
});

test("each topology of a ConfigurableTopology in a directory is a run, and kill -9 leaves nothing", async () => {
  const { command, client } = await openWatch(...SLOW_START, classesDirectory, getClassName("Several"));
  const runId = getWatchRunId(0);
  await client.sendRequest("attach", { runId });
  const { watch } = await client.waitForSnapshot(runId, (snapshot) => snapshot.watch!.topologies.length === 2);
  expect(watch!.topologies.toSorted()).toEqual(["first", "second"]);
  command.child.kill("SIGKILL");
});

test("a Flux file runs with its arguments, a named key field and hashes only", async () => {
  const fluxPath = createTempFile(
    "words.yaml",
    `name: words
spouts: [{ id: words, className: "${getClassName("Words")}" }]
bolts:
  - id: count
    className: ${getClassName("Count")}
    parallelism: \${tasks}
streams: [{ from: words, to: count, grouping: { type: ALL } }]`,
  );
  const args = [...SLOW_START, "--seconds", "3", "--json", "--key", "count=word", "--hashes-only"];
  const propertiesPath = createTempFile("dev.properties", "tasks=2");
  const { stdout, stderr } = await runCli("watch", createJar(), fluxPath, ...args, "--", "--filter", propertiesPath);
  expect(stdout, stderr).not.toBe("");
  const report = JSON.parse(stdout);
  expect(getLoads(report)).toEqual([1000, 1000]);
  expect(report.edges[0].keys.map(({ key }) => key)).toEqual([["#97"], ["#98"], ["#99"]]);
});

/** Returns the report and the model of a program, once its tasks have handled `tupleCount` tuples. */
async function watchProgram(name: string, tupleCount: number) {
  const { command, client } = await openWatch(...SLOW_START, classesDirectory, getClassName(name));
  const runId = getWatchRunId(0);
  await client.sendRequest("attach", { runId });
  await client.waitForSnapshot(runId, ({ handledCount }) => handledCount >= tupleCount);
  const report = await client.sendRequest("query", { runId, query: { type: "report" } });
  const model = await client.sendRequest("query", { runId, query: { type: "model" } });
  command.child.kill("SIGINT");
  await command;
  return { report, model };
}

test("DRPC's coordination is left out of the graph, the counts, the class names and the log", async () => {
  const { report, model } = await watchProgram("Drpc", 70);
  expect(report.edges.map(({ transferred }) => transferred)).toEqual(Array(6).fill(10));
  expect(getLoads(report, "bolt1")).toEqual([0, 0, 10]);
  expect(JSON.stringify(report.log)).not.toContain("fetchRequest");
  const designText = JSON.stringify(model);
  expect(designText).toContain(getClassName("Echo"));
  expect(designText).not.toContain("CoordinatedBolt");
});

test("the Stream API's punctuation is left out of the graph and the counts", async () => {
  const { report } = await watchProgram("StreamApi", 4000);
  expect(report.edges.map(({ transferred }) => transferred)).toEqual([1000, 1000, 1000]);
  expect(getLoads(report, "bolt3")).toEqual(EXPECTED_LOADS);
});

test("a task that dies is named, with its stack trace and the last counts", async () => {
  const args = [...SLOW_START, "--seconds", "200", "--json"];
  const { code, stdout, stderr } = await runCli("watch", createJar(), getClassName("DyingTask"), ...args);
  expect([code, JSON.parse(stdout).ended]).toEqual([1, "failed"]);
  expect(stderr).toMatch(/Programs\$Dying\.execute[\s\S]*\ntuplescope: Task \d of "count" died of .*: bad word\n$/);
});

const getClassPath = (directory: string, name: string) => join(directory, `com/acme/Programs$${name}.class`);

function raiseClassVersion(directory: string): void {
  const bytes = readFileSync(getClassPath(directory, "Throwing"));
  bytes.writeUInt16BE(144, 6);
  writeFileSync(getClassPath(directory, "Throwing"), bytes);
}

test.each([
  ["Throwing", undefined, /Programs\$Throwing\.main\(Programs\.java:\d+\)\ntuplescope: .* failed with .*: no input\n$/],
  ["Returning", undefined, /Usage: Returning NAME\ntuplescope: .* returned without submitting a topology/],
  ["Waiting", undefined, /Programs\$Waiting\.main.*\ntuplescope: .* has not submitted a topology after 2 s/],
  ["Library", undefined, /has no main method/],
  ["throwing", undefined, /is not in .*app\.jar\. Did you mean com\.acme\.Programs\$Throwing\?/],
  ["NeedsLibrary", (directory) => rmSync(getClassPath(directory, "Library")), /needs the class .*\$Library/],
  ["Throwing", raiseClassVersion, /compiled for Java 100/],
])("%s fails with one message: %#", async (name, edit, expected) => {
  const args = ["--seconds", "1", "--start-timeout", name === "Waiting" ? "2" : "200"];
  const { code, stdout, stderr } = await runCli("watch", createJar(edit), getClassName(name), ...args);
  expect([code, stdout, stderr.match(/^tuplescope: /gm)!.length]).toEqual([1, "", 1]);
  expect(stderr).toMatch(expected);
});
