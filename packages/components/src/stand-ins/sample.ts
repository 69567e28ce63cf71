import { type Field, fromCell, type Value } from "@tuplescope/core";
import { z } from "zod";
import { cellSchema, fieldSchema } from "../api/settings";

/** Values for the fields of a stream that neither data nor an input supplies. Each task emits the rows in order. */
export const sampleSchema = z.strictObject({
  columns: z.array(fieldSchema),
  rows: z.array(z.array(cellSchema)).min(1),
  /** False if a spout without data stops after the last row. */
  repeat: z.boolean().default(true),
});

export type StandInSample = z.infer<typeof sampleSchema>;

/** Returns the values that `sample` has for `field`, one for each row, or undefined if it has no such column. */
export function readSampleColumn(sample: StandInSample | undefined, field: Field): Value[] | undefined {
  const index = sample?.columns.findIndex(({ name }) => name === field.name) ?? -1;
  if (index < 0) return undefined;
  return sample!.rows.map(
    ({ [index]: cell = null }) => fromCell(cell === null ? null : String(cell), field.type) ?? null,
  );
}
