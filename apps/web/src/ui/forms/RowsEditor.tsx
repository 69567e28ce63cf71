import { ActionIcon, Button } from "@mantine/core";
import type { Cell, Field } from "@tuplescope/core";
import { Plus, X } from "lucide-react";
import { useState } from "react";
import { fitRowsToColumns, parseCell } from "./convert-cells";
import { formTexts } from "./messages";
import { TextField } from "./TextField";

const PAGE_SIZE = 10;

interface Props {
  columns: readonly Field[];
  rows: Cell[][];
  onChange(rows: Cell[][]): void;
}

export function RowsEditor({ columns, rows, onChange }: Props) {
  const [requestedPage, setRequestedPage] = useState(0);
  const lastPage = Math.max(0, Math.ceil(rows.length / PAGE_SIZE) - 1);
  const firstRowIndex = Math.min(requestedPage, lastPage) * PAGE_SIZE;
  const visibleRows = rows
    .slice(firstRowIndex, firstRowIndex + PAGE_SIZE)
    .map((row, offset) => ({ row: [row].flat(), index: firstRowIndex + offset }));
  const setCell = (rowIndex: number, columnIndex: number, text: string) => {
    const [cells] = fitRowsToColumns([rows[rowIndex]], columns);
    onChange(rows.with(rowIndex, cells!.with(columnIndex, parseCell(text, columns[columnIndex]!))));
  };

  return (
    <div className="stack tight">
      <div className="stack tight rows-editor">
        {visibleRows.map(({ row, index }) => (
          <div key={index} className="row tight">
            {columns.map((column, columnIndex) => (
              <TextField
                // biome-ignore lint/suspicious/noArrayIndexKey: the index identifies a column across renames
                key={columnIndex}
                aria-label={formTexts.cell({ number: index + 1, column: column.name })}
                flex="1 0 70px"
                placeholder={row[columnIndex] === null ? "null" : ""}
                value={String(row[columnIndex] ?? "")}
                onChange={(text) => setCell(index, columnIndex, text)}
              />
            ))}
            <ActionIcon
              aria-label={formTexts.removeRow({ number: index + 1 })}
              onClick={() => onChange(rows.toSpliced(index, 1))}
            >
              <X size={14} />
            </ActionIcon>
          </div>
        ))}
      </div>
      <div className="row tight">
        <Button
          variant="subtle"
          mr="auto"
          leftSection={<Plus size={14} />}
          onClick={() => {
            onChange([...rows, columns.map((column) => parseCell("", column))]);
            setRequestedPage(Number.POSITIVE_INFINITY);
          }}
        >
          {formTexts.addRow()}
        </Button>
        {lastPage > 0 && (
          <>
            <ActionIcon
              aria-label={formTexts.earlierRows()}
              disabled={firstRowIndex === 0}
              onClick={() => setRequestedPage(firstRowIndex / PAGE_SIZE - 1)}
            >
              ‹
            </ActionIcon>
            <span className="muted">
              {formTexts.rowRange({
                first: firstRowIndex + 1,
                last: firstRowIndex + visibleRows.length,
                count: rows.length,
              })}
            </span>
            <ActionIcon
              aria-label={formTexts.laterRows()}
              disabled={firstRowIndex / PAGE_SIZE === lastPage}
              onClick={() => setRequestedPage(firstRowIndex / PAGE_SIZE + 1)}
            >
              ›
            </ActionIcon>
          </>
        )}
      </div>
    </div>
  );
}
