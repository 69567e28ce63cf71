import type { Design } from "@tuplescope/topology";
import { appendTotalsBolt, createEdge, createScriptEdge, createWordsSpout } from "../../design-builders";
import type { Lesson } from "../../lessons/schema";
import { MERGE_EDIT_RULES } from "../../merge-edit-rules";
import { scriptGroupingTexts as texts } from "./messages";

/** 600 words: 360 are "the", and each of 12 others occurs 20 times. */
const wordsSpout = createWordsSpout(
  "the storm the the wind the and the the rain the sea the the a the long the the dark the ship the the crew the mast the the night",
  20,
);

const HASHING_CODE = `function chooseTasks(tuple, tasks) {
  const hash = hashFields(tuple, "word");
  return [tasks[floorMod(hash, tasks.length)]];
}
`;

const SPREADING_CODE = `let turn = 0;

function chooseTasks(tuple, tasks) {
  const hash = tuple.word === "the" ? turn++ : hashFields(tuple, "word");
  return [tasks[floorMod(hash, tasks.length)]];
}
`;

const createDesign = (code: string): Design =>
  appendTotalsBolt({
    name: "own-grouping",
    components: [wordsSpout, { id: "count", type: "count", executors: 8 }],
    edges: [createScriptEdge("words", "count", code, "word")],
  });

const unmergedDesign = createDesign(SPREADING_CODE);

const solution: Design = {
  ...unmergedDesign,
  components: [...unmergedDesign.components, { id: "merge", type: "merge" }],
  edges: [
    unmergedDesign.edges[0]!,
    createEdge("count", "merge", "fields", "word"),
    createEdge("merge", "totals", "global"),
  ],
};

export const scriptGroupingLesson: Lesson = {
  id: "own-grouping",
  title: texts.title(),
  summary: texts.summary(),
  design: createDesign(HASHING_CODE),
  steps: [
    {
      type: "question",
      show: { edge: 0, key: ["the"] },
      text: texts.step1Text(),
      figure: "holders(count, the)",
      choices: [
        { text: "1", is: 1 },
        { text: "2", is: 2 },
        { text: "8", is: 8 },
      ],
      explanation: texts.step1Explanation({ maxLoad: "{busiest(count)}", skew: "{skew(count)}" }),
    },
    {
      type: "challenge",
      show: { edge: 0, key: ["the"] },
      text: texts.step2Text(),
      allow: MERGE_EDIT_RULES,
      goals: [
        { text: texts.step2Goal1(), figure: "skew(count)", atMost: 1.5 },
        { text: texts.step2Goal2(), figure: "holders(count, storm)", is: 1 },
        { text: texts.step2Goal3(), figure: "sum(count, the)", is: 360 },
        { text: texts.step2Goal4(), figure: "sum(totals, total)", is: 600 },
      ],
      hint: texts.step2Hint(),
      solution,
      explanation: texts.step2Explanation({ loads: "{loads(count)}", sum: "{sum(totals, total)}" }),
    },
  ],
};
