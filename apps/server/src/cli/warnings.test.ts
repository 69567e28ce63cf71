import { expect, test } from "vitest";
import { createTempFile, runCli } from "../testing";

test("run reports lost tuples after its last line, and in its JSON", async () => {
  const path = createTempFile("design.tuplescope.json", {
    workers: 2,
    ackers: 0,
    components: [
      { id: "numbers", type: "numbers", rate: 100, config: { to: 2000 } },
      { id: "pass", type: "filter" },
    ],
    edges: [{ from: "numbers", to: "pass" }],
    events: [{ atSecs: 0.505, killWorker: 1 }],
  });
  const warning = '1,000 tuples sent to "pass" were lost when a worker restarted.';
  const [table, json] = await Promise.all([runCli("run", path), runCli("run", path, "--json")]);
  expect(table.stdout).toContain(`Ended: complete, with 1,000 tuples executed.\nwarning: ${warning}`);
  expect(JSON.parse(json.stdout).warnings).toEqual([warning]);
});
