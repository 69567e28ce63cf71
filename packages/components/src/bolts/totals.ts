import { toCell, type Value } from "@tuplescope/core";
import { z } from "zod";
import { defineBolt } from "../api/definition";
import { defineFieldListSetting, toNameList } from "../api/settings";
import { DEFAULT_STREAM } from "../api/streams";
import { definitionMessages, settingMessages } from "../texts/messages";
import { createExactSum } from "./exact-sum";
import { KeyedCounts, type SavedCounts, selectKeyAndCountFields, validateKeyAndCountFields } from "./keyed-counts";
import { getSumType, readAddend } from "./numeric-input";

export const totals = defineBolt({
  type: "totals",
  label: definitionMessages.totalsLabel(),
  summary: definitionMessages.totalsSummary(),
  icon: "calculator",
  config: z.strictObject({
    field: defineFieldListSetting(settingMessages.totalsFieldTitle(), settingMessages.totalsFieldPlaceholder()),
  }),
  selectInputFields: ({ field }, fields) => selectKeyAndCountFields(toNameList(field), fields),
  getStateKeyFields: () => [],
  resultComparison: "byKey",
  aggregate: { storesLatestCounts: true },
  validateInput: (_, inputFields) => validateKeyAndCountFields(inputFields),
  getOutputStreams: (_, inputFields) => [
    {
      name: DEFAULT_STREAM,
      fields: [
        { name: "total", type: getSumType(inputFields.at(-1)) },
        { name: "distinct", type: "int" },
      ],
    },
  ],
  createTaskFactory:
    (_, { inputFields }) =>
    ({ collector }) => {
      const keyedCounts = new KeyedCounts(inputFields.slice(0, -1));
      const { counts } = keyedCounts;
      const countField = inputFields.at(-1)!;
      const total = createExactSum(getSumType(countField));
      return {
        execute(values, { columns }) {
          const slot = keyedCounts.getOrInsertSlot(values, columns);
          const count = readAddend(values[columns.at(-1)!] as Value, countField);
          total.applyAddend(counts[slot]!, -1);
          total.applyAddend(count, 1);
          counts[slot] = count;
          collector.emit([total.getValue(), counts.length]);
        },
        getState: () => ({
          entries: [
            ["total", toCell(total.getValue())],
            ["distinct", counts.length],
          ],
          size: 2,
        }),
        saveState: () => keyedCounts.saveState(),
        restoreState(saved: SavedCounts) {
          keyedCounts.restoreState(saved);
          for (const count of counts) total.applyAddend(count, 1);
        },
      };
    },
});
