/** Returns the integers from 0 to `length - 1`. */
export function createRange(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function sumValues(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
