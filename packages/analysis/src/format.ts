import type { Message } from "@tuplescope/core";
import type { KeyText } from "@tuplescope/metrics";
import { analysisMessages } from "./messages";

const MAX_KEY_LENGTH = 40;

/** Returns the text of `key`, truncated to `maxLength` code points. */
export function formatKey(key: string | KeyText, maxLength = MAX_KEY_LENGTH): string {
  const codePoints = [...(typeof key === "string" ? key : key.map(String).join(", "))];
  return `${codePoints.slice(0, maxLength).join("")}${codePoints.length > maxLength ? "…" : ""}`;
}

/** Returns a list parameter of at most `maxItems` items. If `items` is longer, the last item counts the omitted ones. */
export function truncateList<Item>(items: readonly Item[], maxItems = 4): readonly (Item | Message)[] {
  if (items.length <= maxItems) return items;
  return [...items.slice(0, maxItems - 1), analysisMessages.moreItems({ count: items.length - maxItems + 1 })];
}

export function joinSentences(...sentences: Message[]): Message {
  return sentences.reduce((first, second) => analysisMessages.sentences({ first, second }));
}
