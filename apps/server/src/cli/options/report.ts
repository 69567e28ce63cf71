import { type Command, Option } from "commander";

export interface ReportOptions {
  markdown?: boolean;
  /** False with `--no-keys`. */
  keys: boolean;
  includeKeys?: boolean;
}

/** Returns whether a Markdown report should name keys, or undefined if no option says. */
export const getKeyPreference = ({ keys, includeKeys }: ReportOptions) => keys && includeKeys;

/** @param conflictingOptions The names of the command's options whose output a report cannot hold. */
export function addReportOptions(command: Command, conflictingOptions: string[]): Command {
  return command
    .addOption(new Option("--markdown", "print a report for a pull request").conflicts(["json", ...conflictingOptions]))
    .option("--no-keys", "number the keys in a report, instead of naming them")
    .option("--include-keys", "name the recorded keys of a watched topology's model in a Markdown report");
}
