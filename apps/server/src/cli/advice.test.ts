import { expect, test } from "vitest";
import { createTempFile, runCli } from "../testing";

const text = "a a a a a a a b c d ".repeat(100).replaceAll(" ", "\n");

function runHotKeyDesign(bolt: object, ...args: string[]) {
  const design = {
    components: [
      { id: "words", type: "lines", outputFields: ["word"] },
      { id: "bolt", executors: 4, ...bolt },
    ],
    edges: [{ from: "words", to: "bolt", grouping: "fields", fields: ["word"] }],
  };
  const input = `words=${createTempFile("words.txt", text)}`;
  return runCli("run", createTempFile("design.tuplescope.json", design), "--input", input, ...args);
}

test("run prints a fix with the measurement from its trial on the data file", async () => {
  const { code, stdout } = await runHotKeyDesign({ type: "count" });
  expect(code).toBe(0);
  // Partial key divides the 700 tuples of the hot key between two tasks, and the mean is 250.
  expect(stdout).toContain(
    "  → Use partial key and a merge\n" +
      "    Busiest task of bolt over the mean: 2.80× → 1.40×. Run on all 1,000 tuples, with the same results.",
  );
});

test("run offers no fix that changes the results, and says why", async () => {
  const code = "const counts = {}; function execute({ word }) { counts[word] = (counts[word] ?? 0) + 1; }";
  const { stdout } = await runHotKeyDesign({ type: "script", config: { code, streams: {} } }, "--json");
  expect(JSON.parse(stdout).advice).toMatchObject([
    { kind: "hot-key", fixes: [], noFixReason: expect.stringContaining("gave other results") },
  ]);
});
