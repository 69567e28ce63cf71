import { getBOMEncoding, normalizeEncoding } from "@exodus/bytes/encoding-browser.js";
import type { DataFileRecord, ReadOptions } from "@tuplescope/components/data-file";
import { InputError, type Message } from "@tuplescope/core";
import { textMessages as messages } from "./messages";
import { quoteText } from "./strings";

export interface DataFile extends Omit<DataFileRecord, "name"> {
  /** Returns a chunk of any size at byte `offset`, empty at end of file. The next call may overwrite the buffer. */
  read(offset: number): Uint8Array;
}

/** The file is ambiguous or invalid in a way that setting `option` can resolve. */
export class ReadOptionError extends InputError {
  constructor(
    readonly option: keyof ReadOptions,
    detail: Message,
  ) {
    super(detail);
  }
}

const EXAMPLE_ENCODINGS = ["utf-8", "utf-16le", "gbk", "big5", "shift_jis", "windows-1252"];

/** Signatures are bytes, written as Latin-1. */
const BINARY_SIGNATURES: [signature: string, offset: number, describeFormat: () => Message][] = [
  ["PK\x03\x04", 0, messages.zipArchive],
  ["\xd0\xcf\x11\xe0", 0, messages.officeDocument],
  ["\x1f\x8b", 0, () => messages.archive({ format: "gzip" })],
  ["1AY&SY", 4, () => messages.archive({ format: "bzip2" })],
  ["\xfd7zXZ", 0, () => messages.archive({ format: "xz" })],
  ["\x28\xb5\x2f\xfd", 0, () => messages.archive({ format: "zstd" })],
  ["ustar\x00", 257, () => messages.archive({ format: "tar" })],
  ["ustar  \x00", 257, () => messages.archive({ format: "tar" })],
  ["PAR1\x15", 0, messages.parquetFile],
  ["%PDF-", 0, messages.pdfDocument],
];

/** Returns true if `head`, the first bytes of a file, has the gzip signature. */
export function isGzip(head: Uint8Array): boolean {
  return head[0] === 0x1f && head[1] === 0x8b;
}

/** Returns the name under which a file is recorded. A design records the decompressed file. */
export function stripGzipExtension(fileName: string): string {
  return fileName.replace(/(?<=.)\.gz$/i, "");
}

/**
 * Returns the canonical WHATWG encoding name for `label`.
 * @throws InputError if `label` is not a supported encoding.
 */
export function resolveEncoding(label: string): string {
  const encoding = normalizeEncoding(label);
  if (encoding && encoding !== "replacement") return encoding;
  throw new InputError(messages.unknownEncoding({ label: quoteText(label), examples: { anyOf: EXAMPLE_ENCODINGS } }));
}

/**
 * Returns the encoding of `file`: that of its byte order mark, or else its declared one, or else UTF-8.
 * @throws InputError if the file has a known binary format.
 */
export function detectEncoding(file: DataFile): string {
  const head = file.read(0).subarray(0, 512);
  const prefix = String.fromCharCode(...head);
  const binaryFormat = BINARY_SIGNATURES.find(([signature, offset]) => prefix.startsWith(signature, offset));
  if (binaryFormat) throw new InputError(binaryFormat[2]());
  const encoding = getBOMEncoding(head) ?? (file.encoding && resolveEncoding(file.encoding));
  // ASCII text in UTF-16 is also valid UTF-8, with a zero byte after each character.
  if (!encoding && head.filter((byte) => byte === 0).length > head.length / 4) {
    throw new ReadOptionError("encoding", messages.unmarkedUtf16());
  }
  return encoding || "utf-8";
}
