import { appendFileSync, renameSync, rmSync, truncateSync, utimesSync, writeFileSync } from "node:fs";
import v8, { getHeapStatistics } from "node:v8";
import { runToCompletion } from "@tuplescope/engine";
import { readDesign, resolveRunnableTopology } from "@tuplescope/topology";
import { expect, onTestFinished, test, vi } from "vitest";
import { createTempFile } from "../testing";
import { readFileChunk, takeFileSnapshot } from "./disk-file";
import { openNodeHost } from "./platform";

vi.mock("node:v8", async (importOriginal) => {
  const actualModule = await importOriginal();
  return { ...actualModule, getHeapStatistics: vi.fn(actualModule.getHeapStatistics) };
});

/** Opens the host of a design in which `spout` feeds a count bolt, and returns a function that runs the design. */
async function prepareRun(spout, inputs = []) {
  const design = readDesign({
    components: [
      { id: "source", ...spout },
      { id: "count", type: "count" },
    ],
    edges: [{ from: "source", to: "count" }],
  });
  const host = await openNodeHost(resolveRunnableTopology(design), inputs);
  return () => runToCompletion(design, { host });
}

test("a script fails when its emitted strings exhaust the run's heap", async () => {
  vi.mocked(getHeapStatistics).mockImplementation(() => ({
    ...v8.getHeapStatistics(),
    heap_size_limit: 400 * 2 ** 20,
  }));
  onTestFinished(() => vi.mocked(getHeapStatistics).mockReset());
  const code =
    'const tail = "x".repeat(2 ** 20); let n = 0; function nextTuple() { emit([n + tail]); return ++n < 600; }';
  const runDesign = await prepareRun({
    type: "scriptSpout",
    config: { code, streams: { default: [{ name: "text" }] } },
  });
  expect(runDesign().termination).toMatchObject({ component: "source", message: { code: "sandbox.heapFull" } });
});

test("a spout fails when its data file has been deleted", async () => {
  const path = createTempFile("words.txt", "a\nb");
  const spout = { type: "lines", config: { file: { name: "words.txt" } } };
  const runDesign = await prepareRun(spout, [{ spout: "source", path }]);
  rmSync(path);
  expect(runDesign().termination).toMatchObject({
    component: "source",
    message: { params: { location: "words.txt", cause: { code: "session.unreadableDataFile" } } },
  });
});

test.each([
  ["truncated", (path) => truncateSync(path, 2)],
  ["replaced", (path) => renameSync(createTempFile("new.txt", "c\nd"), path)],
  ["rewritten", (path) => writeFileSync(path, "c\nd")],
  ["rewritten with more lines", (path) => writeFileSync(path, "c\nd\ne")],
])("a spout fails when its data file has been %s", async (_, changeFile) => {
  const path = createTempFile("words.txt", "a\nb");
  utimesSync(path, 1, 1);
  const runDesign = await prepareRun({ type: "lines" }, [{ spout: "source", path, snapshot: takeFileSnapshot(path) }]);
  changeFile(path);
  expect(runDesign().termination).toMatchObject({ component: "source", message: { code: "nodePlatform.fileChanged" } });
});

test("a log that grows is read as it was opened", () => {
  const path = createTempFile("words.txt", "a\nb\n");
  const input = { path, snapshot: takeFileSnapshot(path) };
  appendFileSync(path, "c\n");
  expect([0, 4].map((offset) => Buffer.from(readFileChunk(input, offset)).toString())).toEqual(["a\nb\n", ""]);
});
