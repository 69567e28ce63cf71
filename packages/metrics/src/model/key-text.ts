import { type Cell, copyString, createRange, hashKey, isObjectValue, toCell, type Value } from "@tuplescope/core";

/** Limits snapshot size: a value can be several megabytes, and snapshots are sent several times per second. */
const MAX_DISPLAY_LENGTH = 1000;

/** Converts `value` to a `Cell` that can be retained: a string is copied, and cut at `MAX_DISPLAY_LENGTH` characters. */
export function truncateValue(value: Value): Cell {
  if (typeof value !== "string") return toCell(value);
  return copyString(value.length > MAX_DISPLAY_LENGTH ? `${value.slice(0, MAX_DISPLAY_LENGTH)}…` : value);
}

/** The display and input form of a key: each value as a string, or null. */
export type KeyText = (string | null)[];

export function toKeyText(key: readonly Value[]): KeyText {
  return key.map((value) => (value === null ? null : String(truncateValue(value))));
}

function parseKeyPart(part: string | null): Value {
  if (part === null || part === "null") return null;
  if (part === "true" || part === "false") return part === "true";
  return /^(0|-?[1-9]\d{0,18})$/.test(part) ? BigInt(part) : part;
}

/**
 * Hashes `key` as a fields grouping would, with each type inferred from the text: a long, a boolean, null, an object or a string.
 * It is for views, which have no types, and never routes a tuple.
 */
export function hashKeyText(key: KeyText): number {
  return hashKey(
    key.map(parseKeyPart),
    createRange(key.length),
    key.map((part) => (part !== null && isObjectValue(part) ? "object" : "long")),
  );
}

/** Returns the key at `columns` of a recorded tuple, whose `cells` are already truncated. */
export function selectKeyText(cells: readonly Cell[], columns: readonly number[]): KeyText {
  return columns.map((column) => (cells[column] === null ? null : String(cells[column])));
}
