import { expect, test } from "vitest";
import { parse } from "yaml";
import {
  CRAWLER_FILES,
  createUrlLog,
  getTaskIndex,
  HOT_HOSTS,
  listHosts,
  TEAMMATE_BOLTS,
} from "./fixtures/crawler-repository";
import { createRepository, readCodeBlocks } from "./fixtures/shell";

/** A slow machine adds progress lines. */
const NO_ERROR_PATTERN = /^(?:Running.*\n)*$/;
const LINE_COUNT = 5000;

const readCodeBlock = (language) => readCodeBlocks("pull-requests.md", language)[0];

function computeSkew(taskCount) {
  const loads = Map.groupBy(listHosts(LINE_COUNT), (host) => getTaskIndex(host, taskCount));
  return ((Math.max(...loads.values().map(({ length }) => length)) * taskCount) / LINE_COUNT).toFixed(2);
}

test("the guide's commands go from a raw log to a patch, a passing gate and a report", { timeout: 180_000 }, () => {
  const { runShell, writeFile, readFile } = createRepository({
    ...CRAWLER_FILES,
    "urls.log": createUrlLog(LINE_COUNT),
  });
  const [importCommand, runCommand, patchCommand] = readCodeBlock("sh").trim().split("\n");
  const steps = parse(readCodeBlock("yaml")).jobs.skew.steps;
  const [reportCommand, gateCommand] = ["Report", "Gate"].map((name) => steps.find((step) => step.name === name).run);

  expect(runShell(importCommand).status).toBe(0);
  const { stdout: runOutput } = runShell(runCommand);
  const [collisionAdvice] = /Heavy keys on one task\n.*\n.*/.exec(runOutput);
  for (const text of [...HOT_HOSTS, "60% of what fetcher gets", "Use 5 executors and tasks"])
    expect(collisionAdvice).toContain(text);
  expect(runOutput).not.toMatch(/Use (partial key|shuffle)/);
  const failedGate = runShell(gateCommand);
  expect(failedGate.status).toBe(1);
  expect(failedGate.stderr).toMatch(
    /"fetcher" executed .* exceeds the limit of 1.6.*\n.*cannot sustain 1,500 .* "fetcher"/,
  );

  writeFile("bolts.yaml", TEAMMATE_BOLTS);
  for (const name of Object.keys(CRAWLER_FILES)) writeFile(`base/${name}`, readFile(name));
  expect(runShell(patchCommand)).toMatchObject({ status: 0, stderr: "" });
  expect(Object.keys(CRAWLER_FILES).map(readFile)).toEqual([
    CRAWLER_FILES["crawler.flux"],
    TEAMMATE_BOLTS,
    "# Sizes\nfetchers=5\n",
  ]);

  expect(runShell(gateCommand).status).toBe(0);
  expect(runShell(reportCommand).status).toBe(0);
  const report = readFile("summary.md");
  expect(report).toContain(
    `| \`fetcher\` | 4 / 4 → 5 / 5 | \`fields (key)\` | ${computeSkew(4)}× → ${computeSkew(5)}× | 0 |`,
  );
  for (const host of HOT_HOSTS) expect(report).toContain(`| \`${host}\` | 20% |`);
  expect(report).toContain("```mermaid\nflowchart");
  expect(report).not.toMatch(/correct-horse|battery-staple/);
  expect(runShell(reportCommand.replace(/>>.*/, "--no-keys")).stdout).toMatch(
    /^(?![\s\S]*example\.)[\s\S]*\| key 1 \|/,
  );
});

/** One task takes 2 ms for each tuple, so it sustains 500 a second. */
const DESIGN = JSON.stringify({
  components: [
    { id: "source", type: "table", config: { weight: "n" } },
    { id: "slow", type: "count", costMs: 2 },
    { id: "pair", type: "count", executors: 2 },
  ],
  edges: [
    { from: "source", to: "slow" },
    { from: "source", to: "pair", grouping: "fields", fields: ["key"] },
  ],
});

test.each([
  ["--min-rate source=500", 0, NO_ERROR_PATTERN],
  ["--min-rate source=505", 1, /cannot sustain 505 .* "slow" limits it to 500/],
  [
    "--min-rate source=400 --set source.maxSpoutPending=1 --set source.messageIds=true --set source.costMs=1",
    1,
    /cannot sustain 400/,
  ],
  ["--min-rate slow=1", 1, /has no spout "slow"/],
  ["--max-skew pair=1.5", 0, NO_ERROR_PATTERN],
  ["--max-skew pair=1.4", 1, /executed 300 of 400 tuples/],
  ["--max-skew 1.1 --max-skew pair=2", 0, NO_ERROR_PATTERN],
  ["--max-skew pear=2", 1, /has no bolt "pear". Its bolts are slow, pair/],
  ["--set pear.executors=2", 1, /--set pear.executors=2: .* does not start with the id/],
  ["--set pair.executors=many", 1, /--set pair.executors=many: .*executors/],
  ["--derive 'pair.key=host(key)'", 1, /not a stand-in/],
])("run on a histogram with %s exits %i", (options, status, errorPattern) => {
  const { runShell } = createRepository({ "design.json": DESIGN, "keys.csv": "key,n\na,300\nb,100\n" });
  const result = runShell(`tuplescope run design.json --input source=keys.csv ${options}`);
  expect([result.status, result.stderr]).toEqual([status, expect.stringMatching(errorPattern)]);
});
