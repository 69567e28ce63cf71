import { openSandbox } from "@tuplescope/components/sandbox";
import { runToCompletion } from "@tuplescope/engine";
import { expect, test, vi } from "vitest";
import { createScriptBolt, createWordSpout, runComponents } from "./testing";

test("Map keys with the same text remain separate entries", async () => {
  const code = `const map = new Map([[1, 10], ["1", 20], [null, 3], ["null", 4], [{}, 5], [{}, 6], ["1 (2)", 7]]);
    function execute() {}`;
  const { getState } = await runComponents([createWordSpout("a"), createScriptBolt("own", code)]);
  expect(Object.values(getState("own").map).sort((a, b) => a - b)).toEqual([3, 4, 5, 6, 7, 10, 20]);
});

test.each([
  ["acks twice", "function execute(tuple) { ack(tuple); ack(tuple); emit([1], { anchors: [] }); }"],
  ["anchors after an ack", "function execute(tuple) { ack(tuple); emit([1], { anchors: [tuple] }); }"],
  [
    "anchors to a tuple acked in an earlier call",
    "let first; function execute(tuple) { ack(tuple); emit([1], { anchors: [first ??= tuple] }); }",
  ],
])("a script that %s continues, as on Storm", async (_, code) => {
  const { ended, getTasks } = await runComponents([createWordSpout("a b c"), createScriptBolt("own", code, "n:int")]);
  expect([ended, getTasks("own")[0].emitted]).toEqual(["complete", 3]);
});

test("a second ack keeps an open tree from completing, however many tuples were acked in between", async () => {
  const spout = { id: "source", type: "numbers", config: { to: 20_000 }, messageIds: true };
  const acker = createScriptBolt(
    "acker",
    `let first; function execute(tuple) {
       if (tuple.num === 1) emit([1]);
       ack(tuple); first ??= tuple;
       if (tuple.num === 20000) ack(first);
     }`,
    "n:int",
  );
  const { getTasks } = await runComponents([spout, acker, { id: "slow", type: "collect", costMs: 10_000 }]);
  expect(getTasks("source")[0]).toMatchObject({ acked: 19_999, failed: 1 });
});

test.each([
  ["the host's CPU clock", { getCpuTimeMs: () => 0 }, 60_000],
  ["no CPU clock", {}, 0],
])("with %s, a suspension does not count towards a call's time limit", async (_, options, stepMs) => {
  let [readingCount, nowMs] = [0, 0];
  const clock = vi
    .spyOn(performance, "now")
    .mockImplementation(() => (nowMs += ++readingCount === 3 ? 60_000 : stepMs));
  const code = "function execute() { for (let i = 0; i < 200000; i++); }";
  const design = {
    components: [createWordSpout("a"), createScriptBolt("own", code)],
    edges: [{ from: "source", to: "own" }],
  };
  const sandbox = await openSandbox(options);
  readingCount = 0;
  const { termination } = runToCompletion(design, { host: { sandbox } });
  clock.mockRestore();
  expect(termination).toEqual({ reason: "complete" });
});
