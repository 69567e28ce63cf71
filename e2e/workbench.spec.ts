import { expect, test } from "./app";

test("tabs appear as they become relevant, and the canvas has the rest of the window", async ({ app, page }) => {
  const tabs = page.getByRole("tab");
  await app.open();
  await expect(tabs).toHaveCount(0);
  const { width, height } = await page.locator(".canvas").boundingBox();
  expect((width * height) / (1280 * 720)).toBeGreaterThan(0.6);
  await app.getButton("Split").hover();
  await expect(page.locator(".tooltip")).toHaveText(
    "Split boltCuts a line into words, at white space, a separator or word boundaries.",
  );

  await app.getButton("Run").click();
  await expect(tabs.filter({ hasText: /Keys|Results/ })).toHaveCount(2);
  await expect(tabs.filter({ hasText: /Senders|Trees|Placement|Problems/ })).toHaveCount(0);
  await app.selectNode("count");
  await expect(app.inspector.locator(".top-results li").first()).toHaveText(/^the \d+ task #2$/);
  await app.runCommand("Rename, and settings");
  await app.inspector.getByLabel("Workers").fill("2");
  await expect(tabs.filter({ hasText: /Senders|Placement/ })).toHaveCount(2);
  await app.getButton("Stop and reset").click();
  await app.getButton("Collect").click();
  await expect(tabs).toHaveText(["Placement", "Problems 1"]);
});

test("examples are filtered by search and by topic, from an empty design", async ({ app, page }) => {
  await app.open();
  await app.runCommand("New design");
  await app.getButton("Browse the examples").click();
  const titles = page.locator(".example-list .choice b");
  await app.getButton("Skew 3").click();
  await expect(titles).toHaveText(["The power of both choices", "Too hot for two tasks", "Unlucky 31"]);
  await page.getByRole("searchbox").fill("backpressure");
  await expect(page.getByRole("dialog")).toContainText("No example matches");
  await app.getButton("All topics 1").click();
  await titles.click();
  await expect(app.getTab("Over time")).toHaveAttribute("aria-selected", "true");
});

/** Returns the number of pixels of each of `colors` in `canvas`. */
function countPixels(canvas, colors) {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const pixels = Array.from(
    { length: data.length / 4 },
    (_, index) => `rgb(${data.slice(4 * index, 4 * index + 3).join(", ")})`,
  );
  return colors.map((color) => pixels.filter((pixel) => pixel === color).length);
}

test("tuples keep their order on a pause, and equal series are all drawn, also after a reload", async ({
  app,
  page,
}) => {
  await app.openDesign({
    components: [
      { id: "numbers", type: "numbers", rate: 50, config: { to: 100_000 } },
      { id: "a", type: "collect", costMs: 0 },
      { id: "b", type: "collect", costMs: 0 },
    ],
    edges: ["a", "b"].map((to) => ({ from: "numbers", to })),
  });
  await app.getButton("Run").click();
  await app.selectNode("numbers");
  await app.openTab("Tuples");
  const cells = page.getByRole("table", { name: "Tuples" }).locator("td:nth-child(2)");
  const expectAscending = async () => {
    const numbers = (await cells.allTextContents()).map(Number);
    expect(numbers).toEqual(numbers.toSorted((a, b) => a - b));
    await expect(cells.last()).toBeInViewport();
  };
  await expect(cells).toHaveCount(30);
  await expectAscending();
  await app.getButton("Pause").click();
  await expect.poll(() => cells.count()).toBeGreaterThan(30);
  await expectAscending();

  const canvas = page.getByRole("img", { name: "Tuples a second" }).locator("canvas");
  await app.openTab("Over time");
  await expect(canvas).toBeVisible();
  const colors = await page
    .locator(".panel-body .swatch")
    .evaluateAll((swatches) => swatches.map((swatch) => getComputedStyle(swatch).backgroundColor));
  await expect.poll(async () => Math.min(...(await canvas.evaluate(countPixels, colors)))).toBeGreaterThan(50);
  const image = await canvas.evaluate((element) => element.toDataURL());
  await page.reload();
  await app.openTab("Over time");
  await expect.poll(async () => (await canvas.evaluate((element) => element.toDataURL())) === image).toBe(true);
});

test("trees can be filtered to those that failed", async ({ app, page }) => {
  await app.open();
  await app.openExample("fail is never called");
  await expect(app.banner).toContainText("Finished");
  await app.openTab("Trees");
  const trees = page.getByRole("list", { name: "Spout tuples" }).getByRole("listitem");
  await expect(trees).toHaveCount(10);
  await page.getByLabel("Only failed trees").check();
  await expect(trees).toHaveCount(1);
  await expect(page.getByRole("list", { name: "Tuple tree" })).toContainText("failed");
});
