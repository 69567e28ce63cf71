import { FIELD_TYPES, type Field, fromCell, type Value } from "@tuplescope/core";
import { bisectRight, cumsum } from "d3-array";
import { z } from "zod";
import { cellSchema, nameSchema } from "../api/settings";

/** The distribution of some fields of a stream, as a probe recorded it. It overrides any other source of those fields. */
export const recordedKeysSchema = z.strictObject({
  columns: z.array(z.strictObject({ name: nameSchema, type: z.enum([...FIELD_TYPES, "object"]) })),
  /** Each row is a weight, and then a value for each column. */
  rows: z.array(z.tuple([z.number().positive().max(1e18)], cellSchema)).min(1),
});

export type RecordedKeys = z.infer<typeof recordedKeysSchema>;

/** Returns the column `name` of the last of `tables` that has one, which is the one that a stand-in emits. */
export function findRecordedColumn(tables: readonly RecordedKeys[] = [], name: string): Field | undefined {
  return tables.flatMap(({ columns }) => columns).findLast((column) => column.name === name);
}

/** Sets the recorded fields of `tuple`, which is the emit number `emitIndex` of task `taskIndex`. */
export type KeyWriter = (tuple: Value[], emitIndex: number, taskIndex: number) => void;

/** Returns an irrational step with a periodic continued fraction, whose multiples cover [0, 1) evenly. */
const getMetallicStep = (order: number) => (Math.sqrt(order ** 2 + 4) - order) / 2;

/**
 * Returns a writer for each of `tables`. It takes rows in a low-discrepancy order, so that even a short run has each key
 * in proportion. Each table has its own step, which makes the tables independent.
 */
export function createKeyWriters(tables: readonly RecordedKeys[], fields: readonly Field[], taskCount: number) {
  return tables.map(({ columns, rows }, tableIndex): KeyWriter => {
    const cumulativeWeights = cumsum(rows, ([weight]) => weight);
    const totalWeight = cumulativeWeights.at(-1)!;
    const step = getMetallicStep(tableIndex + 1);
    const targets = columns.flatMap(({ name, type }, columnIndex) => {
      const fieldIndex = fields.findIndex((field) => field.name === name);
      const values = rows.map((row) => fromCell(row[columnIndex + 1] ?? null, type) ?? null);
      return fieldIndex < 0 ? [] : { fieldIndex, values };
    });
    return (tuple, emitIndex, taskIndex) => {
      const position = (emitIndex * step + taskIndex / taskCount) % 1;
      const rowIndex = bisectRight(cumulativeWeights, position * totalWeight, 0, rows.length - 1);
      for (const { fieldIndex, values } of targets) tuple[fieldIndex] = values[rowIndex] as Value;
    };
  });
}
