import type { IncomingMessage } from "node:http";
import { matchLocale, type Translation } from "@tuplescope/core";

const importersByPath = import.meta.glob<Translation["templates"]>(["../../../../locales/*.json", "!**/en.json"], {
  import: "messages",
});
const importersByLocale = new Map(
  Object.entries(importersByPath).map(([path, importer]) => [path.replace(/.*\/|\.json$/g, ""), importer]),
);

/** Returns the translation for the request's Accept-Language, which browsers list by preference. Undefined is English. */
export async function loadRequestTranslation({ headers }: IncomingMessage): Promise<Translation | undefined> {
  const requestedTags = headers["accept-language"]?.split(",").map((range) => range.split(";")[0]!.trim()) ?? [];
  const locale = matchLocale(requestedTags, ["en", ...importersByLocale.keys()]);
  const templates = await importersByLocale.get(locale)?.();
  return templates && { locale, templates };
}
