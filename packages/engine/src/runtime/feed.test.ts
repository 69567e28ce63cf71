import { FailedException } from "@tuplescope/components";
import { FeedReader, hashKeyText, MAX_FEED_ENTRIES } from "@tuplescope/metrics";
import { resolveRunnableTopology } from "@tuplescope/topology";
import { expect, test } from "vitest";
import { Engine } from "./engine";
import { createLinearDesign, createNumbersSpout, mockScriptBolts } from "./testing";

function startEngine(design, options = {}, budget = 10_000) {
  const engine = new Engine(resolveRunnableTopology(design), options);
  engine.tracer.budget = budget;
  return { engine, reader: new FeedReader(engine) };
}

/** Task ids follow the sorted component ids: the acker 1, `a` 2, `b` 3, and `c` 4 to 7. */
const createWordCount = (text) => ({
  components: [
    { id: "a", type: "lines", config: { text, repeat: false } },
    { id: "b", type: "split" },
    { id: "c", type: "count", tasks: 4 },
  ],
  edges: [
    { from: "a", to: "b" },
    { from: "b", to: "c", grouping: "fields", fields: ["word"] },
  ],
});

const createScriptDesign = (settings = {}) => ({
  ...createLinearDesign(createNumbersSpout(1, { messageIds: true, replay: true, config: { from: 1, to: 1 } }), {
    id: "b",
    type: "script",
    config: { code: "mock" },
  }),
  ...settings,
});

test("the feed has each tuple once, with its route and its cause", () => {
  const { engine, reader } = startEngine(createWordCount("a b"));
  engine.advance();
  // The list hashes of "a" and "b" are 31 + 97 and 31 + 98, which are 0 and 1 modulo 4.
  expect(reader.readEntries()).toMatchObject([
    { id: 1, kind: "sent", causeId: undefined, tuple: { edge: 0, from: 2, to: 3, key: ["a b"] } },
    { causeId: 1, tuple: { edge: 1, from: 3, to: 4, key: ["a"], keyHash: 128 } },
    { causeId: 1, tuple: { edge: 1, from: 3, to: 5, key: ["b"], keyHash: 129 } },
  ]);
  expect(reader.readEntries()).toEqual([]);
});

test("a busy edge and long values neither displace a quiet edge nor exceed the bound", () => {
  const line = Array(500).fill("w".repeat(100)).join(" ");
  const { engine, reader } = startEngine(createWordCount(line));
  engine.advance();
  const entries = reader.readEntries();
  expect(entries.map(({ tuple }) => tuple.edge)).toEqual([0, ...Array(MAX_FEED_ENTRIES - 1).fill(1)]);
  expect(entries[1].tuple).toMatchObject({ key: [`${"w".repeat(24)}…`], keyHash: hashKeyText(["w".repeat(100)]) });
});

test("an untraced run adds nothing to the feed", () => {
  const { engine } = startEngine(createWordCount("a b"), {}, 0);
  engine.advance();
  expect(engine.feed.lastId).toBe(0);
});

test("a failure refers to its tuple, and the spout's next emit is marked as a replay", () => {
  let executedCount = 0;
  const execute = () => {
    if (executedCount++ === 0) throw new FailedException({ defaultText: "failed" });
  };
  const { engine, reader } = startEngine(
    createScriptDesign(),
    mockScriptBolts(() => ({ execute })),
  );
  engine.advance();
  expect(reader.readEntries()).toMatchObject([
    { id: 1, kind: "sent" },
    { kind: "failed", task: 3, causeId: 1, tuple: { key: ["1"] } },
    { kind: "replayed", tuple: { from: 2, to: 3, key: ["1"] } },
  ]);
});

test("a timeout is at the spout", () => {
  const options = mockScriptBolts(({ collector }) => ({ execute: () => collector.retainInput() }));
  const { engine, reader } = startEngine(createScriptDesign({ messageTimeoutSecs: 1 }), options);
  engine.advance(2.5e6);
  expect(reader.readEntries()).toMatchObject([
    { kind: "sent" },
    { kind: "timedOut", task: 2, tuple: { key: ["1"] } },
    { kind: "replayed" },
  ]);
});

test("a step of a paced run is described with the queues that it leaves", () => {
  const { engine, reader } = startEngine(createWordCount("a b"));
  while (engine.handledCount < 2) engine.advance(undefined, 1);
  const words = [
    { to: 4, key: ["a"] },
    { to: 5, key: ["b"] },
  ];
  expect(reader.readStepping(undefined, engine.tracer.latestStep)).toMatchObject({
    queued: words,
    undone: { input: { to: 3, key: ["a b"] }, sent: words },
  });
});
