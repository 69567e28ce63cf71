// Remakes docs/demo.gif with the built designer's own GIF export: the word count with fields grouping, then with shuffle.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "@playwright/test";
import config from "../playwright.config.ts";

const { decodeFrames, encode } = createRequire(new URL("../apps/web/", import.meta.url))("modern-gif");

const MAX_BYTES = 2_000_000;
const TEXT = ["the storm is the stream", "the word and the rain", "a bolt into the wind", "the count of a word"].join(
  "\n",
);
const DESIGN = {
  name: "demo",
  components: [
    { id: "reader", type: "lines", rate: 2, config: { text: TEXT, repeat: true }, position: { x: 0, y: 36 } },
    { id: "split", type: "split", executors: 2, position: { x: 310, y: 0 } },
    { id: "count", type: "count", executors: 2, tasks: 4, position: { x: 740, y: 0 } },
  ],
  edges: [
    { from: "reader", to: "split" },
    { from: "split", to: "count", grouping: "fields", fields: ["word"] },
  ],
};

async function recordFrames(page, grouping) {
  await page.getByRole("button", { name: grouping, exact: true }).click();
  // By then every word has been counted, and the edges are full.
  await page.waitForFunction(() => /^00:0[4-9]/.test(document.querySelector(".clock").textContent));
  await page.getByRole("button", { name: "Share", exact: true }).click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("menuitem", { name: "Animated GIF" }).click(),
  ]);
  return decodeFrames(readFileSync(await download.path()));
}

const directory = mkdtempSync(join(tmpdir(), "tuplescope-demo-"));
const designPath = join(directory, "demo.tuplescope.json");
writeFileSync(designPath, JSON.stringify(DESIGN));
const cliPath = join(import.meta.dirname, "../bin/tuplescope.js");
const server = spawn(process.execPath, [cliPath, designPath, "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
const urlPromise = (async () => {
  for await (const line of createInterface(server.stdout)) if (line.includes("http:")) return /http:\S+/.exec(line)[0];
})();
const browser = await chromium.launch(config.use.launchOptions);
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 800 } });
  page.setDefaultTimeout(240_000);
  await page.goto(await urlPromise);
  await page.locator('[data-edge="split → count"]').click();
  await page.getByLabel("Follow a word").fill("the");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Run", exact: true }).click();
  const frames = [...(await recordFrames(page, "Fields")), ...(await recordFrames(page, "Shuffle"))];
  await page.close();
  const bytes = new Uint8Array(await encode({ width: frames[0].width, height: frames[0].height, frames }));
  if (bytes.length > MAX_BYTES) throw new Error(`GIF size ${bytes.length} exceeds the limit of ${MAX_BYTES} bytes.`);
  writeFileSync(join(import.meta.dirname, "../docs/demo.gif"), bytes);
} finally {
  await browser.close();
  server.kill();
  await once(server, "exit");
  rmSync(directory, { recursive: true });
}
