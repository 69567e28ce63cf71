import { existsSync } from "node:fs";
import { InputError } from "@tuplescope/core";
import { isFluxFile, type Program } from "@tuplescope/storm-runtime/watch";
import { messages } from "./messages";
import type { WatchOptions } from "./options";

const CLASS_NAME_PATTERN = /^[\p{L}_$][\p{L}\p{N}_$.]*(?<!\.gz|\.json)$/u;

/** A directory is a program's classes if a class or a Flux file follows it, and otherwise holds recordings. */
function isProgram([first, second]: readonly string[]): boolean {
  if (/\.jar$/i.test(first!)) return true;
  return second !== undefined && (isFluxFile(second) || (CLASS_NAME_PATTERN.test(second) && !existsSync(second)));
}

/** Returns the program that `operands` name, or undefined if they name recordings. */
export function parseProgram(operands: readonly string[], options: WatchOptions): Program | undefined {
  if (isProgram(operands)) {
    const [jar, entryPoint, ...args] = operands;
    if (entryPoint === undefined) throw new InputError(messages.entryPointMissing());
    return { jar: jar!, entryPoint, args, classpaths: options.classpath ?? [] };
  }
  const programOptions = {
    "--classpath": options.classpath,
    "--key": options.key?.length,
    "--hashes-only": options.hashesOnly,
  };
  const [option] = Object.entries(programOptions).find(([, value]) => value) ?? [];
  if (option) throw new InputError(messages.optionNeedsProgram({ option }));
  return undefined;
}
