import { isObjectValue } from "./object-value";

export const FIELD_TYPES = ["string", "int", "long", "double", "boolean"] as const;
/** The types that a user can declare. */
export type DeclaredFieldType = (typeof FIELD_TYPES)[number];
/** An `object` is a Java object that a probe recorded. Its value is a string that ends in its hash code. */
export type FieldType = DeclaredFieldType | "object";

export interface Field {
  name: string;
  type: FieldType;
}

/** A `long` is a number if it is a safe integer and a bigint otherwise, so equal values are always `===`. */
export type Value = string | number | bigint | boolean | null;

export type Numeric = number | bigint;

/** The JSON representation of a `Value`. */
export type Cell = string | number | boolean | null;

export type Json = Cell | Json[] | { [key: string]: Json };

const INTEGER_PATTERN = /^[+-]?\d{1,19}$/;
const DECIMAL_PATTERN = /^(?:[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?|NaN|[+-]?Infinity)$/i;

export function isNumeric(type: FieldType): boolean {
  return type === "int" || type === "long" || type === "double";
}

/** Converts `value` to a number if it is a safe integer. */
export function narrowLong(value: bigint): number | bigint {
  return Number.isSafeInteger(Number(value)) ? Number(value) : value;
}

/** Adds exactly, with Java's 64-bit overflow. */
export function addLongs(a: Numeric, b: Numeric): Numeric {
  if (typeof a === "number" && typeof b === "number" && Number.isSafeInteger(a + b)) return a + b;
  return narrowLong(BigInt.asIntN(64, BigInt(a) + BigInt(b)));
}

/** Parses `text` as a value of `type`. Returns undefined if `text` is malformed or out of range. */
export function parseValue(text: string, type: FieldType): Value | undefined {
  switch (type) {
    case "string":
      return text;
    case "object":
      return isObjectValue(text) ? text : undefined;
    case "boolean":
      return /^(?:true|false)$/i.test(text) ? text.length === 4 : undefined;
    case "double":
      return DECIMAL_PATTERN.test(text) && (text === "NaN" || !Number.isNaN(Number(text))) ? Number(text) : undefined;
    case "int":
    case "long": {
      if (!INTEGER_PATTERN.test(text)) return undefined;
      const integer = BigInt(text);
      return BigInt.asIntN(type === "int" ? 32 : 64, integer) === integer ? narrowLong(integer) : undefined;
    }
  }
}

/** Parses a key's parts. A part that does not parse as its type stays a string: a bolt's inputs may differ in type. */
export function parseKey(parts: readonly (string | null)[], types: readonly FieldType[]): Value[] {
  return parts.map((part, index) => (part === null ? null : (parseValue(part, types[index] ?? "string") ?? part)));
}

/** Converts `cell` to a value of `type`, parsing it if it is a string. Returns undefined on a type mismatch. */
export function fromCell(cell: Cell, type: FieldType): Value | undefined {
  if (cell === null) return null;
  if (typeof cell === "string") return parseValue(cell, type);
  if (typeof cell === "boolean") return type === "boolean" ? cell : undefined;
  if (type === "double") return cell;
  if (type === "int") return (cell | 0) === cell ? cell | 0 : undefined;
  return type === "long" ? parseValue(String(cell), type) : undefined;
}

/** Encodes numbers that JSON cannot represent exactly as strings, which `fromCell` decodes. */
export function toCell(value: Value): Cell {
  if (typeof value === "bigint") return String(value);
  if (Object.is(value, -0)) return "-0.0";
  return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
}

/** Formats `key` as its single value, or as a JSON array if it is compound. */
export function formatKey(key: readonly Value[]): string {
  return key.length === 1 ? String(toCell(key[0]!)) : JSON.stringify(key.map(toCell));
}
