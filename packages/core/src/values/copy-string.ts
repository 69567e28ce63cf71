import type { Value } from "./value";

/** V8 copies a substring shorter than this length, and represents a longer one as a slice of the parent string. */
const MIN_SLICED_STRING_LENGTH = 13;

/** Returns a flat copy of `text`, so that retaining it does not retain the line or file chunk that it was cut from. */
export function copyString(text: string): string {
  return text.length < MIN_SLICED_STRING_LENGTH ? text : [text[0], text.slice(1)].join("");
}

/** Applies `copyString` if `value` is a string. */
export function copyValue(value: Value): Value {
  return typeof value === "string" ? copyString(value) : value;
}
