import { formatMessage } from "@tuplescope/core";
import { parse } from "csv-parse/sync";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { decodeText, profileFile, RowReader, resolveEncoding } from ".";
import { CellReader } from "./csv/cell-reader";
import { createFile, expectInputError, loadTable, parseFields } from "./testing";
import { LineReader } from "./text/line-reader";

describe("table format detection", () => {
  const plainCsv = "user,clicks\n安,3\nbob,1\n";
  const rows = [
    ["安", 3],
    ["bob", 1],
  ];
  const inputsByFormat = {
    clean: plainCsv,
    "byte order mark": `\ufeff${plainCsv}`,
    "UTF-16": Buffer.from(`\ufeff${plainCsv.replaceAll(",", "\t").replaceAll("\n", "\r\n")}`, "utf16le"),
    "big-endian UTF-16": Buffer.from(`\ufeff${plainCsv}`, "utf16le").swap16(),
    "mixed line ends": "user,clicks\r安,3\r\nbob,1",
    "doubled line ends": plainCsv.replaceAll("\n", "\r\r\n"),
    semicolons: plainCsv.replaceAll(",", ";"),
    "a sep line": `sep=|\n${plainCsv.replaceAll(",", "|")}`,
    quotes: '"user";"clicks"\n"安";"3"\n"bob";"1"\n',
    "spaces after commas": 'user, clicks\n安, "3"\nbob,"1"\n',
    "blank rows": "\n\nuser,clicks\n\n安,3\n  \n,\nbob,1\n,\n",
    "a title": `Clicks by user\n${plainCsv}`,
    "a padded title": `Clicks by user,\n,\n${plainCsv}`,
    "a title with a comma": `Clicks, March\n\n${plainCsv}`,
    remarks: `# Exported: today, at noon, by me\n# Source: here\n${plainCsv}`,
    "trailing separators": plainCsv.replaceAll("\n", ",\n"),
    "a JSON array": '[\n  {\n    "user": "安",\n    "clicks": 3\n  },\n  { "clicks": 1, "user": "bob" }\n]\n',
    "a minified JSON array": '[{"user":"安","clicks":3},{"user":"bob","clicks":1}]',
    "indented JSON objects": '{\n "user": "安",\n "clicks": 3\n}\n{\n "user": "bob",\n "clicks": 1\n}\n',
    "fenced JSON Lines": '```json\n// clicks\n{"user":"安","clicks":3}\n{"user":"bob","clicks":1}\n```\n',
    "JSON Lines": '{"user":"\\u5b89","clicks":3}\r\n\r\n{"clicks":1,"user":"bob"}',
  };
  test.each(Object.keys(inputsByFormat))("%s", (formatName) => {
    expect(loadTable(inputsByFormat[formatName])).toMatchObject({ fields: "user:string,clicks:int", rows });
    expect(loadTable(inputsByFormat[formatName], parseFields("Clicks:long,USER:string")).rows).toEqual(
      rows.map((row) => row.toReversed()),
    );
  });

  test("matches declared columns regardless of case, whitespace and order", () => {
    expect(loadTable(" User Name ,x,CLICKS\nann,,3", parseFields("clicks:int,user_name:string")).rows).toEqual([
      [3, "ann"],
    ]);
    expect(loadTable("Words\n\nword\na\nb", parseFields("word:string")).rows).toEqual([["a"], ["b"]]);
  });

  test("does not detect a decimal comma as the separator", () => {
    expect(loadTable("item;price\ntea;1,5\njam;2,25").rows).toEqual([
      ["tea", 1.5],
      ["jam", 2.25],
    ]);
  });

  test("reads a single column that contains separator characters and an empty value", () => {
    expect(loadTable('word\na;b\n"c,d"\n""\ne|f\ng').rows.flat()).toEqual(["a;b", "c,d", "", "e|f", "g"]);
  });

  test("reads a data frame's unnamed index as a column", () => {
    expect(loadTable(",word\n0,a\n1,b").fields).toBe("column1:int,word:string");
  });

  test("parses the same cells as csv-parse for any chunk size", async () => {
    const cell = fc.string({ unit: fc.constantFrom("a", "風", "😀", " ", ",", '"', "\n", "\r\n", "\r"), maxLength: 5 });
    const row = fc.array(cell, { maxLength: 3 }).map((cells) => [...cells, "x"]);
    const lineEnding = fc.constantFrom("\n", "\r\n", "\r");
    const escapeCell = (text) => (/[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
    await fc.assert(
      fc.property(fc.array(fc.tuple(row, lineEnding)), fc.integer({ min: 1, max: 20 }), (table, chunkSize) => {
        const text = table.map(([cells, lineEnd]) => cells.map(escapeCell).join() + lineEnd).join("");
        const reader = new CellReader(new LineReader(createFile(text, { chunkSize })), {
          separator: ",",
          hasSpaceAfterSeparator: false,
        });
        const actualRows = [];
        for (let cells = reader.next(); cells; cells = reader.next()) actualRows.push(cells.getTexts());
        expect(actualRows).toEqual(parse(text, { relax_column_count: true, record_delimiter: ["\r\n", "\n", "\r"] }));
      }),
    );
  });
});

describe("type inference", () => {
  test.each([
    ["1 -2 2147483647", "int"],
    ["1 2147483648", "long"],
    ["1 1234567890123456789", "long"],
    ["1 2.5", "double"],
    ["true false", "boolean"],
    ...["1 007", "2.5 1.50", "1.0", "+1", "-0", "1e3", "NaN", "TRUE", "true 1", "0.5 1234567890123456789"].map(
      (values) => [values, "string"],
    ),
    [`${"1 ".repeat(5000)}x`, "string"],
  ])("infers the narrowest lossless type: case %#", (values, type) => {
    const { fields, rows } = loadTable(`v\n${values.replaceAll(" ", "\n")}`, [], { chunkSize: 999 });
    expect(fields).toBe(`v:${type}`);
    expect(rows.flat().join(" ")).toBe(values);
  });

  test("an empty cell is null, except in a string column", () => {
    expect(loadTable("a,b,c\nx,,\n,1,").rows).toEqual([
      ["x", null, ""],
      ["", 1, ""],
    ]);
  });

  test("reads the non-finite numbers that Python writes in JSON", () => {
    const content = '{"s":"NaN \\" NaN","n":NaN}\n{"s":"a","n":-Infinity}\n{"s":"b","n":2.5}';
    expect(loadTable(content, parseFields("s:string,n:double")).rows).toEqual([
      ['NaN " NaN', Number.NaN],
      ["a", Number.NEGATIVE_INFINITY],
      ["b", 2.5],
    ]);
  });

  test("reads the same rows from a JSON array as from JSON Lines, for any chunk size", async () => {
    const text = fc.string({ unit: fc.constantFrom("a", "風", "{", "}", "]", '"', "\\", "\n"), maxLength: 6 });
    const objects = fc.array(fc.record({ text, nested: fc.record({ text }) }), { minLength: 1, maxLength: 5 });
    await fc.assert(
      fc.property(objects, fc.nat(2), fc.integer({ min: 1, max: 20 }), (rows, indent, chunkSize) => {
        expect(loadTable(JSON.stringify(rows, null, indent), [], { chunkSize }).rows).toEqual(
          rows.map((row) => [row.text, JSON.stringify(row.nested)]),
        );
      }),
      { seed: 1 },
    );
  });

  test("preserves JSON number formatting, string types and keys that first occur in later rows", () => {
    const { fields, rows } = loadTable(
      '{"id":1234567890123456789,"zip":"12","p":1.50}\n{"id":null,"__proto__":2.5,"in":{"n":[1.0]},"constructor":true}',
    );
    expect(fields).toBe("id:long,zip:string,p:string,__proto__:double,in:string,constructor:boolean");
    expect(rows).toEqual([
      [1234567890123456789n, "12", "1.50", null, null, null],
      [null, null, null, 2.5, '{"n":[1.0]}', true],
    ]);
  });

  test.each([
    ["zip\n1\n007", parseFields("zip:int"), 'As int, "007" in "zip" on line 3 becomes 7.'],
    ["n\n1\n2\nn/a", [], 'Column "n" is read as strings: "n/a" on line 4 is not a number.'],
    [
      "n\n1\n007",
      [],
      'Column "n" hashes as strings, because "007" on line 3 would change as a number. It still compares and sums as numbers.',
    ],
    ["b\nTrue\nFalse", [], 'Column "b" is read as strings: "True" on line 2 would change as a boolean.'],
    ['{"k":1}\n{"k":"1"}', [], expect.stringContaining('1 and "1" are one key')],
    ["Report\na,b\nx,1", [], 'The header is line 2. What is above it, from "Report", is skipped.'],
    ["ann,3\nbob,1", [], "Line 1 holds values, so the file is read without a header."],
    ["a,2023,2024\nx,1,5", [], 'Line 1 is taken for the header, although "2023" looks like a value.'],
    ["a,b\nx,1\nTotal,1", [], 'The table ends on line 2. What is below it, from "Total", is skipped.'],
    ["a,b\nx ,1", [], 'Spaces are part of a value, so "x " in "a" on line 2 is a different key from "x".'],
    ["a;b\nx;1,5", [], 'Column "b" is read as numbers: "1,5" on line 2 is 1.5.'],
    ["a,b\nx,1\nTotal,7", [], 'Line 3, "Total", is read as a row like the others.'],
  ])("reports each assumption or lossy conversion in a note: %j", (content, readMode, expectedNote) => {
    expect(loadTable(content, readMode).notes.map(formatMessage)).toEqual([expectedNote]);
  });
});

describe("invalid input", () => {
  test.each([
    [
      'a,b\r\n"x\r\ny",1\r\nz\r\nw,2',
      "dataCsv.tooFewValues",
      { line: 4, valueCount: 1, headerLine: 1, columnCount: 2 },
    ],
    ["a,b\nx,1,2\n", "dataCsv.tooManyValues", { line: 2, valueCount: 3 }],
    ['a,b\nx,1\n"y,2\nz,3\n', "dataCsv.unclosedQuote", { line: 3, column: 1 }],
    ['a,b\n"x"y,1\n', "dataCsv.textAfterQuote", { line: 2, column: 1, text: '"y"' }],
    ['a,b\n1,"x\ny"z\n', "dataCsv.textAfterMultilineQuote", { line: 2, column: 2, closingLine: 3, text: '"z"' }],
    ["1,2\n3,4", "dataCsv.numericHeader", { line: 1 }],
    ["Words\n\nword\na\nb", "dataCsv.ambiguousHeader", { line: 1, value: '"Words"', otherLine: 3 }],
    ["a,b\n", "dataProfile.noRows", {}],
    [" \n", "dataRecord.emptyFile", {}],
    ['{"a":1}\n{"a":\n', "dataRecord.invalidJsonLine", { line: 2 }],
    ['[{"a":1},\n2]', "dataRecord.notJsonObject", { line: 2, text: '"2]"' }],
    ['[{"a":1},\n{"a":2}', "dataRecord.truncatedJson", { line: 2 }],
    ['[{"a":1},\n{"a":2,}]', "dataRecord.invalidJsonLine", { line: 2 }],
    ["PK\x03\x04....", "dataText.zipArchive", {}],
    [Buffer.from("a,b\nx,1\n", "utf16le"), "dataText.unmarkedUtf16", {}],
    [
      Buffer.from("a,b\r\nx,1\r\ny,2\r\n\xb7\xe7,3\r\n", "latin1"),
      "dataText.invalidLine",
      { line: 4, encoding: "UTF-8" },
    ],
    [Buffer.from("a\nb\n\xe9\xa3", "latin1"), "dataText.invalidLine", { line: 3, encoding: "UTF-8" }],
  ])("reports the cause and the location: case %#", (content, code, params) => {
    expectInputError(() => loadTable(content), code, params);
  });

  test("rejects a declared column that is missing or has a type mismatch", () => {
    expect(() => loadTable("a,b\nx,1", parseFields("c:int"))).toThrow(
      'The file has no column "c". Its columns are "a" and "b".',
    );
    expect(() => loadTable("a,b\nx,1\ny,1.5", parseFields("b:int"))).toThrow(
      'Line 3, column "b": expected a value of type int, got "1.5".',
    );
  });

  test("lists at most 20 columns when one is missing", () => {
    const header = Array.from({ length: 21 }, (_, index) => `c${index}`).join();
    expectInputError(
      () => loadTable(`${header}\n${header.replaceAll("c", "x")}`, parseFields("x:int")),
      "dataRecord.missingColumnOfMany",
      {
        count: 21,
        names: expect.objectContaining({ length: 20 }),
      },
    );
  });

  test.each(["a,b\nx,1", '{"a":"x","b":1}'])("a missing column is never read as nulls: %j", (content) => {
    const readTwoRows = () => {
      const reader = new RowReader(createFile(content), parseFields("c:int"));
      return [reader.next(), reader.next()];
    };
    expectInputError(readTwoRows, "dataRecord.missingColumn", { name: '"c"' });
  });

  test("rejects a line that exceeds the maximum length", () => {
    const infiniteFile = { read: () => Buffer.alloc(1 << 20, "x") };
    expectInputError(() => profileFile(infiniteFile, "lines"), "dataText.lineTooLong", {
      line: 1,
      maxLength: 10_000_000,
    });
  });

  test("rejects invalid bytes in an explicit encoding", () => {
    const decodeGbk = (bytes) => loadTable(Buffer.from(bytes, "latin1"), "lines", { encoding: "GBK" }).rows.flat();
    expect(decodeGbk("\xb7\xe7\n\xd3\xea")).toEqual(["风", "雨"]);
    expectInputError(() => decodeGbk("a\n\xffA"), "dataText.invalidLine", { line: 2, encoding: "GBK" });
  });

  test("rejects an unknown encoding, and a whole file with invalid bytes", () => {
    expectInputError(() => resolveEncoding("utf-9"), "dataText.unknownEncoding", { label: '"utf-9"' });
    expectInputError(() => decodeText(Uint8Array.of(0xff)), "dataText.invalidText", { encoding: "UTF-8" });
  });
});
