import type { Design } from "@tuplescope/topology";
import { createEdge, createLinesSpout, createSumDesign, createWordsSpout } from "../../design-builders";
import type { Lesson } from "../../lessons/schema";
import { directTexts, globalAndAllTexts, streamsTexts } from "./messages";

const globalAndAllLesson: Lesson = {
  id: "global-and-all",
  title: globalAndAllTexts.title(),
  summary: globalAndAllTexts.summary(),
  design: { name: "global", ...createSumDesign(3, "global") },
  steps: [
    {
      type: "question",
      show: { edge: 0, tab: "results" },
      text: globalAndAllTexts.step1Text(),
      figure: "working(sum)",
      choices: [
        { text: globalAndAllTexts.step1Choice1(), is: 3 },
        { text: globalAndAllTexts.step1Choice2(), is: 1 },
      ],
      explanation: globalAndAllTexts.step1Explanation({
        loads: "{loads(sum)}",
        sum: "{sum(sum, sum)}",
        idleCount: "{idle(sum)}",
      }),
    },
    {
      type: "question",
      design: { name: "all", ...createSumDesign(3, "all") },
      show: { edge: 0, tab: "results" },
      text: globalAndAllTexts.step2Text(),
      figure: "sum(sum, sum)",
      choices: [
        { text: globalAndAllTexts.step2Choice1(), is: 5050 },
        { text: "15,150", is: 15_150 },
      ],
      explanation: globalAndAllTexts.step2Explanation({
        parts: "{parts(sum, sum)}",
        sum: "{sum(sum, sum)}",
        emittedCount: "{emitted(numbers)}",
        executedCount: "{executed(sum)}",
      }),
    },
  ],
};

const directLesson: Lesson = {
  id: "direct",
  title: directTexts.title(),
  summary: directTexts.summary(),
  design: {
    name: "direct",
    components: [
      createWordsSpout("ann tom bob chen dana zoe eli fay"),
      { id: "route", type: "route" },
      { id: "desks", type: "count", executors: 2 },
    ],
    edges: [createEdge("words", "route"), createEdge("route", "desks", "direct")],
  },
  steps: [
    {
      type: "question",
      show: { edge: 1 },
      text: directTexts.step1Text(),
      figure: "busiest(desks)",
      choices: [
        { text: directTexts.step1Choice1(), is: 4 },
        { text: directTexts.step1Choice2(), is: 6 },
        { text: directTexts.step1Choice3(), is: 8 },
      ],
      explanation: directTexts.step1Explanation({ loads: "{loads(desks)}", skew: "{skew(desks)}" }),
    },
  ],
};

const INPUT_TEXT = "the storm is the storm\nsee the ant watch";

function createTwoSplitterDesign(firstStream?: string, secondStream?: string): Design {
  const streams = firstStream ? [{ name: "odd" }, { name: "even" }] : undefined;
  return {
    name: "two-splitters",
    components: [
      createLinesSpout("reader", INPUT_TEXT, { rate: 1, ...(streams && { config: { streams } }) }),
      { id: "split-1", type: "split" },
      { id: "split-2", type: "split" },
      { id: "count", type: "count" },
    ],
    edges: [
      { ...createEdge("reader", "split-1"), stream: firstStream },
      { ...createEdge("reader", "split-2"), stream: secondStream },
      createEdge("split-1", "count", "fields", "word"),
      createEdge("split-2", "count", "fields", "word"),
    ],
  };
}

const streamsLesson: Lesson = {
  id: "streams",
  title: streamsTexts.title(),
  summary: streamsTexts.summary(),
  design: createTwoSplitterDesign(),
  steps: [
    {
      type: "question",
      show: { edge: 2, tab: "results" },
      text: streamsTexts.step1Text(),
      figure: "executed(count)",
      choices: [
        { text: streamsTexts.step1Choice1(), is: 9 },
        { text: "18", is: 18 },
      ],
      explanation: streamsTexts.step1Explanation({ executedCount: "{executed(count)}", sum: "{sum(count, the)}" }),
    },
    {
      type: "challenge",
      design: createTwoSplitterDesign("odd", "odd"),
      show: { edge: 1, tab: "tuples" },
      text: streamsTexts.step2Text(),
      allow: { edges: "groupings" },
      goals: [
        { text: streamsTexts.step2Goal1(), figure: "executed(count)", is: 9 },
        { text: streamsTexts.step2Goal2(), figure: "sum(count, the)", is: 3 },
      ],
      hint: streamsTexts.step2Hint(),
      solution: createTwoSplitterDesign("odd", "even"),
      explanation: streamsTexts.step2Explanation({
        split1EmittedCount: "{emitted(split-1)}",
        split2EmittedCount: "{emitted(split-2)}",
      }),
    },
  ],
};

export const GROUPING_LESSONS = [globalAndAllLesson, directLesson, streamsLesson];
