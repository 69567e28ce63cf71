import { InputError, type Message } from "@tuplescope/core";
import { parse, stringify } from "lossless-json";
import { recordMessages as messages } from "../records/messages";
import { MAX_COLUMNS, type RecordReader } from "../records/record-reader";
import { type CellText, Row } from "../records/row";
import type { LineReader } from "../text/line-reader";
import { quoteText } from "../text/strings";
import type { ObjectSource } from "./object-sources";

/** Matches a number that may not round-trip through JSON.parse. Only matching lines use the slow lossless parser. */
const LOSSY_NUMBER_PATTERN = /[:,[]\s*(?:-0|-?\d+[.eE]|-?\d{16})/;

/** Matches a string, or captures a non-finite number as Python writes it, which is not valid JSON. */
const NON_FINITE_PATTERN = /"(?:[^"\\]+|\\.)*"?|(NaN|-?Infinity)/g;

type JsonObject = Record<string, unknown>;

function quoteNonFiniteNumbers(text: string): string {
  return text.replace(NON_FINITE_PATTERN, (match, number) => (number ? `"${number}"` : match));
}

/** Reads one row from each JSON object. A nested value is returned as JSON text. */
export class JsonRecordReader implements RecordReader {
  readonly columnNames: string[] = [];
  readonly canAddColumns = true;
  readonly notes = [];
  readonly jsonStringFlags: boolean[] = [];
  private readonly row = new Row();
  private readonly columnIndexByName = new Map<string, number>();

  constructor(
    readonly format: Message,
    readonly lines: LineReader,
    private readonly source: ObjectSource,
  ) {}

  get line(): number {
    return this.source.line;
  }

  next(): Row | undefined {
    const { row } = this;
    const text = this.source.next();
    if (text === undefined) return undefined;
    try {
      row.reset(text);
      for (const cell of this.parseCellsWithNonFiniteNumbers(text)) row.addText(cell);
      return row;
    } catch (error) {
      const { line } = this;
      if (error instanceof RangeError) throw new InputError(messages.jsonTooDeep({ line }));
      if (!(error instanceof SyntaxError)) throw error;
      const reason = error.message.replace(/(?: in JSON)? at position.*|, \.*".*is not valid JSON$/s, "");
      throw new InputError(messages.invalidJsonLine({ line, text: quoteText(text.trim()), reason }));
    }
  }

  private parseCellsWithNonFiniteNumbers(text: string): CellText[] {
    try {
      return this.parseCells(text);
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      const cells = this.parseCells(quoteNonFiniteNumbers(text));
      for (const [column, cell] of cells.entries())
        if (/^(?:NaN|-?Infinity)$/.test(cell ?? "")) this.jsonStringFlags[column] = false;
      return cells;
    }
  }

  private parseCells(text: string): CellText[] {
    const row: JsonObject = JSON.parse(text);
    if (typeof row !== "object" || row === null || Array.isArray(row))
      throw new InputError(messages.notJsonObject({ line: this.line, text: quoteText(text.trim()) }));
    let losslessRow: JsonObject | undefined;
    const cells: CellText[] = [];
    for (const name of Object.keys(row)) {
      const value = row[name];
      const column = this.columnIndexByName.get(name) ?? this.addColumn(name);
      while (cells.length < column) cells.push(null);
      this.jsonStringFlags[column] = typeof value === "string";
      if (typeof value === "string" || value === null) {
        cells[column] = value;
        continue;
      }
      losslessRow ??= LOSSY_NUMBER_PATTERN.test(text)
        ? (parse(text, null, { onDuplicateKey: ({ newValue }) => newValue }) as JsonObject)
        : row;
      cells[column] = typeof value === "object" ? stringify(losslessRow[name])! : String(losslessRow[name]);
    }
    return cells;
  }

  private addColumn(name: string): number {
    if (this.columnNames.length === MAX_COLUMNS) {
      throw new InputError(messages.tooManyKeys({ line: this.line, maxCount: MAX_COLUMNS }));
    }
    this.columnIndexByName.set(name, this.columnNames.length);
    return this.columnNames.push(name) - 1;
  }
}
