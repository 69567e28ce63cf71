import type { ProgramFailure, ProgramProcess } from "@tuplescope/storm-runtime/watch";
import { escapeControlCharacters, printError, printNote } from "../output/terminal";
import { messages } from "./messages";

const MAX_PRINTED_LOG_LINES = 20;

function printLines(text: string): void {
  console.error(text.replaceAll("\t", "    ").split(/\r?\n/).map(escapeControlCharacters).join("\n"));
}

/** Prints the end of the program's log on standard error. Errors that repeat the stack trace of `failure` are omitted. */
export function printLogTail({ log }: ProgramProcess, failure?: ProgramFailure): void {
  const failureLine = failure?.stackTrace?.split("\n")[0];
  const lines = log.getLines().filter(({ level, message }) => !(level && failureLine && message.includes(failureLine)));
  const tailLines = lines.slice(-MAX_PRINTED_LOG_LINES);
  if (lines.length > tailLines.length) printNote(messages.earlierLogLines({ count: log.lineCount - tailLines.length }));
  for (const { task, message } of tailLines) printLines(task > 0 ? `#${task}: ${message}` : message);
}

/** Prints the message last, where a long stack trace cannot scroll it out of sight. */
export function printFailure({ message, stackTrace }: ProgramFailure): void {
  if (stackTrace) printLines(stackTrace);
  printError(message);
}
