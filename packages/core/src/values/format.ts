import { getLocale } from "../messages";

const formatCache = new Map<string, Intl.NumberFormat>();

export function formatCount(count: number): string {
  return formatCache
    .getOrInsertComputed(getLocale(), (locale) => new Intl.NumberFormat(locale))
    .format(Math.round(count));
}

/** Formats `value` with exactly `digitCount` decimals and no grouping, in the active language. */
export function formatDecimal(value: number, digitCount: number): string {
  const format = formatCache.getOrInsertComputed(`${getLocale()} ${digitCount}`, () => {
    const options = { minimumFractionDigits: digitCount, maximumFractionDigits: digitCount, useGrouping: false };
    return new Intl.NumberFormat(getLocale(), options);
  });
  return format.format(value);
}

/** Formats `fraction` (0 to 1) as an integer percentage, or as "<1%" if a positive value would round to 0. */
export function formatPercent(fraction: number): string {
  return fraction > 0 && fraction < 0.005 ? "<1%" : `${Math.round(fraction * 100)}%`;
}
