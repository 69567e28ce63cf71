import { IntlMessageFormat } from "intl-messageformat";

type ListItem = string | number | Message;

/** An array is formatted as "a, b and c". `anyOf` is formatted as "a, b or c", and `sequence` as "a, b, c". */
export type MessageParam =
  ListItem | readonly ListItem[] | { anyOf: readonly ListItem[] } | { sequence: readonly ListItem[] };

/** An error, problem, note or piece of advice. It is plain JSON, so it can cross a process boundary or be stored. */
export interface Message {
  /** Stable identifier, such as `topology.unknownField`. */
  code: string;
  params: Record<string, MessageParam>;
  /** The English text. Display it through `formatMessage`, which applies the active translation. */
  defaultText: string;
}

/** A language's catalogue: an ICU MessageFormat template for each message code. */
export interface Translation {
  locale: string;
  templates: Readonly<Record<string, string>>;
}

const LIST_OPTIONS = {
  allOf: { type: "conjunction" },
  anyOf: { type: "disjunction" },
  // The type "unit" has no separator in Chinese.
  sequence: { type: "conjunction", style: "narrow" },
} as const;
const HAN_WORD_PATTERN = /^\p{sc=Han}+$/u;

const formatCache = new Map<string, IntlMessageFormat>();
const listFormatCache = new Map<string, Intl.ListFormat>();
let activeTranslation: Translation | undefined;

function formatList(items: readonly ListItem[], kind: keyof typeof LIST_OPTIONS, translation?: Translation): string {
  // British English joins the last item without a comma.
  const locale = translation?.locale ?? (kind === "sequence" ? "en" : "en-GB");
  const parts = listFormatCache
    .getOrInsertComputed(`${locale} ${kind}`, () => new Intl.ListFormat(locale, LIST_OPTIONS[kind]))
    .formatToParts(items.map((item) => String(formatParam(item, translation))));
  return parts
    .map(({ type, value }, index) => {
      if (type === "element" || !HAN_WORD_PATTERN.test(value)) return value;
      // Chinese puts a space between its conjunction and a Latin letter or a digit.
      const [before, after] = [parts[index - 1]?.value ?? "", parts[index + 1]?.value ?? ""];
      return `${/[!-~]$/.test(before) ? " " : ""}${value}${/^[!-~]/.test(after) ? " " : ""}`;
    })
    .join("");
}

function formatParam(param: MessageParam, translation?: Translation): string | number {
  if (typeof param !== "object") return param;
  if ("code" in param) return translateMessage(param, translation);
  if ("anyOf" in param) return formatList(param.anyOf, "anyOf", translation);
  if ("sequence" in param) return formatList(param.sequence, "sequence", translation);
  return formatList(param, "allOf", translation);
}

function compileTemplate(template: string, locale = "en"): IntlMessageFormat {
  return formatCache.getOrInsertComputed(
    `${locale} ${template}`,
    () => new IntlMessageFormat(template, locale, undefined, { ignoreTag: true }),
  );
}

/** Formats an ICU `template` with `params`, in English unless a `translation` is given. */
export function formatTemplate(template: string, params: Message["params"], translation?: Translation): string {
  const values = Object.entries(params).map(([name, param]) => [name, formatParam(param, translation)]);
  return compileTemplate(template, translation?.locale).format(Object.fromEntries(values)) as string;
}

/** Returns the text of a message in `translation`, or in English if that is undefined or lacks the code. */
export function translateMessage({ code, params, defaultText }: Message, translation?: Translation): string {
  const template = translation?.templates[code];
  return template ? formatTemplate(template, params, translation) : defaultText;
}

/** Sets the language of `formatMessage`. `undefined` selects English, as does a code that the catalogue lacks. */
export function setTranslation(translation: Translation | undefined): void {
  activeTranslation = translation;
}

/** Returns the active translation, which is undefined for English. */
export function getTranslation(): Translation | undefined {
  return activeTranslation;
}

/** Returns the BCP 47 tag of the active language, for formatting numbers and dates. */
export function getLocale(): string {
  return activeTranslation?.locale ?? "en";
}

/** Returns the text of `message` in the active language. */
export function formatMessage(message: Message): string {
  return translateMessage(message, activeTranslation);
}

/** A message's code and its English template. */
export interface MessageDescriptor {
  code: string;
  template: string;
}

/** Formats a message in the active language, without creating its English text. */
export function formatText({ code, template }: MessageDescriptor, params: Message["params"]): string {
  const translatedTemplate = activeTranslation?.templates[code];
  return formatTemplate(translatedTemplate ?? template, params, translatedTemplate ? activeTranslation : undefined);
}

/** Formats a message in the active language as a list of parts. An object in `params`, such as an element, is a part. */
export function formatParts<Part>(
  { code, template }: MessageDescriptor,
  params: Record<string, string | number | Part>,
): (string | Part)[] {
  const translatedTemplate = activeTranslation?.templates[code];
  const format = compileTemplate(translatedTemplate ?? template, translatedTemplate && activeTranslation?.locale);
  return format.formatToParts<Part>(params).map((part) => part.value);
}
