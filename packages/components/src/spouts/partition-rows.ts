import type { Value } from "@tuplescope/core";
import type { ComponentSetup } from "../api/setup";
import type { Restorable, Spout, TaskContext } from "../api/task";

/**
 * Returns a spout factory that distributes rows round-robin over the tasks and the streams. A bound data file
 * overrides `inlineRows`. With `repeat`, rows are sampled at random indefinitely.
 */
export function partitionRows(inlineRows: readonly (readonly Value[])[], repeat: boolean, setup: ComponentSetup) {
  const { taskCount } = setup;
  const streamCount = setup.streams.length;
  const rows = setup.host.rows?.get(setup.id) ?? inlineRows;

  return ({ taskIndex, collector, random }: TaskContext): Spout & Restorable => {
    let rowCount = 0;
    const emitRow = (row: readonly Value[] | undefined, rowIndex: number) => {
      if (row) collector.emit(row, (taskIndex + rowIndex * taskCount) % streamCount);
      return row !== undefined;
    };

    if (typeof rows === "function") {
      let readRow = rows(taskIndex, taskCount);
      return {
        nextTuple() {
          let row = readRow();
          // A streamed source has no random access, so it repeats sequentially.
          if (!row && repeat && rowCount > 0) {
            readRow = rows(taskIndex, taskCount);
            rowCount = 0;
            row = readRow();
          }
          return emitRow(row, row ? rowCount++ : rowCount);
        },
        saveState: () => ({ rowCount }),
        restoreState(saved: { rowCount: number }) {
          for (; rowCount < saved.rowCount; rowCount++) readRow();
        },
      };
    }

    const partitionSize = Math.ceil((rows.length - taskIndex) / taskCount);
    return {
      nextTuple() {
        const rowIndex = repeat ? random.nextInt(partitionSize) : rowCount++;
        return emitRow(rows[taskIndex + rowIndex * taskCount], rowIndex);
      },
      saveState: () => ({ rowCount, random: random.saveState() }),
      restoreState(saved: { rowCount: number; random: number }) {
        rowCount = saved.rowCount;
        random.restoreState(saved.random);
      },
    };
  };
}
