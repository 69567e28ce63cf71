import { readFile, stat } from "node:fs/promises";
import { getSystemErrorMap } from "node:util";
import { coreMessages, getErrorMessage, InputError } from "@tuplescope/core";
import { decodeText } from "@tuplescope/data";
import { LIMITS } from "@tuplescope/topology";
import { inputMessages } from "./messages";

/** Runs `action`, and rethrows a system error or `InputError` as an `InputError` prefixed with `path`. */
export async function withFileContext<Result>(path: string, action: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await action();
  } catch (error) {
    const description = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    if (!description && !(error instanceof InputError)) throw error;
    const cause = description ? inputMessages.systemError({ description }) : getErrorMessage(error);
    throw new InputError(coreMessages.atLocation({ location: path, cause }));
  }
}

/** Reads a file that is within the size limit of a design. */
export function readFileBytes(path: string): Promise<Uint8Array> {
  return withFileContext(path, async () => {
    const stats = await stat(path);
    if (stats.isDirectory()) throw new InputError(inputMessages.isDirectory());
    if (stats.size > LIMITS.fileBytes) {
      throw new InputError(
        inputMessages.fileTooLarge({ sizeMb: Math.ceil(stats.size / 1e6), maxMb: LIMITS.fileBytes / 1e6 }),
      );
    }
    return readFile(path);
  });
}

export async function readTextFile(path: string): Promise<string> {
  const bytes = await readFileBytes(path);
  return withFileContext(path, () => decodeText(bytes));
}
