import { defineTexts } from "@tuplescope/core";

export const hotKeyTexts = defineTexts("courseHotKey", {
  title: "One hot key",
  summary: "Can more tasks cool it down?",
  step1Text:
    "400 words are grouped by field over four tasks. As in real text, one word is far ahead: 160 of them are “the”.\nHow many will the busiest task get?",
  step1Choice1: "About 100: hashing spreads things evenly",
  step1Choice2: "Exactly 160",
  step1Choice3: "More than 160",
  step1Explanation:
    "It got **{maxLoad}**, which is {skew}× the mean.\nA hash spreads keys, and not tuples. Task #{taskId} gets every “the”, and its share of the other words on top.",
  step2Text: "Let's throw hardware at it: sixteen tasks instead of four.\nHow many will the busiest get now?",
  step2Choice1: "About a quarter as many",
  step2Choice2: "About half as many",
  step2Choice3: "Still 160 or more",
  step2Explanation:
    "It got **{maxLoad}**, while {idleCount} tasks sit idle.\nOne key cannot be split, so its {sum} tuples are a floor, however many tasks you add. The next lesson breaks through it.",
});

export const partialKeyTexts = defineTexts("coursePartialKey", {
  title: "Partial key, and its price",
  summary: "Halve the hot key, and keep the totals right.",
  step1Text:
    "Here are 400 words, and 160 of them are “the”. This time the grouping is **partial key**, which is made for hot keys.\nHow many of the four tasks will see “the”?",
  step1Choice3: "As many as it takes to even things out",
  step1Explanation:
    "It reached **{holderCount} tasks**, which counted {parts}. Each key has two candidate tasks, and the sender takes the one that it has used less. The busiest is now {skew}× the mean.\nBut look at the price: `totals` got every tuple, yet it adds up to {sum}, and not 400.",
  step2Text:
    "We are back on fields: right, but lopsided. Get it even **and** right.\nYou may change the edges, and add a Merge bolt.",
  step2Goal1: "Busiest of `count` is at most 1.3× the mean",
  step2Goal2: "The total is 400",
  step2Goal3: "“the” is kept in at most 2 tasks",
  step2Hint:
    "Partial key leaves a word's count in two parts. A Merge adds them up: delete the edge into `totals`, then join `count` to `merge`, and `merge` to `totals`.",
  step2Explanation:
    "The loads are {loads}, and the total is {sum}. Split, then merge: that is the usual cure for a hot key. In practice the counts are sent on every few seconds, so that the merge has little to do.",
});
