import { resolveRunnableTopology } from "@tuplescope/topology";
import { expect, test } from "vitest";
import { createRandomDesign, SCENARIOS } from "../fixtures/designs";
import { runOnBuiltinEngine } from "../fixtures/runs";
import { compareRuns } from "./index";
import { messages } from "./messages";

const createCountDesign = (grouping, spout = {}) => ({
  loadAwareShuffle: false,
  components: [
    { id: "in", type: "numbers", config: { to: 60, modulo: 7 }, ...spout },
    { id: "count", type: "count", executors: 3 },
  ],
  edges: [{ from: "in", to: "count", grouping, fields: ["flag"] }],
});

async function compareDesigns(design, otherDesign = design) {
  return compareRuns(
    resolveRunnableTopology(design),
    await runOnBuiltinEngine(design),
    await runOnBuiltinEngine(otherDesign),
  );
}

const listViolations = ({ components }) =>
  components.flatMap(({ findings }) => findings.flatMap(({ violation }) => violation ?? []));

test("different timings and shuffle seeds cause no false positive", async () => {
  for (let seed = 0; seed < 40; seed++) {
    const design = createRandomDesign(seed);
    const components = design.components.map((component, index) => ({
      ...component,
      costMs: ((index * 7 + seed) % 5) / 3,
    }));
    // Fault injection also depends on the seed, so a design with faults keeps its seed.
    const seedOverride = components.some(({ faults }) => faults) ? {} : { seed: 99 };
    const verification = await compareDesigns(design, { ...design, components, ...seedOverride });
    expect(
      verification.components.filter(({ status }) => status === "disagree"),
      design.name,
    ).toEqual([]);
  }
});

test.each([
  ["fields", {}, true],
  ["global", {}, true],
  ["all", {}, true],
  ["partialKey", {}, true],
  ["partialKey", { executors: 2 }, true],
  ["partialKey", { tasks: 2 }, false],
  ["shuffle", {}, false],
  ["none", {}, false],
])("%s from a spout with %j: per-task equality is required: %s", async (grouping, spout, isExact) => {
  const { components } = await compareDesigns(createCountDesign(grouping, spout));
  expect(components[1].reason === undefined).toBe(isExact);
});

test("a fields grouping downstream of a shuffle into a stateless bolt is compared exactly", async () => {
  const { design } = SCENARIOS[2];
  const { components } = await compareDesigns(design);
  expect(components.filter(({ reason }) => !reason).map(({ id }) => id)).toEqual(["navigation", "history"]);
});

test("a bolt downstream of a random grouping reports that edge as the reason", async () => {
  const design = createCountDesign("shuffle");
  design.components.push({ id: "sum", type: "sum" }, { id: "end", type: "collect" });
  design.components[1] = {
    id: "count",
    type: "standInBolt",
    executors: 2,
    config: { streams: [{ name: "default", open: true }] },
  };
  design.edges.push({ from: "count", to: "sum" }, { from: "sum", to: "end" });
  expect((await compareDesigns(design)).components.at(-1).reason).toEqual(
    messages.routingIsRandom({ edge: "in → count" }),
  );
});

test.each([
  ["fields", "shuffle", { code: "verify.keyMisrouted", params: { predictedTasks: { anyOf: [expect.any(Number)] } } }],
  [
    "partialKey",
    "none",
    { code: "verify.keyMisrouted", params: { predictedTasks: { anyOf: [expect.any(Number), expect.any(Number)] } } },
  ],
  ["shuffle", "fields", { code: "verify.distributedUnevenly" }],
  ["global", "shuffle", messages.unexpectedSentCounts({ task: 5, counts: { sequence: [20, 20, 20] } })],
  ["all", "global", messages.unexpectedSentCounts({ task: 5, counts: { sequence: [60, 0, 0] } })],
  ["none", "all", messages.deliveryMismatch({ task: 5, emittedCount: 60, receivedCount: 180 })],
])("a %s grouping that routes as %s is detected", async (grouping, actualGrouping, expectedViolation) => {
  const verification = await compareDesigns(createCountDesign(grouping), createCountDesign(actualGrouping));
  expect(verification.status).toBe("disagree");
  expect(listViolations(verification)[0]).toMatchObject(expectedViolation);
});

const createLoadAwareDesign = (grouping, tupleCount, workers = 1) => ({
  workers,
  ackers: 0,
  components: [
    { id: "in", type: "numbers", config: { to: tupleCount, modulo: 7 } },
    { id: "count", type: "count", executors: 4, costMs: 1 },
  ],
  edges: [{ from: "in", to: "count", grouping, fields: ["flag"] }],
});

test.each([
  ["fields", 60, 1, "verify.routedByKey"],
  ["fields", 20_000, 1, "verify.routedByKey"],
  ["global", 100, 1, "verify.workerDistributedUnevenly"],
  ["global", 20_000, 1, "verify.workerDistributedUnevenly"],
  ["none", 60, 2, "verify.sentToOtherWorker"],
])(
  "a load-aware shuffle that routes as %s is detected (%i tuples, %i workers)",
  async (grouping, count, workers, code) => {
    const [design, otherDesign] = ["shuffle", grouping].map((name) => createLoadAwareDesign(name, count, workers));
    expect(listViolations(await compareDesigns(design, otherDesign))[0]).toMatchObject({ code });
  },
);

test.each([
  [{}, {}],
  [{ queueSize: 16 }, {}],
  [{ workers: 3, queueSize: 16 }, {}],
  [{ workers: 2 }, { tasks: 24 }],
  [{ workers: 3 }, { tasks: 9 }],
])("a correct load-aware shuffle agrees with %j and %j", async (settings, parallelism) => {
  const design = { ...createLoadAwareDesign("shuffle", 20_000), ...settings };
  Object.assign(design.components[1], parallelism);
  expect((await compareDesigns(design, { ...design, seed: 2 })).status).toBe("agree");
});

const createScriptDesign = (body, spout = {}) => ({
  components: [
    { id: "in", type: "numbers", config: { to: 4 }, ...spout },
    {
      id: "script",
      type: "script",
      config: { code: `function execute(tuple) { ${body} }`, streams: { default: [{ name: "n", type: "int" }] } },
    },
  ],
  edges: [{ from: "in", to: "script" }],
});

test("output that depends on the clock is not compared, and neither is its subscriber", async () => {
  const [design, otherDesign] = [{ rate: 1 }, {}].map((spout) => {
    const { components, edges } = createScriptDesign("if (Date.now() >= 1000) emit([1]);", spout);
    return {
      components: [...components, { id: "count", type: "count" }],
      edges: [...edges, { from: "script", to: "count" }],
    };
  });
  const { status, components } = await compareDesigns(design, otherDesign);
  expect([status, ...components.map(({ status }) => status)]).toEqual([
    "notCompared",
    "agree",
    "notCompared",
    "notCompared",
  ]);
  expect(components[2].uncompared[0].params).toMatchObject({ builtin: 3, storm: 0 });
});

test("equal counts with different emitted values disagree", async () => {
  const verification = await compareDesigns(createScriptDesign("emit([1]);"), createScriptDesign("emit([2]);"));
  expect([verification.status, ...listViolations(verification)]).toEqual(["disagree", messages.outputDiffers()]);
});
