import { type DocumentKind, detectDocumentKind, getKindByExtension } from "@tuplescope/lessons";
import { LIMITS } from "@tuplescope/topology";

const SNIFFED_BYTES = 4096;

/** Removes NUL characters, so that the ASCII in UTF-16 text is readable too. */
async function readFilePrefix(file: File, byteCount: number): Promise<string> {
  return (await file.slice(0, byteCount).text()).replaceAll("\0", "");
}

/** Identifies one of Tuplescope's JSON formats by the file's extension or its structure. */
export async function detectFileKind(file: File): Promise<DocumentKind | undefined> {
  const kind = getKindByExtension(file.name);
  if (kind || !(await readFilePrefix(file, SNIFFED_BYTES)).includes("{")) return kind;
  return detectDocumentKind(await readFilePrefix(file, LIMITS.fileBytes));
}
