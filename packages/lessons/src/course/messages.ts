import { defineTexts } from "@tuplescope/core";

export const chapterTexts = defineTexts("courseChapter", {
  keys: "Tuples and keys",
  groupings: "Other ways to route",
  skew: "Hot keys",
  runtime: "Threads, workers and failure",
});
