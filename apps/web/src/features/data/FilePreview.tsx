import { Checkbox, NativeSelect } from "@mantine/core";
import { FIELD_TYPES, type FieldType } from "@tuplescope/core";
import type { FileProfile } from "@tuplescope/data";
import type { ColumnSelection } from "./columns";
import { dataTexts as texts } from "./texts/messages";

/** Limits the rendering time: a table with more columns shows fewer rows. */
const MAX_PREVIEW_CELLS = 1500;

interface Props {
  profile: FileProfile;
  /** Undefined for lines of text, which have no columns to select. */
  columnSelection?: ColumnSelection | undefined;
  onChange(columnSelection: ColumnSelection): void;
}

/** Shows a file's first rows, with each column's name and type in the header. */
export function FilePreview({ profile: { columns, preview }, columnSelection, onChange }: Props) {
  const visibleColumns = [...columns.entries()].filter(
    ([, { name, isUnnamed, valueCount }]) => name !== "" && (!isUnnamed || valueCount > 0),
  );
  const renderHeader = (columnIndex: number, name: string, inferred: FieldType) => {
    const field = columnSelection?.[columnIndex];
    if (!columnSelection) return <b>{name}</b>;
    return (
      <div className="stack tight">
        <Checkbox
          label={<b>{field?.name ?? name}</b>}
          checked={!!field}
          onChange={() => onChange(columnSelection.with(columnIndex, field ? undefined : { name, type: inferred }))}
        />
        <NativeSelect
          aria-label={texts.columnType({ name })}
          w={96}
          data={[...FIELD_TYPES]}
          disabled={!field}
          value={field?.type ?? inferred}
          onChange={(event) =>
            onChange(columnSelection.with(columnIndex, { name: field!.name, type: event.target.value as FieldType }))
          }
        />
      </div>
    );
  };
  const renderCell = (text: string | null | undefined, columnIndex: number) => {
    const isNull =
      text === null || text === undefined || (text === "" && columnSelection?.[columnIndex]?.type !== "string");
    return (
      <td
        key={columnIndex}
        className={isNull || (columnSelection && !columnSelection[columnIndex]) ? "mono muted" : "mono"}
      >
        {isNull ? <i>null</i> : text.replace(/\r\n?|\n/g, "↵")}
      </td>
    );
  };

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrollable region must be focusable
    <section className="data-preview" aria-label={texts.firstRows()} tabIndex={0}>
      <table className="table">
        <thead>
          <tr>
            {visibleColumns.map(([columnIndex, { name, inferredType }]) => (
              <th key={columnIndex}>{renderHeader(columnIndex, name, inferredType)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {preview.slice(0, Math.ceil(MAX_PREVIEW_CELLS / visibleColumns.length)).map((row, rowIndex) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: the index is a row's only identity
            <tr key={rowIndex}>{visibleColumns.map(([columnIndex]) => renderCell(row[columnIndex], columnIndex))}</tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
