import { defineTexts } from "@tuplescope/core";

export const readOnlyTexts = defineTexts("webReadOnly", {
  heatmaps: "Heatmaps",
});
