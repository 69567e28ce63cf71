import { gzipSync } from "node:zlib";
import { ANALYSIS_QUERIES, generateAdvice } from "@tuplescope/analysis";
import { InputError } from "@tuplescope/core";
import { createReport, DETAIL_QUERIES, getRunCounts } from "@tuplescope/metrics";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { mergeRecordings } from "../merge/merge-recordings";
import { RecordedRun } from "../run/recorded-run";
import { encodeRecording, simulateRecordings, WORD_COUNT } from "../simulation";
import { RECORDING_LIMITS } from "./limits";
import { readRecording } from "./read-recording";

const [RECORDING, OTHER_RECORDING] = simulateRecordings({ ...WORD_COUNT, durationSecs: 3 });
for (const { keys } of RECORDING.edges) keys?.sampleHashes.splice(2) && keys.smallestIds.splice(2);

const encodeText = (text) => new TextEncoder().encode(text);
const readBytes = (bytes) => readRecording("a.json.gz", bytes);

function readEdited(editRecording) {
  const recording = structuredClone(RECORDING);
  editRecording(recording);
  return readBytes(encodeText(JSON.stringify(recording)));
}

it("reads a recording with or without gzip, and ignores unknown properties", async () => {
  const expected = { ...RECORDING, fileName: "a.json.gz" };
  expect(await readBytes(await encodeRecording(RECORDING))).toEqual(expected);
  expect(await readBytes(encodeText(`\uFEFF${JSON.stringify({ ...RECORDING, later: 1 }, null, 2)}`))).toEqual(expected);
});

it.each([
  ["an empty file", encodeText(""), "not a recording"],
  ["a design", encodeText('{"components": []}'), "not a recording"],
  ["null", encodeText("null"), "not a recording"],
  ["deep nesting", encodeText("[".repeat(1e5) + "]".repeat(1e5)), "not a recording"],
  ["a truncated file", gzipSync(JSON.stringify(RECORDING)).subarray(0, -20), "damaged or incomplete"],
  ["a gzip bomb", gzipSync(new Uint8Array(RECORDING_LIMITS.fileBytes + 1), { level: 1 }), "limit of 64 MB"],
])("refuses %s, and names the file", async (_, bytes, cause) => {
  await expect(readBytes(bytes)).rejects.toThrow(new RegExp(`^Cannot read the recording "a.json.gz": .*${cause}`));
});

it.each([
  [(recording) => Object.assign(recording, { version: 2 }), "has version 2, and this Tuplescope reads version 1"],
  [(recording) => delete recording.tasks, "tasks"],
  [({ edges }) => edges[0].senders[0].counts.fill(-1), "edges[0].senders[0].counts[0]"],
  [({ edges }) => edges[0].senders[0].counts.push(1), "edges[0].senders: Expected 2 items, got 3."],
  [({ edges }) => Object.assign(edges[0], { to: "nothing" }), '"nothing" does not subscribe'],
  [({ tasks }) => tasks.push(tasks[0]), "tasks: Task 1 is repeated"],
  [({ executors }) => Object.assign(executors[0], { lastTask: 3 }), "Tasks 1 to 3 are not of one component"],
  [({ topology }) => Object.assign(topology.components[3], { taskCount: 1e9 }), "the limit is 20,000"],
  [({ history }) => history.timesAtMs.pop(), "history.tasks[0].executed: Expected 2 items, got 3."],
])("says where a recording is invalid: %#", async (editRecording, expected) => {
  await expect(readEdited(editRecording)).rejects.toThrow(expected);
});

it("refuses a small file that describes a graph too large for memory", async () => {
  const inputs = Array.from({ length: 200 }, (_, index) => ({ from: "split", stream: `s${index}`, grouping: "all" }));
  const editRecording = ({ topology }) => Object.assign(topology.components[3], { taskCount: 10_000, inputs });
  await expect(readEdited(editRecording)).rejects.toThrow("and the limit is 2,000,000");
});

function listPaths(value, path = []) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[...path, key], ...listPaths(value[key], [...path, key])]);
}

/** Every view must work on whatever the parser accepts, and show only finite numbers. */
async function openOrRefuse(recordingPromise) {
  try {
    const recording = await recordingPromise;
    for (const recordings of [[recording], [recording, OTHER_RECORDING]]) {
      const run = new RecordedRun(mergeRecordings(recordings));
      const results = [
        getRunCounts(run),
        createReport(run),
        DETAIL_QUERIES.history(run),
        generateAdvice(run.topology, ANALYSIS_QUERIES.evidence(run)).map(({ message }) => message),
        ...run.edges
          .keys()
          .flatMap((edge) => ["keys", "senders"].map((type) => DETAIL_QUERIES[type](run, { edge, limit: 5 }))),
      ];
      JSON.stringify(results, (key, value) => {
        if (typeof value === "number" && !Number.isFinite(value)) throw new Error(`${key} is ${value}`);
        return value;
      });
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

it("opens or refuses a recording with any values changed", async () => {
  const value = fc.oneof(
    fc.integer({ min: -1, max: 12 }),
    fc.constantFrom(undefined, null, true, 2 ** 53 - 1, 1e308, 0.5, [], {}, [[]], "", "__proto__", "__x", "$batch"),
    fc.constantFrom("count", "split", "sentences", "spout", "bolt", "fields", "direct", "partial_key", "x".repeat(300)),
  );
  const changes = fc.array(fc.tuple(fc.constantFrom(...listPaths(RECORDING)), value), { minLength: 1, maxLength: 2 });
  const applyChanges = (recording, list) => {
    for (const [path, newValue] of list) {
      const parent = path.slice(0, -1).reduce((object, key) => object?.[key], recording);
      if (typeof parent === "object" && parent !== null) parent[path.at(-1)] = structuredClone(newValue);
    }
  };
  await fc.assert(
    fc.asyncProperty(changes, (list) => openOrRefuse(readEdited((recording) => applyChanges(recording, list)))),
    { numRuns: 600 },
  );
});

it("opens or refuses a file with any byte changed", async () => {
  const file = fc.constantFrom(await encodeRecording(RECORDING), encodeText(JSON.stringify(RECORDING)));
  await fc.assert(
    fc.asyncProperty(file, fc.nat(), fc.nat(255), (bytes, index, byte) =>
      openOrRefuse(readBytes(bytes.with(index % bytes.length, byte))),
    ),
  );
});
