import { expect, test } from "vitest";
import { expectInputError, loadTable, parseFields } from "../testing";

const createTable = (separator, values) =>
  [`k${separator}v`, ...values.map((value) => `x${separator}"${value}"`)].join("\n");
const getLastColumn = ({ rows }) => rows.map((row) => row.at(-1));

test.each([
  [";", ["2,5", "10,50", "3", ""], [2.5, 10.5, 3, null]],
  [",", ["2,5", "0,125"], [2.5, 0.125]],
  [";", ["1.234,5", "1.200", "-0,5"], [1234.5, 1200, -0.5]],
  [";", ["1\u00a0234,5", "1 200"], [1234.5, 1200]],
  [";", ["1,250", "2,125"], [1.25, 2.125]],
  [";", ["1.200", "7"], [1200, 7]],
  [";", ["59.913", "10.752"], [59.913, 10.752]],
  [",", ["1,200", "3,000,000,000"], [1200, 3e9]],
  [",", ["1,234.5", "2"], [1234.5, 2]],
  [",", ["1.125", "2"], [1.125, 2]],
  [",", ["$2.50", "-$3", "($1,000.25)"], [2.5, -3, -1000.25]],
  [";", ["2,50 €", "−3 €", "4-"], [2.5, -3, -4]],
  [",", [" 12", "7 "], [12, 7]],
])("a column with separator %j and the values %j is numeric", (separator, values, expectedNumbers) => {
  expect(getLastColumn(loadTable(createTable(separator, values)))).toEqual(expectedNumbers);
});

test.each([
  [["10.50", "2.00"]],
  [["192.168.100.200", "172.160.111.222"]],
  [["555 123 456", "+49 123 456"]],
  [["1,2,3", "4,5"]],
  [["007,5", "1,5"]],
  [["$5", "€5"]],
  [["1,200", "2,400"]],
])("the values %j stay as written", (values) => {
  expect(getLastColumn(loadTable(createTable("\t", values)))).toEqual(values);
});

test("another column, or the option, decides an ambiguous number", () => {
  expect(loadTable("a\tb\n1,5\t1,200").rows).toEqual([[1.5, 1.2]]);
  expect(loadTable("a\tb\n1.5\t1,200").rows).toEqual([[1.5, 1200]]);
  expect(loadTable("a\tb\nx\t1,200", [], { decimalSeparator: "." }).rows).toEqual([["x", 1200]]);
  expect(loadTable("a,b\nx,1.200", [], { decimalSeparator: "," }).rows).toEqual([["x", 1200]]);
  expect(loadTable("a;b;c\n1,5;59.91;x\n2;59.913;y").rows[1]).toEqual([2, 59.913, "y"]);
});

test("a single column can have decimal commas", () => {
  expect(loadTable("weight\n1,5\n2,5\n3,25").rows.flat()).toEqual([1.5, 2.5, 3.25]);
  expect(loadTable("weight\n7\n2,5\n3").rows.flat()).toEqual([7, 2.5, 3]);
});

test("a declared type decides between the number and its text", () => {
  const content = createTable(";", ["2,50", "3"]);
  expect(getLastColumn(loadTable(content, parseFields("V:double")))).toEqual([2.5, 3]);
  expect(getLastColumn(loadTable(content, parseFields("v:string")))).toEqual(["2,50", "3"]);
  expectInputError(() => loadTable(content, parseFields("v:int")), "dataRow.typeMismatch", { line: 2 });
});
