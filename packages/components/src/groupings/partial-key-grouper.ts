import { type FieldType, hashValue, SparseCounts, type Value } from "@tuplescope/core";
import { ComponentError } from "../api/task";
import type { Grouper, KeySchema } from "./grouper";
import { groupingMessages } from "./messages";

const HALF_WORD_RANGE = 2 ** 24;
const HALF_WORD_MASK = HALF_WORD_RANGE - 1;
const MULTIPLIER_HIGH = 0x5de;
const MULTIPLIER_LOW = 0xece66d;

/** java.util.Random. The 48-bit state is split into two 24-bit halves so that every product is exact in a double. */
class JavaRandom {
  private high = 0;
  private low = 0;

  setSeed(seed: number): void {
    this.high = ((seed >> 24) & HALF_WORD_MASK) ^ MULTIPLIER_HIGH;
    this.low = (seed & HALF_WORD_MASK) ^ MULTIPLIER_LOW;
  }

  nextInt(bound: number): number {
    for (;;) {
      const low = this.low * MULTIPLIER_LOW + 11;
      this.high =
        (this.high * MULTIPLIER_LOW + this.low * MULTIPLIER_HIGH + Math.floor(low / HALF_WORD_RANGE)) & HALF_WORD_MASK;
      this.low = low & HALF_WORD_MASK;
      const bits = (this.high << 7) | (this.low >> 17);
      if ((bound & (bound - 1)) === 0) return Math.floor((bound * bits) / 2 ** 31);
      if (bits - (bits % bound) + bound - 1 < 2 ** 31) return bits % bound;
    }
  }
}

const javaRandom = new JavaRandom();
const utf8Encoder = new TextEncoder();

/** Formats `value` as Java's `toString()` does. */
function toJavaString(value: Value, type: FieldType | undefined): string {
  if (value === null) throw new ComponentError(groupingMessages.nullFirstValue());
  if (typeof value !== "number" || type !== "double" || !Number.isFinite(value)) return String(value);
  if (Object.is(value, -0)) return "-0.0";
  const isDecimalNotation = value === 0 || (Math.abs(value) >= 1e-3 && Math.abs(value) < 1e7);
  const [digits, exponent] = isDecimalNotation ? [String(value)] : value.toExponential().split("e");
  return `${digits}${digits!.includes(".") ? "" : ".0"}${exponent ? `E${Number(exponent)}` : ""}`;
}

/** Returns Java's `Arrays.hashCode` of the key's signed bytes. */
export function computePartialKeySeed(
  values: readonly Value[],
  { columns, types, hasNoNamedFields }: KeySchema,
): number {
  let seed = 1;
  if (hasNoNamedFields) {
    for (const byte of utf8Encoder.encode(toJavaString(values[0] as Value, types[0]))) {
      seed = (Math.imul(seed, 31) + ((byte << 24) >> 24)) | 0;
    }
    return seed;
  }
  for (let i = 0; i < columns.length; i++) {
    const hash = hashValue(values[columns[i]!] as Value, types[i]!);
    for (let shift = 0; shift < 32; shift += 8) seed = (Math.imul(seed, 31) + ((hash << shift) >> 24)) | 0;
  }
  return seed;
}

/** Returns the two candidate task indexes that Storm's PartialKeyGrouping derives from `seed`. */
export function computePartialKeyCandidates(seed: number, taskCount: number): [number, number] {
  javaRandom.setSeed(seed);
  const first = javaRandom.nextInt(taskCount);
  const second = javaRandom.nextInt(taskCount);
  return [first, first === second ? (second + 1) % taskCount : second];
}

export class PartialKeyGrouper implements Grouper {
  private readonly sentCounts: SparseCounts;

  constructor(
    private readonly taskCount: number,
    private readonly keySchema: KeySchema,
  ) {
    this.sentCounts = new SparseCounts(taskCount);
  }

  chooseTask(_hash: number, values: readonly Value[]): number {
    const candidates = computePartialKeyCandidates(computePartialKeySeed(values, this.keySchema), this.taskCount);
    return this.chooseCandidate(candidates[0], candidates[1]);
  }

  /** Returns the candidate with the lower send count (`first` on a tie) and increments that count. */
  chooseCandidate(first: number, second: number): number {
    const { sentCounts } = this;
    const targetIndex = sentCounts.getCount(second) < sentCounts.getCount(first) ? second : first;
    sentCounts.addCount(targetIndex, 1);
    return targetIndex;
  }
}
