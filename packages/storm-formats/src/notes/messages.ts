import { defineMessages } from "@tuplescope/core";

export const locationMessages = defineMessages("sourceLocation", {
  line: "Line {line}",
  fileAndLine: "{file}, line {line}",
});
