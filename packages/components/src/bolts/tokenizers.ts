import type { Cell } from "@tuplescope/core";
import type { ConfigSuggestion, RawConfig } from "../api/definition";
import { splitMessages as messages } from "../texts/messages";

export type Tokenizer = (text: string) => string[];

const COMMON_SEPARATORS = [",", ";", "|", "，", "、", "；"];
/** Five consecutive characters of scripts that are written without spaces, or of their punctuation. */
const UNSPACED_SCRIPT_PATTERN =
  /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}，；：！？]{5}/u;
const LETTER_OR_DIGIT_PATTERN = /[\p{L}\p{N}]/u;
const MAX_EXCERPT_LENGTH = 30;

/** Returns a tokenizer that cuts at each `separator`, trims the parts and omits empty ones. */
export function createSeparatorTokenizer(separator: string): Tokenizer {
  return (text) => text.split(separator).flatMap((part) => part.trim() || []);
}

/** Returns a tokenizer that cuts at Unicode word boundaries, and omits punctuation and white space. */
export function createWordTokenizer(): Tokenizer {
  // The locale is fixed, so that the result does not depend on the machine's.
  const segmenter = new Intl.Segmenter("zh", { granularity: "word" });
  // JavaScript engines disagree on `isWordLike`, for example for numbers.
  return (text) =>
    Array.from(segmenter.segment(text), ({ segment }) => segment).filter((word) => LETTER_OR_DIGIT_PATTERN.test(word));
}

/** Offers other tokenizers if `cutAt` is unset, and at least half of `sampleValues` have no spaces between words. */
export function suggestTokenizer({ cutAt }: RawConfig, sampleValues: readonly Cell[]): ConfigSuggestion | undefined {
  if (cutAt !== undefined) return undefined;
  const texts = sampleValues.flatMap((value) => (typeof value === "string" && value.trim()) || []);
  const findFrequentText = (predicate: (text: string) => boolean) => {
    const matchingTexts = texts.filter(predicate);
    return 2 * matchingTexts.length >= texts.length ? matchingTexts[0] : undefined;
  };
  const findSeparatedText = (separator: string) =>
    findFrequentText((text) => !/\s/.test(text) && text.slice(1, -1).includes(separator));
  const unspacedText = findFrequentText((text) => UNSPACED_SCRIPT_PATTERN.test(text));
  const separator = COMMON_SEPARATORS.find(findSeparatedText);
  const token =
    unspacedText?.split(/\s/).find((part) => UNSPACED_SCRIPT_PATTERN.test(part)) ??
    (separator && findSeparatedText(separator));
  if (!token) return undefined;
  const characters = [...token];
  const excerpt =
    characters.length > MAX_EXCERPT_LENGTH ? `${characters.slice(0, MAX_EXCERPT_LENGTH).join("")}…` : token;
  return {
    code: "unspaced-text",
    message: messages.unspacedText({ text: excerpt }),
    remedy: messages.unspacedTextRemedy(),
    fixes: [
      ...(unspacedText ? [{ label: messages.wordsFix(), patch: { cutAt: "words" } }] : []),
      ...(separator ? [{ label: messages.separatorFix({ separator }), patch: { cutAt: "separator", separator } }] : []),
    ],
  };
}
