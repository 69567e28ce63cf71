import { defineTexts } from "@tuplescope/core";

export const practiceTexts = defineTexts("webPractice", {
  backLabel: "Back to the class",
  back: "← Class",
  runsDisabled: "Own runs are off",
});
