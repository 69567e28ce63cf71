import { defineTexts } from "@tuplescope/core";

export const viewportTexts = defineTexts("webViewport", {
  emptyNote: "An empty note. Write it in the inspector.",
});
