import type { Grouping } from "@tuplescope/components";
import { type Design, disableLoadAwareShuffle } from "@tuplescope/topology";
import {
  appendTotalsBolt,
  createCountDesign,
  createEdge,
  createSumDesign,
  createWordsSpout,
} from "../../design-builders";
import type { Lesson } from "../../lessons/schema";
import { hashingTexts, keysAndTasksTexts, shuffledCounterTexts, shuffleTexts, tableTexts } from "./messages";

const VISITS = ["home", "search", "cart", "pay"].flatMap((page) => ["ann", "bob", "fay"].map((user) => [user, page]));

const visitsDesign: Design = {
  name: "visits",
  components: [
    {
      id: "visits",
      type: "table",
      rate: 4,
      config: { columns: ["user", "page"].map((name) => ({ name, type: "string" })), rows: VISITS },
    },
    { id: "history", type: "count", executors: 4, config: { field: "user" } },
  ],
  edges: [createEdge("visits", "history", "fields", "user")],
};

const tableLesson: Lesson = {
  id: "table",
  title: tableTexts.title(),
  summary: tableTexts.summary(),
  design: {
    name: "stream-as-a-table",
    components: [
      createWordsSpout("the storm is the storm"),
      { id: "count", type: "count" },
      { id: "rows", type: "collect" },
    ],
    edges: [createEdge("words", "count"), createEdge("count", "rows")],
  },
  steps: [
    {
      type: "question",
      show: { edge: 1, tab: "tuples" },
      text: tableTexts.step1Text(),
      figure: "emitted(count)",
      choices: [
        { text: tableTexts.step1Choice1(), is: 2 },
        { text: tableTexts.step1Choice2(), is: 3 },
        { text: tableTexts.step1Choice3(), is: 5 },
      ],
      explanation: tableTexts.step1Explanation({ emittedCount: "{emitted(count)}", rows: "{rows(rows)}" }),
    },
    {
      type: "question",
      design: visitsDesign,
      show: { edge: 0, key: ["ann"] },
      text: tableTexts.step2Text(),
      figure: "holders(history, ann)",
      choices: [
        { text: "1", is: 1 },
        { text: tableTexts.step2Choice2(), atLeast: 2, atMost: 3 },
        { text: tableTexts.step2Choice3(), is: 4 },
      ],
      explanation: tableTexts.step2Explanation({ sum: "{sum(history, ann)}", taskId: "{home(history, ann)}" }),
    },
  ],
};

const shuffleLesson: Lesson = {
  id: "shuffle",
  title: shuffleTexts.title(),
  summary: shuffleTexts.summary(),
  design: disableLoadAwareShuffle({ name: "shuffle", ...createSumDesign(4, "shuffle") }),
  steps: [
    {
      type: "question",
      show: { edge: 0, tab: "senders" },
      text: shuffleTexts.step1Text(),
      figure: "busiest(sum)",
      choices: [
        { text: shuffleTexts.step1Choice1(), is: 25 },
        { text: shuffleTexts.step1Choice2(), atLeast: 26, atMost: 35 },
        { text: shuffleTexts.step1Choice3(), atLeast: 36 },
      ],
      explanation: shuffleTexts.step1Explanation({ loads: "{loads(sum)}" }),
    },
    {
      type: "question",
      design: { name: "none", ...createSumDesign(4, "none") },
      show: { edge: 0, tab: "senders" },
      text: shuffleTexts.step2Text(),
      figure: "busiest(sum)",
      choices: [
        { text: shuffleTexts.step2Choice1(), is: 0 },
        { text: shuffleTexts.step2Choice2(), is: 25 },
        { text: shuffleTexts.step2Choice3(), atLeast: 26 },
      ],
      explanation: shuffleTexts.step2Explanation({ loads: "{loads(sum)}", executedCount: "{executed(sum)}" }),
    },
  ],
};

const createTwoKeyDesign = (grouping: Grouping) => {
  const text = [...Array(60).fill("cat"), ...Array(40).fill("fox")].join(" ");
  const design = { name: "cats-and-foxes", ...createCountDesign(createWordsSpout(text), 2, grouping) };
  return disableLoadAwareShuffle(appendTotalsBolt(design));
};

const shuffledCounterLesson: Lesson = {
  id: "shuffled-counter",
  title: shuffledCounterTexts.title(),
  summary: shuffledCounterTexts.summary(),
  design: createTwoKeyDesign("shuffle"),
  steps: [
    {
      type: "question",
      show: { edge: 0, key: ["cat"] },
      text: shuffledCounterTexts.step1Text(),
      figure: "sum(totals, total)",
      choices: [
        { text: "100", is: 100 },
        { text: "50", is: 50 },
        { text: "200", is: 200 },
      ],
      explanation: shuffledCounterTexts.step1Explanation({
        executedCount: "{executed(totals)}",
        sum: "{sum(totals, total)}",
        parts: "{parts(count, cat)}",
      }),
    },
    {
      type: "challenge",
      show: { edge: 0, key: ["cat"] },
      text: shuffledCounterTexts.step2Text(),
      allow: { edges: "groupings" },
      goals: [
        { text: shuffledCounterTexts.step2Goal1(), figure: "sum(totals, total)", is: 100 },
        { text: shuffledCounterTexts.step2Goal2(), figure: "working(count)", is: 2 },
        { text: shuffledCounterTexts.step2Goal3(), figure: "executed(count)", is: 100 },
      ],
      hint: shuffledCounterTexts.step2Hint(),
      solution: createTwoKeyDesign("fields"),
      explanation: shuffledCounterTexts.step2Explanation({
        sum: "{sum(count, cat)}",
        taskId: "{home(count, cat)}",
        loads: "{loads(count)}",
      }),
    },
  ],
};

const createSingleKeyDesign = (taskCount: number): Design => ({
  name: "where-is-the-cat",
  ...createCountDesign(createWordsSpout("cat", 60, { executors: 3 }), taskCount, "fields"),
  workers: 3,
  ackers: 1,
});

const hashingLesson: Lesson = {
  id: "hashing",
  title: hashingTexts.title(),
  summary: hashingTexts.summary(),
  design: createSingleKeyDesign(4),
  steps: [
    {
      type: "question",
      show: { edge: 0, key: ["cat"], tab: "senders" },
      text: hashingTexts.step1Text(),
      figure: "holders(count, cat)",
      choices: [
        { text: hashingTexts.step1Choice1(), atLeast: 2, atMost: 3 },
        { text: hashingTexts.step1Choice2(), is: 1 },
        { text: hashingTexts.step1Choice3(), is: 4 },
      ],
      explanation: hashingTexts.step1Explanation({ sum: "{sum(count, cat)}", taskId: "{home(count, cat)}" }),
    },
    {
      type: "question",
      design: createSingleKeyDesign(5),
      show: { edge: 0, key: ["cat"], tab: "senders" },
      text: hashingTexts.step2Text(),
      figure: "home(count, cat)",
      choices: [
        { text: hashingTexts.step2Choice1(), is: 3 },
        { text: hashingTexts.step2Choice2(), is: 6 },
        { text: hashingTexts.step2Choice3() },
      ],
      explanation: hashingTexts.step2Explanation({ taskId: "{home(count, cat)}" }),
    },
  ],
};

/** Shuffle is a valid solution, which meets the goal on skew only if it is even. */
const createOddAndEvenDesign = (keyField: string) =>
  disableLoadAwareShuffle({ name: "odd-and-even", ...createSumDesign(3, "fields", keyField) });

const keysAndTasksLesson: Lesson = {
  id: "keys-and-tasks",
  title: keysAndTasksTexts.title(),
  summary: keysAndTasksTexts.summary(),
  design: {
    name: "seven-words",
    ...createCountDesign(createWordsSpout("welcome to visit our TouTiao Number 極客慧", 2), 2, "fields"),
  },
  steps: [
    {
      type: "question",
      show: { edge: 0 },
      text: keysAndTasksTexts.step1Text(),
      figure: "busiest(count)",
      choices: [
        { text: keysAndTasksTexts.step1Choice1(), is: 2 },
        { text: keysAndTasksTexts.step1Choice2(), is: 14 },
        { text: keysAndTasksTexts.step1Choice3(), atLeast: 7, atMost: 13 },
      ],
      explanation: keysAndTasksTexts.step1Explanation({ loads: "{loads(count)}", executedCount: "{executed(count)}" }),
    },
    {
      type: "question",
      design: { name: "three-colours", ...createCountDesign(createWordsSpout("red green blue", 30), 3, "fields") },
      show: { edge: 0 },
      text: keysAndTasksTexts.step2Text(),
      figure: "working(count)",
      choices: [
        { text: keysAndTasksTexts.step2Choice1(), is: 3 },
        { text: "2", is: 2 },
        { text: "1", is: 1 },
      ],
      explanation: keysAndTasksTexts.step2Explanation({ loads: "{loads(count)}", taskId: "{home(count, green)}" }),
    },
    {
      type: "challenge",
      design: createOddAndEvenDesign("flag"),
      show: { edge: 0 },
      text: keysAndTasksTexts.step3Text(),
      allow: { edges: "groupings" },
      goals: [
        { text: keysAndTasksTexts.step3Goal1(), figure: "skew(sum)", atMost: 1.05 },
        { text: keysAndTasksTexts.step3Goal2(), figure: "sum(sum, sum)", is: 5050 },
      ],
      hint: keysAndTasksTexts.step3Hint(),
      solution: createOddAndEvenDesign("num"),
      explanation: keysAndTasksTexts.step3Explanation({ loads: "{loads(sum)}" }),
    },
  ],
};

export const KEY_LESSONS = [tableLesson, shuffleLesson, shuffledCounterLesson, hashingLesson, keysAndTasksLesson];
