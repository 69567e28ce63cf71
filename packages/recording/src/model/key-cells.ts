import {
  type Cell,
  type FieldType,
  formatObjectValue,
  hashString,
  hashValue,
  parseValue,
  toCell,
} from "@tuplescope/core";

/** The Java classes whose values a design can hold as they are. */
const FIELD_TYPES_BY_CLASS = new Map<string, FieldType>([
  ["java.lang.String", "string"],
  ["java.lang.Integer", "int"],
  ["java.lang.Long", "long"],
  ["java.lang.Double", "double"],
  ["java.lang.Boolean", "boolean"],
]);

/** Seven digits in base 31 reach every 32-bit hash. */
const SUFFIX_LENGTH = 7;
const ZERO_DIGIT = "`";

/** A field's value in one key. `text` is undefined if only the hash was recorded. */
export interface RecordedValue {
  text: string | null | undefined;
  hash: number;
}

/** Returns a string that starts with `prefix` and has the Java hash code `hash`. */
function createStringWithHash(prefix: string, hash: number): string {
  const difference = (hash - hashString(prefix + ZERO_DIGIT.repeat(SUFFIX_LENGTH))) >>> 0;
  const digits = [...difference.toString(31).padStart(SUFFIX_LENGTH, "0")].map((digit) => Number.parseInt(digit, 31));
  return prefix + String.fromCharCode(...digits.map((digit) => ZERO_DIGIT.charCodeAt(0) + digit));
}

/** Returns a cell of `type` that has the recorded hash: the recorded value if possible. Undefined if there is none. */
function createCell({ text, hash }: RecordedValue, type: FieldType): Cell | undefined {
  if (text === null && hash === 0) return null;
  if (type === "object") return formatObjectValue(text ?? "", hash);
  const value = typeof text === "string" ? parseValue(text, type) : undefined;
  if (value !== undefined && hashValue(value, type) === hash) return toCell(value);
  if (type === "string") return createStringWithHash(text ?? "tail-", hash);
  if (type === "int") return hash;
  return type === "long" ? hash >>> 0 : undefined;
}

/** Converts the `values` of one field, which has had the Java classes `classNames`, to cells with the same hashes. */
export function createColumn(values: readonly RecordedValue[], classNames: readonly string[]) {
  const [className, ...otherClassNames] = new Set(classNames.filter((name) => name !== "null"));
  const type = otherClassNames.length === 0 ? FIELD_TYPES_BY_CLASS.get(className!) : undefined;
  const cells = type && values.map((value) => createCell(value, type));
  if (cells && !cells.includes(undefined)) return { type, cells: cells as Cell[] };
  return { type: "object" as const, cells: values.map((value) => createCell(value, "object") as Cell) };
}
