import { defineMessages } from "@tuplescope/core";

export const platformMessages = defineMessages("nodePlatform", {
  fileChanged: "The file was truncated, rewritten or replaced while it was being read. Run on a copy of it.",
});
