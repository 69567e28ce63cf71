/** Keeps the digits that a measurement supports, so that a design file is readable. */
export function roundMeasurement(value: number, digitCount = 3): number {
  return Number(value.toPrecision(digitCount));
}
