import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { sumValues } from "@tuplescope/core";
import { createLargeTopology, encodeRecording, simulateRecordings } from "@tuplescope/recording/simulation";
import config from "../../../playwright.config";
import { formatGoalStatus, formatMeasurement, measureMedian, printTable } from "./measurement";
import { withCommand } from "./server";

const GOALS = { sizeMb: 50, openMs: 5000 };
const SAMPLE_COUNT = 3;

/** Writes the recordings to `directory`, and returns their total size in MB. */
async function writeRecordings(directory: string): Promise<number> {
  mkdirSync(directory);
  const sizes: number[] = [];
  for (const recording of simulateRecordings(createLargeTopology())) {
    const bytes = await encodeRecording(recording);
    writeFileSync(join(directory, recording.fileName), bytes);
    sizes.push(bytes.length);
  }
  return sumValues(sizes) / 1e6;
}

/** Measures an hour of 2,000 tasks on 50 workers, from the start of `tuplescope watch` to the keys on the page. */
export async function benchRecordings(parentDirectory: string): Promise<void> {
  const directory = join(parentDirectory, "recordings");
  const sizeMb = await writeRecordings(directory);
  await using browser = await chromium.launch(config.use?.launchOptions);
  const openMs = await measureMedian(SAMPLE_COUNT, async () => {
    await using page = await browser.newPage();
    const startMs = performance.now();
    return await withCommand(["watch", directory, "--port", "0"], async ({ url }) => {
      await page.goto(url);
      await page.locator('[data-component="pages"]').waitFor();
      await page.locator(".matrix tbody tr").first().waitFor();
      return performance.now() - startMs;
    });
  });
  printTable(
    ["Recordings of 2,000 tasks on 50 workers for an hour", "Measured", "Goal"],
    [
      ["Size", formatMeasurement(sizeMb, " MB"), formatGoalStatus("under 50 MB", sizeMb < GOALS.sizeMb)],
      [
        "From the command to the page",
        formatMeasurement(openMs, " ms"),
        formatGoalStatus("5 s", openMs <= GOALS.openMs),
      ],
    ],
  );
}
