import { defineMessages } from "@tuplescope/core";

/** One message for each `Assumption`. */
export const assumptionMessages = defineMessages("assumption", {
  syntheticKeys: "These figures rest on synthetic keys.",
  customGrouping: "These figures rest on a custom grouping.",
  standInDirectEmit: "These figures rest on a stand-in's choice of task.",
});

export const sampleMessages = defineMessages("sample", {
  tooManyRows: "A sample has at most {max, number} rows. Put more in a data file.",
  rowLengthMismatch:
    "Row {row} has {count, plural, one {# value} other {# values}}. Expected one for each of {fields}, separated by commas.",
});
