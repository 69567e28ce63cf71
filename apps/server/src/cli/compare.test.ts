import { expect, test } from "vitest";
import { createTempFile, runCli } from "../testing";

const text = "a a a a a a a b c d ".repeat(100).replaceAll(" ", "\n");
const hotKeyDesign = {
  components: [
    { id: "words", type: "lines", outputFields: ["word"], config: { text } },
    { id: "count", type: "count", executors: 4 },
  ],
  edges: [{ from: "words", to: "count", grouping: "fields", fields: ["word"] }],
};
const writeDesignFile = (design = hotKeyDesign) => createTempFile("design.tuplescope.json", design);
const runCompare = (...args) => runCli("compare", writeDesignFile(), "--edge", "words:count", ...args);

test("compare prints the default variants and the sweep as JSON", async () => {
  const { code, stdout } = await runCompare("--sweep", "--json");
  const { variants, sweep } = JSON.parse(stdout);
  expect(code).toBe(0);
  expect(variants).toMatchObject([
    { grouping: "fields", loads: [700, 100, 100, 100], skew: 2.8, resultsAgree: true },
    { grouping: "partialKey", merge: true, skew: 1.4, resultsAgree: true },
    { grouping: "shuffle", skew: 1, resultsAgree: false },
  ]);
  expect(sweep.points).toHaveLength(128);
  expect(sweep.points[3]).toMatchObject({ tasks: 4, fields: { skew: 2.8 }, partialKey: { skew: 1.4 } });
});

test("compare prints a table of the variants given by --variant", async () => {
  const { stdout } = await runCompare("--variant", "partial-key=word, merge", "--variant", "global,tasks=2", "--sweep");
  expect(stdout).toMatch(/Fields \(word\) +Partial key \(word\) \+ merge +Global\n.*2 tasks, 2 executors\n/);
  expect(stdout).toMatch(/Busiest over mean +2\.80× +1\.40× +2\.00×/);
  expect(stdout).toMatch(/Results +Reference +Agree +Agree/);
  expect(stdout).toMatch(/ 4 +2\.80 +2\.80 .* 1\.40 +1\.40 .* as designed/);
});

test("compare reads a data file, up to --max-tuples", async () => {
  const design = {
    ...hotKeyDesign,
    components: hotKeyDesign.components.with(0, { ...hotKeyDesign.components[0], config: {} }),
  };
  const input = `words=${createTempFile("words.txt", text)}`;
  const args = ["--edge", "words:count", "--input", input, "--max-tuples", "100", "--json"];
  const { variants } = JSON.parse((await runCli("compare", writeDesignFile(design), ...args)).stdout);
  expect(variants[0]).toMatchObject({ loads: [70, 10, 10, 10], cutShort: true });
});

test.each([
  [["--edge", "count:words"], "The design has no edge count:words. Its edges are words:count."],
  [["--stream", "odd"], 'has no stream "odd". Choose default'],
  [["--variant", "round-robin"], '"round-robin" is not tasks=N'],
  [["--variant", "tasks=0"], "from 1 to 1024"],
  [["--variant", "fields=user"], 'Variant 1: words → count: The edge groups on the field "user"'],
])("compare rejects %j with a single-line error", async (args, cause) => {
  const { code, stdout, stderr } = await runCompare(...args);
  expect([code, stdout, stderr.trim().split("\n")]).toEqual([1, "", [expect.stringContaining(cause)]]);
});

test("--max-skew fails on synthetic keys, and passes on the file that it asks for", async () => {
  const streams = [{ name: "default", fields: [{ name: "word" }] }];
  const standIn = { id: "words", type: "standInSpout", config: { streams, count: 400 } };
  const path = writeDesignFile({ ...hotKeyDesign, components: hotKeyDesign.components.with(0, standIn) });
  const input = `words=${createTempFile("words.csv", "word\na\nb\nc\nd\n")}`;
  const [synthetic, real] = await Promise.all([
    runCli("run", path, "--max-skew", "3"),
    runCli("run", path, "--max-skew", "1", "--input", input),
  ]);
  expect(synthetic).toMatchObject({ code: 1, stderr: expect.stringMatching(/--input words=FILE.* column word, or/) });
  expect(real.code).toBe(0);
});

test("run prints advice, and exits 1 only if the skew exceeds --max-skew", async () => {
  const [atLimit, aboveLimit] = await Promise.all([
    runCli("run", writeDesignFile(), "--max-skew", "2.8"),
    runCli("run", writeDesignFile(), "--max-skew", "2.79", "--json"),
  ]);
  expect(atLimit).toMatchObject({ code: 0, stdout: expect.stringContaining("Advice on count: A hot key") });
  expect(atLimit.stderr).toBe("");
  expect(aboveLimit.code).toBe(1);
  expect(aboveLimit.stderr).toContain(
    'Task #2 of "count" executed 700 of 1,000 tuples, 2.8× the mean, which exceeds the limit of 2.79.',
  );
  expect(JSON.parse(aboveLimit.stdout).advice).toMatchObject([{ kind: "hot-key", component: "count" }]);
});
