import type { Message } from "@tuplescope/core";
import { messages } from "./messages";
import type { ProcessResult } from "./processes";

const MAX_CAUSE_LENGTH = 400;

/** Lines that state a fatal error, in descending priority. Group 1 is the cause. */
const FATAL_LINE_PATTERNS = [
  /(java\.lang\.OutOfMemoryError.*)/,
  // HotSpot's crash report.
  /^#\s+((?:SIG[A-Z]+ |EXCEPTION_|Internal Error|There is insufficient memory).*)/,
  // Maven, then javac. Each prints its primary error first.
  /^\[ERROR\] (\S.*)/,
  /^((?:\S+\.java:\d+: )?error: .*)/,
];

/** Lines that are never the cause of a failure. */
const IRRELEVANT_LINE_PATTERNS = [
  // Java 25 warns of sun.misc.Unsafe and of native access whenever Storm starts.
  /^(?:WARNING|Note|SLF4J)\b/,
  /^\[(?:INFO|WARNING)\]/,
  /\bVM warning: /,
  /^(?:NOTE: )?Picked up \w*OPTIONS: /,
  // Stack frames.
  /^\s+(?:at |\.\.\. \d+ more)/,
  // The launcher prints these after the cause.
  /^Error: (?:Could not create the Java Virtual Machine|A fatal exception has occurred)/,
  /^\s*$/,
];

function findFatalLine(lines: readonly string[]): string | undefined {
  return FATAL_LINE_PATTERNS.values()
    .flatMap((pattern) => lines.map((line) => pattern.exec(line)?.[1]))
    .find(Boolean);
}

/** Describes why a JVM, `javac` or Maven failed, ignoring warnings and stack frames in its output. */
export function describeProcessFailure({ command, code, signal, spawnError, lines }: ProcessResult): Message {
  if (spawnError) return messages.processNotStarted({ command, output: spawnError.message });
  const fatalLine = findFatalLine(lines);
  if (signal && !fatalLine) return messages.processKilled({ command, signal });
  // The last line of a stack trace, apart from its frames, is the root cause.
  const output = fatalLine ?? lines.findLast((line) => !IRRELEVANT_LINE_PATTERNS.some((pattern) => pattern.test(line)));
  return output
    ? messages.processFailed({ command, output: output.trim().slice(0, MAX_CAUSE_LENGTH) })
    : messages.processExited({ command, code: String(code) });
}
