import type { ReadOptions } from "@tuplescope/components/data-file";

export type DecimalSeparator = NonNullable<ReadOptions["decimalSeparator"]>;

export const DECIMAL_SEPARATORS = [".", ","] as const;

const MAX_NUMBER_LENGTH = 60;

/** Splits a number into its sign, currency symbol, digits, exponent and trailing sign. */
const NUMBER_PATTERN = /^([-−+]?)(?:\p{Sc}\s?)?([-−]?)(\d(?:[\d.,'’\s]*\d)?)(e[+-]?\d+)?(?:\s?\p{Sc})?(-?)$/iu;

/** Splits digits into the integer part, its group separator and the fraction. A leading zero marks a code. */
const DIGIT_PATTERNS: Record<DecimalSeparator, RegExp> = {
  ".": /^(0|[1-9]\d*|[1-9]\d{0,2}([,'’\s])\d{3}(?:\2\d{3})*)(?:\.(\d+))?$/,
  ",": /^(0|[1-9]\d*|[1-9]\d{0,2}([.'’\s])\d{3}(?:\2\d{3})*)(?:,(\d+))?$/,
};

/**
 * Converts a number as spreadsheets format it, such as `1.234,5 €` or `(12)`, to plain notation.
 * @returns Undefined if `text` is not a number with `decimalSeparator`.
 */
export function normalizeNumber(text: string, decimalSeparator: DecimalSeparator): string | undefined {
  if (text.length > MAX_NUMBER_LENGTH) return undefined;
  const match = NUMBER_PATTERN.exec(text.trim().replace(/^\((.*)\)$/, "-$1"));
  if (!match) return undefined;
  const [, leadingSign, innerSign, digits, exponent = "", trailingSign] = match;
  const sign = `${leadingSign}${innerSign}${trailingSign}`;
  const [, integerPart, , fraction] = DIGIT_PATTERNS[decimalSeparator].exec(digits!) ?? [];
  if (!integerPart || sign.length > 1) return undefined;
  return `${sign && sign !== "+" ? "-" : ""}${integerPart.replace(/\D/g, "")}${fraction ? `.${fraction}` : ""}${exponent}`;
}

/** Returns true if `text` is a number with either decimal separator. */
export function isFormattedNumber(text: string): boolean {
  return DECIMAL_SEPARATORS.some((separator) => normalizeNumber(text, separator) !== undefined);
}
