import { InputError } from "@tuplescope/core";
import { Row } from "../records/row";
import { type CharacterFinder, type LineReader, MAX_ROW_LENGTH } from "../text/line-reader";
import { quoteText } from "../text/strings";
import { csvMessages as messages } from "./messages";

const QUOTE = 34;
const SPACE = 32;

/** The number of rows that stay valid after they are read, so that a footer can be examined at end of file. */
export const RETAINED_ROW_COUNT = 16;

export interface Dialect {
  /** One character, or "none" for a single column. */
  separator: string;
  /** Whether a space follows each separator. That space is excluded from the value. */
  hasSpaceAfterSeparator: boolean;
}

/**
 * Splits lines into cells according to RFC 4180. csv-parse, the reference in the tests, is not used because the engine
 * pulls rows synchronously, errors need exact line numbers, and csv-parse takes minutes per gigabyte.
 */
export class CellReader {
  /** The line number at which the last row started. */
  line = 0;
  /** The first line with a quote whose value spans lines that are also whole rows. The quote may be a stray one. */
  suspectQuoteLine: number | undefined;
  private readonly rowRing = Array.from({ length: RETAINED_ROW_COUNT + 1 }, () => new Row());
  private ringIndex = 0;
  private row = this.rowRing[0]!;
  private previousCellCount = 0;
  private readonly separator: string;
  private readonly hasSpaceAfterSeparator: boolean;
  /** True for TSV and single columns, whose writers often do not escape quotes. */
  private readonly allowsLiteralQuotes: boolean;
  private readonly separatorFinder: CharacterFinder;
  private readonly quoteFinder: CharacterFinder;

  constructor(
    private readonly lines: LineReader,
    { separator, hasSpaceAfterSeparator }: Dialect,
  ) {
    this.separator = separator === "none" ? "\n" : separator;
    this.hasSpaceAfterSeparator = hasSpaceAfterSeparator;
    this.allowsLiteralQuotes = separator === "\t" || separator === "none";
    this.separatorFinder = lines.createFinder(this.separator);
    this.quoteFinder = lines.createFinder('"');
  }

  /** Returns the next row, or undefined at end of file. Skips blank rows; a lone `""` is a row with one empty value. */
  next(): Row | undefined {
    const { lines, row } = this;
    while (lines.advance()) {
      const { text, start } = lines;
      this.line = row.firstLine = lines.lineNumber;
      row.reset(text);
      if (this.hasSpaceAfterSeparator || this.quoteFinder.findNext(text, start) < lines.end) this.parseCells();
      else this.splitLine();
      if (!row.hasNonBlankCellFrom(0) && !(row.length === 1 && text.charCodeAt(start) === QUOTE)) continue;
      row.lastLine = lines.lineNumber;
      this.previousCellCount = row.length;
      this.ringIndex = this.ringIndex === RETAINED_ROW_COUNT ? 0 : this.ringIndex + 1;
      this.row = this.rowRing[this.ringIndex]!;
      return row;
    }
    return undefined;
  }

  /** Returns up to `RETAINED_ROW_COUNT` of the rows last read, in order. */
  getRecentRows(): Row[] {
    const { rowRing, ringIndex } = this;
    return [...rowRing.slice(ringIndex + 1), ...rowRing.slice(0, ringIndex)].filter(({ lastLine }) => lastLine > 0);
  }

  private parseCells(): void {
    const { lines, row } = this;
    for (let index = lines.start; index <= lines.end; index++) {
      if (this.hasSpaceAfterSeparator && row.length > 0 && this.getCharCode(index) === SPACE) index++;
      index = this.getCharCode(index) === QUOTE ? this.parseQuotedCell(index + 1) : this.parseUnquotedCell(index);
    }
  }

  /** The fast path, for a line without quotes. */
  private splitLine(): void {
    const { row, separatorFinder } = this;
    const { text, start, end } = this.lines;
    for (let index = start; index <= end; index++) {
      const cellEnd = Math.min(separatorFinder.findNext(text, index), end);
      row.addSpan(index, cellEnd);
      index = cellEnd;
    }
  }

  private getCharCode(index: number): number {
    return index < this.lines.end ? this.lines.text.charCodeAt(index) : -1;
  }

  /** Like `parseQuotedCell`, appends one cell and returns the index of the next separator or of the line end. */
  private parseUnquotedCell(start: number): number {
    const { lines } = this;
    const end = Math.min(this.separatorFinder.findNext(lines.text, start), lines.end);
    this.addCell(start, end);
    return end;
  }

  /** Returns true if the current line, split without regard to quotes, is as wide as the previous row. */
  private isCompleteRow(): boolean {
    const { separator, previousCellCount } = this;
    return previousCellCount > 1 && this.lines.line.split(separator).length === previousCellCount;
  }

  /** Appends `text`, the rest of a line, as cells in which quotes are literal. Returns an index that ends the row. */
  private addLiteralCells(text: string): number {
    for (const cell of text.split(this.separator)) this.row.addText(cell);
    return this.lines.end;
  }

  private parseQuotedCell(contentStart: number): number {
    const { lines } = this;
    const line = lines.lineNumber;
    const column = this.row.length + 1;
    /** The prefix that cannot be a span: the text up to an escaped quote, or from a previous line. */
    let copiedPrefix = "";
    /** The rest of the first line. In TSV, a quote that is open at its end is literal if the next line is also a whole row. */
    let literalText: string | undefined;
    let start = contentStart;
    let quoteIndex = this.quoteFinder.findNext(lines.text, start);
    for (
      ;
      quoteIndex >= lines.end || this.getCharCode(quoteIndex + 1) === QUOTE;
      quoteIndex = this.quoteFinder.findNext(lines.text, start)
    ) {
      if (quoteIndex < lines.end) {
        copiedPrefix += lines.text.slice(start, quoteIndex + 1);
        start = quoteIndex + 2;
        continue;
      }
      if (lines.lineNumber === line && this.isCompleteRow())
        literalText = lines.text.slice(contentStart - 1, lines.end);
      copiedPrefix += lines.text.slice(start, lines.nextLineStart);
      if (copiedPrefix.length > MAX_ROW_LENGTH)
        throw new InputError(messages.quotedValueTooLong({ line, column, maxLength: MAX_ROW_LENGTH }));
      if (!lines.advance()) {
        if (literalText && this.allowsLiteralQuotes) return this.addLiteralCells(literalText);
        throw new InputError(messages.unclosedQuote({ line, column }));
      }
      if (literalText && this.isCompleteRow()) {
        if (this.allowsLiteralQuotes) {
          lines.unreadLine();
          return this.addLiteralCells(literalText);
        }
        this.suspectQuoteLine ??= line;
      }
      if (lines.end > lines.start) literalText = undefined;
      start = lines.start;
    }

    let end = quoteIndex + 1;
    while (this.separator !== " " && this.getCharCode(end) === SPACE) end++;
    if (end === lines.end || lines.text[end] === this.separator) {
      if (copiedPrefix === "") this.addCell(start, quoteIndex);
      else this.row.addText(copiedPrefix + lines.text.slice(start, quoteIndex));
      return end;
    }
    if (this.allowsLiteralQuotes && lines.lineNumber === line) {
      this.quoteFinder.reset();
      return this.parseUnquotedCell(contentStart - 1);
    }
    const text = quoteText(lines.text.slice(end, Math.min(this.separatorFinder.findNext(lines.text, end), lines.end)));
    throw new InputError(
      lines.lineNumber === line
        ? messages.textAfterQuote({ line, column, text })
        : messages.textAfterMultilineQuote({ line, column, text, closingLine: lines.lineNumber }),
    );
  }

  private addCell(start: number, end: number): void {
    // A continuation line can be in a different chunk from the row's first line, so its cells are copied.
    if (this.lines.lineNumber === this.line) this.row.addSpan(start, end);
    else this.row.addText(this.lines.text.slice(start, end));
  }
}
