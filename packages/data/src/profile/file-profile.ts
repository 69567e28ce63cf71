import { type ReadOptions, readOptionsSchema } from "@tuplescope/components/data-file";
import { copyString, InputError, type Message } from "@tuplescope/core";
import { applyPatch } from "@tuplescope/topology";
import { CellCountError } from "../csv/csv-record-reader";
import { csvMessages } from "../csv/messages";
import { findSubtotalLines, hasTotalWord, isTotalLabel } from "../csv/totals";
import { recordMessages } from "../records/messages";
import type { Footer, RecordReader } from "../records/record-reader";
import type { CellText, Row } from "../records/row";
import { openRecordReader, type ReadMode } from "../rows/read-mode";
import type { DataFile } from "../text/data-file";
import { quoteText } from "../text/strings";
import { type ColumnProfile, ColumnTypeInferrer } from "./column-type-inferrer";
import { profileMessages as messages } from "./messages";

const PREVIEW_ROWS = 50;
const PREVIEW_LENGTH = 200;
/** The number of leading rows that are searched for a subtotal. Larger files are not written in a spreadsheet. */
const SUBTOTAL_SEARCH_ROWS = 10_000;

/** The result of one full scan of a file. */
export interface FileProfile {
  /** The name of the file format, for display. */
  format: Message;
  encoding: string;
  /** The options that the file was read with, including a detected `lastLine`. */
  options: ReadOptions;
  layout: RecordReader["layout"];
  /** The lines of the subtotals that were skipped. */
  subtotalLines: number[] | undefined;
  rowCount: number;
  columns: ColumnProfile[];
  /** The first `PREVIEW_ROWS` rows, with each cell truncated to `PREVIEW_LENGTH` characters. */
  preview: CellText[][];
  notes: Message[];
}

/** Returns the read options that are set in `source`, without its other properties. */
export function pickReadOptions(source: ReadOptions): ReadOptions {
  const keys = readOptionsSchema.keyof().options;
  return applyPatch({}, Object.fromEntries(keys.map((key) => [key, source[key]])));
}

function getRowLabel(row: Row): string {
  return row.length > 1 ? ((row.getText(0) || row.getText(1))?.trim() ?? "") : "";
}

function describeTotalRow(row: Row, line: number): Message | undefined {
  const label = getRowLabel(row);
  return isTotalLabel(label) ? csvMessages.totalRow({ line, value: quoteText(label) }) : undefined;
}

function getColumnProfiles(file: DataFile, records: RecordReader, inferrers: ColumnTypeInferrer[]): ColumnProfile[] {
  const { layout, columnNames, unnamedColumns } = records;
  const provenSeparators = new Set(inferrers.flatMap(({ notation }) => notation.provenSeparator ?? []));
  const context = layout && {
    requestedSeparator: file.decimalSeparator,
    provenSeparator: provenSeparators.size === 1 ? [...provenSeparators][0] : undefined,
    cellSeparator: layout.separator,
  };
  return inferrers.map((inferrer, column) =>
    inferrer.getProfile(columnNames[column]!, unnamedColumns?.includes(column) ?? false, context),
  );
}

function scanRecords(file: DataFile, records: RecordReader): { profile: FileProfile; mayHaveSubtotals: boolean } {
  const inferrers: ColumnTypeInferrer[] = [];
  const preview: CellText[][] = [];
  let rowCount = 0;
  let lastRow: Row | undefined;
  let hasTotalLabel = false;
  let totalRowNote: Message | undefined;
  for (let row = records.next(); row; row = records.next()) {
    const { line, jsonStringFlags, columnNames } = records;
    while (inferrers.length < columnNames.length) inferrers.push(new ColumnTypeInferrer());
    for (let columnIndex = 0; columnIndex < inferrers.length; columnIndex++)
      inferrers[columnIndex]!.observeCell(row, columnIndex, line, jsonStringFlags?.[columnIndex] ?? false);
    if (rowCount++ < PREVIEW_ROWS)
      preview.push(row.getTexts().map((cell) => cell && copyString(cell.slice(0, PREVIEW_LENGTH))));
    if (rowCount < SUBTOTAL_SEARCH_ROWS && hasTotalWord(getRowLabel(row))) {
      hasTotalLabel = true;
      totalRowNote ??= describeTotalRow(row, line);
    }
    lastRow = row;
  }
  totalRowNote ??= lastRow && describeTotalRow(lastRow, lastRow.firstLine || records.line);
  const { format, layout, lines } = records;
  const { encoding } = lines;
  const profile = {
    subtotalLines: file.subtotalLines,
    format,
    encoding,
    options: pickReadOptions({ ...file, encoding: encoding === "utf-8" ? undefined : encoding }),
    layout,
    rowCount,
    columns: getColumnProfiles(file, records, inferrers),
    preview,
    notes: totalRowNote ? [...records.notes, totalRowNote] : [...records.notes],
  };
  return { profile, mayHaveSubtotals: hasTotalLabel && rowCount < SUBTOTAL_SEARCH_ROWS && layout !== undefined };
}

function profileAboveFooter(file: DataFile, readMode: ReadMode, { lastLine, text }: Footer): FileProfile {
  const profile = profileFile({ ...file, lastLine }, readMode);
  return { ...profile, notes: [...profile.notes, csvMessages.footerSkipped({ lastLine, value: quoteText(text) })] };
}

/**
 * Scans all of `file` in constant memory, and infers its column types. A file with a footer or subtotals is
 * scanned again without them.
 * @throws InputError at the first invalid row, or if the file has no rows.
 */
export function profileFile(file: DataFile, readMode: ReadMode): FileProfile {
  const records = openRecordReader(file, readMode);
  const findFooter = () => (file.lastLine === undefined ? records.findFooter?.() : undefined);
  let scan: ReturnType<typeof scanRecords>;
  try {
    scan = scanRecords(file, records);
  } catch (error) {
    const footer = error instanceof CellCountError && findFooter();
    if (!footer) throw error;
    return profileAboveFooter(file, readMode, footer);
  }
  const { profile, mayHaveSubtotals } = scan;
  if (profile.rowCount === 0) throw new InputError(records.layout ? messages.noRows() : recordMessages.emptyFile());
  const footer = findFooter();
  if (footer) return profileAboveFooter(file, readMode, footer);
  const subtotalLines =
    mayHaveSubtotals && !file.subtotalLines ? findSubtotalLines(openRecordReader(file, readMode)) : [];
  // A last line that is set to a total includes that total on purpose.
  if (subtotalLines.every((line) => line === file.lastLine)) return profile;
  const { notes, ...reducedProfile } = profileFile({ ...file, subtotalLines }, readMode);
  const note = csvMessages.subtotalsSkipped({ count: subtotalLines.length, line: subtotalLines[0]! });
  return { ...reducedProfile, notes: [...notes, note] };
}
