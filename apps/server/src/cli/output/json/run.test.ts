import { expect, test } from "vitest";
import { createTempFile, runCli } from "../../../testing";
import { serializeRun } from "./run";

test("a state of many pages is printed whole, beside empty and absent states", async () => {
  const design = {
    components: [
      { id: "a", type: "numbers", config: { from: 1, to: 100_000 } },
      { id: "b", type: "count", tasks: 3, config: { field: "num" } },
    ],
    edges: [{ from: "a", to: "b", grouping: "global" }],
  };
  const { tasks } = JSON.parse((await runCli("run", createTempFile("design.json", design), "--json")).stdout);
  const expectedState = Object.fromEntries(Array.from({ length: 100_000 }, (_, index) => [index + 1, 1]));
  expect(tasks.map(({ state }) => JSON.stringify(state))).toEqual([
    undefined,
    JSON.stringify(expectedState),
    "{}",
    "{}",
  ]);
});

test("the JSON is completed if the state becomes unreadable", async () => {
  const report = { tasks: [{ id: 1 }, { id: 2 }], warnings: [], edges: [], restarts: [], log: [] };
  function* readChunks() {
    yield { taskId: 1, membersJson: '"a":1' };
    throw new Error("killed");
  }
  let text = "";
  const writeChunks = async () => {
    for await (const chunk of serializeRun(report, [], readChunks())) text += chunk;
  };
  await expect(writeChunks()).rejects.toThrow("killed");
  expect(JSON.parse(text).tasks).toEqual([{ id: 1, state: { a: 1 } }, { id: 2 }]);
});
