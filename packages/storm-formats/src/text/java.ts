import type { Json } from "@tuplescope/core";
import { indentLines } from "./lines";

const IDENTIFIER = /[\p{L}_$][\p{L}\p{N}_$]*/u;
/** Matches a literal, a selected member, or an identifier, which is the first group. */
const TOKEN = new RegExp(
  String.raw`"""[^]*?"""|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\]|\\.)+'|\d[\w.]*|(?<!\.)\.\s*${IDENTIFIER.source}|(${IDENTIFIER.source})`,
  "gu",
);
const ESCAPES = new Map(Object.entries({ '"': '\\"', "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t" }));

function escapeCharacter(character: string): string {
  const escapeCodeUnit = (text: string) => `\\u${text.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return ESCAPES.get(character) ?? character.split("").map(escapeCodeUnit).join("");
}

/** Formats an integer as an `int`, or else as a `long` or a BigInteger. */
export function formatJavaInteger(value: bigint): string {
  if (value === BigInt.asIntN(32, value)) return `${value}`;
  return value === BigInt.asIntN(64, value) ? `${value}L` : `new java.math.BigInteger("${value}")`;
}

/** Formats a finite `value` so that both Java and YAML read it as a double. */
export function formatDouble(value: number): string {
  return (Object.is(value, -0) ? "-0" : `${value}`).replace(/^-?\d+(?=e|$)/, "$&.0");
}

export function formatJavaLiteral(value: Json): string {
  if (typeof value === "string") return `"${value.replace(/["\\\p{C}\p{Zl}\p{Zp}]/gu, escapeCharacter)}"`;
  if (typeof value === "number")
    return Number.isSafeInteger(value) ? formatJavaInteger(BigInt(value)) : formatDouble(value);
  if (Array.isArray(value)) return `java.util.List.of(${value.map(formatJavaLiteral).join(", ")})`;
  if (typeof value !== "object" || value === null) return String(value);
  return `java.util.Map.of(${Object.entries(value).flat().map(formatJavaLiteral).join(", ")})`;
}

export function generateClassName(topologyName: string): string {
  const words = topologyName.match(/[A-Za-z0-9]+/g) ?? [];
  const baseName = words
    .map((word) => word[0]!.toUpperCase() + word.slice(1))
    .join("")
    .replace(/Topology$/, "");
  // The name StormTopology would conflict with Storm's class.
  return /^[A-Z]/.test(baseName) && baseName !== "Storm" ? `${baseName}Topology` : `My${baseName}Topology`;
}

/** Converts `text` to a camel-case Java identifier. */
export function toJavaIdentifier(text: string): string {
  const [first = "unnamed", ...rest] = text.match(/[\p{L}\p{Nd}_]+/gu) ?? [];
  return first + rest.map((word) => word[0]!.toUpperCase() + word.slice(1)).join("");
}

export function formatMethod(signature: string, body: string[]): string[] {
  return [
    `${signature} {`,
    ...indentLines(
      body.flatMap((code) => code.split("\n")),
      4,
    ),
    "}",
  ];
}

export function isJavaIdentifier(text: string): boolean {
  return IDENTIFIER.exec(text)?.[0] === text;
}

/** Returns the identifiers in `code`, except for those in literals and those that follow a dot. */
export function listIdentifiers(code: string): Set<string> {
  return new Set([...code.matchAll(TOKEN)].flatMap(([, identifier]) => identifier ?? []));
}

/** Removes trailing spaces, and the indentation that `code` had in its source file. Text blocks keep their value. */
export function normalizeIndentation(code: string): string {
  if (!code.includes("\n")) return code;
  const [firstLine, ...otherLines] = code.split("\n").map((line) => line.trimEnd());
  const indentWidth = otherLines.reduce((min, line) => (line ? Math.min(min, line.search(/\S/)) : min), code.length);
  const isBlock = otherLines.some((line) => line[indentWidth] === "}");
  const dedentedLines = otherLines.map((line) => line.slice(indentWidth));
  return [firstLine, ...indentLines(dedentedLines, isBlock ? 0 : 4)].join("\n");
}

/** Generates identifiers that are unique within one class. */
export class UniqueNames {
  private readonly usedNames: Set<string>;
  /** The names that are declared inside a copied statement or expression. Several may share one. */
  private readonly nestedNames = new Set<string>();
  private readonly lastSuffixes = new Map<string, number>();

  constructor(usedNames: Iterable<string>) {
    this.usedNames = new Set(usedNames);
  }

  reserveName(preferredName: string): string {
    let name = preferredName;
    while (this.usedNames.has(name) || this.nestedNames.has(name)) {
      this.lastSuffixes.set(preferredName, (this.lastSuffixes.get(preferredName) ?? 1) + 1);
      name = preferredName + this.lastSuffixes.get(preferredName);
    }
    this.usedNames.add(name);
    return name;
  }

  reserveNestedName(preferredName: string): string {
    let name = preferredName;
    for (let suffix = 2; this.usedNames.has(name); suffix++) name = preferredName + suffix;
    this.nestedNames.add(name);
    return name;
  }
}
