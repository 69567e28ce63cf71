import type { Message, Value } from "@tuplescope/core";
import { z } from "zod";
import { createIssue, defineSetting } from "../api/settings";
import type { Host } from "../api/setup";
import { ComponentError } from "../api/task";
import { settingMessages } from "../texts/messages";
import { parseJsonPath, readJsonValue } from "./json-path";
import { extractionMessages as messages } from "./messages";
import { readUrlPart, URL_PARTS } from "./url-parts";

const MAX_EXPRESSION_LENGTH = 1000;

function validateJsonPath(path: string): Message | undefined {
  return parseJsonPath(path) ? undefined : messages.invalidJsonPath({ path });
}

/** Checks `pattern` without loading the engine, whose syntax also has leading flags and `(?P<name>`. */
function validatePattern(pattern: string): Message | undefined {
  const construct = pattern
    .match(/\\.|\[(?:\\.|[^\\\]])*\]|\(\?[=!]/g)
    ?.find((token) => /^(?:\\[1-9k]|\()/.test(token));
  if (construct) return messages.backtrackingPattern({ construct });
  try {
    new RegExp(pattern.replace(/^\(\?[imsU]+\)/, "").replaceAll("(?P<", "(?<"));
    return undefined;
  } catch (error) {
    return messages.invalidPattern({ cause: (error as Error).message.split(": ").at(-1)! });
  }
}

function defineExpressionSetting(title: Message, validate: (expression: string) => Message | undefined) {
  const schema = z
    .string()
    .min(1)
    .max(MAX_EXPRESSION_LENGTH, { abort: true })
    .superRefine((expression, context) => {
      const message = validate(expression);
      if (message) context.addIssue(createIssue(message));
    });
  return defineSetting(schema.optional(), { title, widget: "hidden" });
}

/** The settings of a rule that derives a key from a value. At most one may be set. */
export const EXTRACTION_SETTINGS = {
  jsonPath: defineExpressionSetting(settingMessages.extractJsonPathTitle(), validateJsonPath),
  pattern: defineExpressionSetting(settingMessages.extractPatternTitle(), validatePattern),
  urlPart: defineSetting(z.enum(URL_PARTS).optional(), {
    title: settingMessages.extractUrlPartTitle(),
    widget: "hidden",
  }),
};

export type ExtractionRule = z.infer<z.ZodObject<typeof EXTRACTION_SETTINGS>>;

export function countRules({ jsonPath, pattern, urlPart }: ExtractionRule): number {
  return [jsonPath, pattern, urlPart].filter((setting) => setting !== undefined).length;
}

function createTextExtractor({ jsonPath, pattern, urlPart }: ExtractionRule, { compilePattern }: Host) {
  if (urlPart) return (text: string) => readUrlPart(text, urlPart);
  if (pattern === undefined) {
    const segments = parseJsonPath(jsonPath!)!;
    return (text: string) => readJsonValue(text, segments);
  }
  if (!compilePattern) throw new ComponentError(messages.patternEngineMissing());
  return compilePattern(pattern);
}

/**
 * Returns a function from a value to the text that `rule` selects in it, or to null if there is none.
 * @throws ComponentError if the rule's pattern cannot be compiled.
 */
export function createExtractor(rule: ExtractionRule, host: Host): (value: Value) => string | null {
  const extractText = createTextExtractor(rule, host);
  return (value) => (value === null ? null : extractText(String(value)));
}
