import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { expectInputError, loadTable, parseFields } from "../testing";

/** Returns the column names and the rows as lines of cells joined by "|". */
function readCells(content, options, readMode = []) {
  const { fields, rows } = loadTable(content, readMode, options);
  return [fields.replace(/:\w+/g, "").replaceAll(",", "|"), ...rows.map((row) => row.join("|"))];
}

describe("what surrounds a table is skipped", () => {
  const tables = {
    "text only": ["town;product", "Ulm;jam", "Graz;jam", "Bern;rye"],
    "with numbers": ["town;qty", "Ulm;4", "Graz;5", "Bern;9"],
    "three columns": ["name;product;qty", "Ulm;jam;4", "Graz;oil;5", "Bern;rye;9"],
  };
  const titles = [
    "",
    "Sales by town\n",
    "Sales by town;\n;\n",
    "Export;2025-06-30\n",
    "Report;;Currency: CHF\n",
    ";销售报表\n",
    '"Best" sellers of June\n',
    '"Sales in June\n',
    "# Source: a, b; c\n# Rows: 3\n",
    "Printed;30.06.2025\nUser:;jo\n\n",
  ];
  const footers = ["", "Exported by the ERP\n", "\n(3 rows)\n", "Source: census;\n", "\nSee the appendix;\n", "```\n"];

  test.each(Object.keys(tables))("%s", (name) => {
    const lines = tables[name];
    for (const title of titles) {
      for (const footer of footers) {
        for (const lineEnd of ["\n", "\r\r\n"]) {
          const content = `${title}${lines.join("\n")}\n${footer}`.replaceAll("\n", lineEnd);
          expect(readCells(content), content).toEqual(lines.map((line) => line.replaceAll(";", "|")));
        }
      }
    }
  });

  test.each([
    ["a total", "town,n\nUlm,4\nGraz,5\nTotal,9"],
    ["a total with a longer label", "town,n\nUlm,4\nGraz,5\nTotal (2 towns),9"],
    ["a total and an average", "town,n\nUlm,4\nGraz,5\n\nTotal,9\nAverage,4.5\nPrinted on Monday"],
    ["a total without a label", "town,n\nUlm,4\nGraz,5\n,9"],
    ["a Chinese total", "town,n\nUlm,4\nGraz,5\n合计,9"],
    ["subtotals", "town,n\nUlm,4\nGraz,5\nWest Total,9\nGrand Total,9"],
    ["a repeated title", "Town report\ntown,n\nUlm,4\n\nTown report\nTOWN,N\nGraz,5"],
    ["a repeated padded title", "Towns,\ntown,n\nUlm,4\nTowns,\ntown,n\nGraz,5"],
    ["a row count", "town,n\nUlm,4\nGraz,5\n2 rows"],
    ["a repeated header", "town,n\nUlm,4\ntown,n\nGraz,5"],
    ["a concatenated file", '\ufeff"town","n"\nUlm,4\n\ufeff"town","n"\nGraz,5'],
    ["units", "town,n\n,kg\nUlm,4\nGraz,5"],
    ["units in brackets", "town,n\n[name],[kg]\nUlm,4\nGraz,5"],
    ["a group header", "Where,\ntown,n\nUlm,4\nGraz,5"],
    ["a remark in an unnamed column", "town,n,\nUlm,4,check this\nGraz,5,"],
    ["Markdown", "| town | n |\n|------|--:|\n| Ulm  | 4 |\n| Graz | 5 |"],
    ["psql", " town | n \n------+---\n Ulm  | 4\n Graz | 5\n(2 rows)"],
  ])("%s", (_, content) => {
    expect(loadTable(content)).toMatchObject({
      fields: "town:string,n:int",
      rows: [
        ["Ulm", 4],
        ["Graz", 5],
      ],
    });
  });
});

describe("rows that resemble a header, units or a footer are kept", () => {
  test.each([
    "city,qty\nUlm,NA\nGraz,2\nBern,3",
    "city,qty\nUlm,many\nGraz,2\nBern,3",
    "firm,n\nShell,4\nEsso,5\nTotal,7",
    "film,year\nAlien,1979\nTotal Recall,1990",
    "word,language\nsum,en\ntotal,en",
    "city,note\nUlm,x\nRio de Janeiro,",
    "city,n\nUlm,4\nGraz,5\n,7",
    "country,2023,2024\nPeru,1,7\nChad,3,9",
    "field,meaning\nname,text\nid,number\ncity,text",
    "report name,owner\nsales,jo\ncosts,al",
    "word\nword\nname\ntotal",
    "event,n\nstart,1\nGenerated on Monday,5",
    "#id,name\nx,jo\ny,al",
  ])("%j", (content) => {
    for (const lineEnd of ["\n", "\r\r\n"])
      expect(readCells(content.replaceAll("\n", lineEnd))).toEqual(content.replaceAll(",", "|").split("\n"));
  });

  test("a clean table is read whole", async () => {
    const text = fc.constantFrom("Ulm", "name", "total", "kg", "a b c", "report", "x: y", "", "n/a");
    const number = fc.oneof(fc.integer({ min: 100, max: 999 }), fc.constant(""));
    const rows = fc.array(fc.tuple(fc.constantFrom("Ulm", "Graz", "city", "San Luis Potosi"), text, number), {
      minLength: 1,
      maxLength: 30,
    });
    await fc.assert(
      fc.property(rows, fc.constantFrom(",", ";", "\t", "|"), (table, separator) => {
        const lines = [["city", "note", "qty"], ...table];
        const content = lines.map((cells) => cells.join(separator)).join("\n");
        expect(readCells(content)).toEqual(lines.map((cells) => cells.join("|")));
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

test.each([
  "labels\nnew|urgent\nold|minor\nnew|minor",
  "browser\nLynx (tty; BSD)\nLynx (X11; Linux)\nLinks (tty; Hurd)",
  "full name\nDoe, Jo\nRoe, Al\nDoe, Ed",
  'quote\n"Yes" he said\nno',
])("separators inside a single column are text: %j", (content) => {
  expect(loadTable(content).rows.flat()).toEqual(content.split("\n").slice(1));
});

test.each([
  ['n\ttext\n1\t"start\n2\tmiddle\n3\tend"\n4\t"last', ['1|"start', "2|middle", '3|end"', '4|"last']],
  ['n\ttext\n1\t"Hi" she said\n2\t"quoted"', ['1|"Hi" she said', "2|quoted"]],
  ['n\ttext\n1\t"two\nlines"\n2\t"a\n\nb"', ["1|two\nlines", "2|a\n\nb"]],
  ['n\ttext\tm\n1\t"two\nlines"\t5', ["1|two\nlines|5"]],
])("a quote in TSV is literal unless it encloses a value: %j", (content, expectedRows) => {
  expect(readCells(content).slice(1)).toEqual(expectedRows);
});

test("subtotals between groups are skipped", () => {
  const content = "k,n\na,1\na,2\nSubtotal,3\nb,2\nSubtotal,2\nTotal,5";
  expect(readCells(content)).toEqual(["k|n", "a|1", "a|2", "b|2"]);
});

test("units are skipped above numeric columns alone", () => {
  expect(readCells("t,p\ns,psig\n1,7\n2,9")).toEqual(["t|p", "1|7", "2|9"]);
});

test("a CSV value that spans lines which look like rows gets a note", () => {
  const { rows, notes } = loadTable('a,b\nx,"one\ny,two"\nz,three');
  expect([rows.length, notes]).toMatchObject([2, [{ code: "dataCsv.multilineValue", params: { line: 2 } }]]);
});

test("every column has a distinct name", () => {
  expect(readCells("id,name,name,\n1,a,b,c\n2,d,e,f")[0]).toBe("id|name|name_2|column4");
  expect(readCells("jo,3\nal,1")).toEqual(["column1|column2", "jo|3", "al|1"]);
});

describe("an ambiguous file is refused until an option decides", () => {
  test.each([
    ["a,,c\nx,y,z\nu,v,w", "ambiguousHeader", { headerLine: 1 }, ["a|column2|c", "x|y|z", "u|v|w"]],
    ["Salg;Juni\nBy;Antal\nUlm;4\nGraz;5", "ambiguousHeader", { headerLine: 2 }, ["By|Antal", "Ulm|4", "Graz|5"]],
    ["Kunder\nBy;Vare\nUlm;te", "ambiguousHeader", { separator: "none" }, ["Kunder", "By;Vare", "Ulm;te"]],
    ["a,n\nx,1\ny,2\n\nb,m\nz,3", "ambiguousHeader", { lastLine: 3 }, ["a|n", "x|1", "y|2"]],
    ["a;n\nx;1\ny;2;check\nz;3", "possibleRemark", { headerLine: 1 }, ["a|n", "x|1", "y|2", "z|3"]],
    ["1,2\n7,4", "numericHeader", { headerLine: 0 }, ["column1|column2", "1|2", "7|4"]],
    ["a,n\nx,1\nLim", "invalidLastRow", { lastLine: 2 }, ["a|n", "x|1"]],
    ["a,b\nx,y\nb,a\nu,v", "reorderedHeader", { firstLine: 2 }, ["a|b", "x|y", "b|a", "u|v"]],
  ])("%j", (content, code, options, expectedCells) => {
    expectInputError(() => loadTable(content), `dataCsv.${code}`);
    expect(readCells(content, options)).toEqual(expectedCells);
  });
});

test("options override what would be detected", () => {
  expect(readCells("a,n\nx,1\nTotal,1", { lastLine: 3 })).toEqual(["a|n", "x|1", "Total|1"]);
  expect(readCells("a,n\n,kg\nx,1", { firstLine: 2 })).toEqual(["a|n", "|kg", "x|1"]);
  expect(readCells('a n\n"x y" 1', { separator: " " })).toEqual(["a|n", "x y|1"]);
  expect(readCells("jo,x\nal,y", { headerLine: 0 }, parseFields("user:string,tag:string"))).toEqual([
    "user|tag",
    "jo|x",
    "al|y",
  ]);
  expect(loadTable("a\nb\nc\nd", "lines", { firstLine: 2, lastLine: 3 }).rows).toEqual([["b"], ["c"]]);
  expectInputError(() => loadTable("a,n\nx,1", [], { headerLine: 9 }), "dataCsv.headerLineNotFound", { line: 9 });
});

describe("a title of arbitrary words", () => {
  test("is skipped above a column of numbers", () => {
    expect(readCells("Spring campaign\nweight\n4\n5\n9\n")).toEqual(["weight", "4", "5", "9"]);
  });

  test.each([
    ["a common column name", "Spring campaign\ncity\nUlm\nGraz\n"],
    ["a name in another letter case than the values", "Spring campaign\nfruit\nFig\nPear\n"],
    ["a name above addresses", "Spring campaign\nsender\nann@example.org\nbo@example.org\n"],
    ["two names of another shape than the values", "Spring campaign,Draft\nfruit,bin\nFig,a1\nPear,b2\n"],
  ])("is not silently taken for the header above %s", (_, content) => {
    expect(() => loadTable(content)).toThrow(/The header may be line 1, .* or line 2/);
    expect(readCells(content, { headerLine: 2 })).toHaveLength(3);
  });

  test.each([
    ["Favourite fruit\nfig\npear\nplum\n", 4],
    ["First name\nann\nBo\nCy\n", 4],
    ["Given word,Seen in\nfig,Ulm\npear,Graz\nplum,Bern\n", 4],
  ])("is not suspected in the header of %j", (content, lineCount) => {
    expect(readCells(content)).toHaveLength(lineCount);
  });
});
