import { createReport } from "@tuplescope/metrics";
import { readDesign } from "@tuplescope/topology";
import { expect, test } from "vitest";
import recordings from "./fixtures/storm-recordings.json?raw";
import { runToCompletion } from "./index";

// Each design was run on a Storm 2.8.3 LocalCluster. JSON.parse keeps "__proto__" as an ordinary key.
test.each(JSON.parse(recordings))(
  "task reports match the Storm recording of $design.name",
  ({ design, tasks: recordedTasks }) => {
    const report = createReport(runToCompletion(readDesign(design)));
    const pickRecordedEntries = (task, index) => Object.keys(recordedTasks[index]).map((key) => [key, task[key]]);

    expect(report.ended).toBe("complete");
    expect(report.tasks.map(pickRecordedEntries)).toEqual(recordedTasks.map(Object.entries));
  },
);
