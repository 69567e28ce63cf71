import { text as readText } from "node:stream/consumers";
import { coreMessages } from "@tuplescope/core";
import { expect, test } from "vitest";
import { createTempFile, runCli } from "../../../testing";
import { serializeRun } from "./run";
import { serializeVerification } from "./verify";

// Keys are compared as strings, so that a rename of a property cannot also change the expected value.
const listKeys = (object: object) => Object.keys(object).join(" ");

const createMessage = (text) => coreMessages.externalText({ text });
const TASK_KEYS = "id component executor worker executed emitted transferred acked failed capacity queued";

const text = "a a a a a a a b c d ".repeat(100).replaceAll(" ", "\n");
const words = { id: "words", type: "lines", outputFields: ["word"], config: { text } };
const hotKeyDesign = {
  components: [words, { id: "count", type: "count", executors: 4 }],
  edges: [{ from: "words", to: "count", grouping: "fields", fields: ["word"] }],
};

async function runForJson(command: string, design: object, ...args: string[]) {
  const { stdout } = await runCli(command, createTempFile("design.tuplescope.json", design), "--json", ...args);
  return JSON.parse(stdout);
}

test("run --json has the documented keys", async () => {
  const output = await runForJson("run", hotKeyDesign);
  expect(listKeys(output)).toBe("ended timeMs pending edges restarts log advice tasks");
  expect(listKeys(output.edges[0])).toBe("from stream to transferred betweenWorkers");
  expect(listKeys(output.advice[0])).toBe("kind component message fixes measurements");
  expect(output.advice[0].fixes[0]).toBeTypeOf("string");
  expect(listKeys(output.tasks[0])).toBe(`${TASK_KEYS} state`);
});

test("run --json has the documented optional keys, and omits internal properties", async () => {
  const internal = true;
  const taskKeys = `${TASK_KEYS} completeLatencyMs timedOut replayed ticks restarts lost`;
  const task = Object.fromEntries(taskKeys.split(" ").map((key) => [key, 1]));
  const report = {
    internal,
    ended: "failed",
    message: createMessage("Error: boom"),
    component: "script",
    line: 2,
    timeMs: 1,
    pendingCount: 0,
    warnings: [createMessage("1 tuple was lost.")],
    tasks: [{ ...task, internal }],
    edges: [],
    restarts: [{ internal, timeMs: 1, cause: "killWorker", workers: [0] }],
    log: [{ internal, timeMs: 1, task: 1, message: "hello" }],
  };
  const output = JSON.parse(await readText(serializeRun(report, [], [{ taskId: 1, membersJson: '"a":1' }])));
  expect(listKeys(output)).toBe("ended message component line warnings timeMs pending edges restarts log tasks");
  expect(listKeys(output.restarts[0])).toBe("timeMs cause workers");
  expect(listKeys(output.log[0])).toBe("timeMs task message");
  expect(listKeys(output.tasks[0])).toBe(`${taskKeys} state`);
  expect(output.tasks[0].state).toEqual({ a: 1 });
});

test("compare --json has the documented keys", async () => {
  const output = await runForJson("compare", hotKeyDesign, "--edge", "words:count", "--sweep");
  const [variant] = output.variants;
  const [point] = output.sweep.points;
  expect(listKeys(output)).toBe("edge variants sweep");
  expect(listKeys(output.edge)).toBe("from stream to");
  expect(listKeys(variant)).toBe(
    "title grouping fields tasks executors merge ended loads skew idleTasks throughput transferred betweenWorkers " +
      "spoutTuples cutShort copies restsOn resultsAgree results",
  );
  expect(listKeys(variant.throughput)).toBe("perSecond limitedBy");
  expect(listKeys(variant.copies)).toBe("perKey exact");
  expect(listKeys(output.sweep)).toBe("key tuples full keys hottest points unlucky restsOn");
  expect(listKeys(output.sweep.hottest)).toBe("key share");
  expect(listKeys(point)).toBe("tasks fields partialKey");
  expect(listKeys(point.fields)).toBe("skew excess idle floor");
  expect(listKeys(point.partialKey)).toBe("skew excess idle floor");
});

test("verify --json has the released keys, and omits internal properties", () => {
  const internal = true;
  const component = {
    internal,
    id: "count",
    reason: createMessage("The input is shuffled."),
    tasks: [{ internal, id: 1, builtin: 2, storm: 3, differences: [] }],
    findings: [
      { internal, claim: createMessage("The totals are equal."), violation: createMessage("2 here, 3 on Storm.") },
    ],
    uncompared: [createMessage("The state depends on timing.")],
    status: "notCompared",
  };
  const output = JSON.parse(
    serializeVerification({ internal, status: "notCompared", components: [component], notes: [] }),
  );
  expect(listKeys(output)).toBe("agrees status components notes");
  expect(output).toMatchObject({ agrees: false, status: "notCompared" });
  expect(listKeys(output.components[0])).toBe("id why tasks findings agrees status notCompared");
  expect(listKeys(output.components[0].tasks[0])).toBe("id builtin storm differences");
  expect(listKeys(output.components[0].findings[0])).toBe("claim breach");
});
