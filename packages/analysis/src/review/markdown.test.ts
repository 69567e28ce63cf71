import { lexer } from "marked";
import { expect, test } from "vitest";
import { runTrial } from "../testing";
import { formatMarkdownReport } from "./markdown";
import { summarizeRun } from "./run-summary";

function measureDesign(key, { id = "count", executors = 2, grouping = "fields", workers = 1 } = {}) {
  const config = { columns: [{ name: "k" }], rows: Array(100).fill([key]) };
  const design = {
    workers,
    loadAwareShuffle: false,
    components: [
      { id: "source", type: "table", config },
      { id, type: "count", executors },
    ],
    edges: [{ from: "source", to: id, grouping, fields: ["k"] }],
  };
  return { design, summary: summarizeRun(runTrial(design), { includesResults: true }) };
}

const createReport = (current, baseline?) => formatMarkdownReport({ current, baseline, isTrial: true }, true);

test.each([
  "a|b",
  "`code` and ``more``",
  "<img src=x onerror=alert(1)>",
  "[link](https://example.org) **bold** @someone #12",
  '"] --> x["y',
  "```",
  "end",
])("the key and the id %j stay text", (text) => {
  const tokens = lexer(createReport(measureDesign(text, { id: text })));
  const tables = tokens.filter(({ type }) => type === "table");
  expect(tables.map(({ rows }) => rows[0][0].tokens)).toMatchObject([
    [{ type: "codespan", text }],
    [{ type: "codespan", text }],
  ]);
  const diagram = tokens.at(-1);
  expect(diagram).toMatchObject({ type: "code", lang: "mermaid" });
  const label = /n1\["(.*?)<br>/.exec(diagram.text)[1];
  expect(label).toMatch(/^(?:#\d+;|[\w .-])+$/);
  expect(label.replace(/#(\d+);/g, (_, code) => String.fromCodePoint(code))).toBe(text);
});

test("a line break in a key does not end its row", () => {
  expect(createReport(measureDesign("a\nb"))).toContain("| `a\\u000ab` | 100% |");
});

test("a change is concluded from the skew, and says if it breaks the results", () => {
  const report = createReport(measureDesign("a", { grouping: "shuffle", workers: 2 }), measureDesign("a"));
  expect(report.split("\n\n").slice(0, 2)).toEqual([
    "**The busiest task of `count` goes from 2.00× to 1.00× the mean, and from 100% to 50% of its tuples.**",
    "Workers go from 1 to 2. The results differ.",
  ]);
});

test("equal designs have no changed bolt, and the same results", () => {
  expect(createReport(measureDesign("a"), measureDesign("a"))).toMatch(
    /^\*\*No bolt's .*\n\nThe results are the same\.\n/,
  );
});
