import { openSandbox } from "@tuplescope/components/sandbox";
import { sumValues } from "@tuplescope/core";
import { runToCompletion } from "@tuplescope/engine";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createTrialHost, getVerifiedAdvice } from "./testing";

const MAX_FIX_COUNT = 12;
const TUPLE_COUNT = 240;

const readStates = (run, id) =>
  run.components.get(id).tasks.flatMap((task) => (task.executed > 0 ? task.getState().entries : []));
const sortEntries = (entries) => entries.toSorted(([a], [b]) => a.localeCompare(b));
const countKeys = (rows) =>
  sortEntries([...Map.groupBy(rows, ([key]) => key)].map(([key, keyRows]) => [key, keyRows.length]));
const countSinkTuples = (run) => sumValues(run.components.get("sink").tasks.map(({ executed }) => executed));
const createScript = (code) => ({
  type: "script",
  config: { code, streams: { default: [{ name: "key", type: "string" }] } },
});

/**
 * Each bolt has the groupings under which its results are right or the advice corrects them, a reader of its results,
 * and their expected value for the input rows. A key that two tasks hold is listed twice, so it does not match.
 */
const BOLT_MODELS = {
  count: {
    component: { type: "count" },
    groupings: ["fields", "shuffle", "partialKey", "global"],
    readResults: (run) => sortEntries(readStates(run, run.components.has("merge") ? "merge" : "bolt")),
    computeExpected: countKeys,
  },
  countingScript: {
    component: createScript("const counts = {}; function execute({ key }) { counts[key] = (counts[key] ?? 0) + 1; }"),
    groupings: ["fields", "global"],
    readResults: (run) => sortEntries(readStates(run, "bolt").flatMap(([, counts]) => Object.entries(counts))),
    computeExpected: countKeys,
  },
  deduplicatingScript: {
    component: createScript(
      "const seen = new Set(); function execute({ key }) { if (!seen.has(key)) emit([key]); seen.add(key); }",
    ),
    groupings: ["fields", "global"],
    hasSink: true,
    readResults: countSinkTuples,
    computeExpected: (rows) => countKeys(rows).length,
  },
  sum: {
    component: { type: "sum" },
    groupings: ["global"],
    readResults: (run) => readStates(run, "bolt"),
    computeExpected: (rows) => [["sum", sumValues(rows.map(([, amount]) => amount))]],
  },
  filter: {
    component: { type: "filter" },
    groupings: ["fields", "shuffle", "partialKey", "global", "localOrShuffle"],
    hasSink: true,
    readResults: countSinkTuples,
    computeExpected: (rows) => rows.length,
  },
};

/** The keys of one period of the input. A repeated key is hot. */
const keyCycleArbitrary = fc.array(fc.constantFrom(..."aaaaabbcdefghijk"), {
  minLength: 1,
  maxLength: 12,
  size: "max",
});

const scenarioArbitrary = fc.constantFrom(...Object.keys(BOLT_MODELS)).chain((boltKind) =>
  fc.record({
    boltKind: fc.constant(boltKind),
    grouping: fc.constantFrom(...BOLT_MODELS[boltKind].groupings),
    keyCycle: keyCycleArbitrary,
    rate: fc.constantFrom(20, 100, undefined),
    costMs: fc.constantFrom(undefined, 15, 200),
    executors: fc.integer({ min: 1, max: 5 }),
    tasksPerExecutor: fc.constantFrom(1, 1, 3),
    workers: fc.constantFrom(1, 1, 3),
    loadAwareShuffle: fc.boolean(),
    maxTaskParallelism: fc.constantFrom(undefined, 6, 32),
    messageIds: fc.boolean(),
  }),
);

function createDesign(scenario, rows) {
  const { boltKind, grouping, rate, costMs, executors, tasksPerExecutor, messageIds } = scenario;
  const { workers, loadAwareShuffle, maxTaskParallelism } = scenario;
  const { component, hasSink } = BOLT_MODELS[boltKind];
  const columns = [
    { name: "key", type: "string" },
    { name: "amount", type: "int" },
  ];
  return {
    workers,
    loadAwareShuffle,
    maxTaskParallelism,
    messageTimeoutSecs: 5,
    components: [
      { id: "rows", type: "table", rate, messageIds, config: { columns, rows } },
      { id: "bolt", ...component, costMs, executors, tasks: executors * tasksPerExecutor },
      ...(hasSink ? [{ id: "sink", type: "collect" }] : []),
    ],
    edges: [
      { from: "rows", to: "bolt", grouping, fields: ["key"] },
      ...(hasSink ? [{ from: "bolt", to: "sink" }] : []),
    ],
  };
}

/** Applies the first fix of the first advice that has one, until there is none. Checks the results after each fix. */
async function applyFixesUntilStable(scenario) {
  const { readResults, computeExpected } = BOLT_MODELS[scenario.boltKind];
  const { keyCycle } = scenario;
  const rows = Array.from({ length: TUPLE_COUNT }, (_, index) => [keyCycle[index % keyCycle.length], index]);
  const host = { sandbox: await openSandbox() };
  const appliedLabels = [];
  let design = createDesign(scenario, rows);
  let run = runToCompletion(design, { host });
  for (;;) {
    const [fix] = (await getVerifiedAdvice(run, createTrialHost(host))).flatMap(({ fixes }) => fixes);
    if (!fix) break;
    appliedLabels.push(fix.label.defaultText);
    expect(appliedLabels.length, appliedLabels.join("; ")).toBeLessThanOrEqual(MAX_FIX_COUNT);
    design = fix.apply(design);
    run = runToCompletion(design, { host });
    expect(readResults(run), appliedLabels.join("; ")).toEqual(computeExpected(rows));
  }
  expect(readResults(run), appliedLabels.join("; ")).toEqual(computeExpected(rows));
}

test("taking the first fix repeatedly terminates, and every step has the right results", async () => {
  const slowTable = { grouping: "fields", keyCycle: [..."abcad"], rate: 20, costMs: 200, executors: 1 };
  const examples = Object.keys(BOLT_MODELS)
    .filter((boltKind) => BOLT_MODELS[boltKind].groupings.includes("fields"))
    .map((boltKind) => [{ ...slowTable, boltKind, tasksPerExecutor: 1 }]);
  await fc.assert(fc.asyncProperty(scenarioArbitrary, applyFixesUntilStable), { seed: 1, numRuns: 60, examples });
}, 120_000);
