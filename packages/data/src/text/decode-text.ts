import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-browser.js";
import { InputError } from "@tuplescope/core";
import { textMessages as messages } from "./messages";

/**
 * Decodes a whole file. A byte order mark overrides `defaultEncoding`.
 * @throws InputError if `bytes` is invalid in that encoding.
 */
export function decodeText(bytes: Uint8Array, defaultEncoding = "utf-8"): string {
  const encoding = getBOMEncoding(bytes) ?? defaultEncoding;
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(messages.invalidText({ encoding: encoding.toUpperCase() }));
  }
}
