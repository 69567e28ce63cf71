const FINGERPRINT_RANGE = 2 ** 52;

/**
 * Returns a 52-bit hash of `text`, which a double represents exactly and which can be chained through `seed`.
 * Java's `String.hashCode` is unsuitable because it collides on common words.
 */
export function computeFingerprint(text: string, seed = 0): number {
  let high = 0x811c9dc5 ^ (seed / 2 ** 32);
  let low = 0x9e3779b9 ^ seed;
  // The extra round mixes the last character and the seed of an empty `text`.
  for (let index = 0; index <= text.length; index++) {
    const charCode = index < text.length ? text.charCodeAt(index) + 1 : 0;
    low = Math.imul(low ^ (low >>> 13) ^ charCode, 0xc2b2ae35) + high;
    high = Math.imul(high ^ (high >>> 15) ^ low, 0x85ebca6b);
  }
  return (high >>> 12) * 2 ** 32 + ((low ^ (low >>> 16)) >>> 0);
}

/** Combines fingerprints into a checksum that is independent of their order. */
export function addFingerprints(first: number, second: number): number {
  const sum = first + second;
  return sum < FINGERPRINT_RANGE ? sum : sum - FINGERPRINT_RANGE;
}
