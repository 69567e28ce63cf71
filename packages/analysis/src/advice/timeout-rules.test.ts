import { openSandbox } from "@tuplescope/components/sandbox";
import { formatMessage } from "@tuplescope/core";
import { Engine, runToCompletion } from "@tuplescope/engine";
import { resolveRunnableTopology } from "@tuplescope/topology";
import { describe, expect, test } from "vitest";
import { createSpoutBoltDesign } from "../testing";
import { createNumbersSpout, createTrialHost, findVerifiedAdvice, getVerifiedAdvice } from "./testing";

const createTrackedSpout = (tupleCount, overrides = {}) => ({
  ...createNumbersSpout({ to: tupleCount }),
  messageIds: true,
  ...overrides,
});
const getSpoutTask = (run) => run.components.get("numbers").tasks[0];

function runForSeconds(design, seconds, host = {}) {
  const run = new Engine(resolveRunnableTopology(design), { host });
  run.advance(seconds * 1e6);
  return run;
}

describe("timeouts advice", () => {
  // 10 tuples arrive each second, and `store` executes 4.
  const design = {
    messageTimeoutSecs: 10,
    components: [
      createTrackedSpout(600, { rate: 10 }),
      { id: "parse", type: "filter", costMs: 2 },
      { id: "store", type: "collect", costMs: 250 },
    ],
    edges: [
      { from: "numbers", to: "parse" },
      { from: "parse", to: "store" },
    ],
  };

  test("names the queue in which the trees waited, and each fix ends the timeouts", async () => {
    const run = runToCompletion(design);
    const { timedOut } = getSpoutTask(run);
    const timeoutAdvice = (await getVerifiedAdvice(run)).filter(({ kind }) => kind === "timeouts");
    expect(timeoutAdvice).toMatchObject([
      { component: "store", labels: ["Use 4 executors and tasks", "Set max spout pending to 20"] },
    ]);
    expect(formatMessage(timeoutAdvice[0].message)).toContain(
      `${timedOut} tuple trees have exceeded the message timeout of 10 s. For ${timedOut} of them, the time went in the queue of store`,
    );
    for (const { apply } of timeoutAdvice[0].fixes)
      expect(getSpoutTask(runToCompletion(apply(design)))).toMatchObject({ acked: 600, timedOut: 0 });
  });

  test("does not name a bolt that keeps up behind the slow one", async () => {
    const [spout, parse, store] = design.components;
    const run = runToCompletion({
      ...design,
      components: [spout, { ...parse, costMs: 250 }, { ...store, costMs: 240 }],
    });
    const timeoutAdvice = (await getVerifiedAdvice(run)).filter(({ kind }) => kind === "timeouts");
    expect(timeoutAdvice.map(({ component }) => component)).toEqual(["parse"]);
  });

  test("names the bolt whose full queue holds back the one in which trees waited", async () => {
    const adviceList = await getVerifiedAdvice(runToCompletion({ ...design, messageTimeoutSecs: 2, queueSize: 16 }));
    const { message } = adviceList.find(({ kind, component }) => kind === "timeouts" && component === "parse");
    expect(formatMessage(message)).toContain("The full queue of store holds parse back.");
  });

  test("names a bolt that acks on ticks, and fixes the timeout", async () => {
    const code = `let batch = [];
      function execute(tuple) { batch.push(keep(tuple)); }
      function tick() { for (const tuple of batch) ack(tuple); batch = []; }`;
    const bolt = { type: "script", tickSecs: 20, config: { code, streams: {} } };
    const batchDesign = { messageTimeoutSecs: 5, ...createSpoutBoltDesign(createTrackedSpout(50, { rate: 2 }), bolt) };
    const host = { sandbox: await openSandbox() };
    const { message, labels, fixes } = await findVerifiedAdvice(batchDesign, "timeouts", host);
    expect(formatMessage(message)).toContain(
      "bolt had executed a tuple and not acked it, and its ticks are 20 s apart",
    );
    expect(labels).toEqual(["Set the message timeout to 40 s"]);
    expect(getSpoutTask(runToCompletion(fixes[0].apply(batchDesign), { host }))).toMatchObject({
      acked: 50,
      failed: 0,
    });
  });
});

describe("replay-storm advice", () => {
  test("names the replays of timed-out trees, and each fix gives the sum of the input", async () => {
    // 40 pending trees take 16 s, which exceeds twice the timeout.
    const design = {
      messageTimeoutSecs: 4,
      maxSpoutPending: 40,
      ...createSpoutBoltDesign(createTrackedSpout(80, { replay: true }), { type: "sum", costMs: 400 }),
    };
    const run = runForSeconds(design, 60);
    const [{ kind, message, labels, fixes }] = await getVerifiedAdvice(run);
    expect([kind, labels]).toEqual(["replay-storm", ["Set max spout pending to 5", "Set the message timeout to 32 s"]]);
    expect(formatMessage(message)).toMatch(
      new RegExp(`^The spouts have replayed ${getSpoutTask(run).replayed} tuples.*the queue of bolt`),
    );
    for (const { apply } of fixes) {
      const [task] = runToCompletion(apply(design)).components.get("bolt").tasks;
      expect(task.getState().entries).toEqual([["sum", (80 * 81) / 2]]);
    }
  });

  test("names a bolt that fails the same tuple on every replay", async () => {
    const code = "function execute(tuple) { if (tuple.num === 10) fail(tuple); }";
    const design = createSpoutBoltDesign(createTrackedSpout(10, { replay: true, rate: 100 }), {
      type: "script",
      config: { code, streams: {} },
    });
    const host = { sandbox: await openSandbox() };
    const [advice] = await getVerifiedAdvice(runForSeconds(design, 2, host), createTrialHost(host));
    expect(advice).toMatchObject({ kind: "replay-storm", component: "bolt", fixes: [] });
    expect(formatMessage(advice.message)).toMatch(/emitted only 10 new ones.* bolt has failed \d+ tuples\.$/);
  });

  test("is absent if one tuple in ten is replayed", async () => {
    const bolt = { type: "collect", faults: { fail: 0.1 } };
    const design = createSpoutBoltDesign(createTrackedSpout(500, { replay: true, rate: 100 }), bolt);
    expect(await getVerifiedAdvice(runToCompletion(design))).toEqual([]);
  });
});
