import { defineMessages, formatMessage } from "@tuplescope/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { parseWithSchema, validateWithSchema } from "./validate";

const actionSchema = z.union([z.strictObject({ kill: z.int() }), z.strictObject({ wait: z.number().min(0) })]);

test.each([
  [z.string(), undefined, "The required key a is missing."],
  [z.enum(["x", "y"]), undefined, "The required key a is missing."],
  [z.int(), 1.5, "The value of a must be an integer, not 1.5."],
  [z.number(), "1", 'The value of a must be a number, not "1".'],
  [z.string(), null, "The value of a must be a string, not null."],
  [z.boolean(), "x".repeat(50), `The value of a must be true or false, not "${"x".repeat(38)}….`],
  [z.array(z.int()), {}, "The value of a must be an array, not {}."],
  [z.array(z.object({})), [{}, 2], "The value of a[1] must be an object, not 2."],
  [z.enum(["x", "y", "z"]), "X", 'The value of a must be "x", "y" or "z", not "X".'],
  [z.string().min(1), "", "The value of a must not be empty."],
  [z.string().min(2), "x", "The value of a must have at least 2 characters."],
  [z.string().max(1), "xy", "The value of a exceeds the limit of 1 character."],
  [z.array(z.int()).min(1), [], "The value of a must have at least 1 entry."],
  [z.array(z.int()).max(2), [1, 2, 3], "The value of a exceeds the limit of 2 entries."],
  [z.number().min(0.001), 0, "The value of a must be at least 0.001, not 0."],
  [z.number().positive(), 0, "The value of a must be greater than 0, not 0."],
  [z.number().max(1024), 1025, "The value of a must be at most 1,024, not 1025."],
  [z.number().lt(1), 1, "The value of a must be less than 1, not 1."],
  [z.strictObject({}), { "b\nc": 1 }, 'The key a["b\\nc"] is unknown.'],
  [z.record(z.string().min(1), z.int()), { "": 1 }, 'The key a[""] is not a valid name.'],
  [z.hash("sha256"), "x", 'The value of a cannot be "x".'],
  [actionSchema, 5, "The value of a cannot be 5."],
  [actionSchema, {}, 'The value of a must have the key "kill" or "wait".'],
  [actionSchema, { wait: "1" }, 'The value of a.wait must be a number, not "1".'],
])("describes an invalid value with its path: case %#", (schema, value, expectedText) => {
  expect(formatMessage(validateWithSchema(z.object({ a: schema }), { a: value }).error)).toBe(expectedText);
});

test("a custom issue supplies its own message, which is prefixed with a non-empty path", () => {
  const message = defineMessages("test", { odd: "The number is odd." }).odd();
  const evenSchema = z.int().refine((value) => value % 2 === 0, { params: { message } });
  expect(validateWithSchema(evenSchema, 1).error).toEqual(message);
  expect(validateWithSchema(z.object({ a: z.array(evenSchema) }), { a: [2, 1] }).error).toMatchObject({
    code: "core.atLocation",
    params: { location: "a[1]", cause: message },
  });
});

test("parseWithSchema applies defaults, and throws for invalid input", () => {
  expect(parseWithSchema(z.object({ a: z.int().default(1) }), {})).toEqual({ a: 1 });
  expect(() => parseWithSchema(actionSchema, 5)).toThrow("The top-level value cannot be 5.");
});
