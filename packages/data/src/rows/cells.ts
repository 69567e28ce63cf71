import { copyString, type Field, type FieldType, InputError, parseValue, type Value } from "@tuplescope/core";
import { type DecimalSeparator, normalizeNumber } from "../numbers/notation";
import type { CellText } from "../records/row";
import { quoteText } from "../text/strings";
import { rowMessages as messages } from "./messages";

/** Matches an integer that round-trips both as a long and as a double, such as a timestamp. */
export const EXACT_LONG_PATTERN = /^[1-9]\d{9,14}$/;

/** Parses `text` as `type`, or returns undefined. An empty cell is "" in a string column, and null in any other. */
export function parseCell(text: CellText, type: FieldType): Value | undefined {
  if (text === null) return null;
  if (type === "string") return copyString(text);
  return text === "" ? null : parseValue(text, type);
}

/** Parses `text` as a number of `type` in any notation that has `decimalSeparator`, or returns undefined. */
export function parseFormattedCell(text: CellText, type: FieldType, decimalSeparator: DecimalSeparator) {
  if (!text) return null;
  const plainText = normalizeNumber(text, decimalSeparator);
  return plainText === undefined ? undefined : parseValue(plainText, type);
}

export function createTypeMismatchError({ name, type }: Field, text: string, line: number): InputError {
  return new InputError(messages.typeMismatch({ line, column: quoteText(name), type, value: quoteText(text) }));
}
