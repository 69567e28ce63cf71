import type { Field, Value } from "@tuplescope/core";
import { z } from "zod";
import { cellSchema, createIssue, defineSetting, fieldSchema, nameSchema } from "../api/settings";
import type { ComponentSetup } from "../api/setup";
import type { Restorable, TaskContext } from "../api/task";
import { fileSetting } from "../data-file";
import { extractionMessages } from "../extraction/messages";
import { countRules, EXTRACTION_SETTINGS } from "../extraction/rule";
import { parseRows } from "../spouts/table";
import { createTableRowsFactory, weightSetting } from "../spouts/weighted-rows";
import { settingMessages } from "../texts/messages";

/** Gives `field` the value of `column`, a data column or an input field, or the part of it that a rule selects. */
const mappingSchema = z
  .strictObject({ field: nameSchema, column: nameSchema, ...EXTRACTION_SETTINGS })
  .refine((mapping) => countRules(mapping) <= 1, createIssue(extractionMessages.ruleCount()));

export type FieldMapping = z.infer<typeof mappingSchema>;

/** A stand-in's sample data, in the format of a table spout's config. */
export const dataSchema = z.strictObject({
  file: fileSetting,
  columns: defineSetting(z.array(fieldSchema).default([]), {
    title: settingMessages.standInColumnsTitle(),
    widget: "hidden",
  }),
  rows: defineSetting(z.array(z.array(cellSchema)).default([]), {
    title: settingMessages.standInRowsTitle(),
    widget: "hidden",
  }),
  weight: weightSetting,
  /** An unmapped field reads the column of the same name. */
  mapping: defineSetting(z.array(mappingSchema).default([]), {
    title: settingMessages.standInMappingTitle(),
    widget: "hidden",
  }),
});

export type StandInData = z.infer<typeof dataSchema>;

/** Returns the columns of a stand-in's data, or none if it has no data. */
export function getDataColumns({ file, rows, columns }: StandInData): readonly Field[] {
  return file || rows.length > 0 ? columns : [];
}

export interface DataReader extends Restorable {
  /** Returns the next row, or undefined after the last. */
  readRow(): readonly Value[] | undefined;
}

/** Returns a factory of readers, each for one task's partition of the rows. */
export function createDataReaderFactory(data: StandInData, repeat: boolean, setup: ComponentSetup) {
  const createSpout = createTableRowsFactory(parseRows(data.rows, data.columns), data, repeat, setup);
  return (task: TaskContext): DataReader => {
    let values: readonly Value[] = [];
    const retainRow = (row: readonly Value[]) => {
      values = row;
    };
    const { nextTuple, saveState, restoreState } = createSpout({
      ...task,
      collector: { ...task.collector, emit: retainRow },
    });
    return { readRow: () => (nextTuple() ? values : undefined), saveState, restoreState };
  };
}
