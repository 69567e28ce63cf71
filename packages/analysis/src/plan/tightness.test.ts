import { createRange, hashKey, sumValues } from "@tuplescope/core";
import { computeAssignment } from "@tuplescope/topology";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createPlanHost, createSpoutBoltDesign, runTrial } from "../testing";
import { createPlan } from "./create-plan";

const RATE = 1000;
const MAX_TASK_COUNT = 64;

/** A spout of weighted keys, then a chain of bolts that pass every tuple on. Its input is whole passes of the keys. */
function createChain({ keys, bolts, workers }) {
  const columns = [
    { name: "key", type: "string" },
    { name: "weight", type: "long" },
  ];
  const repeatCount = Math.ceil(1500 / sumValues(keys.map(([, weight]) => weight)));
  const rows = keys.map(([key, weight]) => [key, weight * repeatCount]);
  return {
    workers,
    components: [
      { id: "b0", type: "table", rate: RATE, config: { columns, rows, weight: "weight" } },
      ...bolts.map(({ costMs }, index) => ({ id: `b${index + 1}`, type: "filter", costMs })),
    ],
    edges: bolts.map(({ grouping }, index) => ({ from: `b${index}`, to: `b${index + 1}`, grouping, fields: ["key"] })),
  };
}

/** Tries every executor and task count of a bolt whose load does not depend on placement. */
function findFewestExecutors(keys, { costMs, grouping }, limit) {
  const work = (RATE * costMs) / 1000;
  if (grouping === "shuffle") return Math.ceil(work / limit - 1e-9);
  const totalWeight = sumValues(keys.map(([, weight]) => weight));
  for (let executors = 1; executors <= MAX_TASK_COUNT; executors++) {
    for (let tasks = executors; tasks <= MAX_TASK_COUNT; tasks++) {
      const { executors: ranges } = computeAssignment({ ackers: 0, components: [{ id: "b", executors, tasks }] });
      const loads = ranges.map(() => 0);
      for (const [key, weight] of keys) {
        const taskId = 1 + (((hashKey([key], [0], ["string"]) % tasks) + tasks) % tasks);
        loads[ranges.findIndex(({ lastTask }) => taskId <= lastTask)] += (work * weight) / totalWeight;
      }
      if (Math.max(...loads) <= limit + 1e-9) return executors;
    }
  }
  return Number.POSITIVE_INFINITY;
}

/** Returns true if a chain of local-or-shuffle edges is within `limit` on the given executor counts. */
function isLocalChainFitting(design, counts, limit) {
  const components = design.components.map((component, index) => ({ ...component, executors: counts[index] }));
  const assignment = computeAssignment({ ...design, components });
  let senders = [{ worker: -1, share: 1 }];
  return components.every(({ id, costMs = 0.1 }) => {
    const receivers = assignment.components.get(id).executors.map(({ worker }) => ({ worker, share: 0 }));
    for (const { worker, share } of senders) {
      const localReceivers = receivers.filter((receiver) => receiver.worker === worker);
      const targets = localReceivers.length > 0 ? localReceivers : receivers;
      for (const target of targets) target.share += share / targets.length;
    }
    senders = receivers;
    return receivers.every(({ share }) => (share * RATE * costMs) / 1000 <= limit + 1e-9);
  });
}

/** Runs the plan, and checks every executor's work against the time in which its input arrived. */
function expectToKeepUp({ design }, limit) {
  const run = runTrial(design);
  const durationUs = (1e6 * sumValues(run.components.get("b0").tasks.map(({ emitted }) => emitted))) / RATE;
  for (const { executors } of run.components.values()) {
    const busyUs = Math.max(...executors.map(({ tasks }) => sumValues(tasks.map(({ busyUs }) => busyUs))));
    // A shuffle evens out only over a longer run than this one.
    expect(busyUs / durationUs).toBeLessThan(Math.min(1.02, 1.15 * limit));
  }
}

const planChain = (design, headroom) => createPlan(design, { rates: new Map(), headroom }, createPlanHost());
const countExecutors = ({ components }) => sumValues(components.map(({ executors }) => executors));
const keysArbitrary = fc.uniqueArray(fc.tuple(fc.stringMatching(/^[a-z]{1,6}$/), fc.integer({ min: 1, max: 12 })), {
  minLength: 25,
  maxLength: 60,
  selector: ([key]) => key,
});
const costArbitrary = fc.integer({ min: 1, max: 80 }).map((tenths) => tenths / 10);
const headroomArbitrary = fc.constantFrom(0, 0.1, 0.3);

test("a plan keeps up on at most 10% more executors than an exhaustive search finds", async () => {
  const boltArbitrary = fc.record({ costMs: costArbitrary, grouping: fc.constantFrom("fields", "shuffle") });
  const chainArbitrary = fc.record({
    keys: keysArbitrary,
    bolts: fc.array(boltArbitrary, { minLength: 1, maxLength: 3 }),
    workers: fc.integer({ min: 1, max: 4 }),
  });
  await fc.assert(
    fc.asyncProperty(chainArbitrary, headroomArbitrary, async (chain, headroom) => {
      const fewest = 1 + sumValues(chain.bolts.map((bolt) => findFewestExecutors(chain.keys, bolt, 1 - headroom)));
      fc.pre(Number.isFinite(fewest));
      const plan = await planChain(createChain(chain), headroom);
      expect(plan.isFeasible).toBe(true);
      expect(countExecutors(plan)).toBeLessThanOrEqual(1.1 * fewest);
      expectToKeepUp(plan, 1 - headroom);
    }),
    { numRuns: 30, endOnFailure: true },
  );
});

test("so does one whose tuples stay in their worker, where placement decides the load", async () => {
  const boltArbitrary = fc.record({ costMs: costArbitrary, grouping: fc.constant("localOrShuffle") });
  const chainArbitrary = fc.record({
    keys: fc.constant([["a", 1]]),
    bolts: fc.array(boltArbitrary, { minLength: 2, maxLength: 2 }),
    workers: fc.integer({ min: 2, max: 5 }),
  });
  await fc.assert(
    fc.asyncProperty(chainArbitrary, headroomArbitrary, async (chain, headroom) => {
      const design = { ...createChain(chain), loadAwareShuffle: false };
      const counts = createRange(16).map((index) => index + 1);
      const fewest = counts
        .slice(0, chain.workers)
        .flatMap((first) => counts.flatMap((second) => counts.map((third) => [first, second, third])))
        .sort((a, b) => sumValues(a) - sumValues(b))
        .find((candidate) => isLocalChainFitting(design, candidate, 1 - headroom));
      const plan = await planChain(design, headroom);
      expect(plan.isFeasible).toBe(true);
      expect(countExecutors(plan)).toBeLessThanOrEqual(1.1 * sumValues(fewest));
      expectToKeepUp(plan, 1 - headroom);
    }),
    { numRuns: 30, endOnFailure: true },
  );
});

const zipfSpout = (keys, skew) => ({ id: "in", type: "keys", rate: 20_000, costMs: 0.001, config: { keys, skew } });

test("partial key levels skewed keys, so that 40 executors of work need at most 44", async () => {
  const edge = { grouping: "partialKey", fields: ["key"] };
  const design = createSpoutBoltDesign(zipfSpout(10_000, 0.6), { type: "collect", costMs: 2 }, edge);
  const plan = await planChain(design, 0);
  expect(plan.isFeasible).toBe(true);
  expect(plan.components[1].executors).toBeLessThanOrEqual(44);
});

test("the uneven start of many senders' shuffles adds no executors", async () => {
  const bolts = ["a", "b"].map((id) => ({ id, type: "filter", costMs: 5 }));
  const edges = [
    { from: "in", to: "a" },
    { from: "a", to: "b" },
  ];
  const design = { components: [zipfSpout(10, 0), ...bolts], edges, loadAwareShuffle: false };
  const plan = await createPlan(design, { rates: new Map(), headroom: 0 }, createPlanHost(10_000));
  expect(plan.components.map(({ executors }) => executors)).toEqual([1, 100, 100]);
});
