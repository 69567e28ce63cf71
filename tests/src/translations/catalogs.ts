import { hash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import {
  isLiteralElement,
  isNumberElement,
  isPluralElement,
  isPoundElement,
  isSelectElement,
  type MessageFormatElement,
  parse,
} from "@formatjs/icu-messageformat-parser";

type Templates = Record<string, string>;

/** The content of a file in locales/, other than en.json. */
interface Catalog {
  messages: Templates;
  /** For each code, the hash of the English template that was translated. */
  sourceHashes?: Templates;
}

interface CatalogProblem {
  kind: "missing" | "extra" | "stale" | "invalid" | "parameters";
  code: string;
  detail?: string;
}

const LOCALES_DIRECTORY = join(import.meta.dirname, "../../../locales");

export const getCatalogPath = (locale: string) => join(LOCALES_DIRECTORY, `${locale}.json`);
export const readCatalog = (locale: string) => JSON.parse(readFileSync(getCatalogPath(locale), "utf8"));
export const hashTemplate = (template: string) => hash("sha256", template).slice(0, 8);

export function listTranslatedLocales(): string[] {
  return readdirSync(LOCALES_DIRECTORY)
    .map((fileName) => basename(fileName, ".json"))
    .filter((locale) => locale !== "en");
}

/** Returns the elements of `elements` that read a parameter, including nested ones. */
function listArguments(elements: MessageFormatElement[]) {
  return elements.flatMap((element) => {
    if (isLiteralElement(element) || isPoundElement(element)) return [];
    const options = isPluralElement(element) || isSelectElement(element) ? Object.values(element.options) : [];
    return [element, ...options.flatMap(({ value }) => listArguments(value))];
  });
}

/** Returns the parameters of `template`: all names, those read as numbers, and each `name=key` of a select. */
function parseParameters(template: string) {
  const elements = listArguments(parse(template, { ignoreTag: true }));
  const collectNames = (items) => new Set<string>(items.map(({ value }) => value));
  const displayedElements = elements.filter(
    (element) =>
      !isPluralElement(element) || Object.values(element.options).some(({ value }) => value.some(isPoundElement)),
  );
  return {
    names: collectNames(elements),
    // A language without plural forms has no use for a count that only selects one.
    requiredNames: collectNames(displayedElements),
    numericNames: collectNames(elements.filter((element) => isPluralElement(element) || isNumberElement(element))),
    selectKeys: new Set<string>(
      elements
        .filter(isSelectElement)
        .flatMap(({ value, options }) => Object.keys(options).map((key) => `${value}=${key}`)),
    ),
  };
}

function compareParameters(englishTemplate: string, template: string): string[] {
  const [expected, actual] = [parseParameters(englishTemplate), parseParameters(template)];
  return [
    ...[...expected.requiredNames.difference(actual.names)].map((name) => `lacks {${name}}`),
    ...[...actual.names.difference(expected.names)].map((name) => `adds {${name}}`),
    ...[...actual.numericNames.difference(expected.numericNames)].map((name) => `reads {${name}} as a number`),
    ...[...expected.selectKeys.symmetricDifference(actual.selectKeys)].map((key) => `differs in the case ${key}`),
  ];
}

function checkMessage(code: string, englishTemplate: string, catalog: Catalog): CatalogProblem[] {
  const template = catalog.messages[code];
  if (!template) return [{ kind: "missing", code }];
  if (catalog.sourceHashes?.[code] !== hashTemplate(englishTemplate))
    return [{ kind: "stale", code, detail: template }];
  try {
    return compareParameters(englishTemplate, template).map((detail) => ({ kind: "parameters", code, detail }));
  } catch (error) {
    return [{ kind: "invalid", code, detail: (error as Error).message }];
  }
}

/** Compares `catalog` with `english`, the content of en.json. */
export function findCatalogProblems(english: Templates, catalog: Catalog): CatalogProblem[] {
  const extraCodes = Object.keys(catalog.messages).filter((code) => !(code in english));
  return [
    ...Object.entries(english).flatMap(([code, template]) => checkMessage(code, template, catalog)),
    ...extraCodes.map((code) => ({ kind: "extra" as const, code })),
  ];
}
