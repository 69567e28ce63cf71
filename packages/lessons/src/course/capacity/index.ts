import type { Component, Design } from "@tuplescope/topology";
import { createEdge, createNumbersSpout } from "../../design-builders";
import type { Lesson } from "../../lessons/schema";
import { fewestCoresTexts as texts } from "./messages";

/** 3 seconds of input. */
const pagesSpout = createNumbersSpout(300, { id: "pages", rate: 100 });

/** At 100 pages a second, `fetch` keeps 9 executors and 0.1 cores busy, and `parse` 2.4 executors and as many cores. */
function createCrawlerDesign(workerCores: number, fetchCount: number, parseCount: number): Design {
  // A filter without a value passes every tuple on.
  const fetch: Component = {
    id: "fetch",
    type: "filter",
    costMs: 90,
    cpuMs: 1,
    executors: fetchCount,
  };
  return {
    name: "fewest-cores",
    loadAwareShuffle: false,
    workerCores,
    components: [pagesSpout, fetch, { id: "parse", type: "collect", costMs: 24, executors: parseCount }],
    edges: [createEdge("pages", "fetch"), createEdge("fetch", "parse")],
  };
}

const RESULT_METRICS = { seconds: "{seconds()}", cores: "{cores()}" };

export const fewestCoresLesson: Lesson = {
  id: "fewest-cores",
  title: texts.title(),
  summary: texts.summary(),
  design: createCrawlerDesign(16, 3, 3),
  steps: [
    {
      type: "question",
      show: { component: "fetch" },
      text: texts.step1Text(),
      figure: "seconds()",
      choices: [{ text: texts.step1Choice1(), atMost: 4 }, { text: texts.step1Choice2() }],
      explanation: texts.step1Explanation(RESULT_METRICS),
    },
    {
      type: "question",
      design: createCrawlerDesign(1, 12, 12),
      show: { component: "parse" },
      text: texts.step2Text(),
      figure: "seconds()",
      choices: [{ text: texts.step2Choice1(), atMost: 4 }, { text: texts.step2Choice2() }],
      explanation: texts.step2Explanation(RESULT_METRICS),
    },
    {
      type: "challenge",
      design: createCrawlerDesign(16, 3, 1),
      text: texts.step3Text(),
      allow: {
        design: ["workers", "workerCores"],
        components: ["fetch", "parse"].map((id) => ({ id, settings: ["executors", "tasks"] })),
      },
      goals: [
        { text: texts.step3Goal1(), figure: "seconds()", atMost: 3.3 },
        { text: texts.step3Goal2(), figure: "cores()", atMost: 3 },
      ],
      hint: texts.step3Hint(),
      solution: createCrawlerDesign(3, 10, 3),
      explanation: texts.step3Explanation(RESULT_METRICS),
    },
  ],
};
