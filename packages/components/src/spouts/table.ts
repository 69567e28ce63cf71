import { type Cell, type Field, fromCell, type Message, type Value } from "@tuplescope/core";
import { z } from "zod";
import { defineSpout } from "../api/definition";
import { componentMessages } from "../api/messages";
import { cellSchema, createIssue, defineSetting, fieldSchema } from "../api/settings";
import { DEFAULT_STREAM, UNKNOWN_FIELD } from "../api/streams";
import { fileSetting, TABLE_FILE_SUPPORT } from "../data-file";
import { definitionMessages, settingMessages } from "../texts/messages";
import { createTableRowsFactory, weightSetting } from "./weighted-rows";

/** Returns the error in the first row that does not match `columns`. */
function validateRows(rows: Cell[][], columns: Field[]): Message | undefined {
  for (const [rowIndex, cells] of rows.entries()) {
    const row = rowIndex + 1;
    if (cells.length !== columns.length)
      return componentMessages.rowLengthMismatch({ row, valueCount: cells.length, columnCount: columns.length });
    const invalidIndex = columns.findIndex(({ type }, index) => fromCell(cells[index] as Cell, type) === undefined);
    if (invalidIndex < 0) continue;
    const { name, type } = columns[invalidIndex]!;
    return componentMessages.cellTypeMismatch({ row, column: name, type, value: JSON.stringify(cells[invalidIndex]) });
  }
  return undefined;
}

/** Converts each cell to a value of its column's type. */
export function parseRows(rows: Cell[][], columns: Field[]): Value[][] {
  return rows.map((row) => columns.map(({ type }, index) => fromCell(row[index] ?? null, type) as Value));
}

function createSampleCell({ name, type }: Field, rowNumber: number): Cell {
  if (type === "string") return `${name}-${rowNumber}`;
  return type === "boolean" ? rowNumber > 1 : rowNumber;
}

function createSampleRows(columns: readonly Field[]): Cell[][] {
  return [1, 2, 3].map((rowNumber) => columns.map((field) => createSampleCell(field, rowNumber)));
}

export const table = defineSpout({
  type: "table",
  label: definitionMessages.tableLabel(),
  summary: definitionMessages.tableSummary(),
  icon: "table",
  config: z
    .strictObject({
      columns: defineSetting(z.array(fieldSchema).default([]), { title: settingMessages.tableColumnsTitle() }),
      rows: defineSetting(z.array(z.array(cellSchema)).default([]), {
        title: settingMessages.tableRowsTitle(),
        widget: "rows",
      }),
      file: fileSetting,
      weight: weightSetting,
      repeat: defineSetting(z.boolean().default(false), {
        title: settingMessages.tableRepeatTitle(),
        description: settingMessages.tableRepeatDescription(),
      }),
    })
    .superRefine(({ columns, rows }, context) => {
      const message = validateRows(rows, columns);
      if (message) context.addIssue({ ...createIssue(message), path: ["rows"] });
    }),
  initialConfig: {
    columns: [
      { name: "user", type: "string" },
      { name: "clicks", type: "int" },
    ],
    rows: [
      ["ann", 3],
      ["bob", 1],
      ["chen", 4],
      ["ann", 2],
      ["dana", 5],
    ],
    repeat: true,
  },
  dataFile: TABLE_FILE_SUPPORT,
  getReplacementSettings({ outputs }) {
    const columns = outputs[0]?.fields ?? [];
    const hasRequiredFields = outputs.some(
      ({ name, requiredFieldNames }) => name === DEFAULT_STREAM && requiredFieldNames.length > 0,
    );
    if (!hasRequiredFields && columns.every(({ name }) => name === UNKNOWN_FIELD)) return undefined;
    return { columns, rows: createSampleRows(columns) };
  },
  getSyntheticFieldNames({ columns, rows }) {
    const sampleRows = createSampleRows(columns);
    const isSample = rows.length === sampleRows.length && JSON.stringify(rows) === JSON.stringify(sampleRows);
    return isSample && columns.some(({ type }) => type === "string") ? columns.map(({ name }) => name) : [];
  },
  declaresFieldNames: () => true,
  getOutputStreams: ({ columns }) => [{ name: DEFAULT_STREAM, fields: columns }],
  isEmpty: ({ rows, file }) => !file && rows.length === 0,
  getSampleValues: ({ rows }, fieldIndex, count) => rows.slice(0, count).map((row) => row[fieldIndex] ?? null),
  isUnbounded: (config) => config.repeat,
  createTaskFactory: (config, setup) =>
    createTableRowsFactory(parseRows(config.rows, config.columns), config, config.repeat, setup),
});
