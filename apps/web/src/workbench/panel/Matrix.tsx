import { formatCount } from "@tuplescope/core";
import type { ReactNode } from "react";
import { formatCompact } from "../../ui/format";
import { computeHeatLevel } from "../heatmap/heat-scale";
import { panelTexts } from "./messages";

/** Above this task count, cells are too narrow to display their counts. */
const MAX_TASKS_WITH_COUNTS = 32;

interface MatrixRow {
  id: string;
  header: ReactNode;
  /** One text for each of `detailLabels`. */
  details?: string[] | undefined;
  counts: number[];
  followed?: boolean;
}

interface Props {
  label: string;
  cornerLabel: string;
  /** The headers of the columns before those of the tasks. */
  detailLabels?: string[] | undefined;
  tasks: number[];
  rows: MatrixRow[];
}

/** A table of counts with one column per task. */
export function Matrix({ label, cornerLabel, detailLabels, tasks, rows }: Props) {
  const maxCount = rows.reduce((max, { counts }) => Math.max(max, ...counts), 1);
  const hasWideCells = tasks.length <= 6;
  const showCounts = tasks.length <= MAX_TASKS_WITH_COUNTS;
  const labelInterval = showCounts ? 1 : Math.ceil(tasks.length / (detailLabels ? 8 : 16));
  return (
    <table
      className="matrix"
      aria-label={label}
      data-shows-counts={showCounts || undefined}
      data-wide-cells={hasWideCells || undefined}
    >
      <thead>
        <tr>
          <th scope="col">{cornerLabel}</th>
          {detailLabels?.map((detailLabel) => (
            <th key={detailLabel} scope="col" className="matrix-detail">
              {detailLabel}
            </th>
          ))}
          {tasks.map(
            (task, columnIndex) =>
              columnIndex % labelInterval === 0 && (
                <th key={task} scope="col" colSpan={Math.min(labelInterval, tasks.length - columnIndex)}>
                  {hasWideCells ? panelTexts.taskColumn({ task }) : `#${task}`}
                </th>
              ),
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, header, details, counts, followed }) => (
          <tr key={id} data-followed={followed || undefined}>
            <th scope="row">{header}</th>
            {detailLabels?.map((detailLabel, index) => (
              <td key={detailLabel} className="matrix-detail" title={details?.[index]}>
                {details?.[index]}
              </td>
            ))}
            {tasks.map((task, columnIndex) => {
              const count = counts[columnIndex] ?? 0;
              // The square-root scale keeps the infrequent keys of a skewed stream visible.
              return (
                <td
                  key={task}
                  data-heat={computeHeatLevel(Math.sqrt(count / maxCount))}
                  title={showCounts ? undefined : `#${task}: ${formatCount(count)}`}
                >
                  {showCounts && count > 0 && formatCompact(count, hasWideCells ? 1e9 : 1000)}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Returns a row limit from 6 to 50 that keeps the table near 1,500 cells, to bound the render time. */
export function computeRowLimit(taskCount: number): number {
  return Math.max(6, Math.min(50, Math.floor(1500 / taskCount)));
}
