import { openSandbox } from "@tuplescope/components/sandbox";
import { InputError, sumValues } from "@tuplescope/core";
import { Engine, runToCompletion } from "@tuplescope/engine";
import { computeAssignment, resolveRunnableTopology } from "@tuplescope/topology";
import { describe, expect, test, vi } from "vitest";
import { createSpoutBoltDesign, createWordsSpout, createZipfSpout } from "../testing";
import { adviceMessages } from "./messages";
import {
  createCounter,
  createNumbersSpout,
  createTrialHost,
  createUniformSpout,
  fieldsEdge,
  findVerifiedAdvice,
  getVerifiedAdvice,
} from "./testing";

const host = { sandbox: await openSandbox() };
const hotKeySpout = createWordsSpout("a a a a a a a b c d", 100);
const getLoads = (run, id = "bolt") => run.components.get(id).tasks.map(({ executed }) => executed);
const addSink = (design, sink = { type: "collect" }, edge = {}) => ({
  ...design,
  components: [...design.components, { id: "sink", ...sink }],
  edges: [...design.edges, { from: "bolt", to: "sink", ...edge }],
});

describe("a fix that changes the results", () => {
  test("is rejected for a script that counts a hot key", async () => {
    const code = "const counts = {}; function execute({ word }) { counts[word] = (counts[word] ?? 0) + 1; }";
    const script = { type: "script", executors: 4, config: { code, streams: {} } };
    const advice = await findVerifiedAdvice(createSpoutBoltDesign(hotKeySpout, script, fieldsEdge), "hot-key", host);
    expect(advice).toMatchObject({ fixes: [], rejection: { reason: { code: "advice.changedResults" } } });
  });

  test("is rejected if a merge would send fewer tuples to the counter's subscriber", async () => {
    const design = addSink(createSpoutBoltDesign(hotKeySpout, createCounter(4), fieldsEdge));
    expect((await findVerifiedAdvice(design, "hot-key")).fixes).toEqual([]);
  });

  test.each([
    ["a Set", "const seen = new Set(); const isNew = (key) => !seen.has(key) && seen.add(key);"],
    ["an object", "const seen = {}; const isNew = (key) => !seen[key] && (seen[key] = true);"],
  ])("is replaced by fields on the key of a script that deduplicates with %s", async (_, prelude) => {
    const code = `${prelude} function execute({ flag }) { if (isNew(flag)) emit([flag]); }`;
    const design = addSink(
      createSpoutBoltDesign(
        { ...createNumbersSpout({ to: 600, modulo: 30 }), rate: 100 },
        { type: "script", costMs: 40, config: { code, streams: { default: [{ name: "flag", type: "int" }] } } },
      ),
    );
    const { fixes, labels } = await findVerifiedAdvice(design, "at-capacity", host);
    expect(labels).toEqual(["Use 8 executors and tasks, by fields on flag"]);
    expect(getLoads(runToCompletion(fixes[0].apply(design), { host }), "sink")).toEqual([30]);
  });

  test("is rejected if the duplicates that would reveal it come after the sample", async () => {
    const code =
      "const seen = new Set(); function execute({ flag }) { if (!seen.has(flag)) emit([flag]); seen.add(flag); }";
    const design = createSpoutBoltDesign(
      { ...createNumbersSpout({ to: 12_000, modulo: 11_001 }), rate: 100 },
      { type: "script", costMs: 40, config: { code, streams: { default: [{ name: "flag", type: "int" }] } } },
    );
    expect(await findVerifiedAdvice(design, "at-capacity", host)).toMatchObject({
      fixes: [],
      rejection: { reason: { code: "advice.unexercisedState" } },
    });
  });

  test("is not proposed for a sum with one task", async () => {
    const design = createSpoutBoltDesign({ ...createNumbersSpout({}), rate: 100 }, { type: "sum", costMs: 50 });
    expect(await getVerifiedAdvice(runToCompletion(design))).toMatchObject([{ kind: "at-capacity", fixes: [] }]);
  });
});

describe("a fix that does not help", () => {
  test("is rejected if the only key stays in one task", async () => {
    const design = createSpoutBoltDesign(
      createWordsSpout("a", 100),
      createCounter(1, { tasks: 4, costMs: 50 }),
      fieldsEdge,
    );
    const { labels, rejection } = await findVerifiedAdvice(addSink(design), "at-capacity");
    expect([labels, rejection.reason.code]).toEqual([[], "advice.noImprovement"]);
  });

  test("is rejected if fewer tasks would overload the bolt", async () => {
    // The keys 0 and 1 have a task each. Each takes 15 of every 20 ms, so one task could not sustain both.
    const spout = { ...createNumbersSpout({ to: 200 }), rate: 100 };
    const edge = { ...fieldsEdge, fields: ["flag"] };
    const design = createSpoutBoltDesign(spout, createCounter(3, { costMs: 15, config: { field: "flag" } }), edge);
    const keepsBothBusy = await findVerifiedAdvice(design, "few-keys");
    expect(keepsBothBusy.labels).toEqual(["Use 2 tasks"]);

    // "a" and "c" share a task if there are two, and have a task each if there are three.
    const collidingDesign = createSpoutBoltDesign(
      createWordsSpout("a c", 100),
      createCounter(3, { costMs: 15 }),
      fieldsEdge,
    );
    expect(await findVerifiedAdvice(collidingDesign, "few-keys")).toMatchObject({
      fixes: [],
      rejection: { reason: { code: "advice.overloadedBolt" } },
    });
  });
});

test("each of two bolts with wrong results gets a fix", async () => {
  const design = {
    components: [hotKeySpout, { id: "first", ...createCounter(2) }, { id: "second", ...createCounter(3) }],
    edges: ["first", "second"].map((to) => ({ from: "words", to })),
  };
  const adviceList = await getVerifiedAdvice(runToCompletion(design));
  expect(adviceList.map(({ labels }) => labels[0])).toEqual(["Use fields on word", "Use fields on word"]);
});

describe("under load-aware shuffle", () => {
  const createDesign = (executors) => ({
    workers: 4,
    loadAwareShuffle: true,
    ...createSpoutBoltDesign(createUniformSpout(100, 400), { type: "collect", executors, costMs: 25 }),
  });

  test.each([
    [4, "Turn load-aware shuffle off"],
    [1, "Use 4 executors and tasks, with load-aware shuffle off"],
  ])("the capacity fix for %i executors uses the other workers", async (executors, expectedLabel) => {
    const { labels, fixes } = await findVerifiedAdvice(createDesign(executors), "at-capacity");
    expect(labels[0]).toBe(expectedLabel);
    expect(getLoads(runToCompletion(fixes[0].apply(createDesign(executors))))).toEqual([100, 100, 100, 100]);
  });

  test("the shuffle fix for a hot key leaves no task idle", async () => {
    const design = {
      ...createDesign(4),
      ...createSpoutBoltDesign(hotKeySpout, { type: "split", executors: 4 }, fieldsEdge),
    };
    const { fixes } = await findVerifiedAdvice(design, "hot-key");
    expect(getLoads(runToCompletion(fixes[0].apply(design)))).toEqual([250, 250, 250, 250]);
  });
});

describe("the capacity fix", () => {
  // The bolt needs 8 executors at full load.
  const createDesign = (overrides) =>
    createSpoutBoltDesign(createUniformSpout(100, 1000), createCounter(1, { costMs: 80, ...overrides }), fieldsEdge);
  const getExecutorCount = (run, id = "bolt") => run.components.get(id).executors.length;

  test("stays within maxTaskParallelism, and then names it", async () => {
    const design = { ...createDesign(), maxTaskParallelism: 3 };
    const { labels, fixes } = await findVerifiedAdvice(design, "at-capacity");
    expect(labels).toEqual(["Use 3 executors and tasks"]);
    expect(await getVerifiedAdvice(runToCompletion(fixes[0].apply(design)))).toMatchObject([
      { fixes: [], message: { defaultText: expect.stringContaining("maxTaskParallelism limits it to 3 tasks") } },
    ]);
  });

  test("raises the count of a scheduled rebalance, which would otherwise override it", async () => {
    const events = [{ atSecs: 1, rebalance: { executors: { bolt: 4 }, waitSecs: 0 } }];
    const design = { ...createDesign({ tasks: 16 }), events };
    const { labels, fixes } = await findVerifiedAdvice(design, "at-capacity");
    expect(labels).toEqual(["Rebalance to 16 executors"]);
    expect(getExecutorCount(runToCompletion(fixes[0].apply(design)))).toBe(16);
  });

  test("retains a rebalance that was ordered during the run", async () => {
    const design = addSink(createDesign({ tasks: 16 }), { type: "collect", tasks: 4 });
    const run = new Engine(resolveRunnableTopology(design));
    run.applyClusterAction({ rebalance: { executors: { bolt: 2, sink: 3 }, waitSecs: 0 } });
    run.advance();
    const { fixes } = (await getVerifiedAdvice(run)).find(({ kind }) => kind === "at-capacity");
    const { components } = computeAssignment(fixes[0].apply(design));
    expect([components.get("bolt").executors.length, components.get("sink").executors.length]).toEqual([16, 3]);
  });
});

describe("verification", () => {
  const countTrials = async (design) => {
    const trialHost = createTrialHost();
    const runTrial = vi.spyOn(trialHost, "runTrial");
    await getVerifiedAdvice(runToCompletion(design), trialHost);
    const results = await Promise.all(runTrial.mock.results.map(({ value }) => value));
    return results.map(({ outcome }) => sumValues(outcome.loads));
  };

  test("runs no trial without advice", async () => {
    expect(await countTrials(createSpoutBoltDesign(createUniformSpout(100), createCounter(2), fieldsEdge))).toEqual([]);
  });

  test("runs the design once and each fix once, on a sample", async () => {
    const design = createSpoutBoltDesign(createZipfSpout(100, 2, 50_000), createCounter(8), fieldsEdge);
    expect(await countTrials(design)).toEqual([10_000, 10_000, 10_000]);
  });

  test("gives a slow spout the part of the sample that a short, fast input does not use", async () => {
    const design = {
      components: [
        createNumbersSpout({ to: 3 }),
        createUniformSpout(5, 400),
        { id: "bolt", type: "collect", costMs: 500 },
      ],
      edges: ["numbers", "keys"].map((from) => ({ from, to: "bolt" })),
    };
    const { fixes } = await findVerifiedAdvice(design, "at-capacity");
    expect(fixes[0].outcomeAfter.spoutTupleCount).toBe(403);
  });

  test("offers nothing if trials are refused", async () => {
    const runTrial = () => Promise.reject(new InputError(adviceMessages.hotKeyTitle()));
    const run = runToCompletion(createSpoutBoltDesign(hotKeySpout, createCounter(4), fieldsEdge));
    expect(await getVerifiedAdvice(run, { ...createTrialHost(), runTrial })).toMatchObject([
      { kind: "hot-key", fixes: [], rejection: { isTrialError: true } },
    ]);
  });
});
