import { type Field, InputError } from "@tuplescope/core";
import { CsvRecordReader } from "../csv/csv-record-reader";
import { openJsonReader } from "../json/open-json-reader";
import type { RecordReader } from "../records/record-reader";
import { createTextRecordReader } from "../records/text-record-reader";
import type { DataFile } from "../text/data-file";

/** How a spout reads a file: as text lines, or as a table with these columns. An empty array infers the columns. */
export type ReadMode = "lines" | readonly Field[];

const LINE_FIELDS: readonly Field[] = [{ name: "line", type: "string" }];

/** Opens a record reader. A table's format is detected from its content, since `.txt` or `.log` is ambiguous. */
export function openRecordReader(file: DataFile, readMode: ReadMode): RecordReader {
  if (readMode === "lines") return createTextRecordReader(file);
  const declaredNames = readMode.map(({ name }) => name);
  return (file.separator ? undefined : openJsonReader(file)) ?? new CsvRecordReader(file, declaredNames);
}

export function hasTableExtension(fileName: string): boolean {
  return /\.(?:csv|tsv|tab|jsonl|ndjson|json)$/i.test(fileName);
}

/** Returns true if `file` is JSON, or starts with a header of several short names. A plain log is neither. */
export function hasNamedColumns(file: DataFile): boolean {
  try {
    const { layout, columnNames } = openRecordReader(file, []);
    return (
      !layout ||
      (layout.headerLine > 0 && columnNames.length > 1 && !columnNames.some((name) => /\d\d:\d\d|.{60}/.test(name)))
    );
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

export function getDeclaredFields(readMode: ReadMode): readonly Field[] {
  return readMode === "lines" ? LINE_FIELDS : readMode;
}
