import { getLocale, setTranslation, type Translation } from "@tuplescope/core";

/**
 * Sets the page's language, where undefined is English. Call it before importing the application's modules, because
 * they format labels while they are evaluated.
 */
export function applyTranslation(translation: Translation | undefined): void {
  setTranslation(translation);
  document.documentElement.lang = getLocale();
}
