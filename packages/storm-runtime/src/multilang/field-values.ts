import { ComponentError } from "@tuplescope/components";
import { type Cell, type Field, type FieldType, fromCell, type Value } from "@tuplescope/core";
import { messages } from "./messages";

/** Parses a field's declaration in an export, which is "name:type". */
export function parseField(declaration: string): Field {
  const colonIndex = declaration.lastIndexOf(":");
  return { name: declaration.slice(0, colonIndex), type: declaration.slice(colonIndex + 1) as FieldType };
}

/** Converts `cell` to the field's type. An imported class can emit a different type than its stand-in declares. */
export function readCell(cell: Cell, { name, type }: Field): Value {
  const value = fromCell(type === "string" && cell !== null ? String(cell) : cell, type);
  if (value === undefined)
    throw new ComponentError(messages.wrongFieldType({ field: name, type, value: JSON.stringify(cell) }));
  return value;
}
