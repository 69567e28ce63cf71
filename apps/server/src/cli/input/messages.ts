import { defineMessages } from "@tuplescope/core";

export const inputMessages = defineMessages("cli.input", {
  systemError: "The path cannot be accessed: {description}.",
  isDirectory: "The path is a directory, not a file.",
  invalidGzip: "The gzip data is truncated or corrupt: {reason}.",
  fileTooLarge: "The file size of {sizeMb, number} MB exceeds the {maxMb, number} MB limit.",
  invalidSyntax: "The value must have the form SPOUT=DATAFILE.",
  unknownSpout: 'The design has no spout "{id}".',
  fileNotAccepted: 'Component "{id}" is of type {type}, which does not read a file.',
  withSuggestion: "{cause} A file can be given to {ids}.",
  readProgress: "Reading {name}: {percent}%",
  duplicateSpout: '--input names "{id}" twice.',
  missingFileRemedy: "Give it with --input {id}=DATAFILE.",
  withEncodingHint: "{cause} Name the encoding with --encoding, such as gbk or windows-1252.",
  withOptionHint: "{cause} The option is {flag}.",
  expectedEncoding: "The value must be the name of an encoding.",
  expectedSeparator: "The value must be tab, space, none or one character other than a quote.",
  expectedHeaderLine: "The value must be a line number, or none.",
  expectedLine: "The value must be a line number, from 1.",
  expectedDecimalSeparator: "The value must be point or comma.",
  keyBoundByName: 'Component "{id}" reads {fields} by name, and not the first column.',
});
