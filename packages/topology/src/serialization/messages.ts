import { defineMessages } from "@tuplescope/core";

export const serializationMessages = defineMessages("serialization", {
  tooLarge: "The JSON text has {sizeMb, number} MB, which exceeds the limit of {maxMb, number} MB.",
  empty: "The JSON text is empty.",
  tooDeep: "The JSON is nested more than {maxDepth, number} levels deep.",
  invalidJson: "The text is not valid JSON at line {line}, column {column}: {cause}.",
  newerVersion:
    "The design was saved by a newer Tuplescope, in format version {version}. This one reads up to version {supportedVersion}.",
  linkTooLarge: "The content of the link expands past the limit of {maxMb, number} MB.",
  damagedLink: "The link is damaged, or was truncated when it was copied.",
});
