import { expect, test } from "vitest";
import { alignColumns, truncateToWidth } from "./terminal";

test("a Chinese character is two columns wide, and a bar's block is one", () => {
  const rows = [
    ["北京", "1"],
    ["Oslo!", "22"],
    ["█▌", "3"],
  ];
  expect(alignColumns(rows, (column) => column === 1)).toEqual(["北京    1", "Oslo!  22", "█▌      3"]);
});

test("truncation counts columns, including the ellipsis", () => {
  expect(["北京大学", "storm"].map((text) => truncateToWidth(text, 5))).toEqual(["北京…", "storm"]);
});
