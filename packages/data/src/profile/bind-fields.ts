import { nameSchema } from "@tuplescope/components";
import type { DataFileRecord } from "@tuplescope/components/data-file";
import { type Field, InputError, isNumeric, type Message } from "@tuplescope/core";
import { createMissingColumnError, findColumnIndex } from "../records/column-names";
import { createTypeMismatchError, parseCell } from "../rows/cells";
import { getDeclaredFields, type ReadMode } from "../rows/read-mode";
import { quoteText } from "../text/strings";
import type { ColumnProfile } from "./column-type-inferrer";
import type { FileProfile } from "./file-profile";
import { profileMessages as messages } from "./messages";

/** Returns true for an unnamed column that is empty, or that holds remarks beside a few rows. */
function isRemarkColumn({ isUnnamed, valueCount }: ColumnProfile, { rowCount }: FileProfile): boolean {
  return isUnnamed && valueCount <= rowCount / 2;
}

function inferFields(profile: FileProfile, notes: Message[]): Field[] {
  const fields = profile.columns.flatMap((column, columnIndex) => {
    const { name, inferredType, firstLine } = column;
    const columnNumber = columnIndex + 1;
    if (name === "" || isRemarkColumn(column, profile)) {
      if (firstLine > 0) notes.push(messages.unnamedColumn({ columnNumber, line: firstLine }));
      return [];
    }
    if (!nameSchema.safeParse(name).success)
      throw new InputError(messages.columnNameTooLong({ columnNumber, name: quoteText(name) }));
    return { name, type: inferredType };
  });
  if (fields.length === 0) throw new InputError(messages.noColumns());
  return fields;
}

export interface FieldBinding {
  fields: Field[];
  /** For each field, its index in the profile's `columns`. */
  columns: number[];
  /** What the file record needs besides its name and size, for a run to read the same rows. */
  readSettings: Omit<DataFileRecord, "name">;
  /** Assumptions and lossy conversions, for the user to check. */
  notes: Message[];
}

/**
 * Binds the columns declared in `readMode` to those of `profile`, or infers the fields if none is declared.
 * @throws InputError if a column is missing or ambiguous, or has a value that does not parse as its type.
 */
export function bindFields(profile: FileProfile, readMode: ReadMode): FieldBinding {
  const declaredFields = getDeclaredFields(readMode);
  const notes = [...profile.notes];
  const fields = declaredFields.length > 0 ? [...declaredFields] : inferFields(profile, notes);
  const names = profile.columns.map(({ name }) => name);
  const decimalCommaColumns: string[] = [];
  const columns = fields.map((field) => {
    const { name, type } = field;
    const columnIndex = findColumnIndex(names, name);
    if (columnIndex < 0) throw createMissingColumnError(names, name);
    const { typeMismatches, lossyConversions, stringFallbackNote, notationNote, decimalSeparator, paddedCell } =
      profile.columns[columnIndex]!;
    const [mismatch, lossyCell] = [typeMismatches[type], lossyConversions[type]];
    if (mismatch) throw createTypeMismatchError(field, mismatch.text, mismatch.line);
    if (lossyCell) {
      const { text, line } = lossyCell;
      const convertedValue = String(parseCell(text, type));
      if (convertedValue !== text)
        notes.push(
          messages.lossyConversion({ type, value: quoteText(text), column: quoteText(name), line, convertedValue }),
        );
    }
    if (stringFallbackNote && declaredFields.length === 0) notes.push(stringFallbackNote);
    if (isNumeric(type) && notationNote) notes.push(notationNote);
    if (isNumeric(type) && decimalSeparator === ",") decimalCommaColumns.push(name);
    if (type === "string" && paddedCell && readMode !== "lines") {
      const { text, line } = paddedCell;
      const [value, trimmedValue] = [quoteText(text), quoteText(text.trim())];
      notes.push(messages.paddedValue({ value, trimmedValue, column: quoteText(name), line }));
    }
    return columnIndex;
  });
  const readSettings = {
    ...profile.options,
    ...(profile.subtotalLines && { subtotalLines: profile.subtotalLines }),
    ...(profile.options.headerLine === 0 && profile.layout && { columnNames: names }),
    ...(decimalCommaColumns.length > 0 && { decimalCommaColumns }),
  };
  return { fields, columns, readSettings, notes };
}
