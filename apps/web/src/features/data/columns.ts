import type { Field, Message } from "@tuplescope/core";
import { getErrorMessage } from "@tuplescope/core";
import { bindFields, type FileProfile, type ReadMode } from "@tuplescope/data";
import { dataFileMessages } from "./messages";

/** The field selected for each column of a file, by column index. Undefined excludes the column. */
export type ColumnSelection = (Field | undefined)[];

/** Binds `readMode` to the file's columns. Returns the fields and notes, or `error` if the binding fails. */
export function tryBindFields(profile: FileProfile, readMode: ReadMode) {
  try {
    return { ...bindFields(profile, readMode), error: undefined };
  } catch (error) {
    return { fields: [], columns: [] as number[], readSettings: {}, notes: [], error: getErrorMessage(error) };
  }
}

/**
 * Selects each of the spout's declared columns that the file has, by name. A column whose values do not fit the declared
 * type gets its inferred type. If a declared column is missing, the file's other columns are selected too.
 */
export function getInitialColumnSelection(
  profile: FileProfile,
  readMode: ReadMode,
): { columnSelection: ColumnSelection; notes: Message[] } {
  const declaredBinding = tryBindFields(profile, readMode);
  const selectColumns = ({ fields, columns }: typeof declaredBinding) =>
    profile.columns.map((_, index) => fields[columns.indexOf(index)]);
  const cause = declaredBinding.error;
  if (!cause || readMode === "lines" || readMode.length === 0)
    return { columnSelection: selectColumns(declaredBinding), notes: [] };

  // Every value is a valid string, so this binding fails only for a missing column.
  const columnIndexes = readMode.map(({ name }) => tryBindFields(profile, [{ name, type: "string" }]).columns[0]);
  const columnSelection: ColumnSelection = columnIndexes.includes(undefined)
    ? selectColumns(tryBindFields(profile, []))
    : profile.columns.map(() => undefined);
  for (const [fieldIndex, field] of readMode.entries()) {
    const index = columnIndexes[fieldIndex];
    if (index === undefined) continue;
    const { typeMismatches, inferredType } = profile.columns[index]!;
    const keepsType = !typeMismatches[field.type] && !columnIndexes.includes(undefined);
    columnSelection[index] = keepsType ? field : { name: field.name, type: inferredType };
  }
  return { columnSelection, notes: [dataFileMessages.columnsReplaced({ cause })] };
}

/** Returns the selected fields, with `declaredFields` first and in their order, because a bolt may read field 0. */
export function getSelectedFields(columnSelection: ColumnSelection, declaredFields: readonly Field[]): Field[] {
  const getSortIndex = ({ name }: Field) => {
    const index = declaredFields.findIndex((field) => field.name === name);
    return index < 0 ? declaredFields.length : index;
  };
  return columnSelection.flatMap((field) => field ?? []).sort((a, b) => getSortIndex(a) - getSortIndex(b));
}
