import { readdirSync, readFileSync } from "node:fs";
import { findDefinition } from "@tuplescope/components";
import { runToCompletion } from "@tuplescope/engine";
import { createReport } from "@tuplescope/metrics";
import { canSwap, findProblems, resolveTopology, swapStandIn, updateComponent } from "@tuplescope/topology";
import { expect, test } from "vitest";
import { importDesign, summarizeDesign } from "./testing";

const scenarioDirectory = new URL("./fixtures/scenarios/", import.meta.url);
const importScenario = (scenarioNumber) =>
  importDesign(
    readFileSync(new URL(readdirSync(scenarioDirectory).sort()[scenarioNumber - 1], scenarioDirectory), "utf8"),
  );

const TEXT_CONFIG = { text: "The storm is the storm\nsee the ant watch" };
const BUILT_INS = {
  reader: ["lines", TEXT_CONFIG],
  normalizer: ["split"],
  normalizer1: ["split"],
  normalizer2: ["split"],
  counter: ["count"],
  numbers: ["numbers", { from: 1, to: 100 }],
  sum: ["sum"],
  totals: ["totals"],
  printer: ["collect"],
};

/** Replaces each stand-in with the equivalent built-in, runs the scenario, and returns the tasks of component `id`. */
async function runScenario(scenarioNumber, id, builtIns = {}) {
  let design = await importScenario(scenarioNumber);
  for (const { id } of design.components) {
    const [type, settings] = builtIns[id] ?? BUILT_INS[id] ?? [];
    if (!type) continue;
    design = swapStandIn(design, id, findDefinition(type));
    const { config } = design.components.find((component) => component.id === id);
    if (settings)
      design = updateComponent(design, id, {
        config: { ...(config?.streams && { streams: config.streams }), ...settings },
      });
  }
  return createReport(runToCompletion(design)).tasks.filter(({ component }) => component === id);
}

const getTaskStates = async (...args) => (await runScenario(...args)).map(({ state }) => state);
const getExecutedCounts = async (...args) => (await runScenario(...args)).map(({ executed }) => executed);

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])("scenario %i runs unmodified after import", async (scenarioNumber) => {
  const design = await importScenario(scenarioNumber);
  expect(findProblems(resolveTopology(design))).toEqual([]);
  const { tasks } = createReport(runToCompletion(design, { tupleLimit: { maxTuples: 100, unboundedOnly: true } }));
  expect(tasks.filter(({ component }) => component === design.components.at(-1).id)[0].executed).toBeGreaterThan(0);
});

test("1: word count", async () => {
  expect(await getTaskStates(1, "counter")).toEqual([
    { the: 3, storm: 2 },
    { is: 1 },
    { see: 1, ant: 1, watch: 1 },
    {},
  ]);
});

test("2: output fields name the tuple's columns", async () => {
  const counter = resolveTopology(await importScenario(2)).components.get("counter");
  expect(counter.streams[0].fields.map(({ name }) => name)).toEqual(["word", "count"]);
  const [{ tuples }] = await getTaskStates(2, "printer");
  expect(tuples.filter(([word]) => word === "the").map(([, count]) => count)).toEqual([1, 2, 3]);
});

test("3: fields grouping on a subset of the fields", async () => {
  const rows = ["ann", "bob", "chen", "dana", "eli", "fay"].map((user) => [user]);
  const builtIns = { feed: ["table", { columns: [{ name: "user" }], rows }], history: ["count"] };
  expect((await getTaskStates(3, "history", builtIns)).map((state) => Object.keys(state).sort().join())).toEqual([
    "chen,dana,eli",
    "fay",
    "",
    "ann,bob",
    "",
  ]);
});

test("4 and 5: fan-out duplicates tuples, and named streams do not", async () => {
  expect(await getTaskStates(4, "counter")).toEqual([{ the: 6, storm: 4, see: 2, ant: 2, watch: 2 }, { is: 2 }]);
  expect(await getTaskStates(5, "counter")).toEqual([{ the: 3, storm: 2, see: 1, ant: 1, watch: 1 }, { is: 1 }]);
});

test("6 and 7: shuffle grouping, and fewer keys than tasks", async () => {
  expect(await getExecutedCounts(6, "sum")).toEqual([50, 50]);
  expect(await getTaskStates(7, "sum")).toEqual([{ sum: 0 }, { sum: 2550 }, { sum: 2500 }]);
});

test("8: more keys than tasks", async () => {
  const line = "welcome to visit our TouTiao Number 極客慧";
  const builtIns = {
    reader: ["lines", { text: `${line}\n${line}` }],
    split: ["split", { lowercase: false }],
    count: ["count"],
  };
  expect(await getTaskStates(8, "count", builtIns)).toEqual([
    { to: 2, visit: 2, TouTiao: 2, Number: 2 },
    { welcome: 2, our: 2, 極客慧: 2 },
  ]);
});

test("9 and 10: global grouping, and the totals bolt", async () => {
  expect(await getExecutedCounts(9, "counter")).toEqual([9, 0, 0]);
  expect(summarizeDesign(await importScenario(10))).toContain("counter 2/4");
  expect(await getTaskStates(10, "totals")).toEqual([{ total: 9, distinct: 6 }]);
});

test("replacing a stand-in preserves a subscriber's grouping field, or is rejected", async () => {
  const design = await importDesign(
    'b.setSpout("s", new S()); b.setBolt("a", new A()).shuffleGrouping("s"); b.setBolt("z", new Z()).fieldsGrouping("a", new Fields("token"));',
  );
  const swappedDesign = swapStandIn(design, "a", findDefinition("split"));
  expect(swappedDesign.components[1]).toMatchObject({
    type: "split",
    outputFields: ["token"],
    imported: { className: "A" },
  });
  expect(["split", "script", "collect"].map((type) => canSwap(design, "a", findDefinition(type)))).toEqual([
    true,
    true,
    false,
  ]);
});
