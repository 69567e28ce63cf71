import { defineMessages, defineTexts } from "@tuplescope/core";

export const formMessages = defineMessages("webForm", {
  empty: "This cannot be empty.",
  tooLarge: "Enter at most {max}.",
  tooSmall: "Enter at least {min}.",
  notNumber: "Enter a number.",
  notInteger: "Enter a whole number.",
  notOfType: "Enter a value of type {type}.",
  duplicateId: "Another component has that id.",
  duplicateField: "Another field has that name.",
  duplicateName: "This name is already in the list.",
  duplicateStream: "Another stream has that name.",
  reservedName: "Storm reserves names that start with __.",
});

export const formTexts = defineTexts("webFormText", {
  missingField: "missing",
  itemProperty: "{list} {number} {property}",
  removeItem: "Remove {list} {number}",
  addItemTo: "Add to {list}",
  addItem: "Add",
  cell: "Row {number} {column}",
  removeRow: "Remove row {number}",
  addRow: "Add row",
  earlierRows: "Earlier rows",
  laterRows: "Later rows",
  rowRange: "{first}–{last} of {count, number}",
});
