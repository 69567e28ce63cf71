import { defineMessages } from "@tuplescope/core";

export const recordMessages = defineMessages("dataRecord", {
  textFormat: "text",
  jsonLinesFormat: "JSON Lines",
  emptyFile: "The file is empty.",
  jsonTooDeep: "Line {line} is nested too deeply.",
  jsonFormat: "JSON",
  invalidJsonLine: "Line {line}, {text}, is not valid JSON: {reason}.",
  notJsonObject: "Line {line} has {text} where a JSON object is expected. Each row must be an object.",
  truncatedJson: "The file ends inside a JSON object or array, after line {line}.",
  objectTooLong: "The JSON object on line {line} is longer than {maxLength, number} characters.",
  tooManyKeys: "By line {line}, the file has more than {maxCount, number} different keys.",
  duplicateColumn:
    "Columns {firstColumn} and {secondColumn} both match the name {name}. Declare it as the header spells it.",
  missingColumn:
    "The file has no column {name}. {count, plural, =0 {None of its columns has a name.} one {Its only column is {names}.} other {Its columns are {names}.}}",
  missingColumnOfMany: "The file has no column {name}. Its {count, number} columns start with {names}.",
});
