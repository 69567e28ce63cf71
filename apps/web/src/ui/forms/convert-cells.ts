import { type Cell, type Field, fromCell, parseValue, toCell } from "@tuplescope/core";
import { toArrayOrEmpty } from "./schema";

/** Parses `text` as the column's type. Unparsable text is stored unchanged, and validation reports it as a problem. */
export function parseCell(text: string, { type = "string" }: Field): Cell {
  if (text === "" && type !== "string") return null;
  const value = parseValue(text, type);
  return value === undefined ? text : toCell(value);
}

/**
 * Gives each row one cell for each of `columns`, after dropping the cell at `removedIndex`. New cells are null, and a
 * cell that does not match its column's type is parsed as if it had been typed: 3 becomes "3" in a string column.
 */
export function fitRowsToColumns(rows: unknown, columns: readonly Field[], removedIndex?: number): Cell[][] {
  return toArrayOrEmpty<Cell[]>(rows).map((row) => {
    const cells = [row].flat().filter((_, columnIndex) => columnIndex !== removedIndex);
    return columns.map((column, columnIndex) => {
      const cell = cells[columnIndex] ?? null;
      return fromCell(cell, column?.type ?? "string") === undefined ? parseCell(String(cell), column) : cell;
    });
  });
}
