import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createTempDirectory, createTempFile, runCli } from "../../testing";

const FLUX_SOURCE = `name: clicks
spouts:
  - { id: reader, className: example.Reader, parallelism: 1 }
bolts:
  - { id: counter, className: example.Counter, parallelism: 2 }
streams:
  - { from: reader, to: counter, grouping: { type: FIELDS, args: [user] } }
`;

/** One user has 20% of the clicks. */
const CLICKS_CSV = `user\n${"ann\n".repeat(20)}${Array.from({ length: 80 }, (_, index) => `user${index}\n`).join("")}`;

const planClicks = (...options) =>
  runCli(
    "plan",
    createTempFile("clicks.yaml", FLUX_SOURCE),
    ...["--input", `reader=${createTempFile("clicks.csv", CLICKS_CSV)}`, "--set", "counter.costMs=1"],
    ...options,
  );

test("plan writes a design that passes --min-rate", async () => {
  const design = {
    components: [
      { id: "in", type: "numbers", config: { to: 20_000 } },
      { id: "store", type: "collect", costMs: 2 },
    ],
    edges: [{ from: "in", to: "store" }],
  };
  const outputPath = join(createTempDirectory(), "planned.json");
  const options = ["--rate", "in=50,000", "--headroom", "0", "--json", "--design", outputPath];
  const { code, stdout } = await runCli("plan", createTempFile("design.json", design), ...options);
  expect(code).toBe(0);
  const plan = JSON.parse(stdout);
  expect(plan).toMatchObject({
    feasible: true,
    workers: 1,
    cores: 105,
    components: [{ executors: 5 }, { executors: 100 }],
  });
  expect(plan.ceiling).toBeUndefined();
  expect(JSON.parse(readFileSync(outputPath, "utf8")).components[1]).toMatchObject({ executors: 100, tasks: 200 });
  expect((await runCli("run", outputPath, "--min-rate", "in=50000")).code).toBe(0);
  expect((await runCli("run", outputPath, "--min-rate", "in=51000")).code).toBe(1);
});

test("plan exits 1 with the ceiling of a source's real keys, and writes no design", async () => {
  const outputPath = join(createTempDirectory(), "planned.json");
  const { code, stdout } = await planClicks("--rate", "reader=8000", "--json", "--design", outputPath);
  expect(JSON.parse(stdout)).toMatchObject({
    feasible: false,
    ceiling: { rate: 5000, component: "counter", key: ["ann"] },
  });
  expect([code, existsSync(outputPath)]).toEqual([1, false]);
});

test("plan prints a table, and says which costs are defaults", async () => {
  const { code, stdout } = await planClicks("--rate", "reader=2000", "--headroom", "30%");
  expect(code).toBe(0);
  expect(stdout).toMatch(/^counter +2 → \d+ +2 → \d+ +\d+%$/m);
  expect(stdout).toContain('The cost of "reader" is the default of 0.1 ms a tuple, not measured.');
});

test.each([
  [["--rate", "counter=5"], /has no spout "counter"/],
  [["--rate", "reader=0"], /such as reader=5000/],
  [["--rate", "reader=5", "--headroom", "30"], /a share from 0 to 0.95/],
])("plan %j is refused", async (options, errorPattern) => {
  const { code, stderr } = await planClicks(...options);
  expect([code, stderr]).toEqual([1, expect.stringMatching(errorPattern)]);
});
