import { defineTexts } from "@tuplescope/core";

export const tableTexts = defineTexts("courseTable", {
  title: "A stream is a table",
  summary: "Fields are its header, and tuples are its rows.",
  step1Text:
    "A **spout** emits tuples, and **bolts** work on them. Here `words` emits “the storm is the storm”, a word at a time. `count` declares two fields: `(word, count)`.\nHow many tuples will `count` emit?",
  step1Choice1: "2: one for each field",
  step1Choice2: "3: one for each different word",
  step1Choice3: "5: one for each word that comes in",
  step1Explanation:
    "It emitted **{emittedCount}**: {rows}.\nFields are a table's header, and each tuple is one row under it. A stream has no end to wait for, so `count` reports as it goes.",
  step2Text:
    "Now the header is `(user, page)`. `history` runs as four copies, called **tasks**, and the edge's **grouping** picks one for each tuple. This one groups on the field `user`.\nAnn visits four different pages. How many tasks will see her?",
  step2Choice2: "2 or 3, by chance",
  step2Choice3: "4: one for each page",
  step2Explanation:
    "All **{sum}** of her visits went to task #{taskId}.\nA fields grouping looks only at the columns that you name. The rest of the row rides along.",
});

export const shuffleTexts = defineTexts("courseShuffle", {
  title: "Shuffle deals like cards",
  summary: "How even is a shuffle? And what is None?",
  step1Text:
    "The numbers 1 to 100 are **shuffled** over four tasks, with load awareness switched off.\nHow many will the busiest task get?",
  step1Choice1: "Exactly 25",
  step1Choice2: "26 to 35: it is random, after all",
  step1Choice3: "More than 35",
  step1Explanation:
    "They got **{loads}**.\nThe sender shuffles the list of tasks once, then deals round it like cards.\nThis is Storm's even shuffle. Its default, the load-aware one, favours nearby tasks with short queues; this design's settings switch that off.",
  step2Text: "The same numbers, but the grouping is now **None**.\nWhat happens?",
  step2Choice1: "Nothing is delivered",
  step2Choice2: "25 each again",
  step2Choice3: "An uneven split",
  step2Explanation:
    "They got **{loads}**.\nNone means “I don't care”, and Storm rolls a die for each tuple. All {executedCount} arrive, but only a long run evens out.",
});

export const shuffledCounterTexts = defineTexts("courseShuffledCounter", {
  title: "Is shuffle fine for a counter?",
  summary: "Even work, no errors, and a wrong answer.",
  step1Text:
    "60 cats and 40 foxes are shuffled evenly over two counting tasks. `totals` keeps the latest count that it hears for each word, and adds those up.\nWhat total will it report?",
  step1Explanation:
    "It got {executedCount} tuples and nothing failed, yet its total is **{sum}**.\nEach task counts only what it sees, so the cats were counted as {parts}. Each task then announced its part as if it were the whole.",
  step2Text: "Make the total right, by changing only a grouping.",
  step2Goal1: "The total is 100",
  step2Goal2: "Both counting tasks work",
  step2Goal3: "They handle 100 tuples in all",
  step2Hint: "Which grouping sends equal words to the same task?",
  step2Explanation:
    "All {sum} cats now meet in task #{taskId}. The loads are {loads}: less even, and right. A bolt that keeps something for each key needs a fields grouping on that key.",
});

export const hashingTexts = defineTexts("courseHashing", {
  title: "Who remembers where a word went?",
  summary: "How a fields grouping finds the same task.",
  step1Text:
    "Three senders run in three separate processes, and never talk to each other. Each meets the word “cat” for the first time, and sends it by a **fields** grouping.\nHow many tasks end up with cats?",
  step1Choice1: "Up to three: each sender picks a task at random, and remembers it",
  step1Choice2: "One",
  step1Choice3: "All four",
  step1Explanation:
    "All {sum} reached task **#{taskId}**.\nNothing is picked, and nothing is remembered. Each sender does the same sum: “cat” hashes to 98,262. Storm hashes the key as a list, which adds 31 and gives 98,293, and 98,293 mod 4 tasks is 1. Counting from 0, that is the second task.",
  step2Text: "The cats live in task #3. We add a fifth task, #6, and start again.\nWhere do they go now?",
  step2Choice1: "Still to #3",
  step2Choice2: "To the new task, #6",
  step2Choice3: "Somewhere else",
  step2Explanation:
    "They moved to **#{taskId}**, because 98,293 mod 5 is 3.\nAnother task count moves most keys. That is why Storm fixes the number of tasks for a topology's whole life.",
});

export const keysAndTasksTexts = defineTexts("courseKeysAndTasks", {
  title: "More keys than tasks, or fewer",
  summary: "Keys share tasks, and tasks can go hungry.",
  step1Text: "Seven different words, twice each, and only two tasks behind a fields grouping.\nWhat happens?",
  step1Choice1: "Two words get a task, and the rest are dropped",
  step1Choice2: "Everything goes to one task",
  step1Choice3: "Each task takes several words",
  step1Explanation:
    "The tasks got **{loads}**, and all {executedCount} arrived.\nA word has one task, but a task has many words. So a bolt must keep a count for each key, never just one.",
  step2Text: "Now three words, red, green and blue, and three tasks.\nHow many tasks get work?",
  step2Choice1: "3: one word each",
  step2Explanation:
    "They got **{loads}**: green and blue both hash to task #{taskId}.\nA hash does not look for a free task. Three keys land on three different tasks only 2 times in 9.",
  step3Text:
    "These numbers are grouped on `flag`, which is only ever 0 or 1. Two keys cannot feed three tasks.\nChange the edge so that all three pull their weight.",
  step3Goal1: "Busiest over mean is at most 1.05",
  step3Goal2: "The sums still add up to 5,050",
  step3Hint: "Group on a field with more values. Or ask whether a sum needs a key at all.",
  step3Explanation: "Now they get {loads}. A fields grouping wants many more keys than tasks.",
});
