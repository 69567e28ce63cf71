import { InputError, type Message } from "@tuplescope/core";
import type { z } from "zod";
import { describeIssue } from "./describe-issue";

export type ValidationResult<Data> = { data: Data; error: undefined } | { data: undefined; error: Message };

/** Validates `input` against `schema`. `error` describes the first issue, with its path and its value. */
export function validateWithSchema<Data>(schema: z.ZodType<Data>, input: unknown): ValidationResult<Data> {
  const result = schema.safeParse(input, { reportInput: true });
  return result.success
    ? { data: result.data, error: undefined }
    : { data: undefined, error: describeIssue(result.error.issues[0]!) };
}

/**
 * Returns `input` as parsed by `schema`.
 * @throws InputError with the `error` of `validateWithSchema`.
 */
export function parseWithSchema<Data>(schema: z.ZodType<Data>, input: unknown): Data {
  const { data, error } = validateWithSchema(schema, input);
  if (error) throw new InputError(error);
  return data;
}
