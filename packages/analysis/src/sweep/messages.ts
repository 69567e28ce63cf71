import { defineMessages } from "@tuplescope/core";

export const sweepMessages = defineMessages("sweep", {
  noKey: "Edge {edgeIndex} cannot be swept: its stream has no key field.",
  noRecording: "The run has no recording to sweep: it has not ended, or was not started as a sweep.",

  noTuples: "No tuple crossed this edge, so there is nothing to sweep.",
  wholeInput:
    "Read {tupleCount, plural, one {# tuple} other {# tuples}}, with {keyCount, plural, one {# value} other {# values}} of {fields}.",
  truncatedInput:
    "Read the first {tupleCount, plural, one {# tuple} other {# tuples}}, with {keyCount, plural, one {# value} other {# values}} of {fields}.",
  keyedInputs: "The inputs from {ids} are all grouped on that key.",
  unkeyedInputs:
    "The tuples from {ids} are counted under their own grouping, as evenly spread unless it is all or global.",
  noHotKey: "The hottest, “{key}”, is {share} of them, too little to set a floor.",
  hotKey:
    "The hottest, “{key}”, is {share} of them, so fields cannot be even on more than {maxFieldsTaskCount, plural, one {# task} other {# tasks}}, nor partial key on more than {maxPartialKeyTaskCount, plural, one {# task} other {# tasks}}.",
  scriptFailed:
    "The script has no result where it fails, first on {taskCount, plural, one {# task} other {# tasks}}. {cause}",
  outliers: "Unlucky task counts for fields: {taskCounts}.",
});
