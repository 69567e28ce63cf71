import { defineTexts } from "@tuplescope/core";

export const dialogTexts = defineTexts("webDialog", {
  close: "Close",
  noMatches: "Nothing matches.",
});
