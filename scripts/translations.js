// Lists and accepts the translations in locales/. See docs/languages.md.
import { writeFileSync } from "node:fs";
import { findCatalogProblems, getCatalogPath, hashTemplate, readCatalog } from "../tests/src/translations/catalogs.ts";

const USAGE = `Usage:
  node scripts/translations.js list LOCALE            Print each message that needs work, with its English text
  node scripts/translations.js accept LOCALE CODE...  Record that these translations match the current English text
  node scripts/translations.js accept LOCALE --new    Do that for each translation that has no record yet`;

function exitWithError(text) {
  console.error(text);
  process.exit(2);
}

function listProblems(english, catalog) {
  const problems = findCatalogProblems(english, catalog);
  for (const { kind, code, detail } of problems) {
    console.log(`${kind} ${code}: ${JSON.stringify(english[code] ?? catalog.messages[code])}`);
    if (detail) console.log(`  ${detail}`);
  }
  process.exitCode = problems.length > 0 ? 1 : 0;
}

/** Also sorts the catalogue, and removes the messages that the English one no longer has. */
function acceptTranslations(english, { messages, sourceHashes = {} }, locale, args) {
  const codes = Object.keys(english).filter((code) => code in messages);
  const unknownCode = args.find((arg) => arg !== "--new" && !codes.includes(arg));
  if (unknownCode) exitWithError(`${unknownCode} is not in both locales/en.json and locales/${locale}.json.`);
  const isAccepted = (code) => args.includes(code) || (args.includes("--new") && !sourceHashes[code]);
  const mapCodes = (getValue) => Object.fromEntries(codes.map((code) => [code, getValue(code)]));
  const catalog = {
    messages: mapCodes((code) => messages[code]),
    sourceHashes: mapCodes((code) => (isAccepted(code) ? hashTemplate(english[code]) : sourceHashes[code])),
  };
  writeFileSync(getCatalogPath(locale), `${JSON.stringify(catalog, null, 2)}\n`);
}

const [command, locale, ...args] = process.argv.slice(2);
if (!locale || locale === "en") exitWithError(USAGE);
if (command === "list") listProblems(readCatalog("en"), readCatalog(locale));
else if (command === "accept" && args.length > 0)
  acceptTranslations(readCatalog("en"), readCatalog(locale), locale, args);
else exitWithError(USAGE);
