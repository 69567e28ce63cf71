const HASH_DIGIT_COUNT = 8;
const HASH_SUFFIX_PATTERN = /@[0-9a-f]{8}$/;

/** Returns the value of type `object` that stands for a Java object, such as `RED@1b6d3586`. */
export function formatObjectValue(text: string, hash: number): string {
  return `${text}@${(hash >>> 0).toString(16).padStart(HASH_DIGIT_COUNT, "0")}`;
}

export function isObjectValue(text: string): boolean {
  return HASH_SUFFIX_PATTERN.test(text);
}

/** Returns the recorded hash code in `value`, for which `isObjectValue` must hold. */
export function readObjectHash(value: string): number {
  return Number.parseInt(value.slice(-HASH_DIGIT_COUNT), 16) | 0;
}
