import { type ReadOptions, readOptionsSchema } from "@tuplescope/components/data-file";
import { coreMessages, InputError, type Message } from "@tuplescope/core";
import { resolveEncoding } from "@tuplescope/data";
import type { Command } from "commander";
import { inputMessages } from "./messages";

type OptionName = keyof ReadOptions;

/** The values of each repeatable option, as `VALUE` for every input or as `SPOUT=VALUE` for one. */
export type ReadOptionArguments = Partial<Record<OptionName, string[]>>;

interface OptionDefinition {
  flag: string;
  valueName: string;
  description: string;
  parseValue(text: string): unknown;
  describeExpected(): Message;
}

const SEPARATORS_BY_NAME = new Map(
  Object.entries({ comma: ",", semicolon: ";", tab: "\t", "\\t": "\t", bar: "|", space: " " }),
);
const parseLineNumber = (text: string) => (/^\d+$/.test(text) ? Number(text) : Number.NaN);
const LINE_NUMBER = { valueName: "N", parseValue: parseLineNumber, describeExpected: inputMessages.expectedLine };

const OPTIONS: Record<OptionName, OptionDefinition> = {
  encoding: {
    flag: "--encoding",
    valueName: "NAME",
    description: "of data files without a byte order mark, such as gbk (default: utf-8)",
    parseValue: resolveEncoding,
    describeExpected: inputMessages.expectedEncoding,
  },
  separator: {
    flag: "--separator",
    valueName: "CHAR",
    description: "of a table's columns: a character, tab, space or none (default: detected)",
    parseValue: (text) => SEPARATORS_BY_NAME.get(text) ?? text,
    describeExpected: inputMessages.expectedSeparator,
  },
  headerLine: {
    flag: "--header-line",
    valueName: "N",
    description: "the line of a table's column names, or none (default: detected)",
    parseValue: (text) => (text === "none" ? 0 : parseLineNumber(text)),
    describeExpected: inputMessages.expectedHeaderLine,
  },
  firstLine: { ...LINE_NUMBER, flag: "--first-line", description: "skip a data file's rows above this line" },
  lastLine: { ...LINE_NUMBER, flag: "--last-line", description: "skip a data file's rows below this line" },
  decimalSeparator: {
    flag: "--decimal-separator",
    valueName: "CHAR",
    description: "of a table's numbers: point or comma (default: detected)",
    parseValue: (text) => (text === "point" ? "." : (SEPARATORS_BY_NAME.get(text) ?? text)),
    describeExpected: inputMessages.expectedDecimalSeparator,
  },
};

export function collectValues(value: string, previousValues: string[] = []): string[] {
  return [...previousValues, value];
}

export function addReadOptions(command: Command): Command {
  for (const { flag, valueName, description } of Object.values(OPTIONS))
    command.option(`${flag} <[SPOUT=]${valueName}>`, description, collectValues);
  return command;
}

/** Appends to `cause` the command-line option that resolves it. */
export function addOptionHint(cause: Message, name: OptionName): Message {
  if (name === "encoding") return inputMessages.withEncodingHint({ cause });
  return inputMessages.withOptionHint({ cause, flag: OPTIONS[name].flag });
}

function parseOption(name: OptionName, text: string): unknown {
  const { flag, parseValue, describeExpected } = OPTIONS[name];
  const { success, data } = readOptionsSchema.shape[name].safeParse(parseValue(text));
  if (success) return data;
  throw new InputError(coreMessages.atLocation({ location: `${flag} ${text}`, cause: describeExpected() }));
}

/**
 * Returns the read options of each of `spoutIds`. A spout's own value overrides the one for every input.
 * @throws InputError if a value is invalid, or names another spout.
 */
export function parseReadOptions(args: ReadOptionArguments, spoutIds: readonly string[]): Map<string, ReadOptions> {
  const sharedOptions = {};
  const ownOptions = new Map(spoutIds.map((id) => [id, {}]));
  const idsLongestFirst = spoutIds.toSorted((a, b) => b.length - a.length);
  for (const name of readOptionsSchema.keyof().options) {
    for (const argument of args[name] ?? []) {
      const id = idsLongestFirst.find((spoutId) => argument.startsWith(`${spoutId}=`));
      const value = parseOption(name, id === undefined ? argument : argument.slice(id.length + 1));
      Object.assign(id === undefined ? sharedOptions : ownOptions.get(id)!, { [name]: value });
    }
  }
  return new Map(ownOptions.entries().map(([id, options]) => [id, { ...sharedOptions, ...options }]));
}
