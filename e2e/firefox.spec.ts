import { execSync } from "node:child_process";
import { launch, type Page } from "puppeteer-core";
import { test as base, expect } from "./app";

// Playwright drives only its own build of Firefox, and sends commands that an ESR lacks. Puppeteer drives a stock one.
const test = base.extend<{ firefox: Page }>({
  firefox: async ({ server }, use) => {
    const executablePath =
      process.env.FIREFOX_PATH ?? execSync("command -v firefox-esr || command -v firefox", { encoding: "utf8" }).trim();
    const browser = await launch({ browser: "firefox", executablePath, defaultViewport: { width: 1280, height: 720 } });
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(server.url);
    await use(page);
    await test.info().attach("last screen", { body: Buffer.from(await page.screenshot()), contentType: "image/png" });
    await browser.close();
    expect(errors).toEqual([]);
  },
});

test("a word count is drawn, run, regrouped, reloaded and exported", { tag: "@firefox" }, async ({ firefox: page }) => {
  const clickText = (text) => page.locator(`::-p-xpath(//button[.//text()[normalize-space() = "${text}"]])`).click();
  const clickLabel = (label) => page.locator(`[aria-label="${label}"]`).click();
  const getText = (selector) =>
    page.$$eval(selector, (elements) => elements.map((element) => element.textContent).join());
  const getReachedTasks = (key) =>
    page.$$eval(
      ".matrix tbody tr",
      (rows, key) =>
        [...(rows.find((row) => row.cells[0].textContent === key)?.cells ?? [])]
          .slice(1)
          .map((cell) => cell.textContent !== ""),
      key,
    );

  await clickLabel("Design: word-count");
  await clickText("New design");
  await clickText("Pick a spout");
  for (const label of ["Text lines", "Split", "Count", "Close the palette"]) await clickLabel(label);
  await page.locator('::-p-xpath(//input[@id = //label[. = "Tasks"]/@for])').fill("4");
  await page.keyboard.press("Enter");
  await expect.poll(() => page.$$eval("[data-component=count] [data-task]", (cells) => cells.length)).toBe(4);
  for (const [from, to] of [
    ["lines", "split"],
    ["split", "count"],
  ]) {
    await page.locator(`[data-component=${from}] .source`).hover();
    await page.mouse.down();
    await page.locator(`[data-component=${to}] .node-title`).hover();
    await page.mouse.up();
    await page.waitForSelector(`[data-edge="${from} → ${to}"]`);
  }

  await clickText("Run");
  // "the" hashes to 114832, which is 0 mod 4.
  await expect.poll(() => getReachedTasks("the")).toEqual([true, false, false, false]);
  await clickText("Shuffle");
  await expect.poll(() => getReachedTasks("the")).toEqual([true, true, true, true]);

  await clickText("Pause");
  await expect.poll(() => getText(".save-status")).toBe("Saved");
  await page.reload();
  await expect.poll(() => getReachedTasks("the")).toEqual([true, true, true, true]);
  await clickText("Over time");
  await page.waitForSelector(".chart canvas");
  await clickText("Export");
  await clickText("Flux YAML");
  await expect.poll(() => getText(".export-code")).toMatch(/to: count\s+grouping:\s+type: SHUFFLE/);
});
