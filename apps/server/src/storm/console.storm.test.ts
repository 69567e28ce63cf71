import { expect, test } from "vitest";
import { createTempFile, runCli } from "../testing";

test("the console on Storm has the threads of the built-in engine, and its lines are in order across tasks", async () => {
  const code = "function execute({ num }) { log(num, context.executor, context.worker); emit([num]); }";
  const config = { code, streams: { default: [{ name: "num", type: "int" }] } };
  const designPath = createTempFile("design.json", {
    workers: 3,
    components: [
      { id: "numbers", type: "numbers", config: { from: 1, to: 300 } },
      { id: "print", type: "script", executors: 2, tasks: 3, config },
      { id: "sum", type: "sum" },
    ],
    edges: [
      { from: "numbers", to: "print", grouping: "fields", fields: ["num"] },
      { from: "print", to: "sum" },
    ],
  });
  const runConsole = async (engine) => {
    const options = ["--engine", engine, "--console", "print", "--console", "sum", "--json"];
    return JSON.parse((await runCli("run", designPath, ...options)).stdout).console;
  };
  const listPrintLines = (lines) =>
    lines.filter(({ component }) => component === "print").map(({ timeMs, ...line }) => line);
  // Storm batches the tuples between workers by task, so only each task's sequence is the same on both engines.
  const groupByTask = (lines) => Object.groupBy(listPrintLines(lines), ({ task }) => task);

  const lines = await runConsole("storm");
  // Three ackers and the spout have the tasks 1 to 4. Executors are assigned to the workers round-robin.
  expect(groupByTask(lines)[6].slice(0, 2)).toMatchObject([
    { executor: [5, 6], worker: 1, from: 4, values: [expect.anything(), 3] },
    { executor: [5, 6], worker: 1, message: "3 [5,6] 1" },
  ]);
  expect(groupByTask(lines)).toEqual(groupByTask(await runConsole("builtin")));

  // One thread runs the tasks 5 and 6, so no line of either comes between a tuple and its log line.
  const threadLines = listPrintLines(lines).filter(({ task }) => task < 7);
  expect(threadLines.map(({ message }) => message)).toEqual(
    threadLines.flatMap(({ values }) => (values ? [undefined, `${values[1]} [5,6] 1`] : [])),
  );

  const componentsByNumber = Map.groupBy(
    lines.filter(({ values }) => values),
    ({ values }) => values.at(-1),
  );
  const sequences = [...componentsByNumber.values()].map((group) => group.map(({ component }) => component).join());
  expect(sequences).toEqual(Array(300).fill("print,sum"));
});
