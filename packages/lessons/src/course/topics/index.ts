import type { Component, Design } from "@tuplescope/topology";
import { createEdge, createNumbersSpout } from "../../design-builders";
import type { Lesson } from "../../lessons/schema";
import { partitionsTexts as texts } from "./messages";

const RECORD_COUNT = 4800;
const SLOW_SPOUT = { costMs: 20, rate: 720 };

const createTopicDesign = (overrides: Partial<Component>): Design => ({
  name: "partitions",
  components: [
    createNumbersSpout(RECORD_COUNT, {
      id: "orders",
      executors: 16,
      rate: 1600,
      topic: { partitions: 24 },
      ...overrides,
    }),
    { id: "store", type: "collect" },
  ],
  edges: [createEdge("orders", "store")],
});

export const partitionsLesson: Lesson = {
  id: "partitions",
  title: texts.title(),
  summary: texts.summary(),
  design: createTopicDesign({}),
  steps: [
    {
      type: "question",
      text: texts.step1Text(),
      figure: "busiest(orders)",
      choices: [
        { text: texts.step1Choice1(), is: 300 },
        { text: texts.step1Choice2(), is: 400 },
        { text: texts.step1Choice3(), is: RECORD_COUNT },
      ],
      explanation: texts.step1Explanation({ maxLoad: "{busiest(orders)}", skew: "{skew(orders)}" }),
    },
    {
      type: "question",
      design: createTopicDesign(SLOW_SPOUT),
      text: texts.step2Text(),
      figure: "lag(orders)",
      choices: [
        { text: texts.step2Choice1(), atMost: 10 },
        { text: texts.step2Choice2(), atLeast: 11 },
      ],
      explanation: texts.step2Explanation({ lag: "{lag(orders)}" }),
    },
    {
      type: "question",
      design: createTopicDesign({ ...SLOW_SPOUT, executors: 32 }),
      text: texts.step3Text(),
      figure: "working(orders)",
      choices: [
        { text: texts.step3Choice1(), is: 32 },
        { text: texts.step3Choice2(), is: 24 },
        { text: texts.step3Choice3(), is: 16 },
      ],
      explanation: texts.step3Explanation({ workingCount: "{working(orders)}", idleCount: "{idle(orders)}" }),
    },
    {
      type: "challenge",
      design: createTopicDesign(SLOW_SPOUT),
      show: { component: "orders" },
      text: texts.step4Text(),
      allow: { components: [{ id: "orders", settings: ["topic"] }] },
      goals: [
        { text: texts.step4Goal1(), figure: "lag(orders)", atMost: 10 },
        { text: texts.step4Goal2(), figure: "executed(store)", is: RECORD_COUNT },
      ],
      hint: texts.step4Hint(),
      solution: createTopicDesign({ ...SLOW_SPOUT, topic: { partitions: 32 } }),
      explanation: texts.step4Explanation({ lag: "{lag(orders)}" }),
    },
  ],
};
