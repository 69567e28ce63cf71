import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { JVM_OPTIONS } from "@tuplescope/storm-runtime/bridge";
import { formatSubmitCommand } from "@tuplescope/storm-runtime/probe";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { createTempDirectory } from "../../testing";
import {
  compileFixtures,
  convertToJvmOptions,
  getRecordedPairs,
  listRecordingPaths,
  readOwnPairs,
  readRecordings,
  sumByComponent,
  WORDS_TOTALS,
} from "./fixtures/observed";

const WAIT_OPTIONS = { timeout: 120_000, interval: 500 };
const directory = mkdtempSync(join(tmpdir(), "tuplescope-probe-"));
const recordingDirectory = join(directory, "recordings");

let toolchain: Awaited<ReturnType<typeof compileFixtures>>;
let jvm: ReturnType<typeof spawn>;
beforeAll(async () => {
  toolchain = await compileFixtures();
  // A file, so that no directory can be created below it.
  writeFileSync(join(directory, "blocked"), "");
  const settings = { intervalMs: 500, keyFields: [{ to: "shuffled", field: "key" }] };
  const options = [...JVM_OPTIONS, ...convertToJvmOptions(formatSubmitCommand("probe.jar", settings))];
  const args = [`-Djava.io.tmpdir=${directory}`, "-cp", toolchain.classpath, "Observed", "local", directory];
  jvm = spawn(toolchain.java, [...options, ...args], { cwd: directory, stdio: ["pipe", "ignore", "inherit"] });
});
afterAll(async () => {
  if (jvm?.kill("SIGKILL")) await once(jvm, "exit");
  rmSync(directory, { recursive: true, force: true });
});

/** Resolves with the topology's recordings once its components have `expectedTotals`. */
const waitForTotals = (name, expectedTotals, searchedDirectory = recordingDirectory) =>
  vi.waitFor(async () => {
    const recordings = await readRecordings(searchedDirectory, name);
    expect(sumByComponent(recordings)).toMatchObject(expectedTotals);
    return recordings;
  }, WAIT_OPTIONS);

const findKeys = ({ edges }, from, to) => edges.find((edge) => edge.from === from && edge.to === to).keys;
const findTask = ({ tasks, topology }, componentId) =>
  tasks.find((task) => task.id === topology.components.find(({ id }) => id === componentId).firstTask);
const readText = (name) =>
  listRecordingPaths(recordingDirectory)
    .filter((path) => basename(path).startsWith(`tuplescope-${name}-`))
    .map((path) => gunzipSync(readFileSync(path)).toString())
    .join();

test("counts equal the topology's own, and its hook and wait strategy keep working", async () => {
  const recordings = await waitForTotals("words", WORDS_TOTALS);
  expect(recordings.map(({ probeErrorCount }) => probeErrorCount)).toEqual([0, 0]);
  await vi.waitFor(
    () => expect(getRecordedPairs(recordings)).toEqual(readOwnPairs(directory, [jvm.pid])),
    WAIT_OPTIONS,
  );
  expect(existsSync(join(directory, "waited"))).toBe(true);
  for (const { tasks, history } of recordings) {
    const totals = history.tasks.map(({ executed }) => executed.reduce((a, b) => a + b));
    expect(totals).toEqual(tasks.map(({ executed }) => executed));
  }

  for (const to of ["count", "partial"]) {
    const keys = recordings.map((recording) => findKeys(recording, "split", to));
    expect(keys).toMatchObject([{ isExact: true }, { isExact: true }]);
    const entries = keys.flatMap(({ heaviest }) => heaviest);
    const counts = Map.groupBy(entries, ({ values }) => values[0])
      .entries()
      .map(([word, group]) => [word, group.reduce((sum, { count }) => sum + count, 0)]);
    const words = Array.from({ length: 50 }, (_, index) => [`word${index}`, 80]);
    expect(Object.fromEntries(counts)).toEqual({ the: 4000, ...Object.fromEntries(words) });
    expect(new Set(entries.map(({ id }) => id)).size).toBe(51);
  }
});

test("a recording has the graph, and no secret or other field", async () => {
  const [{ topology }] = await waitForTotals("words", WORDS_TOTALS);
  expect(topology.config).toMatchObject({ "topology.workers": 2, "topology.message.timeout.secs": 600 });
  expect(topology.components).toMatchObject([
    { id: "__acker", firstTask: 1, taskCount: 2 },
    { id: "all", className: "Observed$Rejecter", inputs: [{ from: "reader", grouping: "all" }] },
    { id: "count", inputs: [{ grouping: "fields", fields: ["key"] }] },
    { id: "direct", inputs: [{ stream: "picked", grouping: "direct" }] },
    { id: "partial", inputs: [{ grouping: "partial_key", fields: ["key"] }] },
    { id: "reader", kind: "spout", streams: [{ name: "default", fields: ["key", "payload"] }] },
    { id: "split", executors: 2, taskCount: 3, config: { "topology.tick.tuple.freq.secs": 1 } },
  ]);
  expect(readText("words")).not.toMatch(/hunter2|private payload/);
});

test("with hashes only, no value is written", async () => {
  const [recording] = await waitForTotals("hashes", WORDS_TOTALS);
  // "the".hashCode() is 114801.
  expect(findKeys(recording, "split", "count").heaviest[0]).toMatchObject({ hash: 31 + 114_801, count: 4000 });
  expect(readText("hashes")).not.toMatch(/word\d|"the"/);
});

test("any object is a key, with its type and the hash that Storm routes by", async () => {
  await waitForTotals("types", { sink: [1400, 0, 0, 0], shuffled: [200, 0, 0, 0] });
  const recording = await vi.waitFor(async () => {
    const [candidate] = await readRecordings(recordingDirectory, "types");
    expect(findKeys(candidate, "named", "sink").heaviest[0].values).toEqual(["user-0"]);
    return candidate;
  }, WAIT_OPTIONS);
  const listKeys = (from) => findKeys(recording, from, "sink").heaviest.toSorted((a, b) => a.hash - b.hash);
  const expectedKeys = {
    bytes: [{ values: ["0x01ff"], types: ["byte[]"], valueHashes: [31 * (31 + 1) - 1], count: 100 }],
    list: [{ values: ["[a, 1]"], valueHashes: [31 * (31 + 97) + 1], count: 100 }],
    record: [{ values: ["Point[x=1, name=極]"], types: ["KeyTypes$Point"], count: 100 }],
    null: [{ values: [null], types: ["null"], hash: 31, count: 100 }],
    long: Array(2).fill({ values: [`${"x".repeat(100)}…`], count: 50 }),
    colliding: Array(2).fill({ hash: 31 + 2112, count: 50 }),
    mutable: [0, 1].map((number) => ({ values: [`[${number}]`], count: 50 })),
    throwingText: [{ values: ["ThrowingText[number=0]"], count: 100 }],
    enum: [{ values: ["RED"], count: 100, unstableHash: { cause: "enum", type: "KeyTypes$Color" } }],
    nestedEnum: [{ values: ["[Paint[color=BLUE]]"], unstableHash: { cause: "enum", type: "KeyTypes$Color" } }],
  };
  const { firstTask } = recording.topology.components.find(({ id }) => id === "sink");
  for (const [from, expected] of Object.entries(expectedKeys)) {
    expect(listKeys(from), from).toMatchObject(expected);
    for (const { hash, tasks, count, unstableHash } of listKeys(from)) {
      expect(tasks, from).toEqual([[firstTask + (((hash % 7) + 7) % 7), count]]);
      expect(unstableHash !== undefined, from).toBe(/enum/i.test(from));
    }
  }

  const typesByIdentitySpout = { identity: "KeyTypes$NoHashCode", nestedBytes: "byte[]", cyclic: "KeyTypes$Cyclic" };
  for (const [from, type] of Object.entries(typesByIdentitySpout)) {
    const unstableHash = { cause: "identity", type };
    expect(listKeys(from), from).toMatchObject([{ count: 100, otherHash: expect.any(Number), unstableHash }]);
    expect(listKeys(from)[0].tasks.length).toBeGreaterThan(1);
  }
  expect(listKeys("identity")[0].values).toEqual(["NoHashCode[user=ann]"]);

  expect(findKeys(recording, "colliding", "shuffled")).toMatchObject({ fields: ["key"], tupleCount: 100 });
  expect(findKeys(recording, "throwingHash", "shuffled")).toMatchObject({ heaviest: [], isExact: false });
  expect(recording.probeErrorCount).toBe(100);
});

test("CPU time is measured, and acks from other threads are told apart", async () => {
  const [recording] = await waitForTotals("costs", { reader: [0, 600, 600, 0], sink: [600, 0, 600, 0] });
  const computer = findTask(recording, "computer");
  expect(Math.abs(computer.cpuUs / 600 / 2000 - 1)).toBeLessThan(0.15);
  expect(computer.busyUs).toBeGreaterThanOrEqual(599 * 2000);
  expect(computer.async).toBeUndefined();
  const pool = findTask(recording, "pool");
  expect(pool.async).toMatchObject({ emitted: 600, acked: 600, threadCount: 4, service: { count: 600 } });
  expect(pool.async.maxInProgress).toBeGreaterThan(4);
  expect(pool.async.service.totalUs / 600).toBeGreaterThanOrEqual(9000);
  expect(findKeys(recording, "pool", "sink").heaviest).toMatchObject(Array(3).fill({ count: 200, maxError: 0 }));
});

test("every key above 1% is found within a tenth, among a million keys", async () => {
  const [recording] = await waitForTotals("million", { count: [2_000_000, 0, 0, 0] });
  const { heaviest, sampleHashes, maxUnlistedCount, smallestIds } = findKeys(recording, "reader", "count");
  const warmKeys = Array.from({ length: 20 }, (_, index) => [`warm${index}`, 20_200]);
  for (const [text, expectedCount] of [["hot", 400_000], ...warmKeys]) {
    const { count, maxError } = heaviest.find(({ values }) => values[0] === text);
    expect(Math.abs(count - expectedCount)).toBeLessThanOrEqual(Math.min(maxError, expectedCount / 10));
  }
  expect(maxUnlistedCount).toBeLessThan(20_000);
  // Sampling sees at least a quarter of these keys, and the estimate has a standard error of 6%.
  const distinctCount = (255 * 2 ** 52) / smallestIds.at(-1);
  expect(distinctCount).toBeGreaterThan(0.7 * 0.25 * 1_196_021);
  expect(distinctCount).toBeLessThan(1.3 * 1_196_021);
  // Five standard errors of a sample of 4,096.
  const hotShare = sampleHashes.filter((hash) => hash === heaviest[0].valueHashes[0]).length / 4096;
  expect(Math.abs(hotShare - 0.2)).toBeLessThan(0.032);
});

test("an unwritable directory, a full disk and a toString that never returns lose no tuple and no count", async () => {
  await waitForTotals("words", WORDS_TOTALS);
  const blockedDirectory = join(directory, "blocked");
  rmSync(blockedDirectory);
  const [recording] = await waitForTotals("blocked", { sink: [100, 0, 100, 0] }, blockedDirectory);
  expect(recording.probeErrorCount).toBeGreaterThan(0);
  expect(findKeys(recording, "reader", "sink").heaviest).toMatchObject([{ values: ["BlockingText[number=0]"] }]);

  if (process.platform !== "linux") return;
  await vi.waitFor(() => symlinkSync("/dev/full", `${listRecordingPaths(blockedDirectory)[0]}.tmp`), WAIT_OPTIONS);
  await vi.waitFor(async () => {
    const [{ probeErrorCount, edges }] = await readRecordings(blockedDirectory, "blocked");
    expect(probeErrorCount).toBeGreaterThan(recording.probeErrorCount);
    expect(edges).toEqual(recording.edges);
  }, WAIT_OPTIONS);
});

test("an hour's history is bounded, and so is the number of files after many restarts", () => {
  const slotDirectory = createTempDirectory();
  execFileSync(toolchain.java, ["-cp", toolchain.classpath, "dev.tuplescope.probe.HistoryMain", slotDirectory]);
  expect(listRecordingPaths(slotDirectory)).toHaveLength(10);
  const path = join(slotDirectory, "tuplescope-words-1-host-6700-0.json.gz");
  expect(statSync(path).size).toBeLessThan(250_000);
  const { timesAtMs, tasks } = JSON.parse(gunzipSync(readFileSync(path)).toString());
  expect(timesAtMs.length).toBeLessThanOrEqual(64 + 128);
  expect(timesAtMs.slice(-61)).toEqual(Array.from({ length: 61 }, (_, index) => 3_540_000 + index * 1000));
  // The first task series grows by one for each millisecond.
  expect(tasks[0].executed).toEqual(timesAtMs.map((timeMs, index) => timeMs - (timesAtMs[index - 1] ?? 0)));
});
