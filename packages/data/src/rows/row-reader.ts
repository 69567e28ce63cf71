import { type Field, isNumeric, type Value } from "@tuplescope/core";
import { createMissingColumnError, findColumnIndex, findMatchingColumns } from "../records/column-names";
import type { RecordReader } from "../records/record-reader";
import type { CellText } from "../records/row";
import type { DataFile } from "../text/data-file";
import { createTypeMismatchError, EXACT_LONG_PATTERN, parseCell, parseFormattedCell } from "./cells";
import { getDeclaredFields, openRecordReader, type ReadMode } from "./read-mode";

/** Reads the rows of a file as typed tuple values. */
export class RowReader {
  private readonly records: RecordReader;
  private readonly fields: readonly Field[];
  private readonly decimalCommaFlags: readonly boolean[];
  private columnIndexes: number[] = [];
  private resolvedNameCount = -1;

  constructor(file: DataFile, readMode: ReadMode) {
    this.records = openRecordReader(file, readMode);
    this.fields = getDeclaredFields(readMode);
    this.decimalCommaFlags = this.fields.map(
      ({ name }) => findMatchingColumns(file.decimalCommaColumns ?? [], name).length > 0,
    );
  }

  /** Skips one row without converting its values. Returns false at end of file. */
  skip(): boolean {
    return this.records.next() !== undefined;
  }

  next(): Value[] | undefined {
    const { records, fields } = this;
    const row = records.next();
    if (!row || records.columnNames.length !== this.resolvedNameCount) this.resolveColumns(!row);
    if (!row) return undefined;
    const values = new Array<Value>(fields.length);
    for (let index = 0; index < fields.length; index++) {
      const column = this.columnIndexes[index]!;
      const { type } = fields[index]!;
      const value = isNumeric(type)
        ? (row.getSmallInteger(column) ?? this.parseNumber(row.getText(column), index))
        : parseCell(row.getText(column), type);
      if (value === undefined) throw createTypeMismatchError(fields[index]!, row.getText(column)!, records.line);
      values[index] = value;
    }
    return values;
  }

  private parseNumber(text: CellText, fieldIndex: number): Value | undefined {
    const { type } = this.fields[fieldIndex]!;
    if (type !== "int" && text && EXACT_LONG_PATTERN.test(text)) return Number(text);
    if (this.decimalCommaFlags[fieldIndex]) return parseFormattedCell(text, type, ",");
    return parseCell(text, type) ?? parseFormattedCell(text, type, ".");
  }

  private resolveColumns(isEndOfFile: boolean): void {
    const { records, fields } = this;
    this.resolvedNameCount = records.columnNames.length;
    this.columnIndexes = fields.map(({ name }) => findColumnIndex(records.columnNames, name));
    const missingField = fields[this.columnIndexes.indexOf(-1)];
    if (missingField && (isEndOfFile || !records.canAddColumns))
      throw createMissingColumnError(records.columnNames, missingField.name);
  }
}
