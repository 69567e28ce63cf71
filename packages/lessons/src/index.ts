export { type DocumentKind, detectDocumentKind, getKindByExtension } from "./document-kind";
export type { Example } from "./examples/example";
export { DEFAULT_EXAMPLE } from "./examples/word-count";
