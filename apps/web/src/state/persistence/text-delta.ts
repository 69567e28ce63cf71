import { hashString } from "@tuplescope/core";

/** A text as a list of chunks: a string is literal, and a number is the hash of a chunk of a base text. */
export interface TextDelta {
  chunks: (string | number)[];
  checksum: number;
}

const MIN_CHUNK_LENGTH = 1024;
const MAX_CHUNK_LENGTH = 65_536;
/** A boundary follows 1 in 2 ** 13 characters. */
const BOUNDARY_BITS = 13;

/** Splits `text` where a rolling hash of the last 32 characters says, so that an insertion changes only nearby chunks. */
function splitChunks(text: string): string[] {
  const chunks: string[] = [];
  let [startIndex, rollingHash] = [0, 0];
  for (let index = 0; index < text.length; index++) {
    rollingHash = ((rollingHash << 1) + text.charCodeAt(index)) | 0;
    const length = index + 1 - startIndex;
    const isBoundary = length >= MIN_CHUNK_LENGTH && Math.imul(rollingHash, 0x9e3779b1) >>> (32 - BOUNDARY_BITS) === 1;
    if (!isBoundary && length < MAX_CHUNK_LENGTH) continue;
    chunks.push(text.slice(startIndex, index + 1));
    startIndex = index + 1;
  }
  return [...chunks, text.slice(startIndex)];
}

const indexChunks = (text: string) => new Map(splitChunks(text).map((chunk) => [hashString(chunk), chunk]));

export function encodeDelta(text: string, baseText: string): TextDelta {
  const baseChunks = indexChunks(baseText);
  const chunks = splitChunks(text).map((chunk) => {
    const hash = hashString(chunk);
    return baseChunks.get(hash) === chunk ? hash : chunk;
  });
  return { chunks, checksum: hashString(text) };
}

/** Returns the encoded text, or undefined if `baseText` lacks a chunk. It may be a later revision of the base. */
export function decodeDelta({ chunks, checksum }: TextDelta, baseText: string): string | undefined {
  const baseChunks = indexChunks(baseText);
  const text = chunks.map((chunk) => (typeof chunk === "string" ? chunk : baseChunks.get(chunk))).join("");
  return hashString(text) === checksum ? text : undefined;
}
