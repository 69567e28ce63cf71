import { type FieldType, type Numeric, parseValue, type Value } from "@tuplescope/core";
import { readNumber } from "./numeric-input";

export const FILTER_TESTS = ["is", "is not", "contains", "is above", "is below"] as const;

type Predicate = (value: Value) => boolean;

/** A leading zero marks an identifier such as a postcode, so `007` does not equal `7`. */
const isPaddedCode = (value: Value) => typeof value === "string" && /^\s*0\d/.test(value);

/** Unlike `===`, it also equates a number and a bigint. */
const isSameNumber = (a: Numeric, b: Numeric) => a <= b && a >= b;

function createEqualityPredicate(operand: NonNullable<Value>, type: FieldType): Predicate {
  const number = type === "string" && isPaddedCode(operand) ? undefined : readNumber(operand);
  if (number === undefined) return (value) => value === operand;
  return (value) =>
    value === operand || (!isPaddedCode(value) && isSameNumber(readNumber(value) ?? Number.NaN, number));
}

function createOrderPredicate(operand: NonNullable<Value>, isAbove: boolean): Predicate {
  const isInOrder = (a: NonNullable<Value>, b: NonNullable<Value>) => (isAbove ? a > b : a < b);
  const number = readNumber(operand);
  if (number === undefined) return (value) => value !== null && isInOrder(value, operand);
  return (value) => {
    const valueNumber = readNumber(value);
    if (valueNumber !== undefined) return isInOrder(valueNumber, number);
    // A date is compared with a year as text. Other text, such as `n/a`, is neither above nor below a number.
    return typeof value === "string" && /^\d{4}[-/]\d/.test(value) && isInOrder(value, operand);
  };
}

/** Returns the predicate of a filter on a field of `type`. Text that spells a number compares as that number. */
export function createPredicate(test: (typeof FILTER_TESTS)[number], operandText: string, type: FieldType): Predicate {
  const operand = parseValue(operandText, type) ?? operandText;
  if (test === "contains") return (value) => value !== null && String(value).includes(String(operand));
  if (test === "is above" || test === "is below") return createOrderPredicate(operand, test === "is above");
  const isEqual = createEqualityPredicate(operand, type);
  return test === "is" ? isEqual : (value) => !isEqual(value);
}
