import { z } from "zod";
import type { DataFileSupport } from "../api/definition";
import { defineSetting, fieldSchema, nameSchema } from "../api/settings";
import { settingMessages } from "../texts/messages";

/** How a data file is parsed. An omitted option is detected from the content. Line numbers start at 1. */
export const readOptionsSchema = z.strictObject({
  /** The encoding of a file that has no byte order mark. Defaults to UTF-8. */
  encoding: z.string().max(40).optional(),
  /** One character, or "none" for a single column. */
  separator: z
    .string()
    .regex(/^(?:[^"\r\n]|none)$/)
    .optional(),
  /** 0 if the file has no header. */
  headerLine: z.int().min(0).optional(),
  /** The first and the last line that may hold rows. */
  firstLine: z.int().min(1).optional(),
  lastLine: z.int().min(1).optional(),
  /** Decides whether `1,200` and `1.200` are 1200 or 1.2. */
  decimalSeparator: z.enum([".", ","]).optional(),
});

export type ReadOptions = z.infer<typeof readOptionsSchema>;

/** Identifies the data file that a spout reads. A design never stores the file's path. */
export const fileSchema = z.strictObject({
  name: z.string().min(1).max(1000),
  size: z.int().min(0).optional(),
  ...readOptionsSchema.shape,
  /** True if a component that reads tables reads each line of this file as it is, in the one column `line`. */
  isText: z.boolean().optional(),
  /** The names of the columns of a file that has no header, in order. */
  columnNames: z.array(nameSchema).optional(),
  /** The numeric columns whose values have a decimal comma, as found by the scan of the whole file. */
  decimalCommaColumns: z.array(nameSchema).optional(),
  /** The lines of the rows that total other rows, as found by that scan. They are skipped. */
  subtotalLines: z.array(z.int().min(1)).optional(),
  /** The digest of the file's content, which is its storage key in the browser and on the server. */
  sha256: z.hash("sha256").optional(),
});

export type DataFileRecord = z.infer<typeof fileSchema>;

export const fileSetting = defineSetting(fileSchema.optional(), {
  title: settingMessages.dataFileTitle(),
  widget: "hidden",
});

/** For a config whose inline data is `text`. */
export const TEXT_FILE_SUPPORT: DataFileSupport = {
  hasColumns: false,
  getColumns: () => [],
  createFilePatch: () => ({ text: undefined }),
  createInlinePatch: (rows) => ({ text: rows.join("\n") }),
};

/** For a config whose inline data is `columns` and `rows`. */
export const TABLE_FILE_SUPPORT: DataFileSupport = {
  hasColumns: true,
  getColumns(config) {
    const columns = fieldSchema.array().safeParse(config?.columns).data ?? [];
    const weight = nameSchema.safeParse(config?.weight).data;
    const isWeightUndeclared = weight && !columns.some(({ name }) => name.toLowerCase() === weight.toLowerCase());
    return isWeightUndeclared && columns.length > 0 ? [...columns, { name: weight, type: "long" }] : columns;
  },
  createFilePatch: (columns) => ({ columns, rows: undefined }),
  createInlinePatch: (rows) => ({ rows }),
};
