import { isNumeric, parseValue, type Value } from "@tuplescope/core";
import { z } from "zod";
import { defineBolt } from "../api/definition";
import { componentMessages } from "../api/messages";
import { defineFieldSetting, defineSetting } from "../api/settings";
import { DEFAULT_STREAM } from "../api/streams";
import { definitionMessages, settingMessages } from "../texts/messages";
import { createPredicate, FILTER_TESTS } from "./filter-predicates";
import { copyForwardedValues, getFieldNames, selectSubjectAndRest } from "./forwarding";
import { readNumber } from "./numeric-input";

export const filter = defineBolt({
  type: "filter",
  label: definitionMessages.filterLabel(),
  summary: definitionMessages.filterSummary(),
  icon: "funnel",
  config: z.strictObject({
    field: defineFieldSetting(settingMessages.filterFieldTitle(), settingMessages.filterFieldPlaceholder()),
    test: defineSetting(z.enum(FILTER_TESTS).default("is not"), {
      title: settingMessages.filterTestTitle(),
      optionLabels: {
        is: settingMessages.filterIsOption(),
        "is not": settingMessages.filterIsNotOption(),
        contains: settingMessages.filterContainsOption(),
        "is above": settingMessages.filterIsAboveOption(),
        "is below": settingMessages.filterIsBelowOption(),
      },
    }),
    value: defineSetting(z.string().default(""), { title: settingMessages.filterValueTitle() }),
  }),
  selectInputFields: ({ field }, fields, firstInputFields) =>
    selectSubjectAndRest(field, fields, getFieldNames(firstInputFields)),
  validateInput: ({ value }, [subject]) =>
    value === "" ||
    parseValue(value, subject!.type) !== undefined ||
    (isNumeric(subject!.type) && readNumber(value) !== undefined)
      ? undefined
      : componentMessages.invalidOperand({ value, type: subject!.type, field: subject!.name }),
  forwardsOtherFields: true,
  isPure: true,
  getOutputStreams: (_, inputFields) => [{ name: DEFAULT_STREAM, fields: inputFields.slice(1) }],
  createTaskFactory({ test, value }, { inputFields }) {
    const predicate = createPredicate(test, value, inputFields[0]!.type);
    const tuple: Value[] = [null];
    return ({ collector }) => ({
      execute(values, { columns }) {
        if (predicate(values[columns[0]!] as Value)) collector.emit(copyForwardedValues(values, columns, tuple));
      },
    });
  },
});
