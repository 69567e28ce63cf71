export type DocumentKind = "design" | "lesson" | "submission";

const KINDS_BY_EXTENSION = new Map<string | undefined, DocumentKind>([
  ["tuplescope", "design"],
  ["lesson", "lesson"],
  ["submission", "submission"],
]);
/** The path of the array that identifies each kind. Rows of JSON Lines would not have one. */
const KINDS_BY_ARRAY_PATH = new Map<string, DocumentKind>([
  ["components", "design"],
  ["design.components", "lesson"],
  ["submission.answers", "submission"],
]);
const MAX_ARRAY_DEPTH = 2;

export function getKindByExtension(fileName: string): DocumentKind | undefined {
  return KINDS_BY_EXTENSION.get(/\.(\w+)\.json$/.exec(fileName.toLowerCase())?.[1]);
}

/**
 * Scans the first object in `text` for an identifying array. It does not parse, so that a file with a syntax error
 * reaches the parser of its kind, which reports the error's location.
 */
export function detectDocumentKind(text: string): DocumentKind | undefined {
  if (!/^[^\w[]*\{/.test(text)) return undefined;
  const path: string[] = [];
  let lastString = "";
  for (let index = text.indexOf("{") + 1; index < text.length; index++) {
    const character = text[index];
    if (character === '"') {
      const startIndex = ++index;
      while (index < text.length && text[index] !== '"') index += text[index] === "\\" ? 2 : 1;
      lastString = text.slice(startIndex, index);
    } else if (character === "{" || character === "[") {
      path.push(lastString);
      const kind = character === "[" && path.length <= MAX_ARRAY_DEPTH && KINDS_BY_ARRAY_PATH.get(path.join("."));
      if (kind) return kind;
    } else if ((character === "}" || character === "]") && path.pop() === undefined) break;
  }
  return undefined;
}
