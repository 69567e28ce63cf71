import type { Message } from "@tuplescope/core";
import type { LineReader } from "../text/line-reader";
import type { Row } from "./row";

export const MAX_COLUMNS = 1000;

export interface Footer {
  /** The last line of the table. */
  lastLine: number;
  /** The first text below the table. */
  text: string;
}

/** Reads the rows of a file as untyped text cells. */
export interface RecordReader {
  /** The name of the file format, for display. */
  readonly format: Message;
  readonly lines: LineReader;
  /** Distinct column names. */
  readonly columnNames: readonly string[];
  /** Whether a later row can append to `columnNames`. */
  readonly canAddColumns?: boolean;
  /** The indexes of the columns that the header leaves unnamed. They have generated names. */
  readonly unnamedColumns?: readonly number[];
  /** The layout that was given or detected. Undefined unless the file is delimited. */
  readonly layout?: { separator: string; headerLine: number; firstLine: number };
  /** Assumptions about the layout, for the user to check. */
  readonly notes: readonly Message[];
  /** The line number at which the last row started. */
  readonly line: number;
  /** For each cell of the last row, whether it was a JSON string. A JSON string is never inferred as a number. */
  readonly jsonStringFlags?: readonly boolean[];
  /** Returns the next row, which is valid until the next call. It can have fewer cells than `columnNames`. */
  next(): Row | undefined;
  /**
   * Returns the totals and remarks below the table. Call it after the last row, or after a row with the wrong cell count.
   * @throws InputError if the last rows are invalid, and are not recognized as a footer.
   */
  findFooter?(): Footer | undefined;
}
