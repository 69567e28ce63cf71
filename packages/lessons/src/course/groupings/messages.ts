import { defineTexts } from "@tuplescope/core";

export const globalAndAllTexts = defineTexts("courseGlobalAndAll", {
  title: "Global and All",
  summary: "They sound alike, and are opposites.",
  step1Text: "The numbers 1 to 100 go to three tasks by a **global** grouping.\nWho gets them?",
  step1Choice1: "Every task: global means everywhere",
  step1Choice2: "Just one task",
  step1Explanation:
    "They got **{loads}**.\nGlobal sends the whole stream to the task with the lowest id. That gives one grand total, {sum}, and leaves {idleCount} tasks with nothing to do.",
  step2Text:
    "Now the grouping is **all**. The numbers themselves add up to 5,050.\nWhat will the three tasks' sums add up to?",
  step2Choice1: "5,050: they all share the work",
  step2Explanation:
    "They hold {parts}, which makes **{sum}**.\nAll gives every task its own copy: {emittedCount} tuples became {executedCount}. Use it for news that every task needs, such as a new setting, and not for sharing work.",
});

export const directTexts = defineTexts("courseDirect", {
  title: "Direct: the sender chooses",
  summary: "Your own rule, and your own skew.",
  step1Text:
    "On a **direct** edge, the sender's code names the task. `route` asks for the first desk for names from A to M, and the second for N to Z.\nIn come ann, tom, bob, chen, dana, zoe, eli and fay. How do they split?",
  step1Choice1: "4 and 4: Storm keeps it even",
  step1Choice2: "6 and 2",
  step1Choice3: "8 and 0: direct means one fixed task",
  step1Explanation:
    "The desks got **{loads}**.\nStorm does no choosing here, and no balancing. You can have any rule that you like, such as ranges, and its skew is yours too: {skew}× the mean.",
});

export const streamsTexts = defineTexts("courseStreams", {
  title: "Two bolts on one stream",
  summary: "Do they share it? Fan-out, and named streams.",
  step1Text:
    "`reader` emits two lines, with nine words in all. Two bolts subscribe to its stream, each by shuffle, and split the lines into words.\nHow many words reach `count`?",
  step1Choice1: "9: the bolts take a line each",
  step1Explanation:
    "It got **{executedCount}**, and “the” was counted {sum} times instead of 3.\nEvery subscriber gets the whole stream. A grouping shares tuples among one bolt's tasks, and never among bolts.",
  step2Text:
    "Sharing out takes **named streams**. `reader` now deals its lines over two, `odd` and `even`, but the count is still wrong.\nFix the subscriptions.",
  step2Goal1: "9 words are counted",
  step2Goal2: "“the” is counted 3 times",
  step2Hint: "Both bolts listen to `odd`, and nobody to `even`. Select an edge, and choose its stream.",
  step2Explanation:
    "One bolt split {split1EmittedCount} words, and the other {split2EmittedCount}. Streams choose the bolt; groupings choose the task.",
});
