import type { Cell } from "@tuplescope/core";
import { selectKeyText } from "@tuplescope/metrics";
import { KeyChip } from "./KeyChip";

interface Props {
  values: readonly Cell[];
  column: number;
  keyColumns: readonly number[];
}

/** One value of a tuple. A part of the tuple's key has the color of the whole key. */
export function TupleValue({ values, column, keyColumns }: Props) {
  const value = values[column];
  if (!keyColumns.includes(column)) return value === null ? <i className="muted">null</i> : String(value);
  return <KeyChip keyText={selectKeyText(values, keyColumns)}>{value === null ? <i>null</i> : String(value)}</KeyChip>;
}
