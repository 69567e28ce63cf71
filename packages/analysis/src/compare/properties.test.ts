import * as fc from "fast-check";
import { expect, test } from "vitest";
import { compareVariants, createZipfSpout, runTrial } from "../testing";
import { applyVariant } from "./variants";

const PROPERTY_OPTIONS = { seed: 7, numRuns: 60 };
const taskCountArbitrary = fc.integer({ min: 1, max: 5 });

const DOWNSTREAM_CHAINS = [
  [],
  [{ type: "totals" }],
  [{ type: "totals" }, { type: "collect", config: { keep: 10_000 } }],
  [{ type: "sum" }],
  [{ type: "collect", config: { keep: 10_000 } }],
  [
    { type: "filter", config: { field: "count", test: "is", value: "3" } },
    { type: "collect", config: { keep: 10_000 } },
  ],
];

/** A counter grouped on its key, with a chain of one-task bolts after it. */
const designArbitrary = fc
  .record({
    spoutTaskCount: taskCountArbitrary,
    counterTaskCount: taskCountArbitrary,
    costMs: fc.constantFrom(0.1, 40),
    ticks: fc.constantFrom({}, { tickSecs: 1, config: { onTick: true } }),
    queueSize: fc.constantFrom(4, 1024),
    workers: fc.integer({ min: 1, max: 3 }),
    chain: fc.constantFrom(...DOWNSTREAM_CHAINS),
  })
  .map(({ spoutTaskCount, counterTaskCount, costMs, ticks, chain, ...settings }) => {
    const components = [
      createZipfSpout(8, 1, 60, { executors: spoutTaskCount, rate: 50 }),
      { id: "bolt", type: "count", executors: counterTaskCount, costMs, ...ticks },
      ...chain.map((bolt) => ({ id: bolt.type, ...bolt })),
    ];
    const edges = components.slice(1).map(({ id }, index) => ({ from: components[index].id, to: id }));
    return { ...settings, components, edges: edges.with(0, { ...edges[0], grouping: "fields" }) };
  });

test("another task count never disagrees, whatever the ticks, faults, timeouts and replays", async () => {
  const faultsArbitrary = fc.constantFrom({}, { fail: 0.3 }, { forgetAck: 0.2 });
  await fc.assert(
    fc.property(designArbitrary, taskCountArbitrary, faultsArbitrary, (design, tasks, faults) => {
      const [spout, counter, ...otherBolts] = design.components;
      const reliableDesign = {
        ...design,
        messageTimeoutSecs: 1,
        components: [{ ...spout, messageIds: true, replay: true }, { ...counter, faults }, ...otherBolts],
      };
      expect(compareVariants(reliableDesign, [{}, { tasks, executors: tasks }]).statuses).not.toContain("disagree");
    }),
    PROPERTY_OPTIONS,
  );
});

/** Returns the final state of the bolt `boltId`, read from its tasks, and sorted. */
function readFinalState(design, boltId) {
  const { component, tasks } = runTrial(design).components.get(boltId);
  const entries = tasks.flatMap((task) => task.getState().entries);
  const items = component.source.type === "collect" ? entries.flatMap(([, tuples]) => tuples) : entries;
  return items.map((item) => JSON.stringify(item)).sort();
}

test("a variant that keeps its counts whole agrees if and only if the last bolt ends the same", async () => {
  const variantArbitrary = fc.record({
    grouping: fc.constantFrom("fields", "global", "partialKey", "shuffle"),
    tasks: taskCountArbitrary,
  });
  await fc.assert(
    fc.property(designArbitrary, variantArbitrary, (design, { grouping, tasks }) => {
      fc.pre(design.components.length > 2);
      const variant = { grouping, tasks, merge: grouping === "partialKey" || grouping === "shuffle" };
      const lastId = design.components.at(-1).id;
      const [expected, actual] = [design, applyVariant(design, 0, variant)].map((run) =>
        readFinalState(run, lastId).join(),
      );
      expect(compareVariants(design, [{}, variant]).statuses[1] === "agree").toBe(actual === expected);
    }),
    PROPERTY_OPTIONS,
  );
});
