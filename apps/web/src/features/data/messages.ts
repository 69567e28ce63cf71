import { defineMessages, defineTexts } from "@tuplescope/core";

export const dataFileMessages = defineMessages("webDataFile", {
  multipleFiles: "Drop one data file at a time.",
  readFailed: "This file cannot be read. {cause}",
  wrongEncoding: "This file cannot be read. {cause} Choose the encoding that it was saved in.",
  fileInaccessible: "The file is a directory, or has been moved or changed.",
  invalidGzip: "The gzip data is truncated or corrupt.",
  missingFields:
    "The design groups on or reads {names}, which {count, plural, one {is} other {are}} not among the selected columns. It cannot run until each has a column.",
  bindFailed: "This cannot be used. {cause}",
  columnsReplaced: "The file's columns replace the spout's. {cause}",
  storeFailed: "This browser could not store {name}, so it may ask you for it again.",
  missingForLink: "This browser does not have {name}, so a link cannot hold it.",
  tooLargeForLink: "The file {name} is too large for a link, and has to be sent along with the design's file.",
  missingForRun: 'The component "{id}" needs its data file. Drop {name} on it.',
  missing: "Drop {name} here. This browser does not have it.",
  tableSummary:
    "{count, plural, one {# row} other {# rows}} of {format}, {size}. A type changes the hash, and so which task a key lands on.",
  textSummary: "{count, plural, one {# line} other {# lines}} of {format}, {size}.",
});

export const dataLabels = defineTexts("webDataLabel", {
  attachCommand: "Use a data file…",
});
