import type { FieldRead } from "../api/definition";

const MAX_FIELD_READS = 100;
const IDENTIFIER = String.raw`[\p{ID_Start}$_][\p{ID_Continue}$]*`;
const COMMENT_OR_STRING_PATTERN = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;
const createSignaturePattern = (name: string) =>
  new RegExp(
    String.raw`\b(?:function\s+${name}\s*\(|${name}\s*=(?:\s*function)?(?:\s*\()?)\s*(?:(${IDENTIFIER})|\{([^{}]*)\})`,
    "u",
  );
const DESTRUCTURED_NAME_PATTERN = new RegExp(String.raw`(?:^|,)\s*(${IDENTIFIER})\s*(?=[,:]|$)`, "gu");

/** Replaces comments and strings with spaces, which preserves every offset. */
const maskText = (code: string) => code.replace(COMMENT_OR_STRING_PATTERN, (text) => " ".repeat(text.length));

/** Returns true if the identifier `name` occurs in `code`, other than in a line that is only a comment. */
export function mentionsName(code: string, name: string): boolean {
  return code.split("\n").some((line) => !line.trimStart().startsWith("//") && line.split(/[^\w$]/).includes(name));
}

/** Returns the offset at which the first block after `start` ends. */
function findBlockEnd(code: string, start: number): number {
  let depth = 0;
  for (let offset = start; offset < code.length; offset++) {
    if (code[offset] === "{") depth++;
    else if (code[offset] === "}" && --depth === 0) return offset;
  }
  return code.length;
}

/**
 * Returns the fields that `functionName` reads from its first parameter by name. It uses patterns,
 * because the designer's first load has no room for a parser, and omits any read that it is not sure of.
 */
export function findFieldReads({ code }: { code: string }, functionName = "execute"): FieldRead[] {
  const maskedCode = maskText(code);
  const signature = createSignaturePattern(functionName).exec(maskedCode);
  if (!signature) return [];
  const [signatureText, parameter, destructuredNames] = signature;
  const offsetsByName = new Map<string, number>();
  const addDestructuredNames = (names: string, offset: number) => {
    for (const [, name] of names.matchAll(DESTRUCTURED_NAME_PATTERN)) offsetsByName.getOrInsert(name!, offset);
  };
  if (parameter === undefined) addDestructuredNames(destructuredNames!, signature.index);
  else {
    const start = signature.index + signatureText.length;
    const body = maskedCode.slice(start, findBlockEnd(maskedCode, start));
    const tuple = String.raw`(?<![\p{ID_Continue}$.])${parameter.replaceAll("$", "\\$")}(?![\p{ID_Continue}$])`;
    const findMatches = (pattern: string) => [...body.matchAll(new RegExp(pattern, "gu"))];
    const rebinding = String.raw`${tuple}(?:\s*=(?!=)|[^()\n]{0,80}\)\s*=>|\s+of\b)|function[^()\n]{0,80}\([^()]{0,80}${tuple}`;
    if (findMatches(rebinding).length > 0) return [];
    const assignedNames: string[] = [];
    for (const match of findMatches(String.raw`${tuple}(?:\.(${IDENTIFIER})|\[( +)\])\s*(=(?!=)|\?\?|\|\|)?`)) {
      const [, property, maskedKey, operator] = match;
      const keyStart = start + match.index + parameter.length + 1;
      const name =
        property ?? /^\s*["']([^"'\\]*)["']\s*$/.exec(code.slice(keyStart, keyStart + maskedKey!.length))?.[1];
      if (name === undefined) continue;
      // A field that is assigned, or that has a fallback, need not exist.
      if (operator) assignedNames.push(name);
      else offsetsByName.getOrInsert(name, start + match.index);
    }
    for (const match of findMatches(String.raw`\{([^{}]*)\}\s*=\s*${tuple}(?![.[])`))
      addDestructuredNames(match[1]!, start + match.index);
    for (const name of assignedNames) offsetsByName.delete(name);
  }
  return [...offsetsByName]
    .filter(([name]) => !(name in {}))
    .slice(0, MAX_FIELD_READS)
    .map(([name, offset]) => ({ name, line: code.slice(0, offset).split("\n").length }));
}
