import { InputError } from "@tuplescope/core";
import { quoteText } from "../text/strings";
import { recordMessages as messages } from "./messages";

const MAX_LISTED_COLUMNS = 20;

/** Applies NFKC, converts to lower case, and removes whitespace, underscores and hyphens. */
export function normalizeName(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]+/g, "");
}

/** Returns the indexes of the exact matches for `requestedName`, or of the normalized matches if there is none. */
export function findMatchingColumns(columnNames: readonly string[], requestedName: string): number[] {
  const findIndexes = (predicate: (name: string) => boolean) =>
    columnNames.flatMap((name, index) => (name && predicate(name) ? index : []));
  const exactMatches = findIndexes((name) => name === requestedName);
  const normalizedName = normalizeName(requestedName);
  return exactMatches.length > 0 ? exactMatches : findIndexes((name) => normalizeName(name) === normalizedName);
}

/**
 * Returns the index in `names` of the declared column `name`, or -1.
 * @throws InputError if more than one column matches.
 */
export function findColumnIndex(names: readonly string[], name: string): number {
  const [column = -1, duplicateColumn] = findMatchingColumns(names, name);
  if (duplicateColumn === undefined) return column;
  throw new InputError(
    messages.duplicateColumn({ firstColumn: column + 1, secondColumn: duplicateColumn + 1, name: quoteText(name) }),
  );
}

export function createMissingColumnError(columnNames: readonly string[], requestedName: string): InputError {
  const names = columnNames.filter(Boolean).map(quoteText);
  const createMessage = names.length > MAX_LISTED_COLUMNS ? messages.missingColumnOfMany : messages.missingColumn;
  return new InputError(
    createMessage({ name: quoteText(requestedName), count: names.length, names: names.slice(0, MAX_LISTED_COLUMNS) }),
  );
}
