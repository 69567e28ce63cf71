import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Browser, chromium, type Page, type Request } from "@playwright/test";
import { sumValues } from "@tuplescope/core";
import type { Design } from "@tuplescope/topology";
import config from "../../../playwright.config";
import { ANIMATED_DESIGN, benchAnimation } from "./animation";
import { timeCommand } from "./command-runner";
import { writeOrders } from "./commands";
import {
  createBannerCondition,
  dropFile,
  measureClickLatency,
  measureFrameMs,
  NONZERO_COUNT_CONDITION,
  openDesign,
} from "./designer-page";
import { createChainsDesign, generateBuilderSource } from "./designs";
import { formatGoalStatus, formatMeasurement, measureDurationMs, measureMedian, printTable } from "./measurement";
import { withServer } from "./server";

const BOUNDED_DESIGN: Design = {
  name: "finite",
  components: [
    { id: "keys", type: "keys", config: { count: 30e6, keys: 20_000 } },
    { id: "count", type: "count", executors: 4 },
  ],
  edges: [{ from: "keys", to: "count", grouping: "fields", fields: ["key"] }],
};

/** Returns the 95th percentile of the frame interval during a circular mouse drag that starts at (`x`, `y`). */
async function measureDragFrameMs(page: Page, x: number, y: number, button: "left" | "middle"): Promise<number> {
  await page.mouse.move(x, y);
  await page.mouse.down({ button });
  await page.mouse.move(x + 9, y);
  const frameMs = await measureFrameMs(page, async () => {
    for (let step = 1; step <= 180; step++)
      await page.mouse.move(x + 120 * Math.sin(step / 9.55), y + 120 - 120 * Math.cos(step / 9.55));
  });
  await page.mouse.up({ button });
  // The canvas suppresses a click that immediately follows the end of a drag.
  await page.evaluate("new Promise((resolve) => setTimeout(resolve, 50))");
  return frameMs;
}

/** Browsers accept Brotli on localhost and HTTPS, but only gzip over a classroom's plain HTTP. */
async function measureFirstLoadBytes(browser: Browser, url: string, encoding: "br" | "gzip"): Promise<number> {
  const page = await browser.newPage({ extraHTTPHeaders: { "accept-encoding": encoding } });
  const requests: Request[] = [];
  page.on("requestfinished", (request) => requests.push(request));
  await page.goto(url);
  await page.locator(".cell").first().waitFor();
  await page.waitForLoadState("networkidle");
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  await page.close();
  return sumValues(sizes.map(({ responseBodySize }) => responseBodySize));
}

async function benchFirstLoad(browser: Browser, page: Page, url: string) {
  const loadMs = await measureDurationMs(() => page.goto(url).then(() => page.locator(".cell").first().waitFor()));
  const [brotliBytes, gzipBytes] = [
    await measureFirstLoadBytes(browser, url, "br"),
    await measureFirstLoadBytes(browser, url, "gzip"),
  ];
  return [
    [
      "First page load, in Brotli and in gzip",
      `${formatMeasurement(brotliBytes / 1000)} and ${formatMeasurement(gzipBytes / 1000, " KB")}`,
      formatGoalStatus("350 KB", Math.max(brotliBytes, gzipBytes) < 350_000),
    ],
    ["First page load, to the heatmap", formatMeasurement(loadMs, " ms"), ""],
  ];
}

async function benchSmallDesign(page: Page, directory: string) {
  const firstCountMs = await measureMedian(7, async () => {
    const latencyMs = await measureClickLatency(page, "Run", NONZERO_COUNT_CONDITION);
    // After one second the next prestarted run process is ready, as in interactive use.
    await page.locator(".clock").getByText("00:01").waitFor();
    await measureClickLatency(page, "Stop and reset", "true");
    return latencyMs;
  });
  const stepMs = await measureClickLatency(page, "Step one tuple", createBannerCondition("Step 1."));

  const path = join(directory, "finite.json");
  writeFileSync(path, JSON.stringify(BOUNDED_DESIGN));
  await openDesign(page, BOUNDED_DESIGN);
  await page.getByLabel("Speed").selectOption("max");
  const relativeSpeed = await measureMedian(3, async () => {
    const commandLineMs = await timeCommand("run", path);
    const browserMs = await measureDurationMs(() =>
      page
        .getByRole("button", { name: "Run", exact: true })
        .click()
        .then(() => page.getByText("Finished").waitFor({ timeout: 0 })),
    );
    await measureClickLatency(page, "Stop and reset", "true");
    return commandLineMs / browserMs;
  });

  await openDesign(page, {
    name: "steps",
    components: [{ id: "last", type: "numbers", config: { to: 999_000 } }],
    edges: [],
  });
  await measureClickLatency(page, "Run", createBannerCondition("Finished"));
  const stepBackMs = await measureClickLatency(page, "Step back", createBannerCondition("Step 998,999."));
  await page.getByLabel("Speed").selectOption("1");

  return [
    ["Run pressed to first count on screen", formatMeasurement(firstCountMs, " ms"), ""],
    [
      "A watched flat-out run, against the command line",
      formatMeasurement(100 * relativeSpeed, "%"),
      formatGoalStatus("90%", relativeSpeed >= 0.9),
    ],
    ["First step", formatMeasurement(stepMs, " ms"), ""],
    ["Step back from step 999,000", formatMeasurement(stepBackMs, " ms"), ""],
  ];
}

async function benchTuplesInFlight(page: Page) {
  await openDesign(page, ANIMATED_DESIGN);
  await measureClickLatency(page, "Run", `document.querySelector(".clock").textContent > "00:02"`);
  const rows = await benchAnimation(page);
  await measureClickLatency(page, "Stop and reset", "true");
  return rows;
}

/** Drags with the middle button, which pans over nodes too. Nodes cover most of a zoomed-in viewport. */
async function benchPanning(page: Page, viewLabel: string) {
  const measurePanFrameMs = () => measureMedian(3, () => measureDragFrameMs(page, 400, 150, "middle"));
  const stoppedFrameMs = await measurePanFrameMs();
  await measureClickLatency(page, "Run", `document.querySelector(".clock").textContent > "00:02"`);
  const liveFrameMs = await measurePanFrameMs();
  return [
    `panning ${viewLabel}, p95 frame, live and stopped`,
    `${formatMeasurement(liveFrameMs)} and ${formatMeasurement(stoppedFrameMs, " ms")}`,
    formatGoalStatus("1.25×", liveFrameMs <= 1.25 * stoppedFrameMs),
  ];
}

async function benchLargeDesign(page: Page) {
  const openMs = await measureDurationMs(() => openDesign(page, createChainsDesign(200, 10, { rate: 200 })));
  await page.keyboard.press("g");
  await page.getByRole("dialog").getByText("c104", { exact: true }).click();
  await page.locator('[data-component="c104"] .cell').first().hover();
  const zoomedInRow = await benchPanning(page, "zoomed in");
  await measureClickLatency(page, "Stop and reset", "true");
  await page.keyboard.press("Escape");
  await measureClickLatency(
    page,
    "Fit to view",
    `document.querySelectorAll('.node:has(.heat-stripes)').length === 200`,
  );
  const fitToViewRow = await benchPanning(page, "the whole design");
  const box = (await page.locator('[data-component="c55"]').boundingBox())!;
  const dragMs = await measureDragFrameMs(page, box.x + 3, box.y + 1, "left");
  await page.mouse.click(box.x + 3, box.y + 1);
  await page.keyboard.press("ArrowRight");
  const undoMs = await measureClickLatency(page, "Undo", "true");
  const autoLayoutMs = await measureClickLatency(
    page,
    "Tidy up the layout",
    `document.querySelector('[aria-label="Redo"]').ariaDisabled`,
  );
  return [
    ["200 components, 2,000 tasks: opening", formatMeasurement(openMs, " ms"), ""],
    fitToViewRow,
    zoomedInRow,
    ["dragging a node, p95 frame, live", formatMeasurement(dragMs, " ms"), ""],
    ["undo, live", formatMeasurement(undoMs, " ms"), ""],
    ["automatic layout, live", formatMeasurement(autoLayoutMs, " ms"), ""],
  ];
}

async function benchFileImport(page: Page, directory: string) {
  const importMs = await measureDurationMs(() => dropFile(page, "Big.java", generateBuilderSource(500), "c499"));
  await openDesign(page, { name: "orders", components: [{ id: "orders", type: "table" }], edges: [] });
  await page.locator('[data-component="orders"] b').first().click();
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: "Use a data file" }).click(),
  ]);
  const path = writeOrders(join(directory, "orders.csv"), 200);
  const previewMs = await measureDurationMs(() =>
    chooser.setFiles(path).then(() => page.getByText("rows of CSV").waitFor()),
  );
  const uploadMs = await measureDurationMs(async () => {
    await page.getByRole("dialog").getByRole("button").last().click();
    await page.getByRole("dialog").waitFor({ state: "hidden" });
  });
  return [
    [
      "Importing 500 components of Java, from drop to drawn",
      formatMeasurement(importMs, " ms"),
      formatGoalStatus("2 s", importMs < 2000),
    ],
    ["200 MB of CSV: reading it all for the preview", formatMeasurement(previewMs, " ms"), ""],
    ["uploading and keeping it", formatMeasurement(uploadMs, " ms"), ""],
  ];
}

export function benchBrowser(directory: string): Promise<void> {
  return withServer(async ({ url }) => {
    const browser = await chromium.launch(config.use?.launchOptions);
    try {
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
      const rows = [
        ...(await benchFirstLoad(browser, page, url)),
        ...(await benchSmallDesign(page, directory)),
        ...(await benchTuplesInFlight(page)),
        ...(await benchLargeDesign(page)),
        ...(await benchFileImport(page, directory)),
      ];
      printTable(["In the browser", "Measured", "Goal"], rows);
    } finally {
      await browser.close();
    }
  });
}
