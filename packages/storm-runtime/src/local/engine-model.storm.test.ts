import { expect, test } from "vitest";
import { setUpLocalCluster } from "../fixtures/local-cluster";
import { runOnBuiltinEngine } from "../fixtures/runs";

const runOnStorm = setUpLocalCluster(4);

/** Returns, for the built-in engine and then for Storm, a function from a component id to its task reports. */
async function runOnBothEngines(design, options?) {
  const results = [await runOnBuiltinEngine(design), await runOnStorm(design, options)];
  return results.map(
    ({ report }) =>
      (id) =>
        report.tasks.filter(({ component }) => component === id),
  );
}

const listExecutedCounts = (tasks) => tasks.map(({ executed }) => executed);
const createChain = (...components) => ({
  components,
  edges: components.slice(1).map(({ id }, index) => ({ from: components[index].id, to: id })),
});
const createNumbers = (to, settings = {}) => ({ id: "in", type: "numbers", config: { to }, ...settings });
const createScript = (id, code, settings = {}) => ({
  id,
  type: "script",
  config: { code, streams: { default: [{ name: "n", type: "int" }] } },
  ...settings,
});

test("backpressure between workers loses no tuple", async () => {
  const design = createChain(
    { id: "in", type: "lines", config: { text: "a b c d e f g h i j k l m n o p\n".repeat(200) } },
    { id: "split", type: "split" },
    { id: "count", type: "count", executors: 2 },
  );
  Object.assign(design.edges[1], { grouping: "fields" });
  for (const getTasks of await runOnBothEngines({ ...design, workers: 2, queueSize: 4 }))
    expect(listExecutedCounts(getTasks("count"))).toEqual([1600, 1600]);
});

test("the default shuffle stays in the sender's worker", async () => {
  const design = createChain(createNumbers(600, { rate: 200 }), { id: "end", type: "collect", executors: 4 });
  // Tasks 1 to 4 are the bolt's, one in each worker. The spout is task 5, in the first worker.
  for (const getTasks of await runOnBothEngines({ ...design, workers: 4, ackers: 0 }, { rateLimited: true }))
    expect(listExecutedCounts(getTasks("end"))).toEqual([600, 0, 0, 0]);
});

test("a load-aware shuffle stops sending to the second task of each executor", async () => {
  const design = createChain(createNumbers(2500, { rate: 100 }), {
    id: "end",
    type: "collect",
    executors: 2,
    tasks: 4,
  });
  // An even share is 625. A second task gets about 285, and fewer if Storm's tasks are slow to start.
  for (const getTasks of await runOnBothEngines(design, { rateLimited: true })) {
    const [first, second, third, fourth] = listExecutedCounts(getTasks("end"));
    expect(Math.max(second, fourth)).toBeLessThan(470);
    expect(Math.min(first, third)).toBeGreaterThan(780);
  }
});

test("a saturated bolt receives its ticks", async () => {
  // The loop is the cost on Storm, and `costMs` is the cost on the built-in engine.
  const code = `let tickCount = 0, elapsedSecs = 0, ticksDuringInput = 0, startMs = -1;
    function tick() { if (startMs >= 0) tickCount++; }
    function execute() {
      for (let index = 0; index < 200000; index++);
      if (startMs < 0) startMs = Date.now();
      elapsedSecs = (Date.now() - startMs) / 1000;
      ticksDuringInput = tickCount;
    }`;
  const design = createChain(createNumbers(400), createScript("slow", code, { tickSecs: 1, costMs: 20 }));
  for (const getTasks of await runOnBothEngines({ ...design, queueSize: 16 })) {
    const { elapsedSecs, ticksDuringInput } = getTasks("slow")[0].state;
    expect(ticksDuringInput).toBeGreaterThanOrEqual(Math.floor(elapsedSecs / 2));
    expect(ticksDuringInput).toBeLessThanOrEqual(elapsedSecs + 2);
  }
});

test("a script that acks twice, and anchors after an ack, carries on", async () => {
  const code = `let previous;
    function execute(tuple) {
      ack(tuple);
      ack(tuple);
      emit([1], { anchors: previous ? [previous, tuple] : [tuple] });
      previous = tuple;
    }`;
  const design = createChain(createNumbers(5, { messageIds: true }), createScript("acks", code), {
    id: "end",
    type: "collect",
  });
  // Whether a tree completes or times out depends on the order in which the acker receives its messages.
  for (const getTasks of await runOnBothEngines({ ...design, messageTimeoutSecs: 2 })) {
    expect([getTasks("acks")[0].acked, getTasks("end")[0].executed]).toEqual([10, 5]);
    expect(getTasks("in")[0].acked + getTasks("in")[0].failed).toBe(5);
  }
});

test("a spout's own pending limit overrides the design's", async () => {
  const spout = createNumbers(100, { messageIds: true, maxSpoutPending: 5 });
  const design = createChain(spout, { id: "forgets", type: "collect", faults: { forgetAck: 1 } });
  const settings = { maxSpoutPending: 50, messageTimeouts: false };
  for (const getTasks of await runOnBothEngines({ ...design, ...settings }, { expectedReason: "stalled" }))
    expect(getTasks("in")).toMatchObject([{ emitted: 5, acked: 0 }]);
});

test("a run ends after the ticks of every stage have released its work", async () => {
  const createBatcher = (tickPeriod) => `let tickCount = 0, sum = 0;
    function execute() { sum++; }
    function tick() { if (++tickCount % ${tickPeriod} === 0) for (; sum > 0; sum--) emit([1]); }`;
  const design = createChain(
    createNumbers(10),
    createScript("first", createBatcher(30), { tickSecs: 1 }),
    createScript("second", createBatcher(7), { tickSecs: 2 }),
    { id: "count", type: "count", tickSecs: 1, config: { onTick: true } },
    { id: "totals", type: "totals" },
  );
  for (const getTasks of await runOnBothEngines(design))
    expect(getTasks("totals")[0].state).toEqual({ total: 10, distinct: 1 });
});
