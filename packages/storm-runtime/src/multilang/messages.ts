import { defineMessages } from "@tuplescope/core";

export const messages = defineMessages("multilang", {
  unknownType: 'Component "{id}" has the unknown type "{type}".',
  missingField: 'Bolt "{id}" reads the field "{field}", which "{from}" does not emit.',
  wrongFieldType: 'Input field "{field}" has the declared type {type}, but its value is {value}.',
  spoutHasNoInput: "A spout has no input tuple to keep, ack or fail.",
  atLine: "Line {line}: {cause}",
});
