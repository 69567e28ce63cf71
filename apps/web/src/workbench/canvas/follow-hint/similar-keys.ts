import type { KeyText } from "@tuplescope/metrics";
import { formatKeyLabel, isSameKey } from "../../../ui/format";

const MAX_SUGGESTION_COUNT = 3;

export interface KeyHint {
  /** How the followed key differs from the suggested ones. */
  cause: "whitespace" | "letterCase" | "compound";
  suggestions: KeyText[];
}

const normalizeText = (text: string) => text.trim().normalize().toLowerCase();
/** Also matches a compound key that was typed as it is displayed, with or without parentheses and spaces. */
const normalizeLabel = (key: KeyText) =>
  normalizeText(formatKeyLabel(key))
    .replace(/^\((.*,.*)\)$/, "$1")
    .replace(/\s*,\s*/g, ",");

/**
 * Explains why `followedKey` matches no tuple, or returns undefined if it may just not have arrived yet.
 *
 * @param observedKeys The busiest keys of the run. Rarer ones are unknown, so a likely cause is given without them too.
 */
export function findKeyHint(followedKey: KeyText, observedKeys: KeyText[]): KeyHint | undefined {
  const [label, text] = [normalizeLabel(followedKey), formatKeyLabel(followedKey)];
  const uniqueKeys = [...new Map(observedKeys.map((key) => [JSON.stringify(key), key])).values()];
  const otherKeys = uniqueKeys.filter((key) => !isSameKey(followedKey, key));
  const equivalentKeys = otherKeys.filter((key) => normalizeLabel(key) === label);
  const containingKeys = otherKeys.filter(
    (key) => key.length > 1 && key.some((part) => normalizeLabel([part]) === label),
  );
  const suggestions = [...equivalentKeys, ...containingKeys].slice(0, MAX_SUGGESTION_COUNT);
  const [closestKey] = suggestions;
  if (closestKey) {
    if (closestKey.length !== followedKey.length) return { cause: "compound", suggestions };
    return { cause: formatKeyLabel(closestKey).trim() === text.trim() ? "whitespace" : "letterCase", suggestions };
  }
  if (followedKey.length > 1 || text.trim() === "") return undefined;
  if (text !== text.trim()) return { cause: "whitespace", suggestions: [[text.trim()]] };
  if (uniqueKeys.length > 0 && uniqueKeys.every((key) => key.length > 1)) return { cause: "compound", suggestions };
  return text === text.toLowerCase() ? undefined : { cause: "letterCase", suggestions };
}
