import { findDefinition, GROUPINGS } from "@tuplescope/components";
import { formatMessage, type Message } from "@tuplescope/core";
import type { Example } from "./example";

/** Matches a run of the scripts that are written without spaces, in which a word can start at any character. */
const UNSPACED_RUN_PATTERN = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Thai}]+/gu;

/** Splits `text` into words, without case or diacritics. A run of unspaced characters counts as one word. */
function splitWords(text: string): string[] {
  return (
    text
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .replace(UNSPACED_RUN_PATTERN, " $& ")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** Whether `term` starts `word`, is its plural, or is unspaced text that occurs anywhere in it. */
function matchesWord(term: string, word: string): boolean {
  return term.match(UNSPACED_RUN_PATTERN) ? word.includes(term) : word.startsWith(term) || `${word}s` === term;
}

/**
 * Whether each word of `query` matches a word of the example's title, summary, `topic`, notes, component types or
 * explicit groupings.
 */
export function matchesSearch({ title, summary, design }: Example, topic: Message, query: string): boolean {
  const labels = [
    topic,
    ...design.components.flatMap(({ type }) => findDefinition(type)?.label ?? []),
    ...design.edges.flatMap(({ grouping }) =>
      grouping && grouping in GROUPINGS ? GROUPINGS[grouping as keyof typeof GROUPINGS].label : [],
    ),
  ];
  const words = splitWords(
    [title, summary, ...labels.map(formatMessage), ...(design.notes ?? []).map(({ text }) => text)].join(" "),
  );
  return splitWords(query).every((term) => words.some((word) => matchesWord(term, word)));
}
