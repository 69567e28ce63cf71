import { createRange } from "@tuplescope/core";
import { type KeyText, selectKeyText } from "@tuplescope/metrics";

/** Returns the key of the state entry `name`, which `formatKey` made from `fieldCount` values. */
export function parseStateKey(name: string, fieldCount: number): KeyText {
  if (fieldCount === 1) return [name];
  try {
    return selectKeyText(JSON.parse(name), createRange(fieldCount));
  } catch {
    // A name that was given a suffix to make it unique is not JSON.
    return [name];
  }
}
