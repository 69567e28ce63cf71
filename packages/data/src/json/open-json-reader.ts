import { recordMessages as messages } from "../records/messages";
import type { RecordReader } from "../records/record-reader";
import type { DataFile } from "../text/data-file";
import { LineReader } from "../text/line-reader";
import { JsonRecordReader } from "./json-record-reader";
import { createLineSource, isAnnotationLine, ObjectScanner } from "./object-sources";

const SNIFFED_LENGTH = 16_384;

/** Returns a reader if `file` holds JSON Lines, a JSON array or a sequence of indented objects. */
export function openJsonReader(file: DataFile): RecordReader | undefined {
  const { firstLine = 1 } = file;
  // Reads chunks, because a minified array can exceed the maximum line length.
  const leadingLines = new LineReader(file).skipToLine(firstLine);
  let head = "";
  for (let chunk: string | undefined = ""; chunk !== undefined && head.length < SNIFFED_LENGTH; head += chunk ?? "")
    chunk = leadingLines.readChunk();
  const headLines = head.split(/\r\n?|\n/);
  const startIndex = headLines.findIndex((line) => line.trim() && !isAnnotationLine(line));
  const startLine = headLines[startIndex]?.trim() ?? "";
  const isArray = /^\[\s*(?:[{["]|$|\]$)/.test(startLine);
  if (!isArray && !/^\{\s*(?:["}]|$)/.test(startLine)) return undefined;

  const lines = new LineReader(file).skipToLine(firstLine + startIndex);
  const spansLines = /[{[,]$/.test(startLine) && startIndex < headLines.length - 1;
  return isArray || spansLines
    ? new JsonRecordReader(messages.jsonFormat(), lines, new ObjectScanner(lines, file.lastLine))
    : new JsonRecordReader(messages.jsonLinesFormat(), lines, createLineSource(lines));
}
