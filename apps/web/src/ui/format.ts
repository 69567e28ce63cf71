import type { Message } from "@tuplescope/core";
import { type Cell, formatCount, formatDecimal, formatMessage, getLocale } from "@tuplescope/core";
import type { KeyText } from "@tuplescope/metrics";
import { uiTexts } from "./messages";

/** Full-width punctuation includes the space that follows it. */
const FULL_WIDTH_END_PATTERN = /[。！？]$/;

const compactFormat = new Intl.NumberFormat(getLocale(), { notation: "compact", maximumSignificantDigits: 3 });
const threeDigitFormat = new Intl.NumberFormat(getLocale(), { maximumSignificantDigits: 3 });

/** Formats `count` in full below `threshold`, and otherwise in compact notation, such as 1.23M. */
export function formatCompact(count: number, threshold = 1000): string {
  const parts = count < threshold ? [] : compactFormat.formatToParts(count);
  // Chinese has no unit below 10,000, and a rounded count without a unit would look exact.
  return parts.some(({ type }) => type === "compact") ? parts.map(({ value }) => value).join("") : formatCount(count);
}

export function formatRate(perSecond: number): string {
  return uiTexts.rate({ count: perSecond < 10 ? formatDecimal(perSecond, 1) : formatCompact(perSecond, 10_000) });
}

export function formatBytes(size: number): string {
  const power = Math.min(3, Math.floor(Math.log10(Math.max(1, size)) / 3));
  return uiTexts.bytes({ size: Number((size / 1000 ** power).toPrecision(3)), power: String(power) });
}

export function formatDuration(ms: number): string {
  return ms < 1000
    ? uiTexts.milliseconds({ count: threeDigitFormat.format(ms) })
    : uiTexts.seconds({ count: threeDigitFormat.format(ms / 1000) });
}

/** Formats `ms` as mm:ss.t, or as h:mm:ss from one hour. */
export function formatClock(ms: number): string {
  const padTwoDigits = (value: number) => String(Math.floor(value)).padStart(2, "0");
  const seconds = ms / 1000;
  if (seconds >= 3600)
    return `${Math.floor(seconds / 3600)}:${padTwoDigits((seconds / 60) % 60)}:${padTwoDigits(seconds % 60)}`;
  return `${padTwoDigits(seconds / 60)}:${padTwoDigits(seconds % 60)}.${Math.floor((seconds * 10) % 10)}`;
}

export function formatTuple(values: readonly Cell[]): string {
  return `(${values.map(String).join(", ")})`;
}

export function formatKeyLabel(key: KeyText): string {
  return key.map((part) => (part === null ? uiTexts.nullKey() : part === "" ? uiTexts.emptyKey() : part)).join(", ");
}

export function isSameKey(a: KeyText | undefined, b: KeyText): boolean {
  return a?.length === b.length && a.every((part, index) => part === b[index]);
}

/** Formats the sentences of `messages` as one paragraph, omitting any that is undefined or false. */
export function formatSentences(...messages: (Message | undefined | false)[]): string {
  return messages
    .flatMap((message) => (message ? formatMessage(message) : []))
    .reduce(
      (text, sentence) => (text && !FULL_WIDTH_END_PATTERN.test(text) ? `${text} ${sentence}` : text + sentence),
      "",
    );
}
