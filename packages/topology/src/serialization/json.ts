import { coreMessages, InputError, type Message } from "@tuplescope/core";
import { parse } from "lossless-json";
import { LIMITS } from "../design/limits";
import { serializationMessages as messages } from "./messages";

const ERROR_OFFSET_PATTERN = / at position (\d+)/;

/** Returns `text` unchanged if it is an integer that a double would round. A `long` may be written as a string. */
function parseExactNumber(text: string): number | string {
  return /^-?\d{16,}$/.test(text) && String(Number(text)) !== text ? text : Number(text);
}

/** Converts an error of lossless-json, which has its offset only in its text, to a message with a line and a column. */
function describeSyntaxError({ message }: Error, text: string): Message {
  const offset = Number(ERROR_OFFSET_PATTERN.exec(message)?.[1] ?? text.length);
  const lines = text.slice(0, offset).split("\n");
  return messages.invalidJson({
    line: lines.length,
    column: lines.at(-1)!.length + 1,
    cause: coreMessages.externalText({ text: message.replace(ERROR_OFFSET_PATTERN, "").replace(/\s+/g, " ") }),
  });
}

/**
 * Parses JSON, returning integers that a double would round as strings.
 * @throws InputError if `text` is empty, malformed, too deeply nested or longer than `LIMITS.fileBytes`.
 */
export function parseJson(text: string): unknown {
  if (text.length > LIMITS.fileBytes) {
    const sizeMb = Math.ceil(text.length / 1e5) / 10;
    throw new InputError(messages.tooLarge({ sizeMb, maxMb: LIMITS.fileBytes / 1e6 }));
  }
  if (!text.trim()) throw new InputError(messages.empty());
  try {
    return parse(text, null, parseExactNumber);
  } catch (error) {
    if (error instanceof RangeError) throw new InputError(messages.tooDeep({ maxDepth: LIMITS.nesting }));
    throw new InputError(describeSyntaxError(error as Error, text));
  }
}

function formatValue(value: unknown, indent: string): string {
  if (typeof value !== "object" || value === null) return Object.is(value, -0) ? "-0" : JSON.stringify(value);
  const isArray = Array.isArray(value);
  const entries = Object.entries(value).filter(([, child]) => child !== undefined);
  const childIndent = `${indent}  `;
  const formattedEntries = entries.map(
    ([key, item]) => (isArray ? "" : `${JSON.stringify(key)}: `) + formatValue(item, childIndent),
  );
  const [openBracket, closeBracket] = isArray ? "[]" : "{}";
  if (formattedEntries.length === 0) return `${openBracket}${closeBracket}`;
  const isPrimitive = (item: unknown) => typeof item !== "object" || item === null;
  if (isArray && entries.every(([, item]) => isPrimitive(item))) return `[${formattedEntries.join(", ")}]`;
  if (!isArray && formattedEntries.length <= 2 && entries.every(([, item]) => isPrimitive(item)))
    return `{ ${formattedEntries.join(", ")} }`;
  return `${openBracket}\n${formattedEntries.map((formattedEntry) => childIndent + formattedEntry).join(",\n")}\n${indent}${closeBracket}`;
}

/** Serializes `value` as diff-friendly JSON, with one line per setting, position or table row. */
export function formatJson(value: unknown): string {
  return `${formatValue(value, "")}\n`;
}
