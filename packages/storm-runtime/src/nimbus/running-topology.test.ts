import { expect, test } from "vitest";
import { runOnBuiltinEngine } from "../fixtures/runs";
import { convertNimbusTopology } from "./running-topology";

const WORDS = { name: "default", fields: ["word"] };
const CHECKPOINTS = { name: "$checkpoint", fields: ["txid", "action"] };

const createSpout = (id, stream) => ({ id, kind: "spout", executors: 1, config: {}, streams: [stream], inputs: [] });
const createBolt = (id, from, checkpointSource) => ({
  id,
  kind: "bolt",
  executors: 2,
  config: {},
  streams: [WORDS, CHECKPOINTS],
  inputs: [
    { from, stream: "default", grouping: "shuffle" },
    { from: checkpointSource, stream: "$checkpoint", grouping: "all" },
  ],
});

test("each task of a stateful topology forwards a checkpoint tuple once, and emits nothing else for it", async () => {
  const components = [
    createSpout("words", WORDS),
    createSpout("$checkpointspout", CHECKPOINTS),
    createBolt("a", "words", "$checkpointspout"),
    createBolt("b", "a", "a"),
    createBolt("c", "b", "b"),
  ];
  const { design } = convertNimbusTopology({ name: "stateful", config: {}, components, executors: [] });
  design.components.find(({ id }) => id === "words").config.count = 1000;
  const { report } = await runOnBuiltinEngine(design);
  const listTransferred = (name) =>
    report.edges.flatMap(({ stream, transferred }) => (stream === name ? transferred : []));
  expect(report.ended).toBe("complete");
  expect(listTransferred("default")).toEqual([1000, 1000, 1000]);
  // Three actions, from each sending task to each of two receiving tasks.
  expect(listTransferred("$checkpoint")).toEqual([6, 12, 12]);
});
