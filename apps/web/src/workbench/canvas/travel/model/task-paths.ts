import { createRange, sumValues } from "@tuplescope/core";

/** More paths than the square of this cannot be told apart. */
const MAX_PORTS = 16;

/** The tuples sent between two tasks, or between two ranges of tasks. The indexes are those within each component. */
export interface TaskPath {
  senderIndex: number;
  receiverIndex: number;
  count: number;
}

/** Divides the tasks into at most `MAX_PORTS` ranges, each represented by the task with the highest of `totals`. */
function mapToBusiestInRange(totals: number[]): number[] {
  const rangeSize = Math.ceil(totals.length / MAX_PORTS);
  return totals.map((_, index) => {
    const startIndex = index - (index % rangeSize);
    const range = totals.slice(startIndex, startIndex + rangeSize);
    return startIndex + range.indexOf(Math.max(...range));
  });
}

/** Returns the paths that have carried tuples. `rows` has a row for each sender, and a column for each receiver. */
export function listTaskPaths(rows: number[][]): TaskPath[] {
  const columnCount = rows[0]?.length ?? 0;
  const senderIndexes = mapToBusiestInRange(rows.map((row) => sumValues(row)));
  const receiverIndexes = mapToBusiestInRange(
    createRange(columnCount).map((column) => sumValues(rows.map((row) => row[column]!))),
  );
  const paths = new Map<number, TaskPath>();
  for (const [rowIndex, row] of rows.entries()) {
    for (const [column, count] of row.entries()) {
      if (count === 0) continue;
      const [senderIndex, receiverIndex] = [senderIndexes[rowIndex]!, receiverIndexes[column]!];
      const key = senderIndex * columnCount + receiverIndex;
      paths.getOrInsertComputed(key, () => ({ senderIndex, receiverIndex, count: 0 })).count += count;
    }
  }
  return [...paths.values()];
}
