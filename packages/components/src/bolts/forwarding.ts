import type { Field, Value } from "@tuplescope/core";

/** The input fields of a bolt that tests one field and forwards others: `subject` (default: the first), then `rest`. */
export function selectSubjectAndRest(subject: string | undefined, fields: readonly Field[], rest: string[]): string[] {
  return [subject ?? fields[0]!.name, ...rest];
}

/** Copies the values in `columns`, except the first (the subject), into the reusable `tuple`. Returns `tuple`. */
export function copyForwardedValues(values: readonly Value[], columns: readonly number[], tuple: Value[]): Value[] {
  for (let i = 1; i < columns.length; i++) tuple[i - 1] = values[columns[i]!] as Value;
  return tuple;
}

export function getFieldNames(fields: readonly Field[]): string[] {
  return fields.map((field) => field.name);
}
