import { expect, test } from "vitest";
import { parseProperties } from ".";

// Each expected result is that of java.util.Properties.load(Reader) on JDK 25.
test.each([
  ["the separators = and : and whitespace", "a=1\nb:2\nc 3\nd\t4\ne\f5", { a: "1", b: "2", c: "3", d: "4", e: "5" }],
  ["whitespace around a separator", "  a = 1\n\tb\t:\t2", { a: "1", b: "2" }],
  [
    "only the first separator",
    "a==1\nb = :2\nc d=3\nurl=jdbc:h2:mem;x=1",
    { a: "=1", b: ":2", c: "d=3", url: "jdbc:h2:mem;x=1" },
  ],
  ["a key without a value", "a\nb=\nc ", { a: "", b: "", c: "" }],
  ["an empty key", "=1", { "": "1" }],
  ["trailing whitespace", "a=1 \t", { a: "1 \t" }],
  ["a no-break space as text", "\u00a0a\u00a0=\u00a01", { "\u00a0a\u00a0": "\u00a01" }],
  ["comments and blank lines", "# a=1\n  ! b=2\n\n \t\nc=3 # text", { c: "3 # text" }],
  ["a comment that ends with a backslash", "# a\\\nb=2", { b: "2" }],
  ["LF, CR and CRLF line endings", "a=1\nb=2\rc=3\r\nd=4", { a: "1", b: "2", c: "3", d: "4" }],
  ["a continued value", "a=1, \\\n    2,\\\r\n\t3\\\r4", { a: "1, 2,34" }],
  ["a continued key", "a\\\n  b\\\r\n  =1", { ab: "1" }],
  ["a continuation onto a comment marker", "a=1\\\n# 2", { a: "1# 2" }],
  ["a continuation onto a blank line", "a=1\\\n\nb=2", { a: "1", b: "2" }],
  ["a line with only a backslash", "\\\n# a=1\n \\\n\nb=2\\\n\\\n3", { b: "23" }],
  ["a continuation at the end of the file", "a=1\\", { a: "1" }],
  ["an even number of trailing backslashes", "a=1\\\\\nb=2", { a: "1\\", b: "2" }],
  ["an odd number of trailing backslashes", "a=1\\\\\\\nb=2", { a: "1\\b=2" }],
  ["control escapes", "a=\\t\\n\\r\\f", { a: "\t\n\r\f" }],
  ["unknown escapes", 'a=\\b\\q\\"\\0', { a: 'bq"0' }],
  ["escaped separators and comment markers in a key", "\\#a\\=b\\:c\\ d=1", { "#a=b:c d": "1" }],
  ["an escaped leading space", "a=\\ 1", { a: " 1" }],
  ["Unicode escapes and non-ASCII text", "\\u6975=\\ud83d\\uDE00客", { 極: "😀客" }],
  ["a Unicode escape across a continuation", "a=\\u00\\\n  41", { a: "A" }],
  ["an escaped backslash before u", "a=C:\\\\users", { a: "C:\\users" }],
  ["the last of duplicate keys", "a=1\na=2", { a: "2" }],
  ["keys that Object.prototype also has", "__proto__=1\nconstructor=2", { ["__proto__"]: "1", constructor: "2" }],
])("parses %s as Java does", (_, text, expected) => {
  expect(parseProperties(text)).toEqual(new Map(Object.entries(expected)));
});

test.each(["a=C:\\users", "a=\\u00", "\\u00g1=1"])(
  "rejects the malformed Unicode escape in %j, as Java does",
  (text) => {
    expect(() => parseProperties(text)).toThrow(
      expect.objectContaining({ detail: expect.objectContaining({ code: "properties.invalidFile" }) }),
    );
  },
);
