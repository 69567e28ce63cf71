import { expect, test } from "vitest";
import { ProgramLog } from "./program-log";

test("printed lines do not displace an error, and a line of an executor names its task", () => {
  const log = new ProgramLog();
  log.addLine({ timeMs: 1, thread: "Thread-9-count-executor[3, 4]", level: "error", message: "failed" });
  for (let index = 0; index < 1000; index++)
    log.addLine({ timeMs: 2, thread: "main", level: "info", message: String(index) });
  const lines = log.getLines();
  expect(lines[0]).toMatchObject({ component: "count", task: 3, executor: [3, 4], level: "error" });
  expect(lines.at(-1)).toMatchObject({ component: "main", task: 0, message: "999" });
  expect([lines.length, log.lineCount, log.errorCount]).toEqual([201, 1001, 1]);
});
