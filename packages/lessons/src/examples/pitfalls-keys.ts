import { type Component, disableLoadAwareShuffle } from "@tuplescope/topology";
import { createCountDesign, createEdge, createNumbersSpout, createWordsSpout } from "../design-builders";
import { createAnnotatedDesign, type Example } from "./example";
import { keyPitfallTexts as texts } from "./messages";

const FIELD_TYPES = ["int", "string", "double"];
const createSink = (id: string, executorCount = 1): Component => ({ id, type: "collect", executors: executorCount });

export const KEY_PITFALLS: Example[] = [
  {
    title: texts.taskForEachKeyTitle(),
    summary: texts.taskForEachKeySummary(),
    design: createAnnotatedDesign(
      "task-for-each-key",
      texts.taskForEachKeyNote(),
      createCountDesign(createWordsSpout("red green blue", 30, { rate: 30 }), 3, "fields"),
    ),
    edge: 0,
  },
  {
    title: texts.hotKeyTitle(),
    summary: texts.hotKeySummary(),
    design: createAnnotatedDesign(
      "hot-key",
      texts.hotKeyNote(),
      createCountDesign(createWordsSpout("a a a a a a a b c d", 100, { rate: 250 }), 4, "fields"),
    ),
    edge: 0,
    key: ["a"],
  },
  {
    title: texts.shuffleIntoStateTitle(),
    summary: texts.shuffleIntoStateSummary(),
    design: createAnnotatedDesign(
      "shuffle-into-state",
      texts.shuffleIntoStateNote(),
      disableLoadAwareShuffle(createCountDesign(createWordsSpout("cat", 100, { rate: 40 }), 2, "shuffle")),
    ),
    edge: 0,
    key: ["cat"],
  },
  {
    title: texts.typesChangeTheHashTitle(),
    summary: texts.typesChangeTheHashSummary(),
    design: createAnnotatedDesign("types-change-the-hash", texts.typesChangeTheHashNote(), {
      components: [
        {
          id: "ones",
          type: "table",
          rate: 10,
          config: { columns: FIELD_TYPES.map((type) => ({ name: type, type })), rows: [[1, "1", 1]], repeat: true },
        },
        ...FIELD_TYPES.map((type) => ({ ...createSink(`by-${type}`), tasks: 7 })),
      ],
      edges: FIELD_TYPES.map((type) => createEdge("ones", `by-${type}`, "fields", type)),
    }),
    edge: 2,
    key: ["1"],
  },
  {
    title: texts.missingStreamTitle(),
    summary: texts.missingStreamSummary(),
    design: createAnnotatedDesign("missing-stream", texts.missingStreamNote(), {
      components: [createNumbersSpout(100, { id: "A" }), createSink("B")],
      edges: [{ ...createEdge("A", "B"), stream: "status" }],
    }),
    edge: 0,
    tab: "problems",
  },
  {
    title: texts.oneBoltOrAnotherTitle(),
    summary: texts.oneBoltOrAnotherSummary(),
    design: createAnnotatedDesign("one-bolt-or-another", texts.oneBoltOrAnotherNote(), {
      components: [
        createNumbersSpout(100),
        createSink("everything"),
        {
          id: "route",
          type: "route",
          config: { field: "flag", streams: [{ name: "even", when: "0" }, { name: "odd" }] },
        },
        createSink("evens"),
        createSink("odds"),
      ],
      edges: [
        createEdge("numbers", "everything"),
        createEdge("numbers", "route"),
        { ...createEdge("route", "evens"), stream: "even" },
        { ...createEdge("route", "odds"), stream: "odd" },
      ],
    }),
  },
  {
    title: texts.directNeedsATaskTitle(),
    summary: texts.directNeedsATaskSummary(),
    design: createAnnotatedDesign("direct-needs-a-task", texts.directNeedsATaskNote(), {
      components: [createNumbersSpout(100), createSink("sink", 2)],
      edges: [createEdge("numbers", "sink", "direct")],
    }),
    edge: 0,
    tab: "problems",
  },
];
