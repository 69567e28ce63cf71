import { defineMessages } from "@tuplescope/core";

export const profileMessages = defineMessages("dataProfile", {
  noRows: "The file has a header, but no rows.",
  noColumns: "The file has no columns.",
  unnamedColumn: "Column {columnNumber} has no name and few values, the first on line {line}, so it is left out.",
  columnNameTooLong: "The name of column {columnNumber}, {name}, is too long.",
  paddedValue:
    "Spaces are part of a value, so {value} in {column} on line {line} is a different key from {trimmedValue}.",
  convertedNumber: "Column {column} is read as numbers: {value} on line {line} is {convertedValue}.",
  ambiguousNumber:
    "In column {column}, {value} on line {line} is read as {convertedValue}. If that is wrong, set the decimal separator.",
  undecidedNumber:
    "Column {column} is read as strings: {value} on line {line} is a number with either decimal separator. Set the decimal separator.",
  recordedOptionsReused:
    "The file is read with the options that the design records for {fileName}, because without them: {cause}",
  lossyConversion: "As {type}, {value} in {column} on line {line} becomes {convertedValue}.",
  mixedJsonTypes:
    'Column {column} is read as strings: it mixes JSON strings with other values, so 1 and "1" are one key.',
  nonNumericValue: "Column {column} is read as strings: {value} on line {line} is not a number.",
  inexactNumber:
    "Column {column} hashes as strings, because {value} on line {line} would change as a number. It still compares and sums as numbers.",
  inexactBoolean: "Column {column} is read as strings: {value} on line {line} would change as a boolean.",
});
