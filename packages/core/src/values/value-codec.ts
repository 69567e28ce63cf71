import { type Cell, narrowLong, toCell, type Value } from "./value";

/** A `Value` as JSON. Unlike a `Cell`, it can be decoded without knowing the field's type. */
export type EncodedValue = Cell | { long: string } | { double: string };

export function encodeValue(value: Value): EncodedValue {
  const cell = toCell(value);
  if (typeof cell !== "string" || typeof value === "string") return cell;
  return typeof value === "bigint" ? { long: cell } : { double: cell };
}

export function decodeValue(encoded: EncodedValue): Value {
  if (encoded === null || typeof encoded !== "object") return encoded;
  return "long" in encoded ? narrowLong(BigInt(encoded.long)) : Number(encoded.double);
}

/** Decodes a value that was a `number` when it was encoded. */
export function decodeNumber(encoded: EncodedValue): number {
  return Number(decodeValue(encoded));
}
