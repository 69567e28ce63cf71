import { expect, test } from "./app";

const text = "a a a a a a a b c d ".repeat(100).replaceAll(" ", "\n");
const hotKeyDesign = {
  components: [
    { id: "words", type: "lines", outputFields: ["word"], config: { text } },
    { id: "count", type: "count", executors: 4 },
  ],
  edges: [{ from: "words", to: "count", grouping: "fields", fields: ["word"] }],
};

const getMetricCells = (page, label) =>
  page
    .getByRole("row")
    .filter({ has: page.getByRole("rowheader", { name: label }) })
    .locator("td > b");

test("variants run concurrently, and applying one is undoable", async ({ app, page }) => {
  await app.openDesign(hotKeyDesign);
  await app.runCommand("Compare groupings");
  await expect(getMetricCells(page, "Results")).toHaveText(["Reference.", "Agree.", "Disagree."]);
  await expect(getMetricCells(page, "Busiest over mean")).toHaveText(["2.80×", "1.40×", "1.00×"]);
  await app.expectAccessible();
  await page.setViewportSize({ width: 1280, height: 420 });
  await expect(getMetricCells(page, "Results").last()).toBeInViewport();
  await page.setViewportSize({ width: 1280, height: 720 });

  await page.getByRole("group", { name: "Variant 2" }).getByLabel("Merge").check();
  await app.getButton("Add a variant").click();
  await expect(getMetricCells(page, "Results")).toHaveText(["Reference.", "Agree.", "Agree.", "Agree."]);
  await expect(getMetricCells(page, "Idle tasks").last()).toHaveText("4 of 8");
  // Equal counts have the same heat level in every variant, regardless of the variant's mean.
  const cellsWithCount100 = page.locator(".variants .cell").filter({ has: page.getByText("100", { exact: true }) });
  expect(new Set(await cellsWithCount100.evaluateAll((cells) => cells.map((cell) => cell.dataset.heat))).size).toBe(1);

  await page.getByRole("button", { name: /^Use this: Partial key/ }).click();
  await expect(app.getNode("merge")).toBeVisible();
  await page.keyboard.press("Control+z");
  await expect(app.getNode("merge")).toBeHidden();
  expect((await app.getSavedDesign()).edges).toEqual(hotKeyDesign.edges);
});

test("the sweep reports 31 tasks as a skew outlier, and applies another task count", async ({ app, page }) => {
  await app.open();
  await app.openExample("Unlucky 31");
  await expect(app.inspector).toContainText("keys → count");
  await app.getButton("Sweep…").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText(/Unlucky task counts for fields:.* 31,/);
  await expect(dialog.getByRole("row", { name: /^Fields/ })).toContainText("unlucky");
  await app.expectAccessible();
  await dialog.getByLabel("Tasks", { exact: true }).fill("29");
  await app.getButton("Use fields on 29 tasks").click();
  await expect(app.getNode("count").locator("[data-task]")).toHaveCount(29);
});

test("the sweep refuses a point that changes the results, and asks if it cannot compare them", async ({
  app,
  page,
}) => {
  const appendBolt = (bolt) => ({
    components: [...hotKeyDesign.components, bolt],
    edges: [...hotKeyDesign.edges, { from: "count", to: bolt.id }],
  });
  const dialog = page.getByRole("dialog");
  const adoptPartialKey = async (design) => {
    await app.openDesign(design);
    await app.runCommand("Compare groupings");
    await dialog.getByRole("tab", { name: "Sweep task counts" }).click();
    await app.getButton("Use partial key and a merge on 4 tasks").click();
  };
  await adoptPartialKey(appendBolt({ id: "sink", type: "collect" }));
  await expect(dialog.getByRole("alert")).toContainText(/would change its results. sink gets \d+ tuples, not 1,000/);
  await expect(app.getNode("merge")).toBeHidden();
  await page.keyboard.press("Escape");

  await adoptPartialKey(appendBolt({ id: "store", type: "standInBolt" }));
  await expect(dialog).toContainText("store is not compared");
  await app.expectAccessible();
  await app.getButton("Use it unchecked").click();
  await expect(app.getNode("merge")).toBeVisible();
});

test("variants read the spout's data file", async ({ app, page }) => {
  await app.openDesign({
    ...hotKeyDesign,
    components: hotKeyDesign.components.with(0, { ...hotKeyDesign.components[0], config: {} }),
  });
  await app.dropFile("words.txt", text, app.getNode("words"));
  await app.getButton("Use in words").click();
  await expect(app.getNode("words")).toContainText("words.txt");
  await app.runCommand("Compare groupings");
  await expect(getMetricCells(page, "Busiest over mean")).toHaveText(["2.80×", "1.40×", "1.00×"]);
});
