import type { Grouping } from "@tuplescope/components";
import type { Design } from "@tuplescope/topology";
import { createEdge } from "../design-builders";
import { createAnnotatedDesign, type Example } from "./example";
import { skewTexts as texts } from "./messages";

/** Creates a design that sends the same Zipf keys to two bolts: one by fields, and one by partial key. */
function createGroupingComparisonDesign(skew: number): Design {
  const groupings: [string, Grouping][] = [
    ["fields", "fields"],
    ["partial-key", "partialKey"],
  ];
  return {
    components: [
      { id: "keys", type: "keys", rate: 5000, config: { keys: 10_000, skew, count: 100_000 } },
      ...groupings.map(([id]) => ({ id, type: "collect", executors: 10 })),
    ],
    edges: groupings.map(([id, grouping]) => createEdge("keys", id, grouping, "key")),
  };
}

export const SKEW_EXAMPLES: Example[] = [
  {
    title: texts.bothChoicesTitle(),
    summary: texts.bothChoicesSummary(),
    design: createAnnotatedDesign("both-choices", texts.bothChoicesNote(), createGroupingComparisonDesign(0.9)),
    edge: 1,
    key: ["k1"],
  },
  {
    title: texts.tooHotForTwoTitle(),
    summary: texts.tooHotForTwoSummary(),
    design: createAnnotatedDesign("too-hot-for-two", texts.tooHotForTwoNote(), createGroupingComparisonDesign(1.5)),
    edge: 1,
    key: ["k1"],
  },
  {
    title: texts.unlucky31Title(),
    summary: texts.unlucky31Summary(),
    design: createAnnotatedDesign("unlucky-31", texts.unlucky31Note(), {
      components: [
        { id: "keys", type: "keys", rate: 2000, config: { keys: 1000, skew: 0, count: 20_000 } },
        { id: "count", type: "count", executors: 4, tasks: 31 },
      ],
      edges: [createEdge("keys", "count", "fields", "key")],
    }),
    edge: 0,
  },
];
