import { defineMessages } from "@tuplescope/core";

export const rowMessages = defineMessages("dataRow", {
  typeMismatch: "Line {line}, column {column}: expected a value of type {type}, got {value}.",
});
