import { expect, test } from "vitest";
import { createTempFile, runCli } from "../testing";

const createDesignFile = (count) =>
  createTempFile("design.json", {
    ackers: 0,
    workers: 2,
    components: [
      { id: "numbers", type: "numbers", rate: 100, config: { from: 1, to: count } },
      { id: "bolt", type: "script", executors: 2, tasks: 3, config: { code: "function execute(t) { log(t.num); }" } },
    ],
    edges: [{ from: "numbers", to: "bolt", grouping: "fields", fields: ["num"] }],
  });

test("--console prints each tuple and log line by thread, as a list or in columns", async () => {
  // The hash of the list [num] is 31 + num, so 1 goes to task 3, 2 to task 1 and 3 to task 2.
  const args = ["run", createDesignFile(3), "--console", "bolt"];
  const { stdout, stderr } = await runCli(...args);
  expect([stderr, ...stdout.split("\n", 7).map((line) => line.trim().split(/ {2,}/).slice(1))]).toEqual([
    "",
    ["worker", "thread", "task", "values"],
    ["1", "bolt-executor[3, 3]", "#3", expect.stringMatching(/,1]$/)],
    ["1", "bolt-executor[3, 3]", "#3", "log: 1"],
    ["0", "bolt-executor[1, 2]", "#1", expect.stringMatching(/,2]$/)],
    ["0", "bolt-executor[1, 2]", "#1", "log: 2"],
    ["0", "bolt-executor[1, 2]", "#2", expect.stringMatching(/,3]$/)],
    ["0", "bolt-executor[1, 2]", "#2", "log: 3"],
  ]);
  const [header, ...rows] = (await runCli(...args, "--by-thread")).stdout.split("\n", 7);
  const [first, second] = ["[1, 2]", "[3, 3]"].map((range) => header.indexOf(`bolt-executor${range}`));
  expect(rows.map((row) => row.indexOf("#"))).toEqual([second, second, first, first, first, first]);
});

test("--console retains the last 100,000 lines, and says so", async () => {
  const { stdout, stderr } = await runCli("run", createDesignFile(50_001), "--console", "bolt", "--json");
  const lines = JSON.parse(stdout).console;
  expect([lines.length, lines[0].values[1], lines.at(-1).message]).toEqual([100_000, 2, "50001"]);
  expect(Object.keys(lines[0]).join(" ")).toBe("timeMs worker executor component task from values");
  expect(stderr).toContain('The console of "bolt" has only its last 100,000 lines.');
});

test.each([
  [["--console", "numbers"], /"numbers" is neither a bolt nor a script of the design. Choose "bolt"/],
  [["--by-thread"], /needs --console/],
])("%j is refused", async (options, message) => {
  const result = await runCli("run", createDesignFile(1), ...options);
  expect(result).toMatchObject({ code: 1, stdout: "", stderr: expect.stringMatching(message) });
});
