import type { SourceFile } from "./model";

const BUILDER_CALL = /\.set(?:Spout|Bolt)\b/;
/** Matches a builder statement that ends with a semicolon, as on a page that shows Java beside another language. */
const JAVA_STATEMENT = /\.set(?:Spout|Bolt)\s*\([^;\n]{0,2000}\);/;

/** The JVM languages whose builder calls resemble Java's. The first whose `syntax` matches is the source's. */
const LANGUAGES = [
  {
    name: "Scala",
    extension: /\.(?:scala|sc)$/i,
    syntax:
      /^[ \t]*(?:def \w+\(\w+ ?:|va[lr] \w+ ?(?:: ?\w+ ?)?= ?new \w+$|val \w+ ?(?:: ?\w+ ?)?= ?new )|\.set(?:Spout|Bolt)\("[^"\n]*", new \w+[,)]/m,
  },
  {
    name: "Kotlin",
    extension: /\.kts?$/i,
    syntax: /^[ \t]*(?:(?:\w+ )?fun \w+\(|val \w+ ?[:=])|Grouping\([^()\n]*, Fields\(/m,
  },
  { name: "Groovy", extension: /\.groovy$/i, syntax: /^[ \t]*def \w+ ?=|\.set(?:Spout|Bolt)[( ]'/m },
];

/** Returns the language of the first of `files` that builds a topology in a JVM language other than Java. */
export function detectOtherLanguage(files: SourceFile[]): string | undefined {
  const findLanguage = ({ name, text }: SourceFile) =>
    LANGUAGES.find(({ extension }) => extension.test(name)) ??
    (JAVA_STATEMENT.test(text) ? undefined : LANGUAGES.find(({ syntax }) => syntax.test(text)));
  return files
    .values()
    .filter(({ text }) => BUILDER_CALL.test(text))
    .map(findLanguage)
    .find(Boolean)?.name;
}
