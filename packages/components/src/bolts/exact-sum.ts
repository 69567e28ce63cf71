import { addLongs, type Numeric } from "@tuplescope/core";
import { Adder } from "d3-array";

/** A sum from which an addend can be removed without leaving a rounding error. */
export interface ExactSum {
  /** Adds `addend` if `sign` is 1, and removes it if `sign` is -1. */
  applyAddend(addend: Numeric, sign: 1 | -1): void;
  getValue(): Numeric;
}

class LongSum implements ExactSum {
  private total: Numeric = 0;

  applyAddend(addend: Numeric, sign: 1 | -1): void {
    this.total = addLongs(this.total, sign > 0 ? addend : -addend);
  }

  getValue(): Numeric {
    return this.total;
  }
}

/** Addends above this magnitude are summed in units of it, so that no partial sum overflows. */
const LARGE_UNIT = 2 ** 512;

class DoubleSum implements ExactSum {
  private readonly smallAddends = new Adder();
  private largeAddends: Adder | undefined;
  /** How often each of NaN, Infinity and -Infinity is an addend. Subtraction cannot remove them. */
  private nonFiniteCounts: Map<number, number> | undefined;

  applyAddend(addend: Numeric, sign: 1 | -1): void {
    const value = Number(addend);
    if (Math.abs(value) <= LARGE_UNIT) {
      this.smallAddends.add(sign * value);
    } else if (Number.isFinite(value)) {
      this.largeAddends ??= new Adder();
      this.largeAddends.add((sign * value) / LARGE_UNIT);
    } else {
      this.nonFiniteCounts ??= new Map();
      const count = (this.nonFiniteCounts.get(value) ?? 0) + sign;
      if (count > 0) this.nonFiniteCounts.set(value, count);
      else this.nonFiniteCounts.delete(value);
    }
  }

  getValue(): number {
    if (this.nonFiniteCounts?.size) return [...this.nonFiniteCounts.keys()].reduce((sum, value) => sum + value);
    return Number(this.largeAddends ?? 0) * LARGE_UNIT + Number(this.smallAddends);
  }
}

/** A long sum wraps at 64 bits, as in Java. A double sum is rounded only when read, so the order of addends is irrelevant. */
export function createExactSum(type: "long" | "double"): ExactSum {
  return type === "long" ? new LongSum() : new DoubleSum();
}
