import { expect, test } from "vitest";
import { findCatalogProblems, hashTemplate, listTranslatedLocales, readCatalog } from "./catalogs";

// `node scripts/translations.js list LOCALE` prints the same problems with their English text.
test.each(listTranslatedLocales())("locales/%s.json translates the current text of every message", (locale) => {
  expect(Intl.getCanonicalLocales(locale)).toEqual([locale]);
  expect(findCatalogProblems(readCatalog("en"), readCatalog(locale))).toEqual([]);
});

const TASK_COUNT = "{id} has {count, plural, one {# task} other {# tasks}}";

test.each([
  [TASK_COUNT, "{id} 有 {count, number} 个 task", []],
  ["{count, plural, one {It is} other {They are}} idle", "空闲", []],
  [TASK_COUNT, "", ["missing"]],
  [TASK_COUNT, "{id} 有 task", ["parameters"]],
  [TASK_COUNT, "{id} 有 {count} 个 {type}", ["parameters"]],
  [TASK_COUNT, "{id, number} 有 {count} 个 task", ["parameters"]],
  [TASK_COUNT, "{id} 有 {count 个 task", ["invalid"]],
  ["{kind, select, spout {Emits} other {Executes}}", "{kind, select, other {执行}}", ["parameters"]],
])("%s translated as %j has the problems %j", (englishTemplate, template, expectedKinds) => {
  const catalog = { messages: { a: template }, sourceHashes: { a: hashTemplate(englishTemplate) } };
  expect(findCatalogProblems({ a: englishTemplate }, catalog).map(({ kind }) => kind)).toEqual(expectedKinds);
});

test("a changed English text makes its translation stale, and a removed one makes it extra", () => {
  const catalog = {
    messages: { a: "运行", b: "暂停" },
    sourceHashes: { a: hashTemplate("Run"), b: hashTemplate("Pause") },
  };
  expect(findCatalogProblems({ a: "Run again" }, catalog)).toMatchObject([
    { kind: "stale", code: "a" },
    { kind: "extra", code: "b" },
  ]);
});
