import { FIELD_TYPES, parseValue, type Value } from "@tuplescope/core";
import { z } from "zod";
import { defineBolt } from "../api/definition";
import { createIssue, defineFieldSetting, defineSetting, nameSchema } from "../api/settings";
import { DEFAULT_STREAM } from "../api/streams";
import { extractionMessages } from "../extraction/messages";
import { countRules, createExtractor, EXTRACTION_SETTINGS } from "../extraction/rule";
import { definitionMessages, settingMessages } from "../texts/messages";
import { copyForwardedValues, getFieldNames, selectSubjectAndRest } from "./forwarding";

export const extract = defineBolt({
  type: "extract",
  label: definitionMessages.extractLabel(),
  summary: definitionMessages.extractSummary(),
  icon: "pipette",
  config: z
    .strictObject({
      field: defineFieldSetting(settingMessages.extractFieldTitle(), settingMessages.extractFieldPlaceholder()),
      ...EXTRACTION_SETTINGS,
      as: defineSetting(nameSchema.default("key"), { title: settingMessages.extractAsTitle() }),
      type: defineSetting(z.enum(FIELD_TYPES).default("string"), { title: settingMessages.extractTypeTitle() }),
    })
    .refine((config) => countRules(config) === 1, createIssue(extractionMessages.ruleCount())),
  initialConfig: { urlPart: "host", as: "host" },
  usesPattern: ({ pattern }) => pattern !== undefined,
  // The new field replaces an input field of the same name.
  selectInputFields: (config, fields, firstInputFields) =>
    selectSubjectAndRest(
      config.field,
      fields,
      getFieldNames(firstInputFields).filter((name) => name !== config.as),
    ),
  forwardsOtherFields: true,
  isPure: true,
  getOutputStreams: (config, inputFields) => [
    { name: DEFAULT_STREAM, fields: [...inputFields.slice(1), { name: config.as, type: config.type }] },
  ],
  createTaskFactory(config, { host }) {
    const tuple: Value[] = [null];
    const { type } = config;
    let sharedExtractor: ReturnType<typeof createExtractor> | undefined;
    return ({ collector }) => {
      sharedExtractor ??= createExtractor(config, host);
      const extractText = sharedExtractor;
      return {
        execute(values, { columns }) {
          const text = extractText(values[columns[0]!] as Value);
          const key = text === null || type === "string" ? text : (parseValue(text, type) ?? null);
          copyForwardedValues(values, columns, tuple)[columns.length - 1] = key;
          collector.emit(tuple);
        },
      };
    };
  },
});
