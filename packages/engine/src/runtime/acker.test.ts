import { expect, test } from "vitest";
import { createLinearDesign, createNumbersSpout, getTaskReports, mockScriptBolts, runForSeconds } from "./testing";

/**
 * Runs one tracked tuple through a bolt that calls `actions` on it. The bolt's emits go to a sink that takes 10 ms.
 * A second copy of the tuple keeps its tree open for `openMs`.
 */
function runActions(actions, openMs, sinkOverrides, ackerCostMs) {
  const design = createLinearDesign(
    createNumbersSpout(1, { messageIds: true }),
    { id: "bolt", type: "script", costMs: 1, config: { streams: { default: [{ name: "word" }] } } },
    { id: "sink", type: "collect", costMs: 10, ...sinkOverrides },
  );
  design.components.push({ id: "other", type: "collect", costMs: openMs });
  design.edges.push({ from: "a", to: "other" });
  const options = mockScriptBolts(({ collector }) => ({
    execute() {
      const input = collector.retainInput();
      for (const action of actions.split(" ")) {
        if (action === "emit") collector.emit(["x"]);
        else if (action === "anchor") collector.emit(["x"], 0, { anchors: [input] });
        else collector[action](input);
      }
    },
  }));
  return runForSeconds({ ...design, ackerCostMs }, undefined, options);
}

function getOutcome(report) {
  const [{ acked, timedOut }] = getTaskReports(report, "a");
  return [report.ended, acked ? "acked" : timedOut ? "timed out" : "failed"];
}

// The outcomes follow from the XOR of the ids that Storm's BoltOutputCollectorImpl sends to the acker.
test.each([
  ["ack ack", 0, "acked"],
  ["ack ack", 100, "timed out"],
  ["ack ack ack", 100, "acked"],
  ["anchor ack ack", 0, "timed out"],
  ["ack fail", 0, "acked"],
  ["ack fail", 100, "failed"],
  ["fail ack", 0, "failed"],
  ["fail fail", 100, "failed"],
  ["ack anchor", 0, "acked"],
  ["ack anchor", 5, "acked"],
  ["ack anchor", 100, "timed out"],
  ["ack emit", 100, "timed out"],
])("%s, on a tree that is open for %d ms: %s", (actions, openMs, outcome) => {
  // An acker that takes time receives the same messages in the same order.
  for (const ackerCostMs of [undefined, 500])
    expect(getOutcome(runActions(actions, openMs, {}, ackerCostMs))).toEqual(["complete", outcome]);
});

test("a tuple that is anchored to three tuples of two trees is acked with one message for each tree", () => {
  const streams = { default: [{ name: "word" }] };
  const design = createLinearDesign(
    createNumbersSpout(2, { messageIds: true }),
    { id: "copy", type: "script", config: { code: "copy", streams } },
    { id: "join", type: "script", config: { code: "join", streams } },
    { id: "sink", type: "collect" },
  );
  const copyCounts = [2, 1];
  const joinedInputs = [];
  const options = mockScriptBolts(({ collector }, code) => ({
    execute() {
      if (code === "copy") {
        for (let count = copyCounts.shift(); count > 0; count--) collector.emit(["x"]);
        return;
      }
      joinedInputs.push(collector.retainInput());
      if (joinedInputs.length < 3) return;
      collector.emit(["x"], 0, { anchors: joinedInputs });
      for (const input of joinedInputs) collector.ack(input);
    },
  }));
  const report = runForSeconds({ ...design, ackerCostMs: 1 }, undefined, options);
  // Two new trees, two acks of "copy", three of "join", and the sink's ack in each tree.
  expect([getTaskReports(report, "a")[0].acked, report.ackers[0].executed]).toEqual([2, 2 + 2 + 3 + 2]);
});

test("a tuple that is anchored after the ack is delivered, and can fail an open tree", () => {
  const report = runActions("ack anchor", 100, { faults: { fail: 1 } });
  expect([getTaskReports(report, "sink")[0].executed, ...getOutcome(report)]).toEqual([1, "complete", "failed"]);
});

test("every ack and fail call is counted", () => {
  expect(getTaskReports(runActions("ack ack fail", 0), "bolt")[0]).toMatchObject({ executed: 1, acked: 2, failed: 1 });
});

test("a spout's own pending limit overrides the design's", () => {
  const sink = { id: "sink", type: "collect", faults: { forgetAck: 1 } };
  const design = createLinearDesign(createNumbersSpout(100, { messageIds: true, maxSpoutPending: 5 }), sink);
  design.components.push(createNumbersSpout(100, { id: "other", messageIds: true }));
  design.edges.push({ from: "other", to: "sink" });
  const report = runForSeconds({ ...design, maxSpoutPending: 2 }, 10);
  expect(["a", "other"].map((id) => getTaskReports(report, id)[0].emitted)).toEqual([5, 2]);
});

test("a queue of 1,000 holds 1,024 tuples", () => {
  const design = createLinearDesign({ id: "a", type: "keys" }, { id: "sink", type: "collect", costMs: 100_000 });
  // The blocked spout holds one more.
  expect(getTaskReports(runForSeconds({ ...design, queueSize: 1000 }, 10), "a")[0].emitted).toBe(1025);
});
