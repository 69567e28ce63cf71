import type { RowSource } from "@tuplescope/components";
import type { Value } from "@tuplescope/core";
import type { RowReader } from "./row-reader";

/** The maximum number of rows that one scan buffers, summed over its tasks. */
const MAX_BUFFERED_ROWS = 16_384;

type Reader = Pick<RowReader, "next" | "skip">;

/** A task's read position and row buffer in a scan. */
interface TaskCursor {
  scan: SharedScan;
  firstRow: number;
  bufferedRows: Value[][];
  /** The task's cursor in the next scan. Set when `bufferedRows` reaches its limit. */
  nextCursor?: TaskCursor;
}

/**
 * One sequential read of a file, shared by tasks so that each row is parsed once. A task whose buffer is full moves to
 * `nextScan`, which bounds memory. The fastest task never moves, so the scan count is at most `taskCount`.
 */
class SharedScan {
  private readonly cursors: (TaskCursor | undefined)[] = [];
  private reader: Reader | undefined;
  private nextScan: SharedScan | undefined;
  private nextRowIndex = 0;

  constructor(
    private readonly openReader: () => Reader,
    private readonly taskCount: number,
  ) {}

  createCursor(firstRow: number): TaskCursor {
    if (firstRow < this.nextRowIndex) return this.createCursorInNextScan(firstRow);
    const cursor: TaskCursor = { scan: this, firstRow, bufferedRows: [] };
    this.cursors[firstRow % this.taskCount] = cursor;
    return cursor;
  }

  /** Reads one row into the buffer of the task that owns it, or skips the row. Returns false at end of file. */
  readRow(): boolean {
    this.reader ??= this.openReader();
    const rowIndex = this.nextRowIndex++;
    const cursor = this.cursors[rowIndex % this.taskCount];
    if (
      cursor &&
      !cursor.nextCursor &&
      cursor.bufferedRows.length >= Math.max(64, MAX_BUFFERED_ROWS / this.taskCount)
    ) {
      cursor.nextCursor = this.createCursorInNextScan(rowIndex);
    }
    if (!cursor || cursor.nextCursor || rowIndex < cursor.firstRow) return this.reader.skip();
    const values = this.reader.next();
    if (values) cursor.bufferedRows.push(values);
    return values !== undefined;
  }

  private createCursorInNextScan(firstRow: number): TaskCursor {
    this.nextScan ??= new SharedScan(this.openReader, this.taskCount);
    return this.nextScan.createCursor(firstRow);
  }
}

/** Creates a row source that gives task i of n the rows i, i + n, … and calls `openReader` once per scan. */
export function createSharedRowSource(openReader: () => Reader): RowSource {
  /** The unclaimed cursors of the newest scan. A repeating spout starts one scan per repetition. */
  let unclaimedCursors: (TaskCursor | undefined)[] = [];
  return (taskIndex, taskCount) => {
    if (taskCount === 1) {
      let reader: Reader | undefined;
      return () => {
        reader ??= openReader();
        return reader.next();
      };
    }
    if (!unclaimedCursors[taskIndex]) {
      const scan = new SharedScan(openReader, taskCount);
      unclaimedCursors = Array.from({ length: taskCount }, (_, firstRow) => scan.createCursor(firstRow));
    }
    let cursor = unclaimedCursors[taskIndex]!;
    unclaimedCursors[taskIndex] = undefined;
    return () => {
      while (cursor.bufferedRows.length === 0 && cursor.nextCursor) cursor = cursor.nextCursor;
      while (cursor.bufferedRows.length === 0 && cursor.scan.readRow());
      return cursor.bufferedRows.shift();
    };
  };
}
