import { createReport } from "@tuplescope/metrics";
import { expect, test } from "vitest";
import { runToCompletion } from "./index";

// 100 tuples arrive in the first 10 s. A window of 10 s that slides by 2 s is occupied at 2, 4, … 18 s.
test.each([
  [{ length: { count: 30 }, slide: { count: 5 } }, 20],
  [{ length: { count: 30 }, slide: { count: 30 } }, 3],
  [{ length: { ms: 4000 }, slide: { ms: 4000 } }, 3],
  [{ length: { ms: 500 }, slide: { ms: 500 } }, 20],
  [{ length: { ms: 10_000 }, slide: { ms: 2000 } }, 9],
  [{ length: { count: 30 }, slide: { ms: 3000 } }, 4],
])("a stand-in with the window %j emits %i times", (window, expectedCount) => {
  const components = [
    { id: "numbers", type: "numbers", rate: 10 },
    { id: "windowed", type: "standInBolt", config: { window, streams: [{ name: "default", open: true }] } },
  ];
  const report = createReport(runToCompletion({ components, edges: [{ from: "numbers", to: "windowed" }] }));
  expect([report.ended, report.tasks[1].emitted]).toEqual(["complete", expectedCount]);
});
