import { defineMessages } from "@tuplescope/core";

export const textMessages = defineMessages("dataText", {
  zipArchive: "The file is a zip archive or an Excel workbook. Unpack it, or save the sheet as CSV.",
  officeDocument: "The file is an Office document. Save the sheet as CSV.",
  archive: "The file is an archive in {format} format. Unpack it first.",
  parquetFile: "The file is in Parquet format. Save it as CSV or JSON Lines.",
  pdfDocument: "The file is a PDF, not text.",
  unknownEncoding: "The encoding {label} is unknown. Try {examples}.",
  unmarkedUtf16: "The file is not UTF-8 text, but may be utf-16le without a byte order mark.",
  invalidText: "The file is not valid {encoding} text. Save it as UTF-8.",
  invalidLine: "Line {line} is not valid {encoding}.",
  lineTooLong: "Line {line} is longer than {maxLength, number} characters.",
});
