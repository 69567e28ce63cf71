import { isNonBlank } from "../text/strings";

/** The source text of a cell. Null for a JSON null or a missing JSON key. */
export type CellText = string | null;

const MINUS = 45;
const ZERO = 48;
const NO_SPAN = -1;

/** Fast path for the commonest numbers: parses a canonical integer of up to nine digits, or returns undefined. */
function parseSmallInteger(text: string, start = 0, end = text.length): number | undefined {
  const digitsStart = start < end && text.charCodeAt(start) === MINUS ? start + 1 : start;
  if (end === digitsStart || end > digitsStart + 9) return undefined;
  if (text.charCodeAt(digitsStart) === ZERO) return end === start + 1 ? 0 : undefined;
  let value = 0;
  for (let index = digitsStart; index < end; index++) {
    const digit = text.charCodeAt(index) - ZERO;
    if (digit < 0 || digit > 9) return undefined;
    value = value * 10 + digit;
  }
  return digitsStart > start ? -value : value;
}

/** Returns a hash in [0, 256) of the length and the first character, in either letter case, of the text in [`start`, `end`). */
export function getTextSignature(text: string, start = 0, end = text.length): number {
  return start === end ? 0 : ((end - start) * 31 + (text.charCodeAt(start) | 32)) & 255;
}

/**
 * The cells of the last row read. Cells are stored as spans of the decoded buffer where possible, so that numbers and
 * unread columns allocate no strings.
 */
export class Row {
  length = 0;
  /** The numbers of the first and the last line of a delimited row. */
  firstLine = 0;
  lastLine = 0;
  private text = "";
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];
  private readonly copiedCells: CellText[] = [];

  /** Clears the cells, and sets `text` as the buffer that spans refer to. */
  reset(text: string): void {
    this.text = text;
    this.length = 0;
  }

  addSpan(start: number, end: number): void {
    this.starts[this.length] = start;
    this.ends[this.length++] = end;
  }

  addText(text: CellText): void {
    this.copiedCells[this.length] = text;
    this.addSpan(NO_SPAN, NO_SPAN);
  }

  /** Returns the text of a cell, or null if `column` is out of range. */
  getText(column: number): CellText {
    if (column < 0 || column >= this.length) return null;
    const start = this.starts[column]!;
    return start === NO_SPAN ? (this.copiedCells[column] as CellText) : this.text.slice(start, this.ends[column]);
  }

  isEmptyAt(column: number): boolean {
    if (column >= this.length) return true;
    return this.starts[column] === NO_SPAN ? !this.copiedCells[column] : this.starts[column] === this.ends[column];
  }

  /** Returns a hash of a cell's length and first character, without allocating its text. */
  getSignature(column: number): number {
    const start = this.starts[column]!;
    if (start === NO_SPAN) return getTextSignature(this.copiedCells[column] ?? "");
    return getTextSignature(this.text, start, this.ends[column]);
  }

  trimCells(): void {
    for (let column = 0; column < this.length; column++) {
      this.copiedCells[column] = this.getText(column)!.trim();
      this.starts[column] = NO_SPAN;
    }
  }

  getSmallInteger(column: number): number | undefined {
    if (column < 0 || column >= this.length) return undefined;
    const start = this.starts[column]!;
    return start === NO_SPAN
      ? parseSmallInteger(this.copiedCells[column] ?? "")
      : parseSmallInteger(this.text, start, this.ends[column]);
  }

  /** Returns true if any cell at index `column` or later is not blank. */
  hasNonBlankCellFrom(column: number): boolean {
    for (let index = column; index < this.length; index++) {
      const start = this.starts[index]!;
      if (
        start === NO_SPAN ? isNonBlank(this.copiedCells[index] ?? "") : isNonBlank(this.text, start, this.ends[index])
      )
        return true;
    }
    return false;
  }

  getTexts(): CellText[] {
    return Array.from({ length: this.length }, (_, column) => this.getText(column));
  }
}
