import { floorMod, parseValue, type Value } from "@tuplescope/core";
import { z } from "zod";
import { defineBolt } from "../api/definition";
import { componentMessages } from "../api/messages";
import { defineFieldSetting, defineSetting, nameSchema } from "../api/settings";
import { DEFAULT_STREAM, hasNamedStreams } from "../api/streams";
import { definitionMessages, settingMessages } from "../texts/messages";
import { copyForwardedValues, getFieldNames, selectSubjectAndRest } from "./forwarding";

const ALPHABET_SIZE = 26;

/** The target task index of a direct emit by `route`: by alphabet range for a string, modulo for a number. */
function computeDirectTaskIndex(value: Value, taskCount: number): number {
  if (typeof value === "bigint") return floorMod(Number(value % BigInt(taskCount)), taskCount);
  if (typeof value !== "string") return floorMod(Math.floor(Number(value)) % taskCount, taskCount);
  const letterIndex = (value.toLowerCase().charCodeAt(0) || 0) - "a".charCodeAt(0);
  return Math.floor((Math.min(Math.max(letterIndex, 0), ALPHABET_SIZE - 1) * taskCount) / ALPHABET_SIZE);
}

export const route = defineBolt({
  type: "route",
  label: definitionMessages.routeLabel(),
  summary: definitionMessages.routeSummary(),
  icon: "signpost",
  config: z.strictObject({
    field: defineFieldSetting(settingMessages.routeFieldTitle(), settingMessages.routeFieldPlaceholder()),
    streams: defineSetting(
      z
        .array(z.strictObject({ name: nameSchema, when: z.string().optional() }))
        .min(1)
        .default([{ name: DEFAULT_STREAM }]),
      { title: settingMessages.routeStreamsTitle(), description: settingMessages.routeStreamsDescription() },
    ),
  }),
  selectInputFields: ({ field }, fields, firstInputFields) =>
    selectSubjectAndRest(field, fields, getFieldNames(firstInputFields)),
  validateInput({ streams }, [subject]) {
    const invalidStream = streams.find(({ when }) => when && parseValue(when, subject!.type) === undefined);
    return (
      invalidStream &&
      componentMessages.invalidOperand({ value: invalidStream.when!, type: subject!.type, field: subject!.name })
    );
  },
  getOutputStreams: ({ streams }, inputFields) => streams.map(({ name }) => ({ name, fields: inputFields.slice(1) })),
  supportsDirectEmit: () => true,
  getDirectTaskIndex: computeDirectTaskIndex,
  forwardsOtherFields: true,
  isPure: true,
  getReplacementSettings: ({ outputs }) =>
    hasNamedStreams(outputs) ? { streams: outputs.map(({ name }) => ({ name })) } : undefined,
  createTaskFactory({ streams }, { inputFields, subscribers }) {
    const matchValues = streams.map(({ when }) => (when ? parseValue(when, inputFields[0]!.type) : undefined));
    const directSubscribers = subscribers.map((streamSubscribers) =>
      streamSubscribers.filter((subscriber) => subscriber.direct),
    );
    const tuple: Value[] = [null];
    return ({ collector }) => ({
      execute(values, { columns }) {
        const value = values[columns[0]!] as Value;
        const streamIndex = matchValues.findIndex((matchValue) => matchValue === undefined || matchValue === value);
        if (streamIndex < 0) return;
        copyForwardedValues(values, columns, tuple);
        if (directSubscribers[streamIndex]!.length === 0) collector.emit(tuple, streamIndex);
        for (const { taskIds } of directSubscribers[streamIndex]!) {
          collector.emit(tuple, streamIndex, { task: taskIds[computeDirectTaskIndex(value, taskIds.length)]! });
        }
      },
    });
  },
});
