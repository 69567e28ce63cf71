import { z } from "zod";
import { defineSpout } from "../api/definition";
import { defineSetting, nameSchema } from "../api/settings";
import { DEFAULT_STREAM, hasNamedStreams } from "../api/streams";
import { fileSetting, TEXT_FILE_SUPPORT } from "../data-file";
import { definitionMessages, settingMessages } from "../texts/messages";
import { sampleTextMessages } from "./messages";
import { partitionRows } from "./partition-rows";

const LINE_END_PATTERN = /\r\n?|\n/;

export const lines = defineSpout({
  type: "lines",
  label: definitionMessages.linesLabel(),
  summary: definitionMessages.linesSummary(),
  icon: "text",
  config: z.strictObject({
    text: defineSetting(z.string().default(""), {
      title: settingMessages.linesTextTitle(),
      widget: "text",
      description: settingMessages.linesTextDescription(),
    }),
    file: fileSetting,
    repeat: defineSetting(z.boolean().default(false), {
      title: settingMessages.linesRepeatTitle(),
      description: settingMessages.linesRepeatDescription(),
    }),
    streams: defineSetting(
      z.array(z.strictObject({ name: nameSchema, field: nameSchema.default("line") })).default([]),
      {
        title: settingMessages.linesStreamsTitle(),
        description: settingMessages.linesStreamsDescription(),
      },
    ),
  }),
  // English in every language, because a new Split cuts at whitespace.
  initialConfig: { text: sampleTextMessages.lines().defaultText, repeat: true },
  dataFile: TEXT_FILE_SUPPORT,
  getReplacementSettings: ({ outputs }) =>
    hasNamedStreams(outputs)
      ? { streams: outputs.map(({ name, requiredFieldNames }) => ({ name, field: requiredFieldNames[0] ?? "line" })) }
      : undefined,
  declaresFieldNames: (config) => config.streams.length > 0,
  getOutputStreams: ({ streams }) =>
    (streams.length > 0 ? streams : [{ name: DEFAULT_STREAM, field: "line" }]).map(({ name, field }) => ({
      name,
      fields: [{ name: field, type: "string" }],
    })),
  isEmpty: ({ text, file }) => !file && !text.trim(),
  getSampleValues: ({ text }, _, count) => text.split(LINE_END_PATTERN, count),
  isUnbounded: (config) => config.repeat,
  createTaskFactory({ text, repeat }, setup) {
    const rows = text.split(LINE_END_PATTERN).flatMap((line) => (line.trim() ? [[line]] : []));
    return partitionRows(rows, repeat, setup);
  },
});
