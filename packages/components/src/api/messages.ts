import { defineMessages } from "@tuplescope/core";

export const componentMessages = defineMessages("components", {
  fieldNotString: 'The field "{field}" must be a string, but its type is {type}.',
  fieldNotNumeric: 'The field "{field}" must be a number, but its type is {type}.',
  valueNotNumeric: 'The field "{field}" must hold a number, but a tuple has "{value}".',
  keyAndCountRequired: "The input must be a key followed by a number, as a count bolt emits.",
  invalidOperand: 'The value "{value}" is not a valid {type}, which is the type of the field "{field}".',
  invalidLookupKey: 'The table key "{value}" is not a valid {type}, which is the type of the field "{field}".',
  invalidRange: 'The range is empty: "to" ({to}) must not be below "from" ({from}).',
  cellTypeMismatch: 'Row {row, number}, column "{column}": expected a value of type {type}, got {value}.',
  rowLengthMismatch:
    "Row {row, number} has {valueCount, plural, one {# value} other {# values}} for {columnCount, plural, one {# column} other {# columns}}.",
  missingWeightColumn: 'The weight is the column "{column}", which the data does not have.',
  invalidWeight: 'Row {row, number}, column "{column}": a weight must be a whole number from 0, got {value}.',
  keyLimitExceeded: "One task holds {limit, number} distinct keys, which is the limit.",
  injectedFault: "An injected fault failed the tuple.",
  sandboxMissing: "Scripts run only in the sandbox, and this run has none.",
});
