import { type Field, type Numeric, narrowLong, parseValue, type Value } from "@tuplescope/core";
import { componentMessages } from "../api/messages";
import { ComponentError } from "../api/task";

const INTEGER_PATTERN = /^[+-]?\d+$/;
/** Excludes `1,200`, in which the comma may group thousands. */
const DECIMAL_COMMA_PATTERN = /^[+-]?(?:0,\d+|\d+,(?!\d{3}$)\d+)$/;

/**
 * Returns the number that `value` is or spells, or undefined if there is none. A column such as `10.50` has type string,
 * so that it hashes as written, but it still compares and sums as a number.
 */
export function readNumber(value: Value): Numeric | undefined {
  if (typeof value !== "string") return typeof value === "number" || typeof value === "bigint" ? value : undefined;
  const text = value.trim();
  if (INTEGER_PATTERN.test(text)) return text.length < 16 ? Number(text) : narrowLong(BigInt(text));
  return parseValue(DECIMAL_COMMA_PATTERN.test(text) ? text.replace(",", ".") : text, "double") as number | undefined;
}

/**
 * Returns the number in `value`, or 0 if it is null or blank.
 * @throws ComponentError if `value` is other text.
 */
export function readAddend(value: Value, field: Field): Numeric {
  if (typeof value === "number") return value;
  const number = readNumber(value);
  if (number !== undefined) return number;
  const text = String(value ?? "");
  if (text.trim() === "") return 0;
  throw new ComponentError(componentMessages.valueNotNumeric({ field: field.name, value: text.slice(0, 100) }));
}

/** Returns the type of a sum of values of `field`. Text may hold fractions, so it sums as a double. */
export function getSumType(field: Field | undefined): "long" | "double" {
  return field?.type === "double" || field?.type === "string" ? "double" : "long";
}
