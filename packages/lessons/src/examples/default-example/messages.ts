import { defineTexts } from "@tuplescope/core";

// These are separate from the other examples' texts, because only they belong in the first page load.
export const defaultExampleTexts = defineTexts("defaultExample", {
  summary: "The same word always reaches the same task.",
  note: "Press Run, and watch every “{word}” land on task #{taskId}. The inspector shows why.\nThen change the grouping to Shuffle, and see what happens to the word.",
});
