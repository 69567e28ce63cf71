import { DECIMAL_SEPARATORS, isFormattedNumber, normalizeNumber } from "../numbers/notation";
import type { RecordReader } from "../records/record-reader";
import type { CellText } from "../records/row";

const TOTAL_WORDS =
  "(?:grand |sub-?)?totals?|sum|(?:gesamt|zwischen)?summe|(?:ins)?gesamt|(?:gesamt)?ergebnis|totale|totaal|итого|всего|合计|总计|小计|汇总|合計|總計|합계";
const TOTAL_LABEL_PATTERN = new RegExp(`^(?:${TOTAL_WORDS})\\s?[:：]?$`, "iu");
const TOTAL_WORD_PATTERN = new RegExp(`^(?:${TOTAL_WORDS})(?!\\p{L})|\\s(?:${TOTAL_WORDS})$`, "iu");

export function isTotalLabel(text: string): boolean {
  return TOTAL_LABEL_PATTERN.test(text);
}

/** Returns true for a label such as "Total (3 items)" or "Oslo Total", and so also for some names. */
export function hasTotalWord(text: string): boolean {
  return text.length < 100 && TOTAL_WORD_PATTERN.test(text);
}

function parseNumbers(text: CellText): number[] {
  return DECIMAL_SEPARATORS.map((separator) => Number(normalizeNumber(text ?? "", separator)));
}

/** The sums of a table's columns, once for each decimal separator. */
export class ColumnSums {
  rowCount = 0;
  private readonly sums: number[][] = [];

  addRow(cells: readonly CellText[]): void {
    this.rowCount++;
    for (const [column, cell] of cells.entries())
      this.sums[column] = parseNumbers(cell).map((value, index) => (this.sums[column]?.[index] ?? 0) + (value || 0));
  }

  /** For each number among `cells`, returns whether it is the sum of its column, or the row count of a text column. */
  matchNumbers(cells: readonly CellText[]): boolean[] {
    const isTotal = (total: number, sum = 0) =>
      // A total is often rounded to cents.
      Math.abs(total - sum) <= 0.011 + 1e-9 * Math.abs(sum) || (sum === 0 && total === this.rowCount);
    return cells.flatMap((cell, column) =>
      isFormattedNumber(cell ?? "")
        ? parseNumbers(cell).some((total, index) => isTotal(total, this.sums[column]?.[index]))
        : [],
    );
  }
}

export function sumColumns(records: RecordReader): ColumnSums {
  const sums = new ColumnSums();
  for (let row = records.next(); row; row = records.next()) sums.addRow(row.getTexts());
  return sums;
}

/** Returns the lines of the labelled rows whose numbers are the sums of the group above them, or of all rows above. */
export function findSubtotalLines(records: RecordReader): number[] {
  const lines: number[] = [];
  const tableSums = new ColumnSums();
  let groupSums = new ColumnSums();
  let hasSeveralRows = false;
  for (let row = records.next(); row; row = records.next()) {
    const cells = row.getTexts();
    const isTotalOf = (sums: ColumnSums) => {
      const matches = sums.rowCount > 0 ? sums.matchNumbers(cells) : [];
      return matches.length > 0 && !matches.includes(false);
    };
    if (hasTotalWord(cells.find(Boolean)?.trim() ?? "") && (isTotalOf(groupSums) || isTotalOf(tableSums))) {
      lines.push(records.line);
      hasSeveralRows ||= groupSums.rowCount > 1;
      groupSums = new ColumnSums();
    } else {
      for (const sums of [tableSums, groupSums]) sums.addRow(cells);
    }
  }
  // A row that only repeats the numbers of the one above it can be a coincidence.
  return hasSeveralRows ? lines : [];
}
