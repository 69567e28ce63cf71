import type { Component, Design } from "@tuplescope/topology";
import { createEdge, createLinesSpout, createNumbersSpout } from "../../design-builders";
import type { Lesson } from "../../lessons/schema";
import { acksTexts, executorsTexts, workersTexts } from "./messages";

function createSlowBoltDesign(executorCount: number, taskCount: number): Design {
  return {
    name: "slow-bolt",
    loadAwareShuffle: false,
    components: [
      createNumbersSpout(400, { rate: 2000 }),
      { id: "slow", type: "sum", executors: executorCount, tasks: taskCount, costMs: 10 },
    ],
    edges: [createEdge("numbers", "slow")],
  };
}

const executorsLesson: Lesson = {
  id: "executors",
  title: executorsTexts.title(),
  summary: executorsTexts.summary(),
  design: createSlowBoltDesign(1, 4),
  steps: [
    {
      type: "question",
      show: { edge: 0, tab: "placement" },
      text: executorsTexts.step1Text(),
      figure: "seconds()",
      choices: [
        { text: executorsTexts.step1Choice1(), atMost: 1.5 },
        { text: executorsTexts.step1Choice2(), atMost: 3 },
        { text: executorsTexts.step1Choice3(), atLeast: 3 },
      ],
      explanation: executorsTexts.step1Explanation({ seconds: "{seconds()}", loads: "{loads(slow)}" }),
    },
    {
      type: "question",
      design: createSlowBoltDesign(8, 4),
      show: { edge: 0, tab: "placement" },
      text: executorsTexts.step2Text(),
      figure: "seconds()",
      choices: [
        { text: executorsTexts.step2Choice1(), atMost: 0.75 },
        { text: executorsTexts.step2Choice2(), atMost: 2 },
        { text: executorsTexts.step2Choice3(), atLeast: 2 },
      ],
      explanation: executorsTexts.step2Explanation({ seconds: "{seconds()}", executorCount: "{executors(slow)}" }),
    },
    {
      type: "challenge",
      show: { component: "slow", tab: "placement" },
      text: executorsTexts.step3Text(),
      allow: { components: [{ id: "slow", settings: ["executors", "tasks"] }] },
      goals: [
        { text: executorsTexts.step3Goal1(), figure: "seconds()", atMost: 0.6 },
        { text: executorsTexts.step3Goal2(), figure: "executors(slow)", atMost: 7 },
      ],
      hint: executorsTexts.step3Hint(),
      solution: createSlowBoltDesign(7, 7),
      explanation: executorsTexts.step3Explanation({ seconds: "{seconds()}", executorCount: "{executors(slow)}" }),
    },
  ],
};

function createTwoWorkerDesign(spoutExecutorCount: number): Design {
  return {
    name: "two-workers",
    // Load-aware shuffle also stays local, which would hide what distinguishes local or shuffle.
    loadAwareShuffle: false,
    workers: 2,
    components: [createNumbersSpout(100, { executors: spoutExecutorCount }), { id: "sum", type: "sum", executors: 4 }],
    edges: [createEdge("numbers", "sum", "localOrShuffle")],
  };
}

const workersLesson: Lesson = {
  id: "workers",
  title: workersTexts.title(),
  summary: workersTexts.summary(),
  design: createTwoWorkerDesign(1),
  steps: [
    {
      type: "question",
      show: { edge: 0, tab: "placement" },
      text: workersTexts.step1Text(),
      figure: "working(sum)",
      choices: [
        { text: workersTexts.step1Choice1(), is: 4 },
        { text: "2", is: 2 },
        { text: workersTexts.step1Choice3(), is: 1 },
      ],
      explanation: workersTexts.step1Explanation({ loads: "{loads(sum)}", crossedCount: "{crossed(sum)}" }),
    },
    {
      type: "challenge",
      show: { edge: 0, tab: "placement" },
      text: workersTexts.step2Text(),
      allow: { edges: "groupings", components: [{ id: "numbers", settings: ["executors", "tasks"] }] },
      goals: [
        { text: workersTexts.step2Goal1(), figure: "working(sum)", is: 4 },
        { text: workersTexts.step2Goal2(), figure: "crossed(sum)", is: 0 },
      ],
      hint: workersTexts.step2Hint(),
      solution: createTwoWorkerDesign(2),
      explanation: workersTexts.step2Explanation({ loads: "{loads(sum)}", crossedCount: "{crossed(sum)}" }),
    },
  ],
};

const RELIABLE_SPOUT_SETTINGS = { messageIds: true, replay: true };

function createFailingBoltDesign(spoutOverrides: Partial<Component> = {}): Design {
  return {
    name: "flaky-bolt",
    components: [createNumbersSpout(100, spoutOverrides), { id: "sum", type: "sum", faults: { fail: 0.1 } }],
    edges: [createEdge("numbers", "sum")],
  };
}

const acksLesson: Lesson = {
  id: "acks",
  title: acksTexts.title(),
  summary: acksTexts.summary(),
  design: createFailingBoltDesign(),
  steps: [
    {
      type: "question",
      show: { edge: 0, tab: "results" },
      text: acksTexts.step1Text(),
      figure: "failed(numbers)",
      choices: [
        { text: acksTexts.step1Choice1(), is: 10 },
        { text: acksTexts.step1Choice2(), is: 1 },
        { text: acksTexts.step1Choice3(), is: 0 },
      ],
      explanation: acksTexts.step1Explanation({
        sumFailedCount: "{failed(sum)}",
        numbersFailedCount: "{failed(numbers)}",
        sum: "{sum(sum, sum)}",
      }),
    },
    {
      type: "challenge",
      show: { component: "numbers", tab: "trees" },
      text: acksTexts.step2Text(),
      allow: { components: [{ id: "numbers", settings: ["messageIds", "replay"] }] },
      goals: [
        { text: acksTexts.step2Goal1(), figure: "acked(numbers)", is: 100 },
        { text: acksTexts.step2Goal2(), figure: "sum(sum, sum)", is: 5050 },
      ],
      hint: acksTexts.step2Hint(),
      solution: createFailingBoltDesign(RELIABLE_SPOUT_SETTINGS),
      explanation: acksTexts.step2Explanation({
        failedCount: "{failed(numbers)}",
        replayedCount: "{replayed(numbers)}",
      }),
    },
    {
      type: "question",
      design: {
        name: "counted-twice",
        components: [
          createLinesSpout("reader", Array(10).fill("one two three four five").join("\n"), {
            rate: 4,
            ...RELIABLE_SPOUT_SETTINGS,
          }),
          { id: "split", type: "split" },
          { id: "count", type: "count", faults: { fail: 0.1 } },
        ],
        edges: [createEdge("reader", "split"), createEdge("split", "count", "fields", "word")],
      },
      show: { edge: 1, tab: "trees" },
      text: acksTexts.step3Text(),
      figure: "emitted(count)",
      choices: [
        { text: acksTexts.step3Choice1(), atMost: 49 },
        { text: acksTexts.step3Choice2(), is: 50 },
        { text: acksTexts.step3Choice3(), atLeast: 51 },
      ],
      explanation: acksTexts.step3Explanation({
        executedCount: "{executed(count)}",
        emittedCount: "{emitted(count)}",
        replayedCount: "{replayed(reader)}",
      }),
    },
  ],
};

export const RUNTIME_LESSONS = [executorsLesson, workersLesson, acksLesson];
