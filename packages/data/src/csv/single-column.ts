import { hasColumnWord, hasTitleWord, isCaption, isComment, isMissingValue, isValue } from "./cell-kinds";
import {
  createAmbiguousHeaderError,
  getFirstText,
  isDataRow,
  isUnitsRow,
  mayBeTitleAboveHeader,
  scoreHeader,
} from "./header";
import type { Sample, SampledRow } from "./sample";

/** The header score of a row that has labels above numbers, or only common column names. */
const CONVINCING_SCORE = 2;
const MIN_TABLE_CONSISTENCY = 0.25;

function isTitle(text: string): boolean {
  return isComment(text) || isCaption(text) || hasTitleWord(text) || text.startsWith('"');
}

function hasOpenBracket(text: string): boolean {
  return text.split(/[([{]/).length !== text.split(/[)\]}]/).length;
}

/**
 * Returns true if the separator of `sample` only occurs inside the values of one column, as in `tags` above `a|b`.
 * @throws ReadOptionError if the first line may be either a title or the name of the column.
 */
export function isSingleColumn(sample: Sample): boolean {
  const { rows, width, separator, consistency } = sample;
  if (width === 1) return true;
  const splitIndex = rows.findIndex(({ cells }) => cells.length > 1);
  if (splitIndex === 0) return false;
  const [splitRow, rowAbove] = [rows[splitIndex]!, rows[splitIndex - 1]!];
  const isData = isDataRow(rows, splitIndex) || splitRow.cells.some(hasOpenBracket);
  const tableIndex = rows.findIndex(({ cells }) => cells.length === width);
  const hasConvincingHeader = !isDataRow(rows, tableIndex) && scoreHeader(sample, tableIndex) >= CONVINCING_SCORE;
  if (hasConvincingHeader && rows[tableIndex + 1]?.cells.length === width) return false;

  const text = getFirstText(rowAbove);
  if (isTitle(text) || splitRow.followsGap) return false;
  const hasUnsplitRows = rows.slice(splitIndex).filter(({ cells }) => cells.length === 1).length > rows.length / 5;
  if (consistency < MIN_TABLE_CONSISTENCY || hasUnsplitRows || splitIndex === rows.length - 1) return true;
  if (splitIndex > 1) return isData && !isTitle(getFirstText(rows[0]!));
  const wordCount = text.split(/\s+/).length;
  if (separator === "\t" || wordCount > 2) return false;
  if (isData || (wordCount === 1 && separator === "|")) return true;
  if (wordCount > 1 && !hasColumnWord(text)) return false;
  throw createAmbiguousHeaderError(rowAbove, splitRow);
}

/**
 * Returns the index of the header of a single column, or of its first row if it has no header.
 * @throws ReadOptionError if the first line may be either a title or the name of the column.
 */
export function findFirstColumnRow(rows: readonly SampledRow[]): number {
  const index = Math.max(
    0,
    rows.findIndex((row) => !isComment(getFirstText(row))),
  );
  const [row, nextRow, ...rowsBelow] = rows.slice(index);
  if (!nextRow || rowsBelow.length === 0 || isValue(getFirstText(nextRow))) return index;
  const [text, nextText] = [getFirstText(row!), getFirstText(nextRow)];
  const labelsValues = !isMissingValue(nextText) && rowsBelow.every((rowBelow) => isValue(getFirstText(rowBelow)));
  const isPhrase = /\s/.test(text);
  if (isTitle(text) && (nextRow.followsGap || (isPhrase && (labelsValues || hasColumnWord(nextText)))))
    return index + 1;
  if (nextRow.followsGap) throw createAmbiguousHeaderError(row!, nextRow);
  if (isDataRow(rows, index + 1) || isUnitsRow(rows, index + 1)) return index;
  if (labelsValues && isPhrase && !hasColumnWord(text)) return index + 1;
  if ((labelsValues && isPhrase) || mayBeTitleAboveHeader(rows, index)) throw createAmbiguousHeaderError(row!, nextRow);
  return index;
}
