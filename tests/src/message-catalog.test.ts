import { IntlMessageFormat } from "intl-messageformat";
import { expect, test } from "vitest";

const modules = import.meta.glob("../../{apps,packages}/*/src/**/messages.ts", { eager: true });
const factories = Object.values(modules)
  .flatMap((exports) => Object.values(exports))
  .flatMap((messages) => Object.values(messages))
  .filter((factory) => factory?.template);

test("message codes are unique", () => {
  const codes = factories.map(({ code }) => code);
  expect(codes.length).toBeGreaterThan(0);
  expect(codes.filter((code, index) => codes.indexOf(code) !== index)).toEqual([]);
});

test("every template is valid ICU MessageFormat", () => {
  for (const { code, template } of factories) {
    expect(() => new IntlMessageFormat(template, "en", undefined, { ignoreTag: true }), code).not.toThrow();
  }
});

test("no apostrophe escapes a parameter", () => {
  expect(factories.filter(({ template }) => /'\{\w/.test(template)).map(({ code }) => code)).toEqual([]);
});

// `npx vitest run message-catalog -u` rewrites the file.
test("locales/en.json lists every message except the command line's, which stay in English", async () => {
  const entries = factories
    .filter(({ code }) => !code.startsWith("cli."))
    .map(({ code, template }) => [code, template])
    .sort(([a], [b]) => (a < b ? -1 : 1));
  await expect(`${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`).toMatchFileSnapshot(
    "../../locales/en.json",
  );
});
