import { getErrorMessage, InputError } from "@tuplescope/core";
import { getProperties } from "properties-file";
import { escapeValue } from "properties-file/escape";
import { Properties } from "properties-file/parser";
import { propertiesMessages } from "./messages";

/** Decodes a properties file as ISO-8859-1, as Flux and `Properties.load(InputStream)` do. */
export function decodeProperties(bytes: Uint8Array): string {
  // TextDecoder treats "iso-8859-1" as windows-1252, which differs from 0x80 to 0x9f.
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

/** Returns true if `value` has a multi-byte UTF-8 sequence that was decoded as ISO-8859-1. */
export function isMisdecodedUtf8(value: string): boolean {
  return /[\xc2-\xf4][\x80-\xbf]/.test(value);
}

/**
 * Parses `text` in the java.util.Properties format.
 * @throws InputError if `text` has a malformed Unicode escape, which Java rejects too.
 */
export function parseProperties(text: string): Map<string, string> {
  try {
    // Java reads a line with only a backslash as nothing, whereas the library continues it onto a comment.
    return new Map(Object.entries(getProperties(text.replace(/^[ \t\f]*\\(?:\r\n?|\n)/gm, ""))));
  } catch (error) {
    throw new InputError(propertiesMessages.invalidFile({ cause: getErrorMessage(error) }));
  }
}

/** Returns `text` with a new value in the last entry for `name`, which must exist. All other bytes are kept. */
export function setProperty(text: string, name: string, value: string): string {
  const entry = new Properties(text).getProperties().findLast(({ key }) => key === name)!;
  const { leadingWhitespace, escapedKey, separatorLeading, separatorChar = "", separatorTrailing } = entry;
  const separator = separatorLeading + separatorChar + separatorTrailing || "=";
  // Lines are at the even indexes, and their endings at the odd ones.
  const parts = text.split(/(\r\n?|\n)/);
  const [start, end] = [2 * (entry.startingLineNumber - 1), 2 * entry.endingLineNumber - 1];
  return parts
    .toSpliced(start, end - start, leadingWhitespace + escapedKey + separator + escapeValue(value, true))
    .join("");
}
