import { InputError, type Message } from "@tuplescope/core";
import { type Footer, MAX_COLUMNS, type RecordReader } from "../records/record-reader";
import type { Row } from "../records/row";
import { type DataFile, ReadOptionError } from "../text/data-file";
import { LineReader } from "../text/line-reader";
import { quoteText } from "../text/strings";
import { isValue } from "./cell-kinds";
import { CellReader, RETAINED_ROW_COUNT } from "./cell-reader";
import { findFooter } from "./footer";
import { getFirstText } from "./header";
import { detectLayout, type Layout } from "./layout";
import { csvMessages as messages } from "./messages";
import { nameColumns } from "./name-columns";
import { PageHeadings } from "./page-headings";

const FORMAT_LABELS: Partial<Record<string, () => Message>> = {
  ",": messages.csvFormat,
  "\t": messages.tsvFormat,
  ";": messages.semicolonFormat,
  "|": messages.barFormat,
  " ": messages.spaceFormat,
  none: messages.singleColumnFormat,
};

/** A row has too few or too many cells. It may be the start of a footer. */
export class CellCountError extends InputError {}

function describeAssumptions(file: DataFile, layout: Layout): Message[] {
  const { header, titleRows, unitsRow, firstLine } = layout;
  const [titleRow] = titleRows;
  const notes: Message[] = [];
  const valueCell = file.headerLine === undefined && header?.cells.find(isValue);
  if (titleRow) {
    const [line, value] = [header?.line ?? firstLine, quoteText(getFirstText(titleRow))];
    notes.push((header ? messages.preambleSkipped : messages.titleSkipped)({ line, value }));
  }
  if (valueCell) notes.push(messages.numberInHeader({ line: header!.line, value: quoteText(valueCell) }));
  if (!header && file.headerLine === undefined) notes.push(messages.noHeader({ line: firstLine }));
  if (unitsRow) notes.push(messages.unitsSkipped({ line: unitsRow.line }));
  if (layout.isAligned) notes.push(messages.cellsTrimmed());
  else if (layout.hasSpaceAfterSeparator) notes.push(messages.spaceAfterSeparator());
  return notes;
}

/** Returns the names for a file without a header. If it is set to have none, the declared columns name it in order. */
function getPositionalNames(file: DataFile, declaredNames: readonly string[], width: number): readonly string[] {
  const names = file.headerLine === 0 ? (file.columnNames ?? declaredNames) : [];
  const isComplete = names.length === width && !names.every((name) => /^column\d+$/.test(name));
  return isComplete ? names : Array<string>(width).fill("");
}

/** Reads CSV, TSV and other delimited formats: an optional header, then rows with the same column count. */
export class CsvRecordReader implements RecordReader {
  readonly format: Message;
  readonly lines: LineReader;
  readonly columnNames: string[];
  readonly unnamedColumns: number[];
  readonly layout: NonNullable<RecordReader["layout"]>;
  readonly canAddColumns: boolean;
  private readonly layoutNotes: Message[];
  private readonly reader: CellReader;
  private readonly isAligned: boolean;
  /** The required cell count of a row: up to and including the last named column. */
  private readonly columnCount: number;
  private readonly pageHeadings: PageHeadings;
  private readonly skippedLines: ReadonlySet<number> | undefined;

  constructor(
    private readonly file: DataFile,
    private readonly declaredNames: readonly string[],
  ) {
    const layout = detectLayout(file, declaredNames);
    const { header, separator, firstLine, width } = layout;
    const { names, notes } = nameColumns(header?.cells ?? getPositionalNames(file, declaredNames, width));
    this.format = FORMAT_LABELS[separator]?.() ?? messages.otherSeparatorFormat({ separator });
    this.columnNames = names;
    this.unnamedColumns = header?.cells.flatMap((cell, column) => (cell ? [] : column)) ?? [];
    this.canAddColumns = !!file.headerLine;
    this.skippedLines = file.subtotalLines && new Set(file.subtotalLines);
    this.columnCount = header ? header.cells.findLastIndex(Boolean) + 1 : width;
    this.layoutNotes = [...describeAssumptions(file, layout), ...notes];
    this.isAligned = layout.isAligned;
    this.lines = new LineReader(file).skipToLine(header?.line ?? firstLine);
    this.reader = new CellReader(this.lines, layout);
    const headerRow = header && this.reader.next();
    const skipsHeadings = this.columnCount > 1 && !file.firstLine;
    this.pageHeadings = new PageHeadings(layout, skipsHeadings ? headerRow : undefined, this.columnCount);
    this.lines.skipToLine(firstLine);
    this.layout = { separator, headerLine: header?.line ?? 0, firstLine: this.lines.lineNumber + 1 };
  }

  get line(): number {
    return this.reader.line;
  }

  get notes(): Message[] {
    const [headingLine, quoteLine] = [this.pageHeadings.firstLine, this.reader.suspectQuoteLine];
    return [
      ...this.layoutNotes,
      ...(headingLine ? [messages.repeatedHeaderSkipped({ line: headingLine })] : []),
      ...(quoteLine ? [messages.multilineValue({ line: quoteLine })] : []),
    ];
  }

  next(): Row | undefined {
    for (let row = this.reader.next(); row; row = this.reader.next()) {
      if (this.isAligned) row.trimCells();
      if (this.pageHeadings.includes(row) || this.skippedLines?.has(row.firstLine)) continue;
      if (this.isValidRow(row)) return row;
      if (!this.canAddColumns || !this.hasRemark(row)) throw new CellCountError(this.describeCellCount(row));
      this.addUnnamedColumns(row);
      return row;
    }
    return undefined;
  }

  findFooter(): Footer | undefined {
    const { file, declaredNames, reader, layout } = this;
    for (let remainingCount = RETAINED_ROW_COUNT - 2; reader.next(); remainingCount--)
      if (remainingCount === 0) return undefined;
    const rows = reader.getRecentRows().filter(({ firstLine }) => firstLine >= layout.firstLine);
    const isValidRow = (row: Row) => this.isValidRow(row);
    const openRecords = (lastLine: number) => new CsvRecordReader({ ...file, lastLine }, declaredNames);
    const footer = findFooter(rows, isValidRow, openRecords);
    const invalidIndex = rows.findIndex((row) => !isValidRow(row));
    if (footer || invalidIndex < 1 || rows.slice(invalidIndex).some(isValidRow)) return footer;
    const cause = this.describeCellCount(rows[invalidIndex]!);
    throw new ReadOptionError(
      "lastLine",
      messages.invalidLastRow({ cause, lastLine: rows[invalidIndex - 1]!.lastLine }),
    );
  }

  private isValidRow(row: Row): boolean {
    const { columnCount } = this;
    return (
      row.length === columnCount || (row.length > columnCount && !row.hasNonBlankCellFrom(this.columnNames.length))
    );
  }

  /** Returns true if the cells beyond the last column are text that an unquoted separator would not have split off. */
  private hasRemark(row: Row): boolean {
    const extraCells = row.getTexts().slice(this.columnNames.length);
    const isRemark = (cell: string | null) => !cell || !(cell.startsWith(" ") || isValue(cell));
    return extraCells.length > 0 && row.length <= MAX_COLUMNS && extraCells.every(isRemark);
  }

  private addUnnamedColumns({ length, firstLine: line }: Row): void {
    const { columnNames, unnamedColumns } = this;
    while (columnNames.length < length) {
      unnamedColumns.push(columnNames.length);
      columnNames.push(nameColumns([...columnNames, ""]).names.at(-1)!);
    }
    this.layoutNotes.push(messages.extraValue({ line }));
  }

  private describeCellCount(row: Row): Message {
    const { firstLine: line, length: valueCount } = row;
    const { columnCount } = this;
    const { headerLine } = this.layout;
    if (headerLine === 0) return messages.wrongValueCount({ line, valueCount, columnCount });
    const createMessage = valueCount > columnCount ? messages.tooManyValues : messages.tooFewValues;
    const cause = createMessage({ line, valueCount, headerLine, columnCount });
    return this.hasRemark(row) ? messages.possibleRemark({ cause, headerLine }) : cause;
  }
}
