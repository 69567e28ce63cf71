import { expect, test } from "vitest";
import { detectFileKind } from "./file-kind";

const longText = 'a "components": [ \\'.repeat(5000);
const design = { notes: [{ text: longText }], components: [] };

test.each([
  ["a design with a long note first", JSON.stringify(design), "design"],
  ["a lesson with long steps first", JSON.stringify({ steps: [{ text: longText, design }], design }), "lesson"],
  ["a lesson with a syntax error", '{ "title": "a" "design": { "components": [', "lesson"],
  ["UTF-16", Buffer.from(`\uFEFF${JSON.stringify({ design }, null, 2)}`, "utf16le"), "lesson"],
  ["JSON Lines", '{"design":"a","steps":[1]}\n{"components":[]}', undefined],
  ["a nested array", '{"car":{"components":[]}}', undefined],
  ["an array of rows", '[{"components":[]}]', undefined],
])("detects the kind of %s", async (_, content, expectedKind) => {
  expect(await detectFileKind(new File([content], "week 3.json"))).toBe(expectedKind);
});
