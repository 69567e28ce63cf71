import { defineTexts } from "@tuplescope/core";

export const scriptGroupingTexts = defineTexts("courseOwnGrouping", {
  title: "Write your own grouping",
  summary: "Spread a key that is too hot for two tasks.",
  step1Text:
    "A grouping is only a function: it gets a tuple and the bolt's task ids, and returns the ids to send to. This one hashes the word, and returns `tasks[floorMod(hash, tasks.length)]`.\nOf 600 words, 360 are “the”. How many of the eight tasks will see it?",
  step1Explanation:
    "Just one, which got **{maxLoad}** words: {skew}× the mean.\nThe function reads nothing but the word's hash, so it is a fields grouping. Partial key would still leave 180 on one task, where 75 is fair.",
  step2Text:
    "Select the script edge, and change its function so that the load is even. Rare words should stay in one task each, because every extra copy of a key costs memory. And keep the total right.",
  step2Goal1: "No task gets more than 1.5× the mean",
  step2Goal2: "A rare word, “storm”, is in one task",
  step2Goal3: "All 360 of “the” are counted",
  step2Goal4: "The total is 600",
  step2Hint:
    "A variable outside the function keeps its value between tuples. Use one to send “the” to each task in turn, and hash the other words as before. Each task then has only a part of its count, so put a Merge between count and totals.",
  step2Explanation:
    "The loads are **{loads}**, and the total is {sum}.\nOnly the hot key is split, and the merge adds up its parts. For an even better balance, count what you have sent to each task, and give “the” to the least used.",
});
