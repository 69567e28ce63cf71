import { parseValue, type Value } from "@tuplescope/core";
import { z } from "zod";
import { defineBolt } from "../api/definition";
import { componentMessages } from "../api/messages";
import { defineFieldListSetting, defineFieldSetting, defineSetting, nameSchema, toNameList } from "../api/settings";
import { DEFAULT_STREAM } from "../api/streams";
import { definitionMessages, settingMessages } from "../texts/messages";
import { copyForwardedValues, getFieldNames, selectSubjectAndRest } from "./forwarding";

export const lookup = defineBolt({
  type: "lookup",
  label: definitionMessages.lookupLabel(),
  summary: definitionMessages.lookupSummary(),
  icon: "book",
  config: z.strictObject({
    field: defineFieldSetting(settingMessages.lookupFieldTitle(), settingMessages.lookupFieldPlaceholder()),
    entries: defineSetting(z.array(z.strictObject({ key: z.string(), value: z.string() })).default([]), {
      title: settingMessages.lookupEntriesTitle(),
    }),
    as: defineSetting(nameSchema.default("found"), { title: settingMessages.lookupAsTitle() }),
    keep: defineFieldListSetting(settingMessages.lookupKeepTitle(), settingMessages.lookupKeepPlaceholder()),
    dropUnknown: defineSetting(z.boolean().default(true), {
      title: settingMessages.lookupDropUnknownTitle(),
      description: settingMessages.lookupDropUnknownDescription(),
    }),
  }),
  initialConfig: {
    entries: [
      { key: "the", value: "article" },
      { key: "storm", value: "noun" },
    ],
  },
  selectInputFields: ({ field, keep }, fields, firstInputFields) =>
    selectSubjectAndRest(field, fields, toNameList(keep) ?? getFieldNames(firstInputFields)),
  validateInput({ entries }, [subject]) {
    const invalidEntry = entries.find(({ key }) => parseValue(key, subject!.type) === undefined);
    return (
      invalidEntry &&
      componentMessages.invalidLookupKey({ value: invalidEntry.key, type: subject!.type, field: subject!.name })
    );
  },
  forwardsOtherFields: true,
  isPure: true,
  getOutputStreams: (config, inputFields) => [
    { name: DEFAULT_STREAM, fields: [...inputFields.slice(1), { name: config.as, type: "string" }] },
  ],
  createTaskFactory({ entries, dropUnknown }, { inputFields }) {
    const table = new Map(entries.map(({ key, value }) => [parseValue(key, inputFields[0]!.type), value]));
    const tuple: Value[] = [null];
    return ({ collector }) => ({
      execute(values, { columns }) {
        const lookupResult = table.get(values[columns[0]!]) ?? null;
        if (lookupResult === null && dropUnknown) return;
        copyForwardedValues(values, columns, tuple)[columns.length - 1] = lookupResult;
        collector.emit(tuple);
      },
    });
  },
});
