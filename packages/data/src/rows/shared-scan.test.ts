import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createSharedRowSource } from "./shared-scan";

describe("row partitioning across spout tasks", () => {
  function createNumberSource(rowCount) {
    const openCounter = { count: 0 };
    const source = createSharedRowSource(() => {
      let rowIndex = 0;
      openCounter.count++;
      return { next: () => (rowIndex < rowCount ? [rowIndex++] : undefined), skip: () => rowIndex++ < rowCount };
    });
    return { source, openCounter };
  }

  test("task i of n receives rows i, i + n, … in any read order", async () => {
    const bursts = fc.array(fc.tuple(fc.nat(4), fc.nat(9000)), { maxLength: 6 });
    await fc.assert(
      fc.property(fc.integer({ min: 1, max: 5 }), fc.nat(40_000), bursts, (taskCount, rowCount, readOrder) => {
        const { source } = createNumberSource(rowCount);
        const taskReaders = Array.from({ length: taskCount }, (_, task) => ({
          next: source(task, taskCount),
          expectedRow: task,
        }));
        for (const [task, readCount] of [...readOrder, ...taskReaders.map((_, task) => [task, rowCount])]) {
          const taskReader = taskReaders[task % taskCount];
          for (let i = 0; i < readCount; i++, taskReader.expectedRow += taskCount) {
            if (taskReader.next()?.[0] !== (taskReader.expectedRow < rowCount ? taskReader.expectedRow : undefined))
              return false;
          }
        }
      }),
      { numRuns: 30 },
    );
  });

  test.each([
    [[0, 1, 2, 3], 1],
    [[0, 0, 1, 2, 3], 2],
  ])("tasks that read at the same rate share one scan: %j", (readOrder, expectedScanCount) => {
    const { source, openCounter } = createNumberSource(100_000);
    const readers = [0, 1, 2, 3].map((task) => source(task, 4));
    while (readOrder.map((task) => readers[task]()).some(Boolean));
    expect(openCounter.count).toBe(expectedScanCount);
  });
});
