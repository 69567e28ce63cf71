import type { Grouping } from "@tuplescope/components";
import type { Design } from "@tuplescope/topology";
import { appendTotalsBolt, createCountDesign, createEdge, createWordsSpout } from "../../design-builders";
import type { Lesson } from "../../lessons/schema";
import { MERGE_EDIT_RULES } from "../../merge-edit-rules";
import { hotKeyTexts, partialKeyTexts } from "./messages";

/** 400 words, of which 160 are "the", at both odd and even indexes so that a round-robin shuffle spreads them. */
const skewedWordsSpout = createWordsSpout(
  "the storm the wind and the rain the sea a long dark the ship the crew the mast night the",
  20,
);

const createHotKeyDesign = (taskCount: number, grouping: Grouping) => ({
  name: "hot-key",
  loadAwareShuffle: false,
  ...createCountDesign(skewedWordsSpout, taskCount, grouping),
});

const hotKeyLesson: Lesson = {
  id: "hot-key",
  title: hotKeyTexts.title(),
  summary: hotKeyTexts.summary(),
  design: createHotKeyDesign(4, "fields"),
  steps: [
    {
      type: "question",
      show: { edge: 0, key: ["the"] },
      text: hotKeyTexts.step1Text(),
      figure: "busiest(count)",
      choices: [
        { text: hotKeyTexts.step1Choice1(), atMost: 159 },
        { text: hotKeyTexts.step1Choice2(), is: 160 },
        { text: hotKeyTexts.step1Choice3(), atLeast: 161 },
      ],
      explanation: hotKeyTexts.step1Explanation({
        maxLoad: "{busiest(count)}",
        skew: "{skew(count)}",
        taskId: "{home(count, the)}",
      }),
    },
    {
      type: "question",
      design: createHotKeyDesign(16, "fields"),
      show: { edge: 0, key: ["the"] },
      text: hotKeyTexts.step2Text(),
      figure: "busiest(count)",
      choices: [
        { text: hotKeyTexts.step2Choice1(), atMost: 79 },
        { text: hotKeyTexts.step2Choice2(), atLeast: 80, atMost: 159 },
        { text: hotKeyTexts.step2Choice3(), atLeast: 160 },
      ],
      explanation: hotKeyTexts.step2Explanation({
        maxLoad: "{busiest(count)}",
        idleCount: "{idle(count)}",
        sum: "{sum(count, the)}",
      }),
    },
  ],
};

const unmergedDesign = appendTotalsBolt(createHotKeyDesign(4, "partialKey"));

const mergedDesign: Design = {
  ...unmergedDesign,
  components: [...unmergedDesign.components, { id: "merge", type: "merge" }],
  edges: [
    unmergedDesign.edges[0]!,
    createEdge("count", "merge", "fields", "word"),
    createEdge("merge", "totals", "global"),
  ],
};

const partialKeyLesson: Lesson = {
  id: "partial-key",
  title: partialKeyTexts.title(),
  summary: partialKeyTexts.summary(),
  design: unmergedDesign,
  steps: [
    {
      type: "question",
      show: { edge: 0, key: ["the"] },
      text: partialKeyTexts.step1Text(),
      figure: "holders(count, the)",
      choices: [
        { text: "1", is: 1 },
        { text: "2", is: 2 },
        { text: partialKeyTexts.step1Choice3(), atLeast: 3 },
      ],
      explanation: partialKeyTexts.step1Explanation({
        holderCount: "{holders(count, the)}",
        parts: "{parts(count, the)}",
        skew: "{skew(count)}",
        sum: "{sum(totals, total)}",
      }),
    },
    {
      type: "challenge",
      design: appendTotalsBolt(createHotKeyDesign(4, "fields")),
      show: { edge: 0, key: ["the"] },
      text: partialKeyTexts.step2Text(),
      allow: MERGE_EDIT_RULES,
      goals: [
        { text: partialKeyTexts.step2Goal1(), figure: "skew(count)", atMost: 1.3 },
        { text: partialKeyTexts.step2Goal2(), figure: "sum(totals, total)", is: 400 },
        { text: partialKeyTexts.step2Goal3(), figure: "holders(count, the)", atMost: 2 },
      ],
      hint: partialKeyTexts.step2Hint(),
      solution: mergedDesign,
      explanation: partialKeyTexts.step2Explanation({ loads: "{loads(count)}", sum: "{sum(totals, total)}" }),
    },
  ],
};

export const SKEW_LESSONS = [hotKeyLesson, partialKeyLesson];
