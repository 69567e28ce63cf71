import { openSandbox } from "@tuplescope/components/sandbox";
import { formatMessage } from "@tuplescope/core";
import { runToCompletion } from "@tuplescope/engine";
import { createReport } from "@tuplescope/metrics";
import { describe, expect, test, vi } from "vitest";
import { createPlanHost, createSpoutBoltDesign } from "../testing";
import { createPlan } from "./create-plan";

const numbers = { id: "in", type: "keys", costMs: 0.001, config: { keys: 1000, skew: 0 } };

/** Emits each key as often as its weight, without end. */
function createWeightedSpout(rows, overrides = {}) {
  const columns = [
    { name: "key", type: "string" },
    { name: "weight", type: "long" },
    { name: "ms", type: "double" },
  ];
  const config = {
    columns,
    weight: "weight",
    repeat: true,
    rows: rows.map(([key, weight, ms = 1]) => [key, weight, ms]),
  };
  return { id: "in", type: "table", costMs: 0.001, config, ...overrides };
}

/** One key has 20% of the tuples, and 80 others have 1% each. */
const hotKeyRows = [["hot", 20], ...Array.from({ length: 80 }, (_, index) => [`key${index}`, 1])];
const hotKeySpout = createWeightedSpout(hotKeyRows);
const byKey = { grouping: "fields", fields: ["key"] };

const planRate = (design, rate, headroom = 0, options = {}) =>
  createPlan(design, { rates: new Map([["in", rate]]), headroom, ...options }, createPlanHost(10_000));
const getBolt = (plan) => plan.components.find(({ id }) => id === "bolt");
const runDesign = (design, maxTuples) =>
  createReport(runToCompletion(design, { tupleLimit: { maxTuples, unboundedOnly: false } }), { stateLimit: 0 });

describe("arithmetic", () => {
  test("50,000 a second through 2 ms needs 100 executors, and 143 with 30% free", async () => {
    const design = createSpoutBoltDesign({ ...numbers, costMs: undefined }, { type: "collect", costMs: 2 });
    const plan = await planRate(design, 50_000);
    // The spout's default 0.1 ms keeps 5 executors busy.
    expect(plan).toMatchObject({ isFeasible: true, workers: 1, workerCores: 105 });
    expect(plan.components.map(({ executors }) => executors)).toEqual([5, 100]);
    expect(runDesign(plan.design, 50_000).warnings).toEqual([]);
    expect(getBolt(await planRate(design, 50_000, 0.3)).executors).toBe(143);
  });

  test("a key of 20% caps a 1 ms bolt at 5,000 a second, and partial key doubles that", async () => {
    const design = createSpoutBoltDesign(hotKeySpout, { type: "count", costMs: 1 }, byKey);
    const { isFeasible, ceiling, rates } = await planRate(design, 8000, 0.3);
    expect(isFeasible).toBe(false);
    expect(ceiling).toMatchObject({
      cause: "hotKey",
      component: "bolt",
      key: ["hot"],
      rate: 5000,
      rateWithHeadroom: 3500,
    });
    expect(rates.get("in")).toBeLessThan(3500);
    expect((await planRate(design, 5000)).isFeasible).toBe(true);
    const lifted = ceiling.remedies[0].fix.apply(design);
    expect((await planRate(lifted, 8000)).isFeasible).toBe(true);
    // The merge comes with a tick each second, which takes 1 ms.
    expect((await planRate(lifted, 12_000)).ceiling.rate).toBeCloseTo(9990, -1);
  });

  test("5,000 fetches a second of 1 s each, 50 at once, need 100 tasks and few cores", async () => {
    const fetcher = { type: "collect", costMs: 1000, cpuMs: 1, concurrency: 50 };
    const plan = await planRate(createSpoutBoltDesign(numbers, fetcher), 5000);
    expect(plan).toMatchObject({ isFeasible: true, workerCores: 6 });
    expect(getBolt(plan)).toMatchObject({ executors: 100, tasks: 100 });
  });

  test("a limit for each key caps the rate at the limit over the key's time", async () => {
    const concurrencyPerKey = { fields: ["key"], limit: 2 };
    const fetcher = { type: "collect", costMs: 100, concurrency: 50, concurrencyPerKey };
    const { ceiling } = await planRate(createSpoutBoltDesign(hotKeySpout, fetcher, byKey), 1000);
    expect(ceiling).toMatchObject({ cause: "keyLimit", key: ["hot"], rate: 100 });
  });

  test("the key that costs most sets the cap, not the most frequent", async () => {
    const spout = createWeightedSpout([...hotKeyRows.slice(0, -1), ["slow", 1, 100]]);
    const { ceiling } = await planRate(createSpoutBoltDesign(spout, { type: "collect", costField: "ms" }, byKey), 2000);
    expect(ceiling).toMatchObject({ key: ["slow"], rate: 1000 });
  });

  test("only computing takes cores: 20 cores of work fill 8 workers of 4 with 30% free", async () => {
    const bolt = { type: "collect", costMs: 10, cpuMs: 2 };
    const plan = await planRate({ ...createSpoutBoltDesign(numbers, bolt), workerCores: 4 }, 10_000, 0.3);
    expect(plan).toMatchObject({ isFeasible: true, workers: 8, workerCores: 4 });
    const report = runDesign(plan.design, 30_000);
    expect(report.warnings).toEqual([]);
    expect(Math.max(...report.tasks.map(({ capacity }) => capacity))).toBeLessThan(0.7 * 1.05);
  });

  test("ackers handle two messages for each tuple, and the pending limit covers the latency", async () => {
    const design = createSpoutBoltDesign({ ...numbers, messageIds: true }, { type: "collect", costMs: 20 });
    const plan = await planRate({ ...design, ackerCostMs: 0.5, maxSpoutPending: 1 }, 2000, 0.3);
    expect(plan).toMatchObject({ isFeasible: true, ackers: 3, messageTimeoutSecs: 30 });
    expect(plan.maxSpoutPending).toBeGreaterThanOrEqual(2000 * 0.02);
    expect(runDesign(plan.design, 20_000).warnings).toEqual([]);
  });

  test("a tuple that takes longer than the timeout raises it", async () => {
    const design = createSpoutBoltDesign({ ...numbers, messageIds: true }, { type: "collect", costMs: 40_000 });
    const plan = await planRate(design, 0.1, 0.3);
    expect(plan.messageTimeoutSecs).toBeGreaterThan(40);
    expect(runDesign(plan.design, 200).warnings).toEqual([]);
  });

  test("a direct grouping is planned by running it", async () => {
    // A route bolt picks the task by the key's first letter, and a quarter of the tuples start with "a".
    const rows = [..."bcdefghijklmnop"].map((letter) => [letter, 5]);
    const spout = createWeightedSpout([...rows, ...[..."vwxyz"].map((letter) => [`a${letter}`, 5])]);
    const design = {
      components: [spout, { id: "route", type: "route", costMs: 0.001 }, { id: "bolt", type: "collect", costMs: 1 }],
      edges: [
        { from: "in", to: "route" },
        { from: "route", to: "bolt", grouping: "direct" },
      ],
    };
    const plan = await planRate(design, 2000, 0.3);
    expect(plan.isFeasible).toBe(true);
    expect(Math.max(...runDesign(plan.design, 5000).tasks.map(({ capacity }) => capacity))).toBeLessThan(0.71);
    const { ceiling } = await planRate(design, 8000);
    expect(ceiling).toMatchObject({ cause: "routing", rate: expect.closeTo(4000, -2) });
  });

  test("two spouts add up, each with its own fan-out", async () => {
    const design = {
      components: [
        numbers,
        { id: "text", type: "lines", rate: 1000, costMs: 0.001, config: { text: "a b c" } },
        { id: "split", type: "split", costMs: 0.001 },
        { id: "bolt", type: "collect", costMs: 2 },
      ],
      edges: [
        { from: "in", to: "bolt" },
        { from: "text", to: "split" },
        { from: "split", to: "bolt" },
      ],
    };
    expect(getBolt(await planRate(design, 2000)).executors).toBe(10);
  });
});

describe("runs", () => {
  test("the ticks after a run's input are no load, and the pending limit covers the wait for a tick", async () => {
    const code =
      "let held = []; function execute(t) { held.push(keep(t)); } function tick() { held.splice(0).forEach(ack); }";
    const bolt = { type: "script", costMs: 1, tickSecs: 2, config: { code } };
    const design = createSpoutBoltDesign({ ...numbers, messageIds: true }, bolt);
    const host = createPlanHost(2000, { sandbox: await openSandbox() });
    const plan = await createPlan(design, { rates: new Map([["in", 5000]]), headroom: 0.3 }, host);
    expect(plan.isFeasible).toBe(true);
    expect(getBolt(plan).executors).toBe(8);
    expect(plan.maxSpoutPending).toBeGreaterThanOrEqual(2 * 5000);
  });

  test("a plan on many keys is run once, on fewer tuples than measured its keys", async () => {
    const bolts = [1, 2, 3, 4].map((costMs) => ({ id: `bolt${costMs}`, type: "collect", costMs }));
    const design = {
      components: [{ ...numbers, rate: 5000, config: { keys: 10_000, skew: 0.5 } }, ...bolts],
      edges: bolts.map(({ id }) => ({ from: "in", to: id, ...byKey })),
      workerCores: 8,
    };
    const runTrial = vi.fn(createPlanHost().runTrial);
    expect((await createPlan(design, { rates: new Map(), headroom: 0.3 }, { runTrial })).isFeasible).toBe(true);
    const [, baseline, ...verifications] = runTrial.mock.calls.map(([, { tuples }]) => tuples);
    expect(verifications).toHaveLength(1);
    expect(verifications[0]).toBeLessThan(baseline / 5);
  });

  test("output on ticks is taken from the run of the plan: 1,000 keys a second through 10 ms", async () => {
    const design = {
      components: [
        numbers,
        { id: "count", type: "count", costMs: 1, tickSecs: 1, config: { onTick: true } },
        { id: "bolt", type: "collect", costMs: 10 },
      ],
      edges: [
        { from: "in", to: "count", ...byKey },
        { from: "count", to: "bolt" },
      ],
    };
    const request = { rates: new Map([["in", 10_000]]), headroom: 0.3 };
    // The unplanned counter reads 1,000 tuples between ticks, and so emits six times as many for each.
    expect(getBolt(await createPlan(design, request, createPlanHost(50_000))).executors).toBe(15);
  });
});

describe("ceilings", () => {
  test("a script that sends every tuple to all tasks caps a 1 ms bolt at 1,000 a second", async () => {
    const edge = { grouping: "script", code: "function chooseTasks(tuple, tasks) { return tasks; }" };
    const design = createSpoutBoltDesign(numbers, { type: "collect", costMs: 1 }, edge);
    const host = createPlanHost(2000, { sandbox: await openSandbox() });
    const { ceiling } = await createPlan(design, { rates: new Map([["in", 5000]]), headroom: 0 }, host);
    expect(ceiling).toMatchObject({ cause: "routing", rate: 1000 });
  });

  test("the lowest of several caps is named", async () => {
    const bolts = [1, 4, 2].map((costMs) => ({ id: `bolt${costMs}`, type: "collect", costMs }));
    const edges = bolts.map(({ id }) => ({ from: "in", to: id, ...byKey }));
    const { ceiling } = await planRate({ components: [hotKeySpout, ...bolts], edges }, 8000);
    expect(ceiling).toMatchObject({ component: "bolt4", key: ["hot"], rate: 1250 });
  });

  test.each([
    ["global", { type: "count" }, { grouping: "global" }, true],
    ["broadcast", { type: "collect" }, { grouping: "all" }, false],
    ["state", { type: "count" }, { grouping: "shuffle" }, true],
  ])("%s caps a 2 ms bolt at 500 a second", async (cause, bolt, edge, hasFix) => {
    const design = createSpoutBoltDesign(numbers, { ...bolt, costMs: 2 }, edge);
    const { ceiling } = await planRate(design, 2000);
    expect(ceiling).toMatchObject({ cause, component: "bolt", key: undefined, rate: 500 });
    expect(formatMessage(ceiling.remedies.at(-1).message)).toContain("from 2.00 ms a tuple to 0.500 ms");
    if (hasFix) expect((await planRate(ceiling.remedies[0].fix.apply(design), 2000)).isFeasible).toBe(true);
  });

  test("4 partitions cap a 1 ms spout at 4,000 a second, and 10 lift it to 10,000", async () => {
    const design = createSpoutBoltDesign(
      { ...numbers, costMs: 1, topic: { partitions: 4 } },
      { type: "collect", costMs: 0.01 },
    );
    expect((await planRate(design, 10_000)).ceiling).toMatchObject({
      cause: "partitions",
      component: "in",
      rate: 4000,
    });
    const plan = await planRate(design, 10_000, 0, { addsPartitions: true });
    expect(plan.isFeasible).toBe(true);
    expect(plan.components[0]).toMatchObject({ executors: 10, partitions: 10 });
  });

  test("added partitions leave the headroom in the busiest, by the real record keys", async () => {
    const spout = { ...numbers, costMs: 1, config: { keys: 1500, skew: 0 }, topic: { partitions: 2, key: "key" } };
    const design = createSpoutBoltDesign(spout, { type: "collect", costMs: 0.01 });
    const request = { rates: new Map([["in", 10_000]]), headroom: 0.3, addsPartitions: true };
    const plan = await createPlan(design, request, createPlanHost(60_000));
    expect(plan.isFeasible).toBe(true);
    expect(Math.max(...runDesign(plan.design, 60_000).tasks.map(({ capacity }) => capacity))).toBeLessThan(0.705);
  });

  test("a hot record key is named", async () => {
    const spout = createWeightedSpout(hotKeyRows, { costMs: 1, topic: { partitions: 500, key: "key" } });
    const { ceiling } = await planRate(createSpoutBoltDesign(spout, { type: "collect", costMs: 0.01 }), 10_000);
    expect(ceiling).toMatchObject({ cause: "recordKey", key: ["hot"], rate: 5000 });
  });

  test("max task parallelism is a cap that can be lifted", async () => {
    const design = { ...createSpoutBoltDesign(numbers, { type: "collect", costMs: 1 }), maxTaskParallelism: 8 };
    const { ceiling } = await planRate(design, 10_000);
    expect(ceiling).toMatchObject({ cause: "tasks", rate: 8000 });
    expect(ceiling.remedies[0].fix.apply(design).maxTaskParallelism).toBeUndefined();
  });
});

describe("the answer", () => {
  test("leaves spare tasks, on a count where two hot keys do not collide", async () => {
    // The list hashes of "a" and "m" differ by 12, so they collide on 2, 3, 4, 6 and 12 tasks.
    const spout = createWeightedSpout([
      ["a", 1],
      ["m", 1],
    ]);
    const plan = await planRate(createSpoutBoltDesign(spout, { type: "count", costMs: 1 }, byKey), 1200, 0.3);
    expect(getBolt(plan).executors).toBe(2);
    expect(getBolt(plan).tasks).toBeGreaterThan(4);
    expect(getBolt(plan).utilization).toBeCloseTo(0.6);
    expect(plan.rebalanceCommand).toBeUndefined();
  });

  test("is a quoted rebalance command if the tasks suffice", async () => {
    const design = {
      name: "it's $live",
      components: [
        { ...numbers, messageIds: true },
        { id: "my bolt", type: "collect", costMs: 1, executors: 2, tasks: 16 },
      ],
      edges: [{ from: "in", to: "my bolt" }],
    };
    expect((await planRate(design, 5000, 0.3)).rebalanceCommand).toBe(
      `storm rebalance 'it'\\''s $live' -e 'my bolt=8' -t '{"topology.max.spout.pending":500}'`,
    );
  });

  test("says which costs are defaults", async () => {
    const { notes } = await planRate(createSpoutBoltDesign(numbers, { type: "collect" }), 100);
    expect(formatMessage(notes[0])).toMatch(/^The cost of "bolt" is the default of 0.1 ms a tuple, not measured/);
  });

  test("needs a rate for every endless spout", async () => {
    const design = createSpoutBoltDesign(numbers, { type: "collect" });
    await expect(createPlan(design, { rates: new Map(), headroom: 0 }, createPlanHost())).rejects.toThrow(
      '"in" has no rate',
    );
  });

  test("can be cancelled", async () => {
    const controller = new AbortController();
    const host = { ...createPlanHost(), signal: controller.signal, onProgress: () => controller.abort() };
    const design = createSpoutBoltDesign({ ...numbers, rate: 10 }, { type: "collect" });
    await expect(createPlan(design, { rates: new Map(), headroom: 0 }, host)).rejects.toThrow(/abort/);
  });
});
