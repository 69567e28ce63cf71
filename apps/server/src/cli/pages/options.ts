import { InputError } from "@tuplescope/core";
import type { Command } from "commander";
import { collectValues } from "../input/read-options";
import { pageCommandMessages } from "./messages";

export interface PageCommandOptions {
  control?: string[];
  follow?: string[];
  includeData?: boolean;
  includeKeys?: boolean;
  includeSource?: boolean;
  language?: string;
}

export const DESIGN_PAGE_OPTION_NAMES = ["control", "follow", "includeData", "includeKeys", "includeSource"];

export function addPageOptions(command: Command): Command {
  return command
    .option(
      "--control <NAME>",
      "html: let readers change grouping=FROM:TO, tasks=ID or speed; may be repeated",
      collectValues,
    )
    .option("--follow <VALUE>", "html: start by following this key; repeat it for each field", collectValues)
    .option("--include-data", "html: publish the --input files in the page")
    .option("--include-keys", "html: publish the recorded keys of a watched topology's model")
    .option("--include-source", "html: keep the imported source and config, which may hold passwords")
    .option("--language <LOCALE>", "html: of the page's own text, such as zh-CN (default: en)");
}

/** Returns the flag of the first of `names` that is set in `options`, such as "--include-data". */
export function findGivenFlag(options: object, names: string[]): string | undefined {
  const [name] = Object.entries(options).find(([key, value]) => names.includes(key) && value !== undefined) ?? [];
  return name && `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** @throws InputError if `options`, which are for a format other than HTML, include one of a page's. */
export function rejectPageOptions(options: PageCommandOptions): void {
  const option = findGivenFlag(options, [...DESIGN_PAGE_OPTION_NAMES, "language"]);
  if (option) throw new InputError(pageCommandMessages.needsHtmlFormat({ option }));
}
