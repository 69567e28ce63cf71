import { afterEach, expect, test } from "vitest";
import {
  coreMessages,
  defineMessages,
  defineTexts,
  formatMessage,
  formatParts,
  getErrorMessage,
  InputError,
  setTranslation,
} from "./index";

const messages = defineMessages("test", {
  idleTasks: '{count, plural, one {# task} other {# tasks}} of "{id}" received no tuple.',
  chooseField: "Choose {names}.",
});

afterEach(() => setTranslation(undefined));

test("a message has a code, its parameters and English text with plurals", () => {
  expect(messages.idleTasks({ count: 1, id: "count" })).toEqual({
    code: "test.idleTasks",
    params: { count: 1, id: "count" },
    defaultText: '1 task of "count" received no tuple.',
  });
  expect(formatMessage(messages.idleTasks({ count: 2000, id: "a" }))).toBe('2,000 tasks of "a" received no tuple.');
});

test.each([
  [["a", "b", "c"], "Choose a, b and c."],
  [{ anyOf: ["a", "b", "c"] }, "Choose a, b or c."],
  [{ sequence: ["a", "b", "c"] }, "Choose a, b, c."],
])("formats the list %j", (names, expected) => {
  expect(formatMessage(messages.chooseField({ names }))).toBe(expected);
});

test("ICU syntax in a parameter is not interpreted", () => {
  expect(formatMessage(messages.chooseField({ names: "{a} '<b>' #" }))).toBe("Choose {a} '<b>' #.");
});

test("a catalogue translates a deserialized message, with its nested messages and lists", () => {
  const cause = messages.chooseField({ names: { anyOf: ["a", "b"] } });
  const message = JSON.parse(JSON.stringify(coreMessages.atLocation({ location: "x.json", cause })));
  setTranslation({
    locale: "de",
    templates: { "core.atLocation": "In {location}: {cause}", "test.chooseField": "Wähle {names}." },
  });

  expect(formatMessage(message)).toBe("In x.json: Wähle a oder b.");
  expect(formatMessage(messages.idleTasks({ count: 1, id: "a" }))).toBe('1 task of "a" received no tuple.');
});

test("getErrorMessage returns the detail of a coded error, and wraps any other error", () => {
  const detail = messages.chooseField({ names: "a" });
  expect(getErrorMessage(new InputError(detail))).toBe(detail);
  expect(getErrorMessage(new TypeError("x"))).toMatchObject({ code: "core.externalText", defaultText: "x" });
});

test("a text is a string in the active language, and in English where the catalogue lacks it", () => {
  const texts = defineTexts("label", { run: "Run", taskCount: "{count, plural, one {# task} other {# tasks}}" });
  setTranslation({ locale: "de", templates: { "label.run": "Starten" } });
  expect([texts.run(), texts.taskCount({ count: 2000 })]).toEqual(["Starten", "2,000 tasks"]);
});

test("an object parameter is a separate part, at its position in the translation", () => {
  const texts = defineTexts("hint", { pressKey: "Press {key} to go on." });
  const key = { element: "kbd" };
  expect(formatParts(texts.pressKey, { key })).toEqual(["Press ", key, " to go on."]);
  setTranslation({ locale: "de", templates: { "hint.pressKey": "{key} drücken." } });
  expect(formatParts(texts.pressKey, { key })).toEqual([key, " drücken."]);
});

test.each([
  "Failed to fetch dynamically imported module: http://localhost/assets/a.js",
  "error loading dynamically imported module: http://localhost/assets/a.js",
  "Importing a module script failed.",
  "Unable to preload CSS for /assets/a.css",
])("a failed import is explained instead of quoted: %s", (text) => {
  expect(formatMessage(getErrorMessage(new TypeError(text)))).toContain("Check that its server is still running");
});
