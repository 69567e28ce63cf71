import { expect, test } from "vitest";
import { parseShareUrl } from "./share-url";

test.each([
  ["https://example.org", "https://example.org/"],
  [" https://example.org/storm ", "https://example.org/storm/"],
  ["https://example.org/storm/", "https://example.org/storm/"],
  ["http://example.org:8080/storm/index.html?lang=en#lesson=keys", "http://example.org:8080/storm/"],
  ["", undefined],
  ["example.org/storm", undefined],
  ["localhost:4747", undefined],
  ["javascript:alert(1)", undefined],
  ["https://user:password@example.org/", undefined],
])("parseShareUrl(%j) is %j", (text, expected) => {
  expect(parseShareUrl(text)).toBe(expected);
});
