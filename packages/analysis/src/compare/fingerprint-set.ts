/** An open-addressing set of 52-bit fingerprints. A Set would box each one, and holds at most 2^24. */
export class FingerprintSet {
  private size = 0;
  /** A bucket holds its fingerprint plus 1, so that 0 means empty. */
  private buckets = new Float64Array(64);

  /** Returns false if the set already has `fingerprint`. */
  add(fingerprint: number): boolean {
    if (!this.insertEntry(fingerprint + 1)) return false;
    if (++this.size > 0.75 * this.buckets.length) {
      const entries = this.buckets;
      this.buckets = new Float64Array(2 * entries.length);
      for (let index = 0; index < entries.length; index++) if (entries[index] !== 0) this.insertEntry(entries[index]!);
    }
    return true;
  }

  private insertEntry(entry: number): boolean {
    const { buckets } = this;
    const mask = buckets.length - 1;
    let index = entry & mask;
    for (; buckets[index] !== 0; index = (index + 1) & mask) if (buckets[index] === entry) return false;
    buckets[index] = entry;
    return true;
  }
}
