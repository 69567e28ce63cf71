import { defineTexts } from "@tuplescope/core";

export const followHintTexts = defineTexts("webFollowHint", {
  suggestion: "Did you mean {keys}?",
  whitespace: "Spaces are part of a key.",
  letterCase: "Keys are case-sensitive.",
  compound: "A key of several fields is followed whole.",
});
