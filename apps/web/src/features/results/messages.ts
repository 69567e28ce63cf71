import { defineTexts } from "@tuplescope/core";

export const resultSectionTexts = defineTexts("webResultSection", {
  title: "Results",
  task: "task #{task}",
  empty: "Nothing yet.",
  showAll: "Show every task",
});
