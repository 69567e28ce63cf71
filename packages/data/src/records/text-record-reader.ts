import type { DataFile } from "../text/data-file";
import { LineReader } from "../text/line-reader";
import { recordMessages as messages } from "./messages";
import type { RecordReader } from "./record-reader";
import { Row } from "./row";

/** Creates a reader that returns one single-cell row for each non-blank line. */
export function createTextRecordReader(file: DataFile): RecordReader {
  const lines = new LineReader(file).skipToLine(file.firstLine ?? 1);
  const row = new Row();
  return {
    format: messages.textFormat(),
    lines,
    columnNames: ["line"],
    notes: [],
    get line() {
      return lines.lineNumber;
    },
    next() {
      if (!lines.advanceToNonBlank()) return undefined;
      row.reset(lines.text);
      row.addSpan(lines.start, lines.end);
      return row;
    },
  };
}
