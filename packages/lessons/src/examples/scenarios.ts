import { type Component, type Design, disableLoadAwareShuffle } from "@tuplescope/topology";
import { createEdge, createLinesSpout, createSumDesign } from "../design-builders";
import { createAnnotatedDesign, type Example } from "./example";
import { scenarioTexts as texts } from "./messages";

const INPUT_TEXT = "The storm is the storm\nsee the ant watch";

const createNormalizer = (id: string): Component => ({ id, type: "split" });

function createCounterDesign(counterOverrides: Partial<Component>): Design {
  return {
    components: [
      createLinesSpout("reader", INPUT_TEXT),
      createNormalizer("normalizer"),
      { id: "counter", type: "count", ...counterOverrides },
    ],
    edges: [createEdge("reader", "normalizer"), createEdge("normalizer", "counter", "fields", "word")],
  };
}

function createTwoNormalizerDesign(reader: Component, streams: [{ stream?: string }, { stream?: string }]): Design {
  return {
    components: [
      reader,
      createNormalizer("normalizer-1"),
      createNormalizer("normalizer-2"),
      { id: "counter", type: "count", executors: 2 },
    ],
    edges: [
      { ...createEdge("reader", "normalizer-1"), ...streams[0] },
      { ...createEdge("reader", "normalizer-2"), ...streams[1] },
      createEdge("normalizer-1", "counter", "fields", "word"),
      createEdge("normalizer-2", "counter", "fields", "word"),
    ],
  };
}

const CATEGORIES = { kettle: "kitchen", whisk: "kitchen", tent: "outdoors", novel: "books" };
const VISITS = ["ann", "bob", "chen", "dana", "eli", "fay"].flatMap((user, index) => [
  [user, "HOME", null],
  [user, "PRODUCT", ["kettle", "tent", "novel"][index % 3]],
  [user, "PRODUCT", "discontinued"],
  [user, "PRODUCT", ["whisk", "novel", "tent"][index % 3]],
]);

const userHistoryDesign: Design = {
  components: [
    {
      id: "navigation",
      type: "table",
      executors: 3,
      rate: 8,
      config: { columns: ["user", "page", "product"].map((name) => ({ name, type: "string" })), rows: VISITS },
    },
    { id: "products", type: "filter", executors: 3, config: { field: "page", test: "is", value: "PRODUCT" } },
    {
      id: "category",
      type: "lookup",
      executors: 3,
      config: {
        field: "product",
        entries: Object.entries(CATEGORIES).map(([key, value]) => ({ key, value })),
        as: "categ",
        keep: ["user", "product"],
      },
    },
    { id: "history", type: "collect", executors: 5 },
  ],
  edges: [
    createEdge("navigation", "products"),
    createEdge("products", "category"),
    createEdge("category", "history", "fields", "user"),
  ],
};

const parallelCountDesign = createCounterDesign({ executors: 2, tasks: 4 });

export const SCENARIOS: Example[] = [
  {
    title: texts.classicWordCountTitle(),
    summary: texts.classicWordCountSummary(),
    design: createAnnotatedDesign(
      "classic-word-count",
      texts.classicWordCountNote(),
      createCounterDesign({ executors: 4 }),
    ),
    edge: 1,
  },
  {
    title: texts.fieldsAsAHeaderTitle(),
    summary: texts.fieldsAsAHeaderSummary(),
    design: createAnnotatedDesign("fields-as-a-header", texts.fieldsAsAHeaderNote(), {
      components: [...createCounterDesign({}).components, { id: "rows", type: "collect" }],
      edges: [...createCounterDesign({}).edges, createEdge("counter", "rows")],
    }),
    edge: 2,
    tab: "tuples",
  },
  {
    title: texts.userHistoryTitle(),
    summary: texts.userHistorySummary(),
    design: createAnnotatedDesign("user-history", texts.userHistoryNote(), userHistoryDesign),
    edge: 2,
    key: ["ann"],
  },
  {
    title: texts.fanOutTitle(),
    summary: texts.fanOutSummary(),
    design: createAnnotatedDesign(
      "fan-out",
      texts.fanOutNote(),
      createTwoNormalizerDesign(createLinesSpout("reader", INPUT_TEXT), [{}, {}]),
    ),
    edge: 2,
    tab: "results",
  },
  {
    title: texts.namedStreamsTitle(),
    summary: texts.namedStreamsSummary(),
    design: createAnnotatedDesign(
      "named-streams",
      texts.namedStreamsNote(),
      createTwoNormalizerDesign(
        createLinesSpout("reader", INPUT_TEXT, {
          messageIds: true,
          config: {
            streams: [
              { name: "odd", field: "oddLine" },
              { name: "even", field: "evenLine" },
            ],
          },
        }),
        [{ stream: "odd" }, { stream: "even" }],
      ),
    ),
    edge: 2,
    tab: "results",
  },
  {
    title: texts.shuffledSumTitle(),
    summary: texts.shuffledSumSummary(),
    design: createAnnotatedDesign(
      "shuffled-sum",
      texts.shuffledSumNote(),
      disableLoadAwareShuffle(createSumDesign(2, "shuffle")),
    ),
    edge: 0,
    tab: "results",
  },
  {
    title: texts.fewerKeysThanTasksTitle(),
    summary: texts.fewerKeysThanTasksSummary(),
    design: createAnnotatedDesign(
      "fewer-keys-than-tasks",
      texts.fewerKeysThanTasksNote(),
      createSumDesign(3, "fields", "flag"),
    ),
    edge: 0,
  },
  {
    title: texts.moreKeysThanTasksTitle(),
    summary: texts.moreKeysThanTasksSummary(),
    design: createAnnotatedDesign("more-keys-than-tasks", texts.moreKeysThanTasksNote(), {
      components: [
        createLinesSpout("reader", Array(2).fill("welcome to visit our TouTiao Number 極客慧").join("\n")),
        { id: "split", type: "split", config: { lowercase: false } },
        { id: "count", type: "count", executors: 2 },
      ],
      edges: [createEdge("reader", "split"), createEdge("split", "count", "fields", "word")],
    }),
    edge: 1,
    key: ["極客慧"],
  },
  {
    title: texts.globalPicksOneTitle(),
    summary: texts.globalPicksOneSummary(),
    design: createAnnotatedDesign("global-picks-one", texts.globalPicksOneNote(), {
      components: createCounterDesign({ executors: 3 }).components,
      edges: [createEdge("reader", "normalizer"), createEdge("normalizer", "counter", "global")],
    }),
    edge: 1,
  },
  {
    title: texts.totalsTitle(),
    summary: texts.totalsSummary(),
    design: createAnnotatedDesign("totals", texts.totalsNote(), {
      components: [...parallelCountDesign.components, { id: "totals", type: "totals" }],
      edges: [...parallelCountDesign.edges, createEdge("counter", "totals", "global")],
    }),
    edge: 2,
    tab: "results",
  },
];
