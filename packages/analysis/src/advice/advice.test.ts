import { Engine, runToCompletion } from "@tuplescope/engine";
import { resolveRunnableTopology } from "@tuplescope/topology";
import { expect, test } from "vitest";
import { createSpoutBoltDesign, createWordsSpout, createZipfSpout, runTrial } from "../testing";
import { generateAdvice } from "./generate-advice";
import { collectRunStatistics } from "./run-statistics";
import { createCounter, createNumbersSpout, fieldsEdge, getAdviceKinds } from "./testing";

test("returns no advice for metrics that depend on a custom grouping or on synthetic keys", () => {
  expect(
    getAdviceKinds(createSpoutBoltDesign(createWordsSpout("cat", 300), createCounter(2), { grouping: "custom" })),
  ).toEqual([]);
  const standIn = {
    id: "kafka",
    type: "standInSpout",
    config: { keys: 2, streams: [{ name: "default", fields: [{ name: "key" }] }] },
  };
  const trial = runTrial(createSpoutBoltDesign(standIn, createCounter(8), fieldsEdge), { tuples: 1000 });
  expect(generateAdvice(trial.topology, collectRunStatistics(trial))).toEqual([]);
});

test.each([1, 2, 3, 4, 5])("advice near its threshold does not oscillate in a live run (seed %i)", (seed) => {
  // At Zipf exponent 1, the hottest of 100 keys has a 19.3% share: 1.35 times the mean load of 7 tasks.
  const design = {
    seed,
    ...createSpoutBoltDesign(createZipfSpout(100, 1, undefined, { rate: 200 }), createCounter(7), fieldsEdge),
  };
  const engine = new Engine(resolveRunnableTopology(design));
  let advice = [];
  const adviceCounts = Array.from({ length: 300 }, (_, index) => {
    engine.advance((index + 1) * 500_000);
    advice = generateAdvice(engine.topology, collectRunStatistics(engine), advice);
    return advice.length;
  });
  expect(adviceCounts.join("")).toMatch(/^0+1+$/);
});

test("hashes a string in a numeric field as a string", () => {
  const engine = runToCompletion({
    components: [
      createNumbersSpout({ to: 1 }),
      { id: "text", type: "lines", config: { text: "x" } },
      { id: "count", type: "count" },
      { id: "merge", type: "merge", executors: 2 },
    ],
    edges: [
      { from: "numbers", to: "count" },
      { from: "text", to: "count" },
      { from: "count", to: "merge", ...fieldsEdge },
    ],
  });
  const { topKeys } = collectRunStatistics(engine).bolts.find(({ id }) => id === "merge").keys;
  // A one-element list hashes to 31 plus the element's hash: 1 for the number, and 120 for "x".
  expect(topKeys.map(({ hash }) => hash).sort((a, b) => a - b)).toEqual([32, 151]);
});
