import { hashString } from "./java-hash";

/** A seeded PRNG (Mulberry32). Each `sequenceName` has its own sequence, so that consumers do not affect each other. */
export class Random {
  private state: number;

  constructor(seed: number, sequenceName: string) {
    this.state = hashString(`${seed}/${sequenceName}`);
    // Similar names hash to adjacent states. One mixing step decorrelates their sequences.
    this.state = (this.nextDouble() * 2 ** 32) | 0;
  }

  saveState(): number {
    return this.state;
  }

  restoreState(state: number): void {
    this.state = state | 0;
  }

  /** Uniform in [0, 1). */
  nextDouble(): number {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }

  /** A uniform integer in [0, `bound`). */
  nextInt(bound: number): number {
    return (this.nextDouble() * bound) | 0;
  }

  /** One Fisher-Yates step: swaps a random element at or after `index` into `items[index]`, and returns it. */
  swapRandomItem(items: number[], index: number): number {
    const randomIndex = index + this.nextInt(items.length - index);
    const item = items[randomIndex]!;
    items[randomIndex] = items[index]!;
    items[index] = item;
    return item;
  }
}
