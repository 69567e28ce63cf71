import { defineTexts } from "@tuplescope/core";

export const executorsTexts = defineTexts("courseExecutors", {
  title: "Is a task a thread?",
  summary: "Executors do the work, and tasks take turns.",
  step1Text:
    "`slow` needs 10 ms for each of 400 tuples, so a single task would take 4 seconds. We give it **four tasks**, in one executor.\nHow long will it take?",
  step1Choice1: "About 1 second",
  step1Choice2: "About 2 seconds",
  step1Choice3: "Still 4 seconds",
  step1Explanation:
    "**{seconds} seconds**, though the tasks got {loads}.\nA task is only an instance of the bolt. The **executor**, the dashed box, is the thread, and it runs its tasks in turn.",
  step2Text: "So threads are what count. We ask for **eight executors**, and keep the four tasks.\nHow long now?",
  step2Choice1: "About half a second",
  step2Choice2: "About 1 second",
  step2Choice3: "Still 4 seconds",
  step2Explanation:
    "**{seconds} s**: we asked for 8 executors, and got {executorCount}.\nAn executor needs a task to run. A live topology can change its executors but never its tasks, so spare tasks are its room to grow.",
  step3Text: "Finish in 0.6 seconds, without wasting threads. You may change the executors and tasks of `slow`.",
  step3Goal1: "It takes at most 0.6 seconds",
  step3Goal2: "At most 7 executors run",
  step3Hint: "Four seconds of work over 7 threads is 0.57 s, but only if each has as many tasks as the others.",
  step3Explanation:
    "{seconds} seconds on {executorCount} executors. The busiest executor sets the pace, so make the tasks a multiple of the executors.",
});

export const workersTexts = defineTexts("courseWorkers", {
  title: "Workers, and staying local",
  summary: "Local or shuffle saves the network, at a price.",
  step1Text:
    "A **worker** is a process that holds executors, often on a machine of its own. There are two here, and the grouping is **local or shuffle**.\nHow many of the four tasks get work?",
  step1Choice1: "4: the near ones first, then the others",
  step1Choice3: "1: the nearest",
  step1Explanation:
    "They got **{loads}**, and {crossedCount} tuples crossed between workers.\nIf a sender has any target in its own worker, it uses only those, however busy they are. The other worker never hears from it.",
  step2Text:
    "Put all four tasks to work, and still keep every tuple off the network. You may change the grouping, and the executors and tasks of `numbers`.",
  step2Goal1: "All 4 tasks work",
  step2Goal2: "No tuple crosses between workers",
  step2Hint: "One of the workers has no sender. Executors are dealt to the workers in turn.",
  step2Explanation:
    "The loads are {loads}, with {crossedCount} crossings. Local or shuffle is at its best with a sender in every worker.",
});

export const acksTexts = defineTexts("courseAcks", {
  title: "When a tuple fails",
  summary: "Acks, replays, and “at least once”.",
  step1Text:
    "`sum` is flaky: it **fails** one tuple in ten. The spout emits 1 to 100 in the plainest way.\nHow many failures will the spout hear about?",
  step1Choice1: "10: Storm guarantees it",
  step1Choice2: "1, and then the topology stops",
  step1Choice3: "None",
  step1Explanation:
    "The bolt failed {sumFailedCount}, and the spout heard of **{numbersFailedCount}**. The sum is {sum} instead of 5,050.\nStorm tracks a tuple only if the spout gave it a **message id**.",
  step2Text: "The bolt stays flaky. Change only the spout, so that no number is lost.",
  step2Goal1: "The spout gets 100 acks",
  step2Goal2: "The sum is 5,050",
  step2Hint:
    "Open Reliability, in the settings of `numbers`. Hearing of a failure is one switch, and acting on it is another.",
  step2Explanation:
    "The spout heard of {failedCount} failures, and replayed {replayedCount}. Storm only reports a failure: sending the tuple again is the spout's job.",
  step3Text:
    "This spout replays too. It emits ten lines of five words, and `count` fails one word in ten before counting it.\nHow many of the 50 words get counted?",
  step3Choice1: "Fewer than 50",
  step3Choice2: "Exactly 50",
  step3Choice3: "More than 50",
  step3Explanation:
    "It was sent {executedCount}, and counted **{emittedCount}**. One failed word fails its whole line, and {replayedCount} lines were sent again, with the words that had already been counted.\nAcks give you **at least once**, and not exactly once.",
});
