import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import type { Design } from "@tuplescope/topology";
import { serveDirectory } from "../../../e2e/static-site/file-server";
import config from "../../../playwright.config";
import {
  createBannerCondition,
  measureClickLatency,
  measureFrameMs,
  NONZERO_COUNT_CONDITION,
  openDesign,
} from "./designer-page";
import { computeMedian, formatGoalStatus, formatMeasurement, printTable } from "./measurement";
import { withServer } from "./server";
import { INPUTS, writeInput } from "./throughput/inputs";
import { createJobDesign, WORD_COUNT_JOB } from "./throughput/jobs";

const SAMPLE_COUNT = 3;
const MIN_RELATIVE_THROUGHPUT = 0.7;
const MAX_FRAME_MS = 50;

interface Workload {
  name: string;
  design: Design;
  /** The data file of the design's first component. */
  inputPath?: string;
}

const createKeysDesign = (count: number, bolt: Design["components"][number]): Design => ({
  components: [{ id: "keys", type: "keys", config: { count, keys: 20_000 } }, bolt],
  edges: [{ from: "keys", to: bolt.id, grouping: "fields", fields: ["key"] }],
});

function listWorkloads(directory: string): Workload[] {
  const [design, inputPath] = [createJobDesign(WORD_COUNT_JOB), writeInput(INPUTS.words, join(directory, "words.txt"))];
  const code = "const counts = {}; function execute({ key }) { counts[key] = (counts[key] ?? 0) + 1; }";
  return [
    { name: "10 million keys", design: createKeysDesign(10e6, { id: "tally", type: "count", executors: 4 }) },
    {
      name: "a script on a million keys",
      design: createKeysDesign(1e6, { id: "script", type: "script", executors: 4, config: { code, streams: {} } }),
    },
    { name: "word count of a data file", design, inputPath },
  ];
}

async function openWorkload(page: Page, { design, inputPath }: Workload): Promise<void> {
  await openDesign(page, design);
  await page.getByLabel("Speed").selectOption("max");
  if (!inputPath) return;
  const spoutId = design.components[0]!.id;
  await page.locator(`[data-component="${spoutId}"] b`).first().click();
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: "Use a data file" }).click(),
  ]);
  await chooser.setFiles(inputPath);
  await page.getByRole("button", { name: `Use in ${spoutId}` }).click();
  await page.getByRole("dialog").waitFor({ state: "hidden" });
}

/** Runs the open design to its end. Returns the time from the click, and the 95th percentile of the frame interval. */
async function measureRun(page: Page) {
  let durationMs = 0;
  const frameMs = await measureFrameMs(page, async () => {
    durationMs = await measureClickLatency(page, "Run", createBannerCondition("Finished"));
  });
  await measureClickLatency(page, "Stop and reset", "true");
  const firstCountMs = await measureClickLatency(page, "Run", NONZERO_COUNT_CONDITION);
  await measureClickLatency(page, "Stop and reset", "true");
  return { durationMs, firstCountMs, frameMs };
}

type Sample = Awaited<ReturnType<typeof measureRun>>;

/** Alternates between the two pages, so that a change in the machine's load affects both. */
async function benchWorkload(sitePage: Page, serverPage: Page, workload: Workload): Promise<string[][]> {
  for (const page of [sitePage, serverPage]) await openWorkload(page, workload);
  const samplePairs: [Sample, Sample][] = [];
  while (samplePairs.length < SAMPLE_COUNT)
    samplePairs.push([await measureRun(sitePage), await measureRun(serverPage)]);
  const computeMedians = (name: keyof Sample) =>
    ([0, 1] as const).map((index) => computeMedian(samplePairs.map((pair) => pair[index][name])));
  const formatMedians = (name: keyof Sample) => computeMedians(name).map((value) => formatMeasurement(value, " ms"));
  const relativeThroughput = computeMedian(samplePairs.map(([site, server]) => server.durationMs / site.durationMs));
  const throughputGoal = `${formatMeasurement(100 * relativeThroughput, "%")} of the server's throughput, for ${100 * MIN_RELATIVE_THROUGHPUT}%`;
  return [
    [
      `${workload.name}: whole run`,
      ...formatMedians("durationMs"),
      formatGoalStatus(throughputGoal, relativeThroughput >= MIN_RELATIVE_THROUGHPUT),
    ],
    [
      "p95 frame",
      ...formatMedians("frameMs"),
      formatGoalStatus(`${MAX_FRAME_MS} ms`, computeMedians("frameMs")[0]! <= MAX_FRAME_MS),
    ],
    ["Run pressed to first count", ...formatMedians("firstCountMs"), ""],
  ];
}

/** Compares runs at maximum speed on the static site with the same runs on the server, both watched in the designer. */
export function benchStaticSite(directory: string): Promise<void> {
  return withServer(async ({ url }) => {
    using site = await serveDirectory("dist/site");
    await using browser = await chromium.launch(config.use?.launchOptions);
    const [sitePage, serverPage] = [await browser.newPage(), await browser.newPage()];
    await Promise.all([sitePage.goto(site.url), serverPage.goto(url)]);
    await sitePage.waitForFunction(() => navigator.serviceWorker.controller);
    const rows: string[][] = [];
    for (const workload of listWorkloads(directory))
      rows.push(...(await benchWorkload(sitePage, serverPage, workload)));
    printTable(["At maximum speed", "Static site", "Server", "Goal"], rows);
  });
}
