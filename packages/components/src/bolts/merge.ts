import { addLongs, decodeValue, type EncodedValue, encodeValue, type Numeric, type Value } from "@tuplescope/core";
import { z } from "zod";
import { defineBolt } from "../api/definition";
import { defineFieldListSetting, toNameList } from "../api/settings";
import { DEFAULT_STREAM } from "../api/streams";
import { definitionMessages, settingMessages } from "../texts/messages";
import { createExactSum } from "./exact-sum";
import {
  appendCountField,
  KeyedCounts,
  type SavedCounts,
  selectKeyAndCountFields,
  validateKeyAndCountFields,
} from "./keyed-counts";
import { getSumType, readAddend } from "./numeric-input";

type SavedLatestCount = { sourceTask: number; slot: number; count: EncodedValue };

const createCountsBySlot = () => new Map<number, Numeric>();

export const merge = defineBolt({
  type: "merge",
  label: definitionMessages.mergeLabel(),
  summary: definitionMessages.mergeSummary(),
  icon: "merge",
  config: z.strictObject({
    field: defineFieldListSetting(settingMessages.mergeFieldTitle(), settingMessages.mergeFieldPlaceholder()),
  }),
  selectInputFields: ({ field }, fields) => selectKeyAndCountFields(toNameList(field), fields),
  getStateKeyFields: (inputFieldNames) => inputFieldNames.slice(0, -1),
  resultComparison: "byKey",
  aggregate: { emitsKey: true, storesLatestCounts: true, mergesPartialCounts: true },
  validateInput: (_, inputFields) => validateKeyAndCountFields(inputFields),
  getOutputStreams: (_, inputFields) => [
    {
      name: DEFAULT_STREAM,
      fields: appendCountField(inputFields.slice(0, -1), getSumType(inputFields.at(-1))),
    },
  ],
  createTaskFactory:
    (_, { inputFields }) =>
    ({ collector }) => {
      const keyedCounts = new KeyedCounts(inputFields.slice(0, -1));
      const latestCountsBySourceTask = new Map<number, Map<number, Numeric>>();
      const getLatestCounts = (sourceTask: number) =>
        latestCountsBySourceTask.getOrInsertComputed(sourceTask, createCountsBySlot);
      const countField = inputFields.at(-1)!;
      const isLong = getSumType(countField) === "long";
      /** Subtracting a sender's previous double would leave a rounding error, so doubles are summed again. */
      const sumLatestDoubles = (slot: number) => {
        const sum = createExactSum("double");
        for (const latestCounts of latestCountsBySourceTask.values()) sum.applyAddend(latestCounts.get(slot) ?? 0, 1);
        return sum.getValue();
      };
      return {
        execute(values, { columns }, sourceTask, keyHash) {
          const slot = keyedCounts.getOrInsertSlot(values, columns, keyHash);
          const count = readAddend(values[columns.at(-1)!] as Value, countField);
          const latestCounts = getLatestCounts(sourceTask);
          const previousCount = latestCounts.get(slot) ?? 0;
          latestCounts.set(slot, count);
          const { counts } = keyedCounts;
          counts[slot] = isLong ? addLongs(addLongs(counts[slot]!, -previousCount), count) : sumLatestDoubles(slot);
          collector.emit(keyedCounts.getRow(slot));
        },
        getState: (limit) => keyedCounts.getState(limit),
        getStateRange: (start, end) => keyedCounts.getStateRange(start, end),
        saveState: () => ({
          counts: keyedCounts.saveState(),
          latestCounts: [...latestCountsBySourceTask].flatMap(([sourceTask, latestCounts]) =>
            [...latestCounts].map(([slot, count]) => ({ sourceTask, slot, count: encodeValue(count) })),
          ),
        }),
        restoreState(saved: { counts: SavedCounts; latestCounts: SavedLatestCount[] }) {
          keyedCounts.restoreState(saved.counts);
          for (const { sourceTask, slot, count } of saved.latestCounts)
            getLatestCounts(sourceTask).set(slot, decodeValue(count) as Numeric);
        },
      };
    },
});
