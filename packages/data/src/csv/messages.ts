import { defineMessages } from "@tuplescope/core";

export const csvMessages = defineMessages("dataCsv", {
  csvFormat: "CSV",
  tsvFormat: "TSV",
  semicolonFormat: "CSV with semicolons",
  barFormat: "CSV with bars",
  singleColumnFormat: "CSV with one column",
  spaceFormat: "CSV with spaces",
  otherSeparatorFormat: "CSV with {separator}",
  quotedValueTooLong:
    "Line {line}, column {column}, opens a quote that is not closed within {maxLength, number} characters.",
  unclosedQuote: "Line {line}, column {column}, opens a quote that is never closed.",
  textAfterQuote:
    'Line {line}, column {column}, has the text {text} after its closing quote. Write a quote inside a quoted value as "".',
  textAfterMultilineQuote:
    'Line {line}, column {column}, opens a quote that closes on line {closingLine} and is followed by the text {text}. Write a quote inside a quoted value as "".',
  ambiguousHeader:
    "The header may be line {line}, {value}, or line {otherLine}, {otherValue}. Set the header line to one of them.",
  numericHeader:
    "Line {line} holds numbers, which may be column names or values. Set the header line to {line} or none.",
  headerLineNotFound: "Line {line} is blank or past the last line, so it cannot be the header line.",
  reorderedHeader:
    "Line {line} repeats the header on line {headerLine} with its columns in another order. If it is a row, set the first line to {firstLine}.",
  tooManyColumns:
    "The header on line {line} has {columnCount, number} columns, which exceeds the limit of {maxCount, number}.",
  tooFewValues:
    "Line {line} has {valueCount, plural, one {# value} other {# values}}, but the header on line {headerLine} names {columnCount, number}.",
  tooManyValues:
    "Line {line} has {valueCount, number} values, but the header on line {headerLine} names {columnCount, number}. Quote any value that holds the separator.",
  wrongValueCount:
    "Line {line} has {valueCount, plural, one {# value} other {# values}}, but the table has {columnCount, plural, one {# column} other {# columns}}.",
  invalidLastRow: "{cause} If the table ends above that line, set the last line to {lastLine}.",
  noHeader: "Line {line} holds values, so the file is read without a header.",
  unitsSkipped: "Line {line} holds units or a rule, and is skipped.",
  repeatedHeaderSkipped: "Line {line} repeats the header or its title. Every such line is skipped.",
  duplicateColumnRenamed: "Column {columnNumber} is also named {name}, so it is called {newName}.",
  footerSkipped: "The table ends on line {lastLine}. What is below it, from {value}, is skipped.",
  totalRow: "Line {line}, {value}, is read as a row like the others.",
  subtotalsSkipped:
    "{count, plural, one {Line {line} totals the rows above it, and is skipped.} other {# lines, from line {line}, total the rows above them, and are skipped.}}",
  multilineValue:
    "Line {line} opens a quote, so the lines up to its closing quote are one value, although they look like rows.",
  extraValue: "Line {line} has a value to the right of the header, which is read as an unnamed column.",
  possibleRemark: "{cause} If the last value is a remark, set the header line to {headerLine}.",
  cellsTrimmed: "The columns are aligned with spaces, which are left out of the values.",
  numberInHeader: "Line {line} is taken for the header, although {value} looks like a value.",
  preambleSkipped: "The header is line {line}. What is above it, from {value}, is skipped.",
  titleSkipped: "The table starts on line {line}. What is above it, from {value}, is skipped.",
  spaceAfterSeparator: "A space follows each separator, and is left out of the values.",
});
