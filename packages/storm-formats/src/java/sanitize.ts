import { createLineLookup } from "../text/lines";

/** Java source prepared for parsing. Line numbers are preserved. */
export interface SanitizedSource {
  code: string;
  /** `code` with the contents of string literals replaced by spaces, for pattern matching. */
  maskedCode: string;
}

/** The class that is wrapped around top-level methods. */
export const WRAPPER_CLASS_NAME = "Pasted";

const KEYWORDS =
  "abstract|assert|case|catch|class|default|do|else|enum|extends|final|finally|for|if|implements|import|instanceof|" +
  "interface|native|new|package|permits|private|protected|public|record|return|sealed|static|switch|synchronized|" +
  "throw|throws|transient|try|void|volatile|while|yield";
const WORD = `(?!(?:${KEYWORDS})\\b)[A-Za-z]+`;
/** Matches prose: three consecutive non-keyword words, or letters of a caseless writing system outside a string. */
const PROSE = new RegExp(`(?<![\\w@.])${WORD} ${WORD} ${WORD}\\b[A-Za-z ]*|[\\p{Lo}。、：？！]+`, "gu");
/** Matches a complete `setSpout` or `setBolt` statement embedded in a sentence. */
const EMBEDDED_STATEMENT = /\b\w+\.set(?:Spout|Bolt)\(".*(?:\);|Grouping\(.*\))/;
const STARTS_WITH_KEYWORD = new RegExp(`^\\s*(?:@|(?:${KEYWORDS})\\b)`);
const TOKEN =
  /\/\/[^\n]*|(?<![\w/.])\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?(?:"""|$)|"(?:[^"\\\n]|\\.)*"?|[“”][^“”"\n]{0,200}[“”"]|'(?:[^'\\\n]|\\.|\\u\w{4})'/g;
const ELLIPSIS = /(?<![\w>\].])\.{2,}|\.{2,}(?![.\s]*\w+\s*\))|[…⋯]+|。{2,}/g;
const LINE_NUMBER = /^[ \t]*\d+[.:|]?[ \t]+(?=[A-Za-z_.}@]|$)/gm;
const METHOD_HEADER =
  /^(?!(?:else|new|return)\b)(?:@\w+(?:\([^)]*\))?\s+)*[\w<>[\].,?\s]+\s\w+\s*\([^{}=]*\)[\w.,\s]*$/;

function replaceWithSpaces(text: string): string {
  return text.replace(/[^\n]/g, " ");
}

/** Replaces the prose in `line` with spaces, preserving any code before or after the prose. */
function stripProse(line: string): string {
  const proseMatches = [...line.matchAll(PROSE)];
  if (proseMatches.length === 0) return line;
  const statementMatch =
    line.length < 1000 && EMBEDDED_STATEMENT.exec(line.replace(PROSE, (prose) => "\n".repeat(prose.length)));
  if (statementMatch && statementMatch.index > proseMatches[0]!.index) {
    return (" ".repeat(statementMatch.index) + statementMatch[0] + (statementMatch[0].endsWith(";") ? "" : ";"))
      .padEnd(line.length)
      .slice(0, line.length);
  }
  const [start, end] = [proseMatches[0]!.index, proseMatches.at(-1)!.index + proseMatches.at(-1)![0].length];
  const [prefix, suffix] = [line.slice(0, start), line.slice(end)];
  if (/[;{}]$/.test(prefix.trimEnd())) return prefix + replaceWithSpaces(line.slice(start));
  if (!/[;{]$/.test(suffix.trimEnd()))
    return /^\s*\.\w+\(.*\)\s*$/.test(prefix) ? prefix.padEnd(line.length) : replaceWithSpaces(line);
  const hasOnlyIdentifiers =
    /[=(]|^\s*(?:String|int) |\bfinal /.test(prefix) && proseMatches.every(([text]) => /^\p{Lo}+$/u.test(text));
  return hasOnlyIdentifiers
    ? line
    : replaceWithSpaces(line.slice(0, end)) + suffix.replace(/^[:.,\s]+/, replaceWithSpaces);
}

/** Replaces headings and captions between statements with spaces. Mutates `lines`. */
function stripCaptions(lines: string[]): string[] {
  const nonEmptyLineIndexes = lines.flatMap((line, lineIndex) => (line.trim() ? [lineIndex] : []));
  let lastCharacter = ";";
  for (const [index, lineIndex] of nonEmptyLineIndexes.entries()) {
    const line = lines[lineIndex]!;
    const isContinued = /^\s*(?:[.({=]\S|[{=]|extends|implements)/.test(lines[nonEmptyLineIndexes[index + 1]!] ?? "");
    const isLikelyCode = /[;{}=]|\w\(/.test(line) || /^\s*\.\w/.test(line) || STARTS_WITH_KEYWORD.test(line);
    const isCaption = !isContinued && !isLikelyCode && !line.trimEnd().endsWith(",");
    const isMarkup = /^\s*(?:[*[|!$>]|<\/?[a-z]|- |\d+[.)] )/.test(line) && !/[;{}]\s*$/.test(line);
    if (";{}".includes(lastCharacter) && (isCaption || isMarkup)) lines[lineIndex] = replaceWithSpaces(line);
    else lastCharacter = line.trimEnd().at(-1)!;
  }
  return lines;
}

/** Wraps top-level methods in a class and closes unterminated classes. Both are common in tutorials. */
function repairClassStructure({ code, maskedCode }: SanitizedSource): SanitizedSource {
  const insertions: [offset: number, text: string][] = [];
  let [depth, start, inMethod] = [0, 0, false];
  for (const { 0: delimiter, index } of maskedCode.matchAll(/[;{}]/g)) {
    if (depth > 0 && delimiter === "{" && /^public class /m.test(maskedCode.slice(start, index))) {
      insertions.push([start, "}".repeat(depth + Number(inMethod))]);
      [depth, inMethod] = [0, false];
    }
    const header = depth === 0 && delimiter === "{" ? maskedCode.slice(start, index).replace(/\s+/g, " ").trim() : "";
    if (header.length < 1000 && METHOD_HEADER.test(header)) {
      insertions.push([start, `class ${WRAPPER_CLASS_NAME} {`]);
      inMethod = true;
    }
    if (delimiter !== ";") depth = Math.max(0, depth + (delimiter === "{" ? 1 : -1));
    if (depth === 0 && inMethod) insertions.push([index + 1, "}"]);
    inMethod &&= depth > 0;
    start = index + 1;
  }
  const applyInsertions = (text: string) =>
    insertions
      .map(([offset, insertedText], i) => text.slice(insertions[i - 1]?.[0] ?? 0, offset) + insertedText)
      .join("") + text.slice(insertions.at(-1)?.[0] ?? 0);
  return { code: applyInsertions(code), maskedCode: applyInsertions(maskedCode) };
}

/**
 * Removes web page and book artifacts from Java source: prose, line numbers, ellipses and homoglyphs.
 * @returns The sanitized source, and in `ellipsisLines` the 1-based line number of each ellipsis.
 */
export function sanitizeSource(text: string): SanitizedSource & { ellipsisLines: number[] } {
  const stringLiterals: [offset: number, literal: string][] = [];
  const ellipsisOffsets: number[] = [];
  const source = (text.includes('"') ? text : text.replaceAll("&quot;", '"')).replace(/\r\n?/g, "\n");
  const maskedSource = source.replace(TOKEN, (token, offset: number) => {
    const literal = /^[“”]/.test(token) ? `"${token.slice(1, -1)}"` : token;
    if (token.startsWith("/") || literal.length < 2 || literal.at(-1) !== literal[0]) return replaceWithSpaces(token);
    stringLiterals.push([offset, literal]);
    return `"${replaceWithSpaces(literal.slice(1, -1))}"`;
  });
  const normalizedSource = maskedSource
    .replace(/[\p{Zs}\u200b-\u200f\u2060\ufeff'#`]/gu, " ")
    .replace(/(?<=\))\.\.(?=[a-z])/g, " .")
    .replace(ELLIPSIS, (ellipsis, offset: number) => {
      ellipsisOffsets.push(offset);
      return replaceWithSpaces(ellipsis);
    })
    .replace(LINE_NUMBER, replaceWithSpaces);
  const lines = normalizedSource
    .split("\n")
    .map((line) => stripProse(line).replace(/[（），；]/g, (delimiter) => delimiter.normalize("NFKC")));
  const maskedCode = stripCaptions(lines).join("\n");

  let [code, copiedLength] = ["", 0];
  for (const [offset, literal] of stringLiterals) {
    if (maskedCode[offset] !== '"') continue;
    code += maskedCode.slice(copiedLength, offset) + literal;
    copiedLength = offset + literal.length;
  }
  const getLineNumber = createLineLookup(source);
  return {
    ...repairClassStructure({ code: code + maskedCode.slice(copiedLength), maskedCode }),
    ellipsisLines: ellipsisOffsets.map(getLineNumber),
  };
}

/** Removes class, method and block structure, keeping only statements. A fallback for source with unbalanced braces. */
export function extractStatements({ code, maskedCode }: SanitizedSource): SanitizedSource {
  const segments = maskedCode.split(/(?<=[;{}])/);
  const stripStructure = (text: string) => {
    let offset = 0;
    return segments
      .map(({ length }) => {
        const segment = text.slice(offset, offset + length);
        offset += length;
        return /[{}]$/.test(segment) ? replaceWithSpaces(segment) : segment;
      })
      .join("");
  };
  return { code: stripStructure(code), maskedCode: stripStructure(maskedCode) };
}
