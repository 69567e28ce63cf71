import { defineTexts } from "@tuplescope/core";

export const fewestCoresTexts = defineTexts("courseFewestCores", {
  title: "Meet a rate on the fewest cores",
  summary: "Waiting needs executors. Computing needs cores.",
  step1Text:
    "A crawler gets 100 pages a second, for 3 seconds. `fetch` takes 90 ms a page, nearly all of it waiting for the network. `parse` computes for 24 ms. Each has 3 executors, and the worker has 16 cores.\nDoes it keep up?",
  step1Choice1: "Yes: 16 cores are plenty",
  step1Choice2: "No: it falls behind",
  step1Explanation:
    "It took **{seconds} seconds**, with most of its {cores} cores idle.\nAn executor handles one tuple at a time, even while it waits. 100 a second × 90 ms is 9 seconds of work in every second, so `fetch` needs at least 9 executors.",
  step2Text: "Now each bolt has 12 executors, but the worker has 1 core.\nDoes it keep up?",
  step2Choice1: "Yes: 12 executors are plenty",
  step2Choice2: "No: it falls behind",
  step2Explanation:
    "It took **{seconds} seconds**.\nExecutors are threads, and those that compute take turns on the cores. `parse` computes for 100 × 24 ms in every second, which is 2.4 cores however many executors share it.",
  step3Text:
    "Keep up with 100 pages a second on as few cores as you can.\nYou may change both bolts' executors, the workers, and the cores for each worker.",
  step3Goal1: "The run ends within 3.3 seconds",
  step3Goal2: "The workers have at most 3 cores in all",
  step3Hint:
    "Executors follow from the whole cost: rate × 90 ms for `fetch`, and rate × 24 ms for `parse`. Cores follow only from the computing: 1 ms and 24 ms a page. Click the empty canvas to set the cores.",
  step3Explanation:
    "It took {seconds} seconds on **{cores} cores**. Size executors by the whole cost, and cores by the part that computes. In production, leave some of both free for bursts. **Plan…** does this arithmetic for any design, with its real keys.",
});
