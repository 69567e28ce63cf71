import { GROUPINGS, type Grouping } from "@tuplescope/components";
import { formatMessage } from "@tuplescope/core";
import { type Design, disableLoadAwareShuffle } from "@tuplescope/topology";
import { createEdge } from "../design-builders";
import { createAnnotatedDesign, type Example } from "./example";
import { groupingTexts as texts } from "./messages";
import { createWordCountDesign, DEFAULT_EXAMPLE } from "./word-count";

function createGroupingExample(
  grouping: Grouping,
  summary: string,
  note: string,
  transformDesign = (design: Design) => design,
): Example {
  const { label } = GROUPINGS[grouping];
  const design = createAnnotatedDesign(
    label.defaultText.toLowerCase().replaceAll(" ", "-"),
    note,
    transformDesign(createWordCountDesign(grouping)),
  );
  return { title: formatMessage(label), summary, design, edge: 1, key: ["the"] };
}

export const GROUPING_EXAMPLES: Example[] = [
  DEFAULT_EXAMPLE,
  createGroupingExample("shuffle", texts.shuffleSummary(), texts.shuffleNote(), disableLoadAwareShuffle),
  createGroupingExample("partialKey", texts.partialKeySummary(), texts.partialKeyNote(), ({ components, edges }) => ({
    components: [...components, { id: "merge", type: "merge", executors: 2 }],
    edges: [...edges, createEdge("count", "merge", "fields", "word")],
  })),
  createGroupingExample("global", texts.globalSummary(), texts.globalNote()),
  createGroupingExample("all", texts.allSummary(), texts.allNote(), ({ components, edges }) => ({
    components: components.map((component) => (component.id === "count" ? { ...component, costMs: 1 } : component)),
    edges,
  })),
  createGroupingExample("direct", texts.directSummary(), texts.directNote(), ({ components }) => ({
    components: components.toSpliced(2, 0, { id: "route", type: "route" }),
    edges: [
      createEdge("reader", "split"),
      createEdge("route", "count", "direct", "word"),
      createEdge("split", "route"),
    ],
  })),
  {
    ...createGroupingExample("localOrShuffle", texts.localOrShuffleSummary(), texts.localOrShuffleNote(), (design) =>
      disableLoadAwareShuffle({ ...design, workers: 2 }),
    ),
    tab: "senders",
  },
  createGroupingExample("none", texts.noneSummary(), texts.noneNote()),
];
