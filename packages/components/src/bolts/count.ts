import { z } from "zod";
import { defineBolt } from "../api/definition";
import { defineFieldListSetting, defineSetting, toNameList } from "../api/settings";
import { DEFAULT_STREAM } from "../api/streams";
import { definitionMessages, settingMessages } from "../texts/messages";
import { appendCountField, KeyedCounts, type SavedCounts } from "./keyed-counts";

export const count = defineBolt({
  type: "count",
  label: definitionMessages.countLabel(),
  summary: definitionMessages.countSummary(),
  icon: "tally",
  config: z.strictObject({
    field: defineFieldListSetting(settingMessages.countFieldTitle(), settingMessages.countFieldPlaceholder()),
    onTick: defineSetting(z.boolean().default(false), {
      title: settingMessages.countOnTickTitle(),
      description: settingMessages.countOnTickDescription(),
    }),
  }),
  selectInputFields: ({ field }, fields) => toNameList(field) ?? [fields[0]!.name],
  getStateKeyFields: (inputFieldNames) => [...inputFieldNames],
  resultComparison: "byKey",
  aggregate: { emitsKey: true, emitsPartialCounts: true, isOrderIndependent: () => true },
  tick: { kind: "flush", setting: "onTick" },
  getReplacementSettings({ inputs }) {
    const keyFieldNames = inputs[0]?.groupingFieldNames;
    if (!keyFieldNames?.length) return undefined;
    return { field: keyFieldNames.length === 1 ? keyFieldNames[0] : keyFieldNames };
  },
  getOutputStreams: (_, keyFields) => [{ name: DEFAULT_STREAM, fields: appendCountField(keyFields) }],
  createTaskFactory:
    ({ onTick }, { inputFields }) =>
    ({ collector }) => {
      const counter = new KeyedCounts(inputFields);
      /** The slots whose counts have changed since the last tick. */
      const dirtySlots = new Set<number>();
      return {
        execute(values, { columns }, _, keyHash) {
          const slot = counter.getOrInsertSlot(values, columns, keyHash);
          counter.counts[slot]!++;
          if (onTick) dirtySlots.add(slot);
          else collector.emit(counter.getRow(slot));
        },
        tick() {
          for (const slot of dirtySlots) collector.emit(counter.getRow(slot));
          dirtySlots.clear();
        },
        isAwaitingTick: () => dirtySlots.size > 0,
        getState: (limit) => counter.getState(limit),
        getStateRange: (start, end) => counter.getStateRange(start, end),
        saveState: () => ({ counts: counter.saveState(), dirtySlots: [...dirtySlots] }),
        restoreState(saved: { counts: SavedCounts; dirtySlots: number[] }) {
          counter.restoreState(saved.counts);
          for (const slot of saved.dirtySlots) dirtySlots.add(slot);
        },
      };
    },
});
