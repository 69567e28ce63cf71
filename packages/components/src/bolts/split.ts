import type { Value } from "@tuplescope/core";
import { z } from "zod";
import { defineBolt } from "../api/definition";
import { componentMessages } from "../api/messages";
import { createIssue, defineFieldSetting, defineSetting } from "../api/settings";
import { DEFAULT_STREAM } from "../api/streams";
import type { Bolt, TaskContext } from "../api/task";
import { definitionMessages, settingMessages, splitMessages } from "../texts/messages";
import { createSeparatorTokenizer, createWordTokenizer, suggestTokenizer, type Tokenizer } from "./tokenizers";

const MAX_SEPARATOR_LENGTH = 100;
const WHITE_SPACE = /\s/;
const SPACE = 32;
const UPPER_A = 65;
const UPPER_Z = 90;

function isWhiteSpace(charCode: number): boolean {
  if (charCode < 128) return charCode === SPACE || (charCode >= 9 && charCode <= 13);
  return WHITE_SPACE.test(String.fromCharCode(charCode));
}

/** Scans the text in place, because this is the hot path of a word count. */
function createWhiteSpaceTask({ collector }: TaskContext, lowercase: boolean) {
  const tuple: Value[] = [""];
  /** `toLowerCase` copies `line`, so the call is deferred until the first character that may be uppercase. */
  const emitWords = (line: string, needsLowercasing: boolean): void => {
    let start = 0;
    for (let end = 0; end <= line.length; end++) {
      const charCode = end < line.length ? line.charCodeAt(end) : SPACE;
      if (charCode > UPPER_Z && charCode < 128) continue;
      if (needsLowercasing && charCode >= UPPER_A) {
        emitWords(line.slice(start).toLowerCase(), false);
        return;
      }
      if (!isWhiteSpace(charCode)) continue;
      if (end > start) {
        tuple[0] = line.slice(start, end);
        collector.emit(tuple);
      }
      start = end + 1;
    }
  };
  return {
    execute(values, input) {
      const text = values[input.columns[0]!];
      if (typeof text === "string") emitWords(text, lowercase);
    },
  } satisfies Bolt;
}

function createTokenizerTask({ collector }: TaskContext, lowercase: boolean, tokenize: Tokenizer) {
  const tuple: Value[] = [""];
  return {
    execute(values, input) {
      const text = values[input.columns[0]!];
      if (typeof text !== "string") return;
      for (const word of tokenize(text)) {
        tuple[0] = lowercase ? word.toLowerCase() : word;
        collector.emit(tuple);
      }
    },
  } satisfies Bolt;
}

export const split = defineBolt({
  type: "split",
  label: definitionMessages.splitLabel(),
  summary: definitionMessages.splitSummary(),
  icon: "scissors",
  config: z
    .strictObject({
      field: defineFieldSetting(settingMessages.splitFieldTitle(), settingMessages.splitFieldPlaceholder()),
      cutAt: defineSetting(z.enum(["whitespace", "separator", "words"]).default("whitespace"), {
        title: settingMessages.splitCutAtTitle(),
        optionLabels: {
          whitespace: settingMessages.splitWhitespaceOption(),
          separator: settingMessages.splitSeparatorOption(),
          words: settingMessages.splitWordsOption(),
        },
      }),
      separator: defineSetting(z.string().min(1).max(MAX_SEPARATOR_LENGTH).optional(), {
        title: settingMessages.splitSeparatorTitle(),
        placeholder: settingMessages.splitSeparatorPlaceholder(),
        dependsOn: { setting: "cutAt", value: "separator" },
      }),
      lowercase: defineSetting(z.boolean().default(true), { title: settingMessages.splitLowercaseTitle() }),
    })
    .refine(
      ({ cutAt, separator }) => cutAt === "separator" || separator === undefined,
      createIssue(splitMessages.unusedSeparator()),
    ),
  selectInputFields: ({ field }, fields) => [field ?? fields[0]!.name],
  validateInput: (_, [textField]) =>
    textField!.type === "string"
      ? undefined
      : componentMessages.fieldNotString({ field: textField!.name, type: textField!.type }),
  suggestConfig: suggestTokenizer,
  isPure: true,
  getOutputStreams: () => [{ name: DEFAULT_STREAM, fields: [{ name: "word", type: "string" }] }],
  createTaskFactory({ cutAt, separator = ",", lowercase }) {
    if (cutAt === "whitespace") return (task) => createWhiteSpaceTask(task, lowercase);
    const tokenize = cutAt === "words" ? createWordTokenizer() : createSeparatorTokenizer(separator);
    return (task) => createTokenizerTask(task, lowercase, tokenize);
  },
});
