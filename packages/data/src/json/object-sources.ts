import { InputError } from "@tuplescope/core";
import { recordMessages as messages } from "../records/messages";
import { type LineReader, MAX_ROW_LENGTH } from "../text/line-reader";
import { quoteText } from "../text/strings";

/** Splits a file into the source texts of its JSON objects. */
export interface ObjectSource {
  /** The line number at which the last object started. */
  readonly line: number;
  next(): string | undefined;
}

/** Returns true for a comment or a Markdown code fence, which JSON copied from a document often has. */
export function isAnnotationLine(line: string): boolean {
  return /^\s*(?:```|\/\/|#)/.test(line);
}

/** Returns each line of a JSON Lines file. */
export function createLineSource(lines: LineReader): ObjectSource {
  return {
    get line() {
      return lines.lineNumber;
    },
    next() {
      while (lines.advanceToNonBlank()) {
        const { line } = lines;
        if (line[0] === "{" || !isAnnotationLine(line)) return line;
      }
      return undefined;
    },
  };
}

/**
 * Returns the items of a JSON array, or a sequence of objects that span lines, in constant memory. It only finds where
 * an object ends, and leaves its validation to the JSON parser.
 */
export class ObjectScanner implements ObjectSource {
  line = 0;
  private currentLine: number;
  private chunk = "";
  private index = 0;
  private isInArray = false;

  constructor(
    private readonly lines: LineReader,
    private readonly lastLine = Number.POSITIVE_INFINITY,
  ) {
    this.currentLine = lines.lineNumber + 1;
  }

  next(): string | undefined {
    for (let character = this.readCharacter(); this.currentLine <= this.lastLine; character = this.readCharacter()) {
      this.line = this.currentLine;
      if (character === "{") return this.readObject();
      if (character === undefined) {
        if (this.isInArray) throw new InputError(messages.truncatedJson({ line: this.line }));
        break;
      }
      if (character === (this.isInArray ? "]" : "[")) this.isInArray = !this.isInArray;
      else if (!/[\s,`]/.test(character)) {
        const text = this.chunk.slice(this.index - 1, this.index + 50).split(/[\r\n]/)[0]!;
        throw new InputError(messages.notJsonObject({ line: this.line, text: quoteText(text) }));
      }
    }
    return undefined;
  }

  private readCharacter(): string | undefined {
    while (this.index === this.chunk.length) {
      const chunk = this.lines.readChunk();
      if (chunk === undefined) return undefined;
      [this.chunk, this.index] = [chunk, 0];
    }
    const character = this.chunk[this.index++];
    if (character === "\n") this.currentLine++;
    return character;
  }

  /** Reads to the end of the object whose opening brace was just read. */
  private readObject(): string {
    let text = "";
    let start = this.index - 1;
    for (let depth = 1, isInString = false, isEscaped = false; depth > 0;) {
      if (this.index === this.chunk.length) {
        text += this.chunk.slice(start);
        start = 0;
        if (text.length > MAX_ROW_LENGTH)
          throw new InputError(messages.objectTooLong({ line: this.line, maxLength: MAX_ROW_LENGTH }));
      }
      const character = this.readCharacter();
      if (character === undefined) throw new InputError(messages.truncatedJson({ line: this.line }));
      if (isEscaped) isEscaped = false;
      else if (character === '"') isInString = !isInString;
      else if (isInString) isEscaped = character === "\\";
      else if (character === "{") depth++;
      else if (character === "}") depth--;
    }
    return text + this.chunk.slice(start, this.index);
  }
}
