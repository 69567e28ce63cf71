import type { Message } from "./message";
import { coreMessages } from "./messages";

/** An expected failure. `detail` has its code and parameters, and `message` its English text. */
export class CodedError extends Error {
  constructor(
    readonly detail: Message,
    options?: ErrorOptions,
  ) {
    super(detail.defaultText, options);
  }
}

/** Rejected input or a refused request. The message names the cause and the location. */
export class InputError extends CodedError {}

/** A failed `import()` has no error code. These are its texts in Chrome and Firefox, in Safari, and in Vite's preloader. */
const MODULE_LOAD_ERROR_PATTERN =
  /^(Failed to fetch|error loading) dynamically imported module|^Importing a module script failed|^Unable to preload CSS/;

/** Returns the `detail` of a `CodedError`, explains a failed `import()`, and wraps the text of any other thrown value. */
export function getErrorMessage(error: unknown): Message {
  if (error instanceof CodedError) return error.detail;
  const text = Error.isError(error) ? error.message : String(error);
  return MODULE_LOAD_ERROR_PATTERN.test(text) ? coreMessages.moduleLoadFailed() : coreMessages.externalText({ text });
}
