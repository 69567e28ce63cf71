import {
  addLongs,
  decodeValue,
  type EncodedValue,
  encodeValue,
  type Numeric,
  toCell,
  type Value,
} from "@tuplescope/core";
import { z } from "zod";
import { defineBolt } from "../api/definition";
import { componentMessages } from "../api/messages";
import { defineFieldSetting } from "../api/settings";
import { DEFAULT_STREAM } from "../api/streams";
import { definitionMessages, settingMessages } from "../texts/messages";
import { getSumType, readAddend } from "./numeric-input";

function addDoubles(a: Numeric, b: Numeric): Numeric {
  return Number(a) + Number(b);
}

export const sum = defineBolt({
  type: "sum",
  label: definitionMessages.sumLabel(),
  summary: definitionMessages.sumSummary(),
  icon: "sigma",
  config: z.strictObject({
    field: defineFieldSetting(settingMessages.sumFieldTitle(), settingMessages.sumFieldPlaceholder()),
  }),
  selectInputFields: ({ field }, fields) => [field ?? fields.at(-1)!.name],
  validateInput: (_, [addendField]) =>
    addendField!.type !== "boolean"
      ? undefined
      : componentMessages.fieldNotNumeric({ field: addendField!.name, type: addendField!.type }),
  resultComparison: "summed",
  // Floating-point addition is not associative, so a sum of doubles depends on input order.
  aggregate: { isOrderIndependent: ([addendField]) => getSumType(addendField) === "long" },
  getOutputStreams: (_, [addendField]) => [
    { name: DEFAULT_STREAM, fields: [{ name: "sum", type: getSumType(addendField) }] },
  ],
  createTaskFactory:
    (_, { inputFields }) =>
    ({ collector }) => {
      const addendField = inputFields[0]!;
      const addValues = getSumType(addendField) === "double" ? addDoubles : addLongs;
      let total: Numeric = 0;
      return {
        execute(values, input) {
          total = addValues(total, readAddend(values[input.columns[0]!] as Value, addendField));
          collector.emit([total]);
        },
        getState: () => ({ entries: [["sum", toCell(total)]], size: 1 }),
        saveState: () => ({ total: encodeValue(total) }),
        restoreState(saved: { total: EncodedValue }) {
          total = decodeValue(saved.total) as Numeric;
        },
      };
    },
});
