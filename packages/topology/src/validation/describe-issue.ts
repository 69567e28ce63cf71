import { coreMessages, type Message } from "@tuplescope/core";
import type { z } from "zod";
import { validationMessages as messages } from "./messages";

type Issue = z.core.$ZodIssue;
type Path = readonly PropertyKey[];
type ValueParams = { path: string; value: string };

const MAX_VALUE_LENGTH = 40;
const PLAIN_KEY_PATTERN = /^[\w$-]{1,40}$/;

const MESSAGES_BY_EXPECTED_TYPE: Partial<Record<string, (params: ValueParams) => Message>> = {
  int: messages.notInteger,
  number: messages.notNumber,
  string: messages.notString,
  boolean: messages.notBoolean,
  array: messages.notArray,
  tuple: messages.notArray,
  object: messages.notObject,
  record: messages.notObject,
};

/** Formats `value` as one line of JSON, truncated to `MAX_VALUE_LENGTH` characters. */
function formatValue(value: unknown): string {
  const text = JSON.stringify(value) ?? "undefined";
  return text.length > MAX_VALUE_LENGTH ? `${text.slice(0, MAX_VALUE_LENGTH - 1)}…` : text;
}

/** Formats `path` in JavaScript notation, such as `components[2].tasks`. */
function formatPath(path: Path): string {
  return path
    .map((key) => (typeof key === "string" && PLAIN_KEY_PATTERN.test(key) ? `.${key}` : `[${formatValue(key)}]`))
    .join("")
    .replace(/^\./, "");
}

function describeMinimum({ origin, minimum, inclusive }: z.core.$ZodIssueTooSmall, params: ValueParams): Message {
  const [{ path }, min] = [params, Number(minimum)];
  if (origin === "array") return messages.arrayTooShort({ path, min });
  if (origin === "string") return min === 1 ? messages.empty({ path }) : messages.stringTooShort({ path, min });
  return (inclusive === false ? messages.numberNotAbove : messages.numberTooSmall)({ ...params, min });
}

function describeMaximum({ origin, maximum, inclusive }: z.core.$ZodIssueTooBig, params: ValueParams): Message {
  const [{ path }, max] = [params, Number(maximum)];
  if (origin === "array") return messages.arrayTooLong({ path, max });
  if (origin === "string") return messages.stringTooLong({ path, max });
  return (inclusive === false ? messages.numberNotBelow : messages.numberTooLarge)({ ...params, max });
}

/**
 * Describes a value that matches no option of a union, by the first option whose shape it has, or else by the keys
 * that it lacks. Returns undefined if it has the type of no option.
 */
function describeUnion({ errors }: z.core.$ZodIssueInvalidUnion, path: Path): Message | undefined {
  const isMissingKey = (issue: Issue) => issue.path.length === 1 && issue.input === undefined;
  const optionsOfSameType = errors.filter((issues) => issues.some((issue) => issue.path.length > 0));
  const matchingOption = optionsOfSameType.find((issues) => !issues.some(isMissingKey));
  if (matchingOption) return describeIssue(matchingOption[0]!, path);
  const missingKeys = new Set(optionsOfSameType.map((issues) => formatValue(issues.find(isMissingKey)!.path[0])));
  if (missingKeys.size === 0 || path.length === 0) return undefined;
  return messages.missingAlternativeKey({ path: formatPath(path), keys: { anyOf: [...missingKeys] } });
}

/**
 * Converts a Zod issue to a message. A custom issue supplies its own as `params: { message }`.
 * @param issue An issue from a parse with `reportInput`.
 * @param parentPath The path that `issue.path` is relative to.
 */
export function describeIssue(issue: Issue, parentPath: Path = []): Message {
  const fullPath = [...parentPath, ...issue.path];
  const path = formatPath(fullPath);
  if (issue.code === "custom" && issue.params?.message) {
    const cause: Message = issue.params.message;
    return path ? coreMessages.atLocation({ location: path, cause }) : cause;
  }
  if (issue.code === "unrecognized_keys")
    return messages.unknownKey({ path: formatPath([...fullPath, issue.keys[0]!]) });
  const unionMessage = issue.code === "invalid_union" && describeUnion(issue, fullPath);
  if (unionMessage) return unionMessage;

  const value = formatValue(issue.input);
  if (!path) {
    const expectsObject = issue.code === "invalid_type" && issue.expected === "object";
    return (expectsObject ? messages.rootNotObject : messages.invalidRoot)({ value });
  }
  if (issue.input === undefined) return messages.missingKey({ path });
  switch (issue.code) {
    case "invalid_type":
      return (MESSAGES_BY_EXPECTED_TYPE[issue.expected] ?? messages.invalidValue)({ path, value });
    case "invalid_value":
      return messages.notAllowed({ path, value, allowedValues: { anyOf: issue.values.map(formatValue) } });
    case "too_small":
      return describeMinimum(issue, { path, value });
    case "too_big":
      return describeMaximum(issue, { path, value });
    case "invalid_key":
      return messages.invalidKey({ path });
    default:
      return messages.invalidValue({ path, value });
  }
}
