import { describe, expect, test } from "vitest";
import { findDefinition } from "../catalog";
import { compilePattern } from "../patterns";
import { createExtractor } from "./rule";

const extractKey = (rule, value) => createExtractor(rule, { compilePattern })(value);

test.each([
  ["https://Example.ORG:8443/a/B?x=1#top", "example.org", "/a/B"],
  ["http://user:secret@news.example.org", "news.example.org", "/"],
  ["http://[2001:db8::1]:80/x", "[2001:db8::1]", "/x"],
  ["https://例え.jp/道", "例え.jp", "/道"],
  ["https://example.org?next=/a", "example.org", "/"],
  ['10:02:11 INFO "GET https://a.org/p/q" 200 https://b.org/', "a.org", "/p/q"],
  ["example.org/a", "example.org", "/a"],
  ["//example.org/a", "example.org", "/a"],
  ["/only/a/path?x", null, "/only/a/path"],
  ["not a URL", null, null],
  ["", null, null],
])("%j has the host %j and the path %j", (text, host, path) => {
  expect([extractKey({ urlPart: "host" }, text), extractKey({ urlPart: "path" }, text)]).toEqual([host, path]);
});

const EVENT = '{"user":{"id":7,"a b":"x"},"items":[{"sku":"s1"},{"sku":"s2"}],"big":9007199254740993,"none":null}';

test.each([
  ["$.user.id", EVENT, "7"],
  ["user.id", EVENT, "7"],
  ["$.user['a b']", EVENT, "x"],
  ["$.items[1].sku", EVENT, "s2"],
  ["items[-1].sku", EVENT, "s2"],
  ["$.items[0]", EVENT, '{"sku":"s1"}'],
  ["$.big", EVENT, "9007199254740993"],
  ["$.none", EVENT, null],
  ["$.user.constructor", EVENT, null],
  ["$.items.length", EVENT, null],
  ["$[0]", '["a"]', "a"],
  ["$.user.id", `2026-01-01 INFO ${EVENT}`, "7"],
  ["$.user.id", '{"user":', null],
])("the JSON path %s selects its value", (jsonPath, text, expected) => {
  expect(extractKey({ jsonPath }, text)).toBe(expected);
});

describe("a pattern", () => {
  test.each([
    ["user=(\\w+)", "ann"],
    ["\\d+", "42"],
    ["(?i)USER=(?P<name>\\w+)", "ann"],
    ["(?<=user=)\\w+", "ann"],
    ["guest=(\\w+)|user=(\\w+)", "ann"],
    ["guest=(\\w+)", null],
  ])("%s selects its first group, or its whole match", (pattern, expected) => {
    expect(findDefinition("extract").config.safeParse({ pattern }).success).toBe(true);
    expect(extractKey({ pattern }, "took=42 user=ann")).toBe(expected);
  });

  test("that would backtrack exponentially returns", () => {
    expect(extractKey({ pattern: "^(a+)+$" }, `${"a".repeat(10_000)}!`)).toBeNull();
  });

  test("that expands beyond the limit is refused", () => {
    expect(() => extractKey({ pattern: "(abcdefgh){999}" }, "")).toThrow(/exceeds the limit of 5,000/);
  });
});

test.each([
  [{}, /exactly one/],
  [{ urlPart: "host", pattern: "a" }, /exactly one/],
  [{ pattern: "(a" }, /not a valid regular expression: Unterminated group/],
  [{ pattern: "(a)\\1" }, /has "\\1"/],
  [{ pattern: "a(?=b)" }, /has "\(\?="/],
  [{ jsonPath: "$.items[*].sku" }, /not valid/],
  [{ jsonPath: "$..sku" }, /not valid/],
])("the config %j is refused before a run", (config, expected) => {
  expect(findDefinition("extract").config.safeParse(config).error.issues[0].message).toMatch(expected);
});
