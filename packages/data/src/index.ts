export * from "./profile/bind-fields";
export type { ColumnProfile } from "./profile/column-type-inferrer";
export * from "./profile/file-profile";
export type { ReadMode } from "./rows/read-mode";
export * from "./rows/row-reader";
export * from "./rows/shared-scan";
export * from "./spouts/data-files";
export { type DataFile, EncodingError, resolveEncoding } from "./text/data-file";
export * from "./text/decode-text";
