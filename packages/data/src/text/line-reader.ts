// Node's TextDecoder accepts invalid GBK and Big5, and decodes Korean incorrectly. Browsers use their native decoder.
import { labelToName, TextDecoder } from "@exodus/bytes/encoding-browser.js";
import { InputError } from "@tuplescope/core";
import { type DataFile, detectEncoding, ReadOptionError } from "./data-file";
import { textMessages as messages } from "./messages";
import { isNonBlank } from "./strings";

export const MAX_ROW_LENGTH = 10_000_000;

/** A cached `indexOf` for one character, which returns the text length for no match. Searches only past the cache. */
export class CharacterFinder {
  private cachedIndex = -1;

  constructor(private readonly character: string) {}

  findNext(text: string, fromIndex: number): number {
    if (this.cachedIndex < fromIndex) {
      const index = text.indexOf(this.character, fromIndex);
      this.cachedIndex = index < 0 ? text.length : index;
    }
    return this.cachedIndex;
  }

  reset(): void {
    this.cachedIndex = -1;
  }
}

/** Streams the lines of a file and throws on invalid bytes. A line ends at LF, CRLF or CR. */
export class LineReader {
  readonly encoding: string;
  /** The 1-based number of the current line. */
  lineNumber = 0;
  /** The decoded buffer. The current line spans `start` to `end`, and its terminator `end` to `nextLineStart`. */
  text = "";
  start = 0;
  end = 0;
  nextLineStart = 0;
  bytesRead = 0;
  private readonly decoder: InstanceType<typeof TextDecoder>;
  private readonly lfFinder = new CharacterFinder("\n");
  private readonly crFinder = new CharacterFinder("\r");
  private readonly finders = [this.lfFinder, this.crFinder];
  private readonly lastLine: number;
  private isEndOfFile = false;

  constructor(private readonly file: DataFile) {
    this.lastLine = file.lastLine ?? Number.POSITIVE_INFINITY;
    this.encoding = detectEncoding(file);
    this.decoder = new TextDecoder(this.encoding, { fatal: true });
  }

  /** Creates a finder for `character` that is reset whenever `text` is replaced. */
  createFinder(character: string): CharacterFinder {
    this.finders.push(new CharacterFinder(character));
    return this.finders.at(-1)!;
  }

  /** Advances to the next line. Returns false at end of file, or after the file's `lastLine`. */
  advance(): boolean {
    if (this.lineNumber >= this.lastLine) return false;
    for (; ; this.fillBuffer()) {
      const { text, nextLineStart: start } = this;
      const lfIndex = this.lfFinder.findNext(text, start);
      const crIndex = this.crFinder.findNext(text, start);
      const end = Math.min(lfIndex, crIndex);
      // A CR at the end of the buffer can be the first half of a CRLF.
      if (!this.isEndOfFile && (lfIndex < crIndex ? end : end + 1) >= text.length) continue;
      if (start === text.length) return false;
      if (end - start > MAX_ROW_LENGTH) throw this.createLengthError();
      this.start = start;
      this.end = end;
      this.nextLineStart = Math.min(text.length, lfIndex === crIndex + 1 ? end + 2 : end + 1);
      this.lineNumber++;
      return true;
    }
  }

  /** Advances to the next line that is not blank. Returns false at end of file. */
  advanceToNonBlank(): boolean {
    while (this.advance()) if (isNonBlank(this.text, this.start, this.end)) return true;
    return false;
  }

  /** Skips lines so that the next line is `lineNumber`, if it has not been read yet. */
  skipToLine(lineNumber: number): this {
    while (this.lineNumber < lineNumber - 1 && this.advance());
    return this;
  }

  /** Makes the next `advance` return the current line again. */
  unreadLine(): void {
    this.nextLineStart = this.start;
    this.lineNumber--;
    for (const finder of this.finders) finder.reset();
  }

  /** Returns the next part of the text regardless of line ends, or undefined at end of file. */
  readChunk(): string | undefined {
    const bufferedText = this.text.slice(this.nextLineStart);
    this.nextLineStart = this.text.length;
    return bufferedText || (this.isEndOfFile ? undefined : this.decodeChunk());
  }

  get line(): string {
    return this.text.slice(this.start, this.end);
  }

  /** Replaces `text` with its unread remainder plus further chunks, up to the first chunk with a line terminator. */
  private fillBuffer(): void {
    const chunks = [this.text.slice(this.nextLineStart)];
    let { length } = chunks[0]!;
    for (
      let chunk = "";
      !this.isEndOfFile && !/[\r\n]/.test(chunk) && length <= MAX_ROW_LENGTH + 1;
      length += chunk.length
    ) {
      chunk = this.decodeChunk();
      chunks.push(chunk);
    }
    if (chunks.length === 1) throw this.createLengthError();
    this.text = chunks.join("");
    this.nextLineStart = 0;
    for (const finder of this.finders) finder.reset();
  }

  private createLengthError(): InputError {
    return new InputError(messages.lineTooLong({ line: this.lineNumber + 1, maxLength: MAX_ROW_LENGTH }));
  }

  private decodeChunk(): string {
    const bytes = this.file.read(this.bytesRead);
    this.isEndOfFile = bytes.length === 0;
    try {
      const text = this.decoder.decode(bytes, { stream: !this.isEndOfFile });
      this.bytesRead += bytes.length;
      return text;
    } catch {
      throw new ReadOptionError(
        "encoding",
        messages.invalidLine({ line: this.findFirstInvalidLine(), encoding: labelToName(this.encoding)! }),
      );
    }
  }

  /** TextDecoder reports no error offset, so this decodes the file again, and the invalid chunk byte by byte. */
  private findFirstInvalidLine(): number {
    const decoder = new TextDecoder(this.encoding, { fatal: true });
    let line = 1;
    let lastCharacter = "";
    const decodeBytes = (bytes: Uint8Array) => {
      const text = decoder.decode(bytes, { stream: true });
      line += (text.match(/\r\n?|\n/g)?.length ?? 0) - Number(lastCharacter === "\r" && text[0] === "\n");
      lastCharacter = text.at(-1) ?? lastCharacter;
    };
    for (let offset = 0; offset < this.bytesRead;) {
      const bytes = this.file.read(offset);
      decodeBytes(bytes);
      offset += bytes.length;
    }
    try {
      for (const byte of this.file.read(this.bytesRead)) decodeBytes(Uint8Array.of(byte));
    } catch {
      // Decoding stopped at the invalid byte, so `line` is its line number.
    }
    return line;
  }
}
