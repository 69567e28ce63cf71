import { readObjectHash } from "./object-value";
import type { FieldType, Value } from "./value";

const doubleBits = new DataView(new ArrayBuffer(8));
const CANONICAL_NAN_HASH = 0x7ff80000;

/** Java's `String.hashCode()`. */
export function hashString(text: string): number {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
  return hash;
}

/** Java's `hashCode()`. JavaScript has one number type, so `type` distinguishes Integer, Long and Double. */
export function hashValue(value: Value, type: FieldType): number {
  if (typeof value === "string") return type === "object" ? readObjectHash(value) : hashString(value);
  if (typeof value === "number") {
    if (type === "int") return value | 0;
    if (type === "long") return Math.floor(value / 2 ** 32) ^ value;
    if (Number.isNaN(value)) return CANONICAL_NAN_HASH;
    doubleBits.setFloat64(0, value);
    return doubleBits.getInt32(0) ^ doubleBits.getInt32(4);
  }
  if (typeof value === "bigint") return Number(BigInt.asIntN(32, value ^ (value >> 32n)));
  if (value === null) return 0;
  return value ? 1231 : 1237;
}

/** Storm's `TupleUtils.listHashCode` over `values` at the first `types.length` indexes in `columns`. */
export function hashKey(values: readonly Value[], columns: readonly number[], types: readonly FieldType[]): number {
  if (types.length === 1) return (31 + hashValue(values[columns[0]!] as Value, types[0]!)) | 0;
  let hash = 1;
  for (let i = 0; i < types.length; i++) {
    hash = (Math.imul(hash, 31) + hashValue(values[columns[i]!] as Value, types[i]!)) | 0;
  }
  return hash;
}

/** Java's `Math.floorMod` for int32 operands. `| 0` stops V8 from using the much slower floating-point division. */
export function floorMod(value: number, divisor: number): number {
  const remainder = ((value | 0) % (divisor | 0)) | 0;
  return remainder < 0 ? remainder + divisor : remainder;
}
