import { expect, test } from "vitest";
import { EXAMPLE_GROUPS, matchesSearch } from ".";

const searchTitles = (query) =>
  EXAMPLE_GROUPS.flatMap(({ title, examples }) =>
    examples.filter((example) => matchesSearch(example, title, query)),
  ).map(({ title }) => title);

test.each([
  ["the start of a title, in any case", " BACKPRES", "Backpressure"],
  ["words in any order", "key hot", "A hot key"],
  ["a plural of a summary's word", "timeouts", "Duplicates from slowness"],
  ["a topic", "skew", "Unlucky 31"],
  ["a component type", "route", "Direct"],
  ["a grouping", "partial key", "The power of both choices"],
])("a search matches %s", (_, query, expectedTitle) => {
  expect(searchTitles(query)).toContain(expectedTitle);
  expect(searchTitles(query)).not.toContain("Global");
});

test("an empty query matches every example, and every word of a query must match", () => {
  expect(searchTitles(" ")).toHaveLength(EXAMPLE_GROUPS.flatMap(({ examples }) => examples).length);
  expect(searchTitles("backpressure zebra")).toEqual([]);
});
