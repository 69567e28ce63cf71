import { GROUPINGS } from "@tuplescope/components";
import { openSandbox } from "@tuplescope/components/sandbox";
import { formatMessage } from "@tuplescope/core";
import { expect, test } from "vitest";
import { createSpoutBoltDesign, createZipfSpout, measureDesign, runTrial } from "../testing";
import { ANALYSIS_QUERIES } from "../trial/queries";
import { describeSweep, readSweep } from "./read-sweep";
import { applySweepPoint } from "./sweep-edits";

const openHost = async () => ({ sandbox: await openSandbox() });
const createDesign = (code, spout = createZipfSpout(50, 1, 120)) =>
  createSpoutBoltDesign(spout, { type: "count", executors: 4 }, { grouping: "script", code });

async function sweepDesign(design) {
  const trial = runTrial(design, { sweep: 0 }, await openHost());
  return readSweep(async () => ANALYSIS_QUERIES.sweep(trial));
}

test("a script that hashes the key has the points of the fields grouping", async () => {
  const { points } = await sweepDesign(createDesign(GROUPINGS.script.createInitialCode(["key"])));
  expect(points).toHaveLength(128);
  for (const { script, fields } of points) expect(script).toEqual({ ...fields, minSkew: 1 });
});

test("each point equals a run on that many tasks, with state, random numbers and sender ids", async () => {
  const code = `let turn = 0;
    const chooseTasks = (tuple, tasks, { task }) => (Math.random() < 0.2 ? [] : [tasks[turn++ % tasks.length], tasks[task % 5] ?? tasks[0]]);`;
  const design = createDesign(code, createZipfSpout(50, 1, 120, { executors: 2, tasks: 3 }));
  const { points } = await sweepDesign(design);
  for (const taskCount of [3, 7, 100]) {
    const adoptedDesign = applySweepPoint(design, 0, "script", taskCount);
    expect(adoptedDesign.edges).toMatchObject([{ grouping: "script", code }]);
    const { skew, idleTaskCount } = measureDesign(adoptedDesign, "bolt", {}, await openHost());
    expect(points[taskCount - 1].script).toMatchObject({ skew, idleTaskCount });
  }
});

test("a task count on which the script fails has no point, and the summary has the error", async () => {
  const sweep = await sweepDesign(createDesign("function chooseTasks(tuple, tasks) {\n  return [tasks[2]];\n}"));
  expect(sweep.points.slice(0, 4).map(({ script }) => script?.skew)).toEqual([undefined, undefined, 3, 4]);
  expect(formatMessage(describeSweep(sweep).at(-1))).toMatch(/first on 1 task\. .*line 2: .*task id undefined/);
});
