import { resolveRunnableTopology } from "@tuplescope/topology";
import { expect, test } from "vitest";
import { Engine, engineMessages } from "../index";

/** Runs spout (task 4) → script bolt (task 2) → sink (task 3), where the script is `execute`. The acker is task 1. */
function runBolt(execute, sinkGrouping) {
  const topology = resolveRunnableTopology({
    components: [
      { id: "spout", type: "numbers", config: { to: 1 } },
      { id: "bolt", type: "script", config: { streams: { default: [{ name: "word" }] } } },
      { id: "sink", type: "collect" },
    ],
    edges: [
      { from: "spout", to: "bolt" },
      ...(sinkGrouping ? [{ from: "bolt", to: "sink", grouping: sinkGrouping }] : []),
    ],
  });
  const sandbox = {
    createBoltFactory:
      () =>
      ({ collector }) => ({ execute: () => execute(collector) }),
  };
  const engine = new Engine(topology, { host: { sandbox } });
  engine.advance();
  return engine;
}

const emitTo = (task) => (collector) => collector.emit(["a"], 0, { task });
const subscription = { stream: "default", subscriber: "sink" };

test.each([
  [
    "a regular emit to a direct edge",
    emitTo(undefined),
    "direct",
    engineMessages.regularEmitToDirectStream(subscription),
  ],
  [
    "a direct emit to a shuffle edge",
    emitTo(3),
    "shuffle",
    engineMessages.directEmitToRegularGrouping({ taskId: 3, ...subscription }),
  ],
  [
    "a direct emit without subscribers",
    emitTo(3),
    undefined,
    engineMessages.directEmitWithoutSubscribers({ taskId: 3, stream: "default" }),
  ],
])("%s fails the run", (_, execute, sinkGrouping, message) => {
  expect(runBolt(execute, sinkGrouping).termination).toEqual({ reason: "failed", component: "bolt", message });
});

test.each([
  [3, 1],
  [4, 0],
])("a direct emit to task %d counts as emitted and transfers %d tuples", (taskId, transferred) => {
  expect(runBolt(emitTo(taskId), "direct").components.get("bolt").tasks).toMatchObject([{ emitted: 1, transferred }]);
});
