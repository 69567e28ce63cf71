import { ReadOptionError } from "../text/data-file";
import { quoteText } from "../text/strings";
import {
  getTextShape,
  hasColumnWord,
  hasTitleWord,
  isCaption,
  isColumnWord,
  isComment,
  isDate,
  isMissingValue,
  isRule,
  isUnit,
  isUrl,
  isValue,
} from "./cell-kinds";
import { csvMessages as messages } from "./messages";
import type { Sample, SampledRow } from "./sample";

const MAX_CANDIDATE_ROWS = 30;
/** A later row is the header if its score is higher by this much. From `AMBIGUOUS_MARGIN`, the user must decide. */
const DECISIVE_MARGIN = 3;
const AMBIGUOUS_MARGIN = 2;

export function createAmbiguousHeaderError(row: SampledRow, otherRow: SampledRow): ReadOptionError {
  const [value, otherValue] = [quoteText(getFirstText(row)), quoteText(getFirstText(otherRow))];
  const detail = messages.ambiguousHeader({ line: row.line, value, otherLine: otherRow.line, otherValue });
  return new ReadOptionError("headerLine", detail);
}

export function getFirstText({ cells }: Pick<SampledRow, "cells">): string {
  return cells.find(Boolean) ?? "";
}

function getColumn(rows: readonly SampledRow[], column: number): string[] {
  return rows.map(({ cells }) => cells[column] ?? "");
}

/** Returns true if `column` holds numbers or dates in at least four fifths of the `rows` that have a value. */
function isValueColumn(rows: readonly SampledRow[], column: number): boolean {
  const cells = getColumn(rows, column).filter((cell) => !isMissingValue(cell));
  return cells.length > 0 && cells.filter(isValue).length >= 0.8 * cells.length;
}

/** Returns true if most of `rows` have a cell in `column`. */
function isDenseColumn(rows: readonly SampledRow[], column: number): boolean {
  return getColumn(rows, column).filter(Boolean).length > rows.length / 2;
}

/** Returns the columns in which `row` has a label and `rowsBelow` have numbers or dates. */
function findLabelledColumns({ cells }: SampledRow, rowsBelow: readonly SampledRow[]): number[] {
  return cells.flatMap((cell, column) =>
    !isMissingValue(cell) && !isValue(cell) && isValueColumn(rowsBelow, column) ? column : [],
  );
}

/** Returns true if the values in `row` can name columns: years, dates or consecutive integers. */
function hasSeriesNames({ cells }: SampledRow): boolean {
  const values = cells.filter(isValue);
  const isConsecutive = values.every((cell, index) => Number(cell) === Number(values[0]) + index);
  const isYear = (cell: string) => /^(?:19|20)\d\d$/.test(cell);
  return values.length > 1 && (isConsecutive || values.every(isYear) || values.every(isDate));
}

/** Returns true if `rows[index]`, which follows a header, holds the units of the columns or a rule. */
export function isUnitsRow(rows: readonly SampledRow[], index: number): boolean {
  const [row, rowsBelow] = [rows[index], rows.slice(index + 1)];
  if (!row || row.cells.some(isValue)) return false;
  const texts = row.cells.filter(Boolean);
  if (texts.length > 0 && texts.every(isRule)) return row.cells.length === 1 || texts.join("").length > 4;
  const labelledColumns = findLabelledColumns(row, rowsBelow);
  if (labelledColumns.length === 0) return false;
  const labels = labelledColumns.map((column) => row.cells[column]!);
  if (texts.every(isUnit) || (labels.length > 1 && labels.some(isUnit) && !labels.some(hasColumnWord))) return true;
  const omitsDenseColumn = row.cells.some((cell, column) => !cell && isDenseColumn(rowsBelow, column));
  return omitsDenseColumn && labelledColumns.length === texts.filter((cell) => !isMissingValue(cell)).length;
}

/** Returns true if `rows[index]` can only be data: it holds a value, or shares a cell with a row below it. */
export function isDataRow(rows: readonly SampledRow[], index: number): boolean {
  const row = rows[index]!;
  if (row.cells.some(isValue) && !hasSeriesNames(row)) return true;
  const otherRows = rows.slice(index + 1).filter(({ cells }) => cells.length < 2 || cells.join() !== row.cells.join());
  return row.cells.some((cell, column) => cell && getColumn(otherRows, column).includes(cell));
}

/** Scores the evidence that `rows[index]` is the header. 0 is a row of arbitrary text; a title is below that. */
export function scoreHeader({ rows, width }: Sample, index: number): number {
  const row = rows[index]!;
  const { cells } = row;
  const rowsBelow = rows.slice(index + (isUnitsRow(rows, index + 1) ? 2 : 1));
  const texts = cells.filter(Boolean);
  const gaps = Array.from({ length: width }, (_, column) => column).filter(
    (column) => !cells[column] && isDenseColumn(rowsBelow, column),
  );
  // A data frame's index column has no name.
  const isIndexGap = gaps.length === 1 && gaps[0] === 0 && texts.length > 1;
  const isIrregular = gaps.length > 0 || texts.length > width || cells.slice(width).some(Boolean);
  const strayValues = hasSeriesNames(row)
    ? []
    : cells.filter((cell, column) => isValue(cell) && !getColumn(rowsBelow, column).slice(1).some(isValue));
  const evidence: [isPresent: boolean, weight: number][] = [
    [findLabelledColumns(row, rowsBelow).length > 0 && !isIrregular, 2],
    [texts.length > 0, (2 * texts.filter(hasColumnWord).length) / texts.length],
    [row.followsGap, 1],
    [isIrregular, isIndexGap ? -1 : -2],
    [isIrregular && rows[index + 1]?.followsGap === true, -1],
    [strayValues.length > 0, strayValues.some(isDate) ? -3 : -2],
    [texts.some(hasTitleWord), -1],
    [texts.some(isCaption) && !texts.every(isCaption), -2],
    [isComment(getFirstText(row)), -3],
  ];
  return evidence.reduce((score, [isPresent, weight]) => (isPresent ? score + weight : score), 0);
}

/** Returns true if the cells of `column` in `rowsBelow` share a shape that `row` lacks, and are enough to show it. */
function breaksColumnShape(row: SampledRow, rowsBelow: readonly SampledRow[], column: number): boolean {
  const shapes = new Set(getColumn(rowsBelow, column).map(getTextShape));
  return rowsBelow.length >= 2 && shapes.size === 1 && !shapes.has(getTextShape(row.cells[column] ?? ""));
}

/** Returns true if `rows[index]` starts with a phrase, and the next row reads as column names rather than as data. */
export function mayBeTitleAboveHeader(rows: readonly SampledRow[], index: number): boolean {
  const [row, nextRow, ...rowsBelow] = rows.slice(index);
  if (!row || !nextRow || !/\s/.test(getFirstText(row)) || isDataRow(rows, index + 1)) return false;
  const isColumnName = (cell: string, column: number) =>
    !isMissingValue(cell) &&
    (isColumnWord(cell) || (!row.cells.some(hasColumnWord) && breaksColumnShape(nextRow, rowsBelow, column)));
  return !isUnitsRow(rows, index + 1) && nextRow.cells.every(isColumnName);
}

/** Returns true if `rows[index]` is a single text in the first cell, above a table with further columns. */
function isTitleRow({ rows, width }: Sample, index: number): boolean {
  const { cells } = rows[index]!;
  if (cells.slice(1).some(Boolean) || width === 1) return false;
  const rowsBelow = rows.slice(index + 1);
  return cells.length < width || cells.some((_, column) => column > 0 && isDenseColumn(rowsBelow, column));
}

/**
 * Returns the index of the header of a table with several columns, or of its first row if it has no header.
 * @throws ReadOptionError if either of two rows may be the header.
 */
export function findFirstTableRow(sample: Sample): number {
  const { rows, width } = sample;
  let headerIndex = Math.max(
    0,
    rows.findIndex((_, index) => !isTitleRow(sample, index)),
  );
  let headerScore = scoreHeader(sample, headerIndex);
  /** The index of the last row that can be part of a title which starts at `headerIndex`. */
  let titleEndIndex = headerIndex;
  let rivalIndex: number | undefined;
  const endIndex = Math.min(rows.length - 1, headerIndex + MAX_CANDIDATE_ROWS);
  for (let index = headerIndex + 1; index < endIndex; index++) {
    const row = rows[index]!;
    const isAdjacent = index === titleEndIndex + 1;
    if (!isAdjacent && !row.followsGap) continue;
    const score = scoreHeader(sample, index);
    if (isAdjacent && headerScore < 0 && score < 0) titleEndIndex = index;
    const isRepeat = row.cells.join() === rows[headerIndex]!.cells.join();
    if (row.cells.length !== width || isRepeat || isDataRow(rows, index)) continue;
    if (index === headerIndex + 1 && isUnitsRow(rows, index)) continue;

    const rowsBetween = rows.slice(titleEndIndex + 1, index);
    const labelledColumns = findLabelledColumns(row, rows.slice(index + 1));
    // Either a second table starts here, or the rows above are metadata.
    if (labelledColumns.some((column) => isValueColumn(rowsBetween, column))) rivalIndex ??= index;
    else if (score - headerScore >= DECISIVE_MARGIN) {
      [headerIndex, headerScore, titleEndIndex, rivalIndex] = [index, score, index, undefined];
    } else if (score - headerScore >= AMBIGUOUS_MARGIN || labelledColumns.length > 1) rivalIndex ??= index;
  }
  if (mayBeTitleAboveHeader(rows, headerIndex)) rivalIndex ??= headerIndex + 1;
  if (rivalIndex !== undefined) throw createAmbiguousHeaderError(rows[headerIndex]!, rows[rivalIndex]!);
  return headerIndex;
}

/**
 * Returns true if `rows[index]`, the first row of a table, is data of the same kind as the rows below it.
 * @throws ReadOptionError if it holds only numbers that may be column names.
 */
export function isHeaderMissing(rows: readonly SampledRow[], index: number): boolean {
  const [row, rowsBelow] = [rows[index]!, rows.slice(index + 1)];
  if (row.cells.some(isUrl) && rowsBelow.every(({ cells }) => cells.some(isUrl))) return true;
  if (!row.cells.some(isValue) || findLabelledColumns(row, rowsBelow).length > 0) return false;
  const continuesColumn = (cell: string, column: number) =>
    rowsBelow.length === 0 ||
    getColumn(rowsBelow, column).some((other) => isValue(other) && isDate(other) === isDate(cell));
  if (!row.cells.every((cell, column) => !isValue(cell) || continuesColumn(cell, column))) return false;
  const hasSeriesBelow = rowsBelow.length > 0 && rowsBelow.every(hasSeriesNames);
  if (row.cells.some((cell) => cell && !isValue(cell)))
    return !row.cells.some(hasColumnWord) && (!hasSeriesNames(row) || hasSeriesBelow);
  if (!hasSeriesNames(row)) return true;
  throw new ReadOptionError("headerLine", messages.numericHeader({ line: row.line }));
}
