import { expect, test } from "vitest";
import { formatTemplate } from "./message";

const CHINESE = { locale: "zh-CN", templates: {} };

test.each([
  [{ sequence: [1, 2, 3] }, "1, 2, 3", "1、2、3"],
  [["a", "b", "c"], "a, b and c", "a、b 和 c"],
  [["甲", "乙"], "甲 and 乙", "甲和乙"],
  [{ anyOf: ["a", "乙"] }, "a or 乙", "a 或乙"],
])("the list %j follows the language", (items, expectedEnglish, expectedChinese) => {
  expect(formatTemplate("{items}", { items })).toBe(expectedEnglish);
  expect(formatTemplate("{items}", { items }, CHINESE)).toBe(expectedChinese);
});
