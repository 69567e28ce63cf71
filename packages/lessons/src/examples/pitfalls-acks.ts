import type { Component, Design } from "@tuplescope/topology";
import { createEdge, createNumbersSpout } from "../design-builders";
import { createAnnotatedDesign, type Example } from "./example";
import { ackPitfallTexts as texts } from "./messages";
import { createWordCountDesign } from "./word-count";

function createSpoutBoltDesign(spout: Component, bolt: Partial<Component>): Design {
  return { components: [spout, { id: "bolt", type: "collect", ...bolt }], edges: [createEdge("numbers", "bolt")] };
}

function createModifiedWordCount(overridesById: Record<string, Partial<Component>>): Design {
  const { components, edges } = createWordCountDesign("fields");
  return { components: components.map((component) => ({ ...component, ...overridesById[component.id] })), edges };
}

const tenPercentFailureRate = { faults: { fail: 0.1 } };

export const ACK_PITFALLS: Example[] = [
  {
    title: texts.failNeverCalledTitle(),
    summary: texts.failNeverCalledSummary(),
    design: createAnnotatedDesign(
      "fail-never-called",
      texts.failNeverCalledNote(),
      createSpoutBoltDesign(createNumbersSpout(10, { rate: 5 }), tenPercentFailureRate),
    ),
    tab: "load",
  },
  {
    title: texts.ackedTooSoonTitle(),
    summary: texts.ackedTooSoonSummary(),
    design: createAnnotatedDesign("acked-too-soon", texts.ackedTooSoonNote(), {
      ackers: 0,
      ...createSpoutBoltDesign(
        createNumbersSpout(10, { rate: 5, messageIds: true, replay: true }),
        tenPercentFailureRate,
      ),
    }),
    tab: "load",
  },
  {
    title: texts.slowDuplicatesTitle(),
    summary: texts.slowDuplicatesSummary(),
    design: createAnnotatedDesign("slow-duplicates", texts.slowDuplicatesNote(), {
      components: [
        createNumbersSpout(1, { messageIds: true, replay: true }),
        { id: "slow", type: "filter", costMs: 70_000 },
        { id: "sink", type: "count", config: { field: "num" } },
      ],
      edges: [createEdge("numbers", "slow"), createEdge("slow", "sink", "fields", "num")],
    }),
    tab: "trees",
  },
  {
    title: texts.spoutStallsTitle(),
    summary: texts.spoutStallsSummary(),
    design: createAnnotatedDesign("spout-stalls", texts.spoutStallsNote(), {
      maxSpoutPending: 5,
      messageTimeouts: false,
      ...createSpoutBoltDesign(createNumbersSpout(100, { executors: 2, rate: 5, messageIds: true }), {
        faults: { forgetAck: 1 },
      }),
    }),
    tab: "load",
  },
  {
    title: texts.countedTwiceTitle(),
    summary: texts.countedTwiceSummary(),
    design: createAnnotatedDesign(
      "counted-twice",
      texts.countedTwiceNote(),
      createModifiedWordCount({
        reader: {
          rate: 2,
          messageIds: true,
          replay: true,
          config: { text: "one two three four five\nsix seven eight nine ten" },
        },
        count: { executors: 1, tasks: 1, faults: { fail: 0.1 } },
      }),
    ),
    edge: 1,
    tab: "results",
  },
  {
    title: texts.backpressureTitle(),
    summary: texts.backpressureSummary(),
    design: createAnnotatedDesign("backpressure", texts.backpressureNote(), {
      queueSize: 32,
      ...createModifiedWordCount({ count: { costMs: 20 } }),
    }),
    edge: 1,
    tab: "load",
  },
];
