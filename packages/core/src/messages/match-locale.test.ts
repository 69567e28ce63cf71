import { expect, test } from "vitest";
import { matchLocale } from "./match-locale";

test.each([
  [["zh"], "zh-CN"],
  [["zh-Hans-SG"], "zh-CN"],
  [["zh-TW", "en"], "zh-CN"],
  [["en-GB", "zh-CN"], "en"],
  [["fr", "zh-CN", "en"], "zh-CN"],
  [["fr"], "en"],
  [["not a tag", "", "ZH-cn"], "zh-CN"],
  [[], "en"],
])("%j selects %s", (requestedTags, expected) => {
  expect(matchLocale(requestedTags, ["en", "zh-CN"])).toBe(expected);
});

test("a catalogue in the requested script is preferred", () => {
  expect(matchLocale(["zh-HK"], ["en", "zh-CN", "zh-TW"])).toBe("zh-TW");
});
