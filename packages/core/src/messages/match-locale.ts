/** Returns the first of `locales` that has the language of `tag`, preferring one with its script. */
function findLocale(tag: string, locales: readonly string[]): string | undefined {
  let requested: Intl.Locale;
  try {
    requested = new Intl.Locale(tag).maximize();
  } catch {
    return undefined;
  }
  const candidates = locales.filter((locale) => new Intl.Locale(locale).language === requested.language);
  return candidates.find((locale) => new Intl.Locale(locale).maximize().script === requested.script) ?? candidates[0];
}

/** Returns the entry of `locales` for the first of `requestedTags` that has one, or "en". Invalid tags are skipped. */
export function matchLocale(requestedTags: readonly string[], locales: readonly string[]): string {
  return requestedTags.map((tag) => findLocale(tag, locales)).find(Boolean) ?? "en";
}
