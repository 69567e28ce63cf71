import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { createRange, sumValues } from "@tuplescope/core";
import { readDesign, resolveRunnableTopology } from "@tuplescope/topology";
import { expect, test } from "vitest";
import { createTupleLimit, runToCompletion } from "./run-to-completion";
import { Engine } from "./runtime/engine";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

function getUsedMb() {
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}

function measureRun(design, options) {
  const initialMb = getUsedMb();
  const engine = runToCompletion(readDesign(design), options);
  return { retainedMb: getUsedMb() - initialMb, engine };
}

test.each([
  ["shuffle", true],
  ["shuffle", false],
  ["partialKey", true],
])("memory follows the task pairs with traffic under %s grouping, load-aware: %s", (grouping, loadAwareShuffle) => {
  const ids = createRange(5);
  const design = {
    loadAwareShuffle,
    components: ids.flatMap((id) => [
      { id: `spout${id}`, type: "numbers", executors: 1000, config: { to: 100_000 } },
      { id: `bolt${id}`, type: "collect", executors: 1000 },
    ]),
    edges: ids.flatMap((from) => ids.map((to) => ({ from: `spout${from}`, to: `bolt${to}`, grouping }))),
  };
  const { retainedMb, engine } = measureRun(design, { tupleLimit: createTupleLimit(1000) });
  expect(sumValues([...engine.edges.values()].map(({ transferred }) => transferred))).toBe(5000);
  // One 8-byte number for each of the 25 million pairs would take 190 MB.
  expect(retainedMb).toBeLessThan(40);
});

test("a counted word does not retain its line", () => {
  // Lower-casing gives each line its own string.
  const text = createRange(4000).map((index) => `IDENTIFIER-${1e7 + index}${" ".repeat(2000)}X`);
  const { retainedMb, engine } = measureRun({
    components: [
      { id: "lines", type: "lines", config: { text: text.join("\n") } },
      { id: "split", type: "split" },
      { id: "count", type: "count" },
    ],
    edges: [
      { from: "lines", to: "split" },
      { from: "split", to: "count", grouping: "fields", fields: ["word"] },
    ],
  });
  expect(engine.components.get("count").tasks[0].getState(1).size).toBe(4001);
  // The design's own text takes 7.7 MB, and retained lines would take as much again.
  expect(retainedMb).toBeLessThan(12);
});

test.each([
  ["generated", { type: "keys", config: { keys: 1000 } }],
  ["file-backed", { type: "lines", outputFields: ["key"] }],
])("memory does not grow with the lag of a %s topic", (_, spout) => {
  const openRows = () => {
    let rowIndex = 0;
    return () => [`row ${rowIndex++ % 1000}`];
  };
  const design = readDesign({
    components: [
      { ...spout, id: "in", executors: 4, costMs: 10, rate: 1e6, topic: { partitions: 6, key: "key" } },
      { id: "sink", type: "collect" },
    ],
    edges: [{ from: "in", to: "sink" }],
  });
  const engine = new Engine(resolveRunnableTopology(design), { host: { rows: new Map([["in", openRows]]) } });
  // The first second has the million records of a usual run.
  const [usualMb, tenfoldMb] = [1, 10].map((seconds) => {
    engine.advance(seconds * 1e6);
    return getUsedMb();
  });
  expect(sumValues(engine.components.get("in").topic.partitions.map(({ lag }) => lag))).toBeGreaterThan(9_990_000);
  expect(tenfoldMb - usualMb).toBeLessThan(2);
});
