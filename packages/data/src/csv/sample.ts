import { InputError } from "@tuplescope/core";
import { type DataFile, ReadOptionError } from "../text/data-file";
import { LineReader } from "../text/line-reader";
import { isValue } from "./cell-kinds";
import { CellReader } from "./cell-reader";

const SAMPLE_ROWS = 100;
const SAMPLE_BYTES = 4_000_000;
const MAX_INVALID_ROWS = 5;

export interface SampledRow {
  /** Trimmed. A line with a quoting error is one cell. */
  cells: string[];
  line: number;
  /** Whether more blank lines precede this row than precede every row of a double-spaced file. */
  followsGap: boolean;
}

/** The first rows of a file, parsed with one candidate separator. */
export interface Sample {
  separator: string;
  rows: SampledRow[];
  /** The most frequent cell count above 1, or else 1. */
  width: number;
  /** From 0, if `separator` splits no row, to 1, if every row has `width` cells. */
  consistency: number;
}

/** For each of `rows`, returns whether more blank lines precede it than the minimum for all of them. */
export function findGaps(rows: readonly { firstLine: number; lastLine: number }[]): boolean[] {
  const distances = rows.slice(1).map(({ firstLine }, index) => firstLine - rows[index]!.lastLine);
  const minDistance = Math.min(...distances);
  return [false, ...distances.map((distance) => distance > minDistance)];
}

function readRows(file: DataFile, separator: string, firstLine: number): SampledRow[] {
  const rows: { cells: string[]; firstLine: number; lastLine: number }[] = [];
  for (let line = firstLine, invalidRowCount = 0; invalidRowCount < MAX_INVALID_ROWS; invalidRowCount++) {
    const lines = new LineReader(file).skipToLine(line);
    const maxBytes = lines.bytesRead + SAMPLE_BYTES;
    const reader = new CellReader(lines, { separator, hasSpaceAfterSeparator: separator !== " " });
    try {
      while (rows.length < SAMPLE_ROWS && (rows.length < 3 || lines.bytesRead < maxBytes)) {
        const row = reader.next();
        if (!row) break;
        const cells = row.getTexts().map((cell) => cell!.trim());
        rows.push({ cells, firstLine: row.firstLine, lastLine: row.lastLine });
      }
      break;
    } catch (error) {
      // A quoting error can be in a title, or be caused by the wrong separator. In a row, it is thrown again later.
      if (error instanceof ReadOptionError || !(error instanceof InputError)) throw error;
      line = Math.max(line, reader.line);
      const invalidLines = new LineReader(file).skipToLine(line++);
      invalidLines.advance();
      rows.push({ cells: [invalidLines.line.trim()], firstLine: line - 1, lastLine: line - 1 });
    }
  }
  const gaps = findGaps(rows);
  return rows.map(({ cells, firstLine: line }, index) => ({ cells, line, followsGap: gaps[index]! }));
}

/** Parses the rows of `file` from `firstLine`, and measures how well `separator` splits them into a table. */
export function sampleRows(file: DataFile, separator: string, firstLine: number): Sample {
  const rows = readRows(file, separator, firstLine);
  const widths = rows.map(({ cells }) => cells.length);
  const countRows = (width: number) => widths.filter((rowWidth) => rowWidth === width).length;
  const width = widths.reduce(
    (modalWidth, rowWidth) =>
      rowWidth > 1 && (modalWidth < 2 || countRows(rowWidth) > countRows(modalWidth)) ? rowWidth : modalWidth,
    1,
  );
  if (width === 1) return { separator, rows, width, consistency: 0 };
  const [firstIndex, lastIndex] = [widths.indexOf(width), widths.lastIndexOf(width)];
  const matchingFraction = countRows(width) / (lastIndex - firstIndex + 1);
  const coverage = countRows(width) / rows.length;
  // "name;price" above "a;1,5" is a header, and not a title above a table whose first row holds a number.
  const penalty = firstIndex > 0 && rows[firstIndex]!.cells.some(isValue) ? 0.4 : 1;
  return { separator, rows, width, consistency: penalty * matchingFraction * coverage };
}
