import { isFormattedNumber } from "../numbers/notation";
import type { Footer, RecordReader } from "../records/record-reader";
import type { Row } from "../records/row";
import { isCaption, isComment, isRule, isValue } from "./cell-kinds";
import { getFirstText } from "./header";
import { findGaps } from "./sample";
import { hasTotalWord, isTotalLabel, sumColumns } from "./totals";

const STATISTIC_PATTERN = /^(?:average|avg|mean|median|count|min(?:imum)?|max(?:imum)?):?$/i;
/** Text that ends an export, and that no row starts with. */
const CLOSING_PATTERN =
  /^(?:```$|\(\d+ (?:rows?|records?)(?: affected)?\)$|\d+ (?:rows?|records?) (?:selected|exported|in set)|(?:exported|generated|printed)(?::| (?:by|on|at|from) )|\W*end of (?:report|file|data|export))/i;
const REMARK_PATTERN =
  /^(?:(?:source|notes?|quelle|stand|数据来源|来源|备注|注|制表人?)\s?[:：]|page \d|(?:exported|generated|printed|created|updated) \d|\d+ (?:rows?|records?|lines)$|(?:end|eof)$|©|copyright |\*+ )/i;

interface TrailingRow {
  cells: string[];
  followsGap: boolean;
  /** Whether the row has fewer or more cells than the table has columns. */
  isInvalid: boolean;
}

function isRemark(row: TrailingRow): boolean {
  const { cells, followsGap, isInvalid } = row;
  const text = getFirstText(row);
  const isComplete = !isInvalid && !followsGap && cells.every(Boolean) && cells.some(isFormattedNumber);
  if (CLOSING_PATTERN.test(text) && !isComplete) return true;
  const isLoneText = cells.filter(Boolean).length === 1 && (cells.length > 1 || isInvalid);
  const isMarked = REMARK_PATTERN.test(text) || isComment(text) || isRule(text);
  if (isMarked && (isLoneText || isInvalid || followsGap)) return true;
  // A truncated row is also invalid, so a remark must read as a sentence or be set apart.
  const evidence = [isInvalid, followsGap, isCaption(text) || text.split(/\s+/).length > 2];
  return isLoneText && !isValue(text) && evidence.filter(Boolean).length >= 2;
}

/** Returns true if `row` totals `rowsAbove`. Its label is not enough, because "Total" is also a name and a word. */
function isTotalRow(row: TrailingRow, rowsAbove: TrailingRow[], openRecords: () => RecordReader): boolean {
  const { cells } = row;
  const text = getFirstText(row);
  const isFilledAbove = (column: number) => rowsAbove.every((rowAbove) => rowAbove.cells[column]);
  const omitsText = cells.some(
    (cell, column) => !cell && isFilledAbove(column) && !isFormattedNumber(rowsAbove[0]!.cells[column]!),
  );
  const hasNumber = cells.some(isFormattedNumber);
  if (isTotalLabel(text) && (row.isInvalid || row.followsGap || (hasNumber && (omitsText || /grand|:/i.test(text)))))
    return true;
  if (hasTotalWord(text)) return hasNumber && sumColumns(openRecords()).matchNumbers(cells).includes(true);
  if (!omitsText || rowsAbove.length < 2 || !cells.every((cell) => !cell || isFormattedNumber(cell))) return false;
  return !sumColumns(openRecords()).matchNumbers(cells).includes(false);
}

/**
 * Finds the totals and remarks below a table.
 * @param trailingRows The last rows of the file.
 * @param openRecords Opens the file up to `lastLine`.
 */
export function findFooter(
  trailingRows: readonly Row[],
  isValidRow: (row: Row) => boolean,
  openRecords: (lastLine: number) => RecordReader,
): Footer | undefined {
  const gaps = findGaps(trailingRows);
  const rows = trailingRows.map((row, index) => ({
    cells: row.getTexts().map((cell) => cell!.trim()),
    followsGap: gaps[index]!,
    isInvalid: !isValidRow(row),
  }));
  const continuesFooter = (row: TrailingRow) => {
    const text = getFirstText(row);
    return row.isInvalid || isRemark(row) || isTotalLabel(text) || STATISTIC_PATTERN.test(text);
  };
  for (
    let index = Math.max(
      1,
      rows.findLastIndex((row) => !continuesFooter(row)),
    );
    index < rows.length;
    index++
  ) {
    if (rows[index - 1]!.isInvalid) return undefined;
    const [row, { lastLine }] = [rows[index]!, trailingRows[index - 1]!];
    if (isRemark(row) || isTotalRow(row, rows.slice(0, index), () => openRecords(lastLine)))
      return { lastLine, text: getFirstText(row) };
  }
  return undefined;
}
