import { InputError } from "@tuplescope/core";
import { findMatchingColumns } from "../records/column-names";
import { recordMessages } from "../records/messages";
import { MAX_COLUMNS } from "../records/record-reader";
import { type DataFile, ReadOptionError } from "../text/data-file";
import { LineReader } from "../text/line-reader";
import type { Dialect } from "./cell-reader";
import { findFirstTableRow, isHeaderMissing, isUnitsRow } from "./header";
import { csvMessages as messages } from "./messages";
import { nameColumns } from "./name-columns";
import { type Sample, type SampledRow, sampleRows } from "./sample";
import { findFirstColumnRow, isSingleColumn } from "./single-column";

/** In tie-breaking order: commas occur inside values far more often than tabs or semicolons do. */
const SEPARATORS = ["\t", ";", ",", "|"];

export interface Layout extends Dialect {
  /** Undefined if the file has no header. */
  header: SampledRow | undefined;
  /** The cell count of the header, or else of a typical row. */
  width: number;
  /** The first line that may hold a row. */
  firstLine: number;
  /** Whether spaces on both sides of each separator align the columns. */
  isAligned: boolean;
  /** The rows above the table. */
  titleRows: SampledRow[];
  unitsRow: SampledRow | undefined;
}

/** The rows of a file, with the index of the header, or of the first row if there is no header. */
interface Table {
  sample: Sample;
  startIndex: number;
  hasHeader: boolean;
}

/** Returns one sample for each candidate separator, the most consistent first. */
function sampleFile(file: DataFile): { samples: Sample[]; firstLine: number; isSeparatorKnown: boolean } {
  const lines = new LineReader(file);
  const declaredSeparator = lines.advance() ? /^"?sep=(.)"?$/i.exec(lines.line)?.[1] : undefined;
  const separator = file.separator ?? declaredSeparator;
  const firstLine = file.headerLine || (file.headerLine === 0 && file.firstLine) || (declaredSeparator ? 2 : 1);
  const samples = (separator ? [separator] : SEPARATORS)
    .map((candidate) => sampleRows(file, candidate, firstLine))
    .sort((a, b) => b.consistency - a.consistency);
  const columnCount = samples[0]!.width;
  if (columnCount > MAX_COLUMNS) {
    const { line } = samples[0]!.rows.find(({ cells }) => cells.length === columnCount)!;
    throw new InputError(messages.tooManyColumns({ line, columnCount, maxCount: MAX_COLUMNS }));
  }
  return { samples, firstLine, isSeparatorKnown: separator !== undefined };
}

/** Returns the first row that names all of `declaredNames`, under the best separator for which there is one. */
function findDeclaredHeader(samples: readonly Sample[], declaredNames: readonly string[]): Table | undefined {
  if (declaredNames.length === 0) return undefined;
  for (const sample of samples) {
    const startIndex = sample.rows.findIndex(({ cells }) => {
      const { names } = nameColumns(cells);
      // A generated name alone would match any row that has an empty cell.
      const hasName = (name: string) => findMatchingColumns(names, name).length > 0;
      const hasWrittenName = declaredNames.some((name) => findMatchingColumns(cells, name).length > 0);
      return cells.length > 1 && hasWrittenName && declaredNames.every(hasName);
    });
    if (startIndex >= 0) return { sample, startIndex, hasHeader: true };
  }
  return undefined;
}

function findTable(file: DataFile, declaredNames: readonly string[]): Table {
  const { headerLine } = file;
  const { samples, firstLine, isSeparatorKnown } = sampleFile(file);
  const sampleColumn = () => sampleRows(file, "none", firstLine);
  const bestSample = samples[0]!;
  if (headerLine && bestSample.rows[0]?.line !== headerLine)
    throw new ReadOptionError("headerLine", messages.headerLineNotFound({ line: headerLine }));
  if (bestSample.rows.length === 0) throw new InputError(recordMessages.emptyFile());
  if (headerLine || (headerLine === 0 && file.firstLine)) {
    const sample = samples.find(({ rows }) => rows[0]?.cells[1] !== undefined);
    return {
      sample: sample ?? (isSeparatorKnown ? bestSample : sampleColumn()),
      startIndex: 0,
      hasHeader: !!headerLine,
    };
  }
  if (headerLine === 0) {
    const startIndex = bestSample.rows.findIndex(({ cells }) => cells.length > 1);
    const isTable = isSeparatorKnown || bestSample.consistency > 0.5;
    return {
      sample: isTable ? bestSample : sampleColumn(),
      startIndex: isTable ? Math.max(0, startIndex) : 0,
      hasHeader: false,
    };
  }

  const declaredTable = findDeclaredHeader(samples, declaredNames);
  if (declaredTable) return declaredTable;
  const findDeclaredColumn = (sample: Sample) =>
    sample.rows.findIndex(({ cells }) => findMatchingColumns(cells, declaredNames[0]!).length > 0);
  if (declaredNames.length === 1) {
    const sample = isSeparatorKnown ? bestSample : sampleColumn();
    const startIndex = findDeclaredColumn(sample);
    // "Words" above a gap and "word" is a title, but a later "word" is a value.
    if (startIndex >= 0 && startIndex < 5) return { sample, startIndex, hasHeader: true };
  }
  const hasOneColumn = isSeparatorKnown ? bestSample.width === 1 : isSingleColumn(bestSample);
  const sample = hasOneColumn && !isSeparatorKnown ? sampleColumn() : bestSample;
  const startIndex = hasOneColumn ? findFirstColumnRow(sample.rows) : findFirstTableRow(sample);
  return { sample, startIndex, hasHeader: !isHeaderMissing(sample.rows, startIndex) };
}

/** Returns whether a space follows every separator of `rows`, and whether one also precedes each in the first row. */
function detectSpacing(file: DataFile, separator: string, rows: readonly SampledRow[]) {
  const lines = new LineReader(file).skipToLine(rows[0]!.line);
  const splitLine = (quotedValue: string) => lines.line.replace(/"[^"]*"/g, quotedValue).split(separator);
  lines.advance();
  const firstParts = splitLine("x");
  const hasSpaces = (parts: string[]) => parts.every((part, index) => index === 0 || !part || part[0] === " ");
  let hasSpaceAfterSeparator = separator !== " " && firstParts.slice(1).some((part) => part[0] === " ");
  const isAligned =
    hasSpaceAfterSeparator &&
    hasSpaces(firstParts) &&
    firstParts.slice(0, -1).every((part) => !part || part.endsWith(" "));
  do hasSpaceAfterSeparator &&= hasSpaces(splitLine(" "));
  while (hasSpaceAfterSeparator && lines.advance() && lines.lineNumber <= rows.at(-1)!.line);
  return { hasSpaceAfterSeparator: hasSpaceAfterSeparator || isAligned, isAligned };
}

/**
 * Detects the separator, the header and the first line of rows, unless `file` sets them.
 * @param declaredNames Declared column names. A row that has them all is the header.
 * @throws InputError if the file is empty, or its header is ambiguous.
 */
export function detectLayout(file: DataFile, declaredNames: readonly string[]): Layout {
  const { sample, startIndex, hasHeader } = findTable(file, declaredNames);
  const { rows, separator } = sample;
  const startRow = rows[startIndex]!;
  const header = hasHeader ? startRow : undefined;
  const unitsRow = header && !file.firstLine && isUnitsRow(rows, startIndex + 1) ? rows[startIndex + 1] : undefined;
  const detectedFirstLine = header ? (unitsRow ?? header).line + 1 : startRow.line;
  return {
    separator,
    ...detectSpacing(file, separator, rows.slice(startIndex)),
    header,
    width: header?.cells.length ?? sample.width,
    firstLine: Math.max(file.firstLine ?? 1, detectedFirstLine),
    titleRows: rows.slice(0, startIndex),
    unitsRow,
  };
}
