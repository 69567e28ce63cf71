import { expect, test } from "vitest";
import { listTaskPaths } from "./task-paths";

test("a pair of tasks without traffic has no path", () => {
  expect(listTaskPaths([[5, 0]])).toEqual([{ senderIndex: 0, receiverIndex: 0, count: 5 }]);
});

test("64 receivers are merged into 16 ranges, and the path of a range ends at its hot task", () => {
  const paths = listTaskPaths([Array(64).fill(1).with(6, 100)]);
  expect(paths).toHaveLength(16);
  expect(paths[1]).toEqual({ senderIndex: 0, receiverIndex: 6, count: 103 });
});
