import { hashKey, sumValues } from "@tuplescope/core";
import { DETAIL_QUERIES, getRunCounts } from "@tuplescope/metrics";
import { applyPatch, findProblems, resolveTopology, setGrouping, updateComponent } from "@tuplescope/topology";
import { describe, expect, test } from "vitest";
import { getExampleDesign, getKeysByTask, runDesign } from "./testing";

describe("parallelism pitfalls", () => {
  test("additional tasks do not increase throughput", () => {
    const design = getExampleDesign("What do extra tasks buy?");
    for (const taskCount of [8, 2]) {
      const { getTaskValues } = runDesign(updateComponent(design, "count", { tasks: taskCount }), 20);
      expect(getTaskValues("count", "executor")[0]).toEqual([2, 1 + taskCount / 2]);
      // Two executors at 10 ms execute at most 4,000 tuples in 20 s. Backpressure from one can starve the other.
      expect(sumValues(getTaskValues("count", "executed"))).toSatisfy(
        (executed) => executed > 3800 && executed <= 4000,
      );
    }
  });

  test("a rebalance needs more tasks than executors, and preserves key routing", () => {
    const design = getExampleDesign("Rebalance seems ignored");
    const [rebalancedRun, baseline] = [runDesign(design), runDesign(applyPatch(design, { events: undefined }))];
    const getTasksPerExecutor = (id) =>
      rebalancedRun.engine.assignment.components
        .get(id)
        .executors.map(({ firstTask, lastTask }) => lastTask - firstTask + 1);
    expect([getTasksPerExecutor("no-spare"), getTasksPerExecutor("spare")]).toEqual([
      [1, 1],
      [2, 2, 1, 1, 1, 1],
    ]);
    expect(rebalancedRun.getTaskValues("spare", "executed")).toEqual(baseline.getTaskValues("spare", "executed"));
  });

  test("a key maps to the same task until the task count changes", () => {
    const design = getExampleDesign("Does a key stay put?");
    expect(DETAIL_QUERIES.senders(runDesign(design).engine, { edge: 0 }).rows).toEqual(Array(3).fill([0, 20, 0, 0]));
    expect(runDesign(updateComponent(design, "count", { tasks: 5 })).getTaskValues("count", "executed")).toEqual([
      0, 0, 0, 60, 0,
    ]);
  });

  test("local or shuffle sends no tuples to the remote worker, even if the local tasks are saturated", () => {
    const design = updateComponent({ ...getExampleDesign("Local or shuffle is uneven"), queueSize: 4 }, "sink", {
      costMs: 100,
    });
    const { getTaskValues } = runDesign(design);
    expect(getTaskValues("sink", "executed")).toEqual(
      getTaskValues("sink", "worker").map((worker) => (worker === getTaskValues("numbers", "worker")[0] ? 500 : 0)),
    );
  });

  test("shuffle stays local unless the local tasks are loaded or loadAwareShuffle is false", () => {
    const design = getExampleDesign("Plain shuffle is local too");
    const getSinkLoads = (variant) => runDesign(variant).getTaskValues("sink", "executed");
    expect(
      getSinkLoads(design)
        .map((count) => Math.round(count / 100))
        .sort(),
    ).toEqual([0, 0, 5, 5]);
    expect(getSinkLoads(updateComponent({ ...design, queueSize: 50 }, "sink", { costMs: 20 }))).not.toContain(0);
    expect(getSinkLoads({ ...design, loadAwareShuffle: false })).toEqual([250, 250, 250, 250]);
  });

  test("a partition is read by one spout task", () => {
    const design = getExampleDesign("Partitions and spout tasks");
    expect(runDesign(design).getTaskValues("consumer", "emitted")).toEqual([100, 100, 100, 0, 0]);
    expect(
      runDesign(updateComponent(design, "consumer", { executors: 1 })).getTaskValues("consumer", "emitted"),
    ).toEqual([300]);
  });

  test("parallel spout tasks duplicate their input unless they partition it", () => {
    const design = getExampleDesign("Parallel spouts repeat the input");
    const { config } = design.components[0];
    const partitionedDesign = updateComponent(design, "file", {
      config: { ...config, code: config.code.replace("false", "true") },
    });
    expect(
      [design, partitionedDesign].map((variant) => sumValues(runDesign(variant).getTaskValues("file", "emitted"))),
    ).toEqual([300, 100]);
  });
});

describe("key and stream pitfalls", () => {
  test("distinct keys can hash to the same task", () => {
    expect(
      getKeysByTask(runDesign(getExampleDesign("One task for each key?")).getTaskValues("count", "state")),
    ).toEqual([[], ["red"], ["blue", "green"]]);
  });

  test("a hot key skews the load, and partial key halves the maximum", () => {
    const getSortedLoads = (design) =>
      runDesign(design)
        .getTaskValues("count", "executed")
        .sort((a, b) => b - a);
    expect(getSortedLoads(getExampleDesign("A hot key"))).toEqual([700, 100, 100, 100]);
    expect(getSortedLoads(setGrouping(getExampleDesign("A hot key"), 0, "partialKey"))).toEqual([350, 350, 200, 100]);
  });

  test("shuffle splits the state of a stateful bolt", () => {
    const design = getExampleDesign("Shuffle into a bolt with state");
    expect(runDesign(design).getTaskValues("count", "state")).toEqual([{ cat: 50 }, { cat: 50 }]);
    expect(runDesign(setGrouping(design, 0, "fields")).getTaskValues("count", "state")).toEqual([{}, { cat: 100 }]);
  });

  test('1, "1" and 1.0 hash differently', () => {
    const design = getExampleDesign("Equal keys, different tasks");
    const hashes = [1, 49, 0x3ff00000].map((hash) => 31 + hash);
    expect(
      resolveTopology(design).edges.map((edge, index) =>
        hashKey(
          [[1, "1", 1][index]],
          [0],
          edge.key.map(({ type }) => type),
        ),
      ),
    ).toEqual(hashes);
    const { getTaskValues } = runDesign(design, 1);
    expect(design.edges.map(({ to }) => getTaskValues(to, "executed").findIndex(Boolean))).toEqual(
      hashes.map((hash) => hash % 7),
    );
  });

  test("the problem for an undeclared stream lists the declared streams", () => {
    expect(findProblems(resolveTopology(getExampleDesign("A stream that is not there")))).toMatchObject([
      { edge: 0, remedy: { code: "problem.declaredStreams", params: { id: "A", streams: ['"default"'] } } },
    ]);
  });

  test("streams, not groupings, select the receiving bolt", () => {
    const { getTaskValues } = runDesign(getExampleDesign("To one bolt or another"));
    expect(["everything", "route", "evens", "odds"].flatMap((id) => getTaskValues(id, "executed"))).toEqual([
      100, 100, 50, 50,
    ]);
  });

  test("a direct grouping requires a direct emit, which only the target task receives", () => {
    const design = getExampleDesign("Direct needs a direct emit");
    const [problem] = findProblems(resolveTopology(design));
    const flags = runDesign(problem.fixes[0].apply(design))
      .getTaskValues("sink", "state")
      .map(({ tuples }) => [...new Set(tuples.map(([flag]) => flag))]);
    expect(flags).toEqual([[0], [1]]);

    const code = "function nextTuple() { if (context.taskIndex < 0) emit([0], { task: 1 }); emit([1]); }";
    const scriptDesign = updateComponent(design, "numbers", {
      type: "scriptSpout",
      config: { code, streams: { default: [{ name: "n", type: "int" }] } },
    });
    expect(runDesign(scriptDesign)).toMatchObject({
      ended: "failed",
      message: { code: "engine.regularEmitToDirectStream" },
    });
  });
});

describe("ack pitfalls", () => {
  const getSpoutCounts = ({ getTaskValues }) =>
    ["emitted", "acked", "failed"].map((metricName) => sumValues(getTaskValues("numbers", metricName)));

  test("fail is called only with a message id, and a tuple is replayed only if replay is enabled", () => {
    const design = getExampleDesign("fail is never called");
    expect([runDesign(design).getTaskValues("bolt", "failed"), getSpoutCounts(runDesign(design))]).toEqual([
      [1],
      [10, 0, 0],
    ]);
    expect(getSpoutCounts(runDesign(updateComponent(design, "numbers", { messageIds: true })))).toEqual([10, 9, 1]);
    expect(getSpoutCounts(runDesign(updateComponent(design, "numbers", { messageIds: true, replay: true })))[1]).toBe(
      10,
    );
  });

  test("with no ackers, every tuple is acked on emit and none is replayed", () => {
    const result = runDesign(getExampleDesign("Acked before processing"));
    expect([getSpoutCounts(result), result.getTaskValues("numbers", "completeLatencyMs")]).toEqual([
      [10, 10, 0],
      [undefined],
    ]);
  });

  test("a tuple that exceeds the message timeout is processed twice", () => {
    const design = getExampleDesign("Duplicates from slowness");
    expect([30, 60.001].map((seconds) => runDesign(design, seconds).getTaskValues("numbers", "failed"))).toEqual([
      [0],
      [1],
    ]);
    expect(runDesign(design, 150).getTaskValues("sink", "state")).toEqual([{ 1: 2 }]);
  });

  test("unacked tuples stall the spout, unless they time out", () => {
    const design = getExampleDesign("The spout stalls for good");
    const stalledRun = runDesign(design);
    expect([stalledRun.ended, stalledRun.getTaskValues("numbers", "emitted")]).toEqual(["stalled", [5, 5]]);
    expect(getSpoutCounts(runDesign({ ...design, messageTimeouts: true }))).toEqual([100, 0, 100]);
  });

  test("at-least-once delivery counts a word twice", () => {
    const [counts] = runDesign(getExampleDesign("A word counted twice")).getTaskValues("count", "state");
    expect([Object.keys(counts).length, Math.max(...Object.values(counts)) > 1]).toEqual([10, true]);
  });

  test("backpressure propagates to the spout", () => {
    const { components } = getRunCounts(runDesign(getExampleDesign("Backpressure"), 10).engine);
    expect(components.map(({ backpressure }) => backpressure)).toEqual([
      ["blocked"],
      ["blocked", "blocked"],
      ["bottleneck", null],
    ]);
  });
});
