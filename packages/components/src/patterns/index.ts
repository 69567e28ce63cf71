import { RE2JS, RE2JSException } from "re2js";
import type { Host } from "../api/setup";
import { ComponentError } from "../api/task";
import { extractionMessages as messages } from "../extraction/messages";

/** A search takes at most this many steps for each character. */
const MAX_PROGRAM_SIZE = 5000;

function compileRegex(pattern: string): RE2JS {
  try {
    return RE2JS.compile(RE2JS.translateRegExp(pattern), /\(\?<[=!]/.test(pattern) ? RE2JS.LOOKBEHINDS : 0);
  } catch (error) {
    throw error instanceof RE2JSException
      ? new ComponentError(messages.invalidPattern({ cause: error.message }))
      : error;
  }
}

/** Uses RE2, which never backtracks, so no pattern can hang a run. It is large, so hosts load this module on demand. */
export const compilePattern: NonNullable<Host["compilePattern"]> = (pattern) => {
  const regex = compileRegex(pattern);
  const size = regex.programSize();
  if (size > MAX_PROGRAM_SIZE) throw new ComponentError(messages.patternTooLarge({ size, limit: MAX_PROGRAM_SIZE }));
  return (text) => {
    const match = regex.exec(text);
    return (match && (match.length > 1 ? match.find((group, index) => index > 0 && group != null) : match[0])) ?? null;
  };
};
