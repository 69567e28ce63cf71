import type { Json } from "@tuplescope/core";
import { indentLines } from "./lines";

const PLAIN_SCALAR = /^[\p{L}_][\p{L}\p{N}_.-]*$/u;
/** Plain scalars that YAML 1.1, which Flux uses, parses as booleans or null. */
const RESERVED_WORD = /^(?:y|n|yes|no|on|off|true|false|null)$/i;
/** Characters that must be escaped. Flux substitutes `${…}` before parsing, even inside quotes. */
const UNSAFE_CHARACTER = /[\p{C}\p{Zl}\p{Zp}\u{10000}-\u{10ffff}]|\$(?=\{)|\{(?=\{)/gu;

function escapeCharacter(character: string): string {
  if (character === "\n") return "\\n";
  const hex = character.codePointAt(0)!.toString(16);
  if (hex.length <= 2) return `\\x${hex.padStart(2, "0")}`;
  return hex.length <= 4 ? `\\u${hex.padStart(4, "0")}` : `\\U${hex.padStart(8, "0")}`;
}

export function quoteString(text: string): string {
  return `"${text.replace(/["\\]/g, "\\$&").replace(UNSAFE_CHARACTER, escapeCharacter)}"`;
}

/** Serializes `value` as single-line YAML that Flux parses to the same value. */
export function formatInline(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(formatInline).join(", ")}]`;
  if (typeof value === "object" && value !== null) {
    const pairs = Object.entries(value).map(([key, entryValue]) => `${formatInline(key)}: ${formatInline(entryValue)}`);
    return `{ ${pairs.join(", ")} }`;
  }
  if (typeof value !== "string") return String(value);
  if (value.search(UNSAFE_CHARACTER) >= 0) return quoteString(value);
  if (PLAIN_SCALAR.test(value) && !RESERVED_WORD.test(value)) return value;
  return value.includes('"') ? `'${value.replaceAll("'", "''")}'` : quoteString(value);
}

export function formatComment(text: string): string {
  return `# ${text.replace(/\s+/g, " ").replace(UNSAFE_CHARACTER, escapeCharacter)}`;
}

/** Formats the lines of a map as a block sequence item. */
export function formatListItem([first, ...rest]: string[]): string[] {
  return [`- ${first}`, ...indentLines(rest)];
}

/** Formats `key` and its list. Returns no lines if `items` is empty, because Flux crashes on a key with a null list. */
export function formatSection(key: string, items: string[][]): string[] {
  return items.length > 0 ? [`${key}:`, ...indentLines(items.flatMap(formatListItem))] : [];
}

/** A serialized map value: a string for the key's line, or an array of lines to indent below the key. */
export type YamlValue = string | string[];

export function formatMapEntry(key: string, value: YamlValue): string[] {
  return typeof value === "string" ? [`${key}: ${value}`] : [`${key}:`, ...indentLines(value)];
}
