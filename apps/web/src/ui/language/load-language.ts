import { getLocale, matchLocale, type Translation } from "@tuplescope/core";
import { createStorageEntry } from "../platform/web-storage";
import { applyTranslation } from "./apply-translation";

const LANGUAGE_PARAMETER = "lang";

// English is in the source code. Every other catalogue is a chunk of its own.
const importersByPath = import.meta.glob<Translation["templates"]>(["../../../../../locales/*.json", "!**/en.json"], {
  import: "messages",
});
const importersByLocale = new Map(
  Object.entries(importersByPath).map(([path, importer]) => [path.replace(/.*\/|\.json$/g, ""), importer]),
);
const storedLocale = createStorageEntry<string>("localStorage", "language");

const LOCALES = ["en", ...importersByLocale.keys()];

/** Loads the language that `?lang=`, the stored choice or the browser selects, in that order of precedence. */
export async function loadLanguage(): Promise<void> {
  const chosenTags = [new URLSearchParams(location.search).get(LANGUAGE_PARAMETER), storedLocale.get()];
  const locale = matchLocale([...chosenTags.filter((tag) => tag != null), ...navigator.languages], LOCALES);
  // If the catalogue cannot be fetched, the application starts in English.
  const templates = await importersByLocale.get(locale)?.().catch(reportError);
  applyTranslation(templates ? { locale, templates } : undefined);
}

/** Stores `locale` and reloads the page, which restores the design. If storage is blocked, the URL holds `locale`. */
export function switchLanguage(locale: string): void {
  const url = new URL(location.href);
  if (storedLocale.set(locale)) url.searchParams.delete(LANGUAGE_PARAMETER);
  else url.searchParams.set(LANGUAGE_PARAMETER, locale);
  history.replaceState(history.state, "", url);
  location.reload();
}

/** Returns the name of `locale` in its own language, such as 简体中文. */
function getLanguageName(locale: string): string {
  const { language, script } = new Intl.Locale(locale).maximize();
  const names = new Intl.DisplayNames(locale, { type: "language" });
  return names.of(language === "zh" ? `${language}-${script}` : locale)!;
}

export function listOtherLanguages(): { locale: string; name: string }[] {
  return LOCALES.filter((locale) => locale !== getLocale()).map((locale) => ({
    locale,
    name: getLanguageName(locale),
  }));
}
