import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sumValues } from "@tuplescope/core";
import type { Engine } from "@tuplescope/engine";
import type { Design } from "@tuplescope/topology";
import { afterAll, beforeAll, expect, test } from "vitest";
import { applyChange } from "./cases";
import { applyChangeToDesign, readMeasuredDesign, runTrial } from "./model";
import { runOnStorm } from "./run-on-storm";

const createSource = (id, keys) => ({ id, rate: 4000, count: 20_000, keys });
const createSink = (id, from) => ({ id, from: [from], grouping: "fields", executors: 4 });

const watched = {
  ackers: 1,
  maxSpoutPending: 500,
  components: [
    createSource("names", { count: 100_000, skew: 1 }),
    createSource("accounts", { count: 50, skew: 1.5, type: "record" }),
    createSource("ids", { count: 100_000, type: "long" }),
    createSink("by-name", "names"),
    createSink("by-account", "accounts"),
    createSink("split-account", "accounts"),
    createSink("by-id", "ids"),
  ],
};
/** Runs alone, because on a machine with few cores the other topology's threads would delay its wake-ups. */
const timed = {
  ackers: 1,
  components: [
    { id: "requests", rate: 200, count: 1000, keys: { count: 1 } },
    { id: "sleep", from: ["requests"], sleepMs: 2, ratio: 0.5 },
    { id: "fetch", from: ["sleep"], sleepMs: 30, threads: 8 },
  ],
};
const change = {
  components: {
    "by-name": { executors: 7 },
    "by-account": { executors: 5 },
    "split-account": { grouping: "partialKey", executors: 6 },
    "by-id": { executors: 9 },
  },
};

const directory = mkdtempSync(join(tmpdir(), "tuplescope-prediction-"));
let timedDesign: Design;
let changedTaskRates: Record<string, number[]>;
let trial: Engine;

beforeAll(async () => {
  const results = await runOnStorm(
    [
      { ...watched, isWatched: true },
      { ...applyChange(watched, change), isWatched: false },
      { ...timed, isWatched: true },
    ],
    directory,
  );
  const design = await readMeasuredDesign(results[0].recordingPaths);
  timedDesign = await readMeasuredDesign(results[2].recordingPaths);
  changedTaskRates = results[1].taskRates;
  trial = runTrial(applyChangeToDesign(design, change));
}, 280_000);

afterAll(() => rmSync(directory, { recursive: true, force: true }));

const findComponent = (id) => timedDesign.components.find((component) => component.id === id);
const computeShares = (counts) => counts.map((count) => count / sumValues(counts));

test.each(Object.keys(change.components))("each task of %s gets its predicted share, within 2 points", (id) => {
  const predictedShares = computeShares(trial.components.get(id).tasks.map(({ executed }) => executed));
  const shares = computeShares(changedTaskRates[id]);
  expect(predictedShares).toHaveLength(shares.length);
  expect(Math.max(...shares.map((share, index) => Math.abs(share - predictedShares[index])))).toBeLessThan(0.02);
});

test("a bolt that sleeps for 2 ms has that cost within 15%, and its ratio", () => {
  const { costMs, cpuMs, config } = findComponent("sleep");
  expect(Math.abs(costMs / 2 - 1)).toBeLessThan(0.15);
  expect(cpuMs).toBeLessThan(0.5);
  expect(config.streams[0].ratio).toBeCloseTo(0.5, 2);
});

test("a bolt that acks from a pool has the pool's size and service time", () => {
  const { costMs, concurrency } = findComponent("fetch");
  expect(concurrency).toBe(8);
  expect(Math.abs(costMs / 30 - 1)).toBeLessThan(0.15);
});
