import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import type { SourceFile } from "../import";

export interface FileEdit {
  file: SourceFile;
  editedText: string;
  /** True for a properties file. Any other is UTF-8. */
  isLatin1: boolean;
}

function encodeText(text: string, isLatin1: boolean): Uint8Array<ArrayBuffer> {
  return isLatin1 ? Uint8Array.from(text, (character) => character.charCodeAt(0)) : new TextEncoder().encode(text);
}

const restoreBom = ({ hasBom }: SourceFile, text: string) => (hasBom ? `\ufeff${text}` : text);

/** Returns the bytes that the diff of `edit` applies to. */
export function encodeOriginal({ file, isLatin1 }: FileEdit): Uint8Array {
  return encodeText(restoreBom(file, file.text), isLatin1);
}

/** Returns the unified diff of `edit`. `bytes` has the file's encoding and line endings, which `git apply` matches. */
export function formatDiff({ file, editedText, isLatin1 }: FileEdit, path = file.name.replace(/^\/+/, "")) {
  const [before, after] = [restoreBom(file, file.text), restoreBom(file, editedText)];
  const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
  // The library escapes a path that is not ASCII, so only the lines depend on the encoding.
  const text = createTwoFilesPatch(`a/${path}`, `b/${path}`, before, after, undefined, undefined, options);
  return { text, bytes: encodeText(text, isLatin1) };
}
