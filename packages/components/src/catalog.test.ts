import { setTranslation } from "@tuplescope/core";
import { describe, expect, onTestFinished, test } from "vitest";
import { CATALOG, findDefinition, flushesOnTick, translateSettingHints } from "./index";

test("every type name is unique", () => {
  expect(new Set(CATALOG.map(({ type }) => type)).size).toBe(CATALOG.length);
});

test("a setting's hints are translated, and its schema metadata stays in English", () => {
  setTranslation({ locale: "de", templates: { "setting.countFieldTitle": "Schlüssel" } });
  onTestFinished(() => setTranslation(undefined));
  const { field } = findDefinition("count").config.shape;
  expect(translateSettingHints(field)).toMatchObject({
    title: "Schlüssel",
    placeholder: "the first field",
    widget: "fields",
  });
  expect(field.meta().title).toBe("Key");
});

describe.each(CATALOG)("$type", (definition) => {
  test("has translatable hints for every setting", () => {
    for (const setting of Object.values(definition.config.shape))
      expect(translateSettingHints(setting)).toMatchObject(setting.meta());
  });

  test("declares data file support if and only if its config has a file setting", () => {
    expect(definition.dataFile !== undefined).toBe("file" in definition.config.shape);
  });

  test("buffers for ticks only if it declares a setting that its config accepts", () => {
    const config = definition.tick?.kind === "flush" ? { [definition.tick.setting]: true } : {};
    expect(flushesOnTick(definition, definition.config.parse({ ...definition.initialConfig, ...config }))).toBe(
      definition.tick?.kind === "flush",
    );
    expect(flushesOnTick(definition, definition.config.parse({ ...definition.initialConfig }))).toBe(false);
  });
});

const intField = { name: "n", type: "int" };
const stringField = { name: "word", type: "string" };
const booleanField = { name: "flag", type: "boolean" };
const operandParams = { value: "x", type: "int", field: "n" };

test.each([
  ["split", {}, intField, "fieldNotString", { field: "n", type: "int" }],
  ["sum", {}, booleanField, "fieldNotNumeric", { field: "flag", type: "boolean" }],
  ["merge", {}, intField, "keyAndCountRequired", {}],
  ["totals", {}, intField, "keyAndCountRequired", {}],
  ["filter", { value: "x" }, intField, "invalidOperand", operandParams],
  ["route", { streams: [{ name: "a", when: "x" }] }, intField, "invalidOperand", operandParams],
  ["lookup", { entries: [{ key: "x", value: "y" }] }, intField, "invalidLookupKey", operandParams],
])("%s with config %j rejects the input %j", (type, config, field, key, params) => {
  const definition = findDefinition(type);
  expect(definition.validateInput(definition.config.parse(config), [field])).toMatchObject({
    code: `components.${key}`,
    params,
  });
});

test.each([
  ["numbers", { from: 5, to: 4 }, "to", 'The range is empty: "to" (4) must not be below "from" (5).'],
  ["table", { columns: [stringField], rows: [["a", "b"]] }, "rows", "Row 1 has 2 values for 1 column."],
  [
    "table",
    { columns: [stringField], rows: [["a"], [3]] },
    "rows",
    'Row 2, column "word": expected a value of type string, got 3.',
  ],
])("%s rejects the config %j with an issue that carries a message", (type, config, setting, defaultText) => {
  expect(findDefinition(type).config.safeParse(config).error.issues).toMatchObject([
    { path: [setting], params: { message: { defaultText } } },
  ]);
});
