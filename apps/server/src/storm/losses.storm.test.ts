import { mkdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { compileJava, openToolchain } from "@tuplescope/storm-runtime/bridge";
import { getSettings } from "@tuplescope/topology";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { createTempFile, runCli } from "../testing";
import { execFileAsync, LONG_WAIT_OPTIONS, startCluster } from "./fixtures/real-cluster";

/** The number that a restarted spout of ProbeTopology.java emits. */
const END_MARKER = -1;
const DEFAULT_QUEUE_SIZE = 32_768;

let cluster: Awaited<ReturnType<typeof startCluster>>;
beforeAll(async () => {
  cluster = await startCluster();
});
afterAll(() => cluster?.stopCluster());

/** Submits ProbeTopology.java. Returns functions that run one of its commands, and wait for records in a log. */
async function submitProbe(name, { workers = 2, queueSize = DEFAULT_QUEUE_SIZE, rate, count, costMs }) {
  const toolchain = await openToolchain();
  const source = readFileSync(new URL("fixtures/ProbeTopology.java", import.meta.url), "utf8");
  const [classDirectory] = (await compileJava(toolchain, { "ProbeTopology.java": source })).split(delimiter);
  const directory = join(cluster.stormHome, `probe-${name}`);
  mkdirSync(join(directory, "target"), { recursive: true });
  const jarArgs = ["cf", "target/topology.jar", "-C", classDirectory, "."];
  await execFileAsync(toolchain.javac.replace(/javac$/, "jar"), jarArgs, { cwd: directory });

  const runCommand = (command, ...args) =>
    cluster.submitJar(directory, "ProbeTopology", command, name, ...args.map(String));
  await runCommand("submit", directory, workers, queueSize, rate, count, costMs);
  onTestFinished(() => runCommand("kill"));
  const waitForRecords = (component, predicate) =>
    vi.waitFor(() => {
      const lines = readFileSync(join(directory, component), "utf8").split("\n").slice(0, -1);
      const records = lines.map((line) => {
        const [pid, number, timeMs, jvmStartMs] = line.split(" ").map(Number);
        return { pid, number, timeMs, jvmStartMs };
      });
      expect(predicate(records)).toBe(true);
      return records;
    }, LONG_WAIT_OPTIONS);
  return { runCommand, waitForRecords };
}

/** Runs the probe's design on the built-in engine. Returns the report of the sink's first task. */
async function runOnBuiltinEngine({ rate, count, costMs, ...settings }) {
  const design = {
    workers: 2,
    ackers: 0,
    ...settings,
    components: [
      { id: "source", type: "numbers", rate, config: { to: count } },
      { id: "sink", type: "collect", tasks: 2, costMs },
    ],
    edges: [{ from: "source", to: "sink", grouping: "global" }],
  };
  return JSON.parse((await runCli("run", createTempFile("probe.json", design), "--json")).stdout).tasks[0];
}

test("a killed worker loses what is sent to it until it is back", async () => {
  const probe = { rate: 1000, count: 1_000_000, costMs: 0 };
  const { waitForRecords } = await submitProbe("kill", probe);
  const [{ pid }] = await waitForRecords("sink", (records) => records.length > 1000);
  const killTimeMs = Date.now();
  process.kill(pid, "SIGKILL");
  const records = await waitForRecords("sink", (records) => records.at(-1).pid !== pid);
  const firstRestartedRecord = records.find((record) => record.pid !== pid);
  const stormLostCount = firstRestartedRecord.number - records.findLast((record) => record.pid === pid).number - 1;

  // The new worker accepts tuples at some time between the start of its JVM and its first execution.
  const countLostTuples = async (restartTimeMs) => {
    const workerRestartSecs = (restartTimeMs - killTimeMs) / 1000;
    const count = Math.ceil(workerRestartSecs + 5) * probe.rate;
    const events = [{ atSecs: 1, killWorker: 0 }];
    return count - (await runOnBuiltinEngine({ ...probe, count, workerRestartSecs, events })).executed;
  };
  expect(stormLostCount).toBeGreaterThan(0.5 * (await countLostTuples(firstRestartedRecord.jvmStartMs)));
  expect(stormLostCount).toBeLessThan(1.5 * (await countLostTuples(firstRestartedRecord.timeMs)));
});

test("a rebalance loses the tuples that are queued in a restarted worker", async () => {
  const probe = { rate: 1000, count: 300, costMs: 2000 };
  const { runCommand, waitForRecords } = await submitProbe("rebalance", probe);
  await waitForRecords("source", (records) => records.length === probe.count);
  await waitForRecords("sink", (records) => records.length > 0);
  await runCommand("rebalance");
  const records = await waitForRecords("sink", (records) => records.at(-1).number === END_MARKER);
  const executedRecords = records.slice(0, -1);
  expect(new Set(executedRecords.map(({ pid }) => pid)).size).toBe(1);
  expect(executedRecords.length).toBeLessThan(probe.count);

  const atSecs = ((executedRecords.length + 0.5) * probe.costMs) / 1000;
  const events = [{ atSecs, rebalance: { waitSecs: 0, executors: { sink: 2 } } }];
  const { executed, lost } = await runOnBuiltinEngine({ ...probe, events });
  expect([executed, lost]).toEqual([executedRecords.length, probe.count - executedRecords.length]);
});

test("a queue size of 1,000 is rounded up to 1,024", async () => {
  const probe = { workers: 1, queueSize: 1000, rate: 10_000, count: 2000, costMs: 3000 };
  const { waitForRecords } = await submitProbe("queue", probe);
  const [, , { timeMs }] = await waitForRecords("sink", (records) => records.length > 2);
  const emitRecords = await waitForRecords("source", (records) => records.length > 1024);
  // Besides the queue, the spout holds one pending emit, and the bolt has taken three tuples.
  const emitCount = emitRecords.filter((record) => record.timeMs < timeMs).length;
  expect(emitCount).toBeGreaterThanOrEqual(1024);
  expect(emitCount).toBeLessThanOrEqual(1024 + 4);
  expect(getSettings({ components: [], edges: [], queueSize: probe.queueSize }).queueSize).toBe(1024);
});
