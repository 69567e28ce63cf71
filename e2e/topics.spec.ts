import { expect, test } from "./app";
import { expectLegibleCanvas } from "./canvas-measurement";

const createDesign = (spout) => ({
  components: [
    { id: "orders", type: "keys", costMs: 10, config: { keys: 5000, skew: 0 }, ...spout },
    { id: "count", type: "count", executors: 4 },
  ],
  edges: [{ from: "orders", to: "count", grouping: "fields", fields: ["key"] }],
});

test("a user adds a topic, sees its lag, follows a key and evens the partitions out", async ({ app, page }) => {
  await app.openDesign(createDesign({ executors: 16, rate: 1500 }));
  await app.selectNode("count");
  await expect(app.inspector.getByText("Kafka topic")).toBeHidden();
  await app.selectNode("orders");
  await app.inspector.getByText("Kafka topic").click();
  await expect(app.inspector.getByLabel("Partitions")).toBeHidden();
  await app.inspector.getByLabel("Read through a topic").check();
  await app.inspector.getByLabel("Partitions", { exact: true }).fill("12");
  // A real broker puts "the" in partition 11 of 12. The spout's tasks are #6 to #21, and count's are #2 to #5.
  const hop = "partition 11\n11 mod 16 = 11 → orders task #17, worker 0";
  await expect(app.inspector.getByLabel("The record's route")).toContainText(`${hop}\n→ count: task #2`);
  await app.getEdge("orders → count").click();
  await expect(app.inspector.locator("output")).toContainText(hop);
  await app.selectNode("orders");
  await app.inspector.getByLabel("Partitions", { exact: true }).fill("24");
  await expect(app.getTaskCell(6).locator("[data-partition]")).toHaveText(["p0", "p16"]);

  await app.getButton("Run").click();
  const getLag = async (partition) => Number(await page.locator(`[data-partition="${partition}"] b`).textContent());
  await expect.poll(() => getLag(0)).toBeGreaterThan(40);
  await app.getButton("Pause").click();
  expect(await getLag(8)).toBeLessThan(20);
  await app.openTab("Over time");
  await expect(page.getByText("Lag: records waiting in the topic")).toBeVisible();
  await app.runCommand("Fit to view");
  await expectLegibleCanvas(page);
  await app.expectAccessible();

  const getLags = () => page.locator("[data-partition] b").allTextContents();
  await app.getButton("Step one tuple").click();
  await expect(app.banner).toContainText("Step ");
  const [lags, bannerText] = [await getLags(), await app.banner.textContent()];
  await app.getButton("Step one tuple").click();
  await expect(app.banner).not.toHaveText(bannerText);
  await app.getButton("Step back").click();
  await expect(app.banner).toHaveText(bannerText);
  expect(await getLags()).toEqual(lags);

  await app.getTaskCell(6).click();
  await expect(app.inspector.getByRole("rowheader")).toHaveText(["0", "16"]);
  await app.openTab("Advice");
  await expect(
    page.getByRole("tabpanel").getByRole("button", { name: "Use 32 partitions", exact: true }),
  ).toBeVisible();

  await app.getButton("Settings of orders").click();
  await app.getButton("Sweep partitions…").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("cell", { name: "1.33×" }).last()).toBeVisible();
  await dialog.getByLabel("Partitions", { exact: true }).fill("48");
  await dialog.getByRole("button", { name: "Use 48 partitions" }).click();
  await expect(app.getTaskCell(6).locator("[data-partition]")).toHaveCount(3);
});

test("partitions are legible at every zoom, however many there are", async ({ app, page }) => {
  const createSpout = (id, executors, partitions) => ({
    id,
    type: "keys",
    executors,
    costMs: 5,
    rate: 250 * executors,
    topic: { partitions, key: "key" },
  });
  const spouts = [createSpout("few", 3, 10), createSpout("hundreds", 6, 600), createSpout("dense", 40, 100)];
  await app.openDesign({
    components: [...spouts, { id: "sink", type: "collect", costMs: 0 }],
    edges: spouts.map(({ id }) => ({ from: id, to: "sink" })),
  });
  await app.getButton("Run").click();
  await expect(app.getNode("few")).toContainText(/lag \d{3}/);
  await app.getButton("Pause").click();
  const findOverflows = () =>
    [...document.querySelectorAll(".partitions > *")]
      .filter((element) => element.checkVisibility())
      .filter(
        (element) =>
          element.scrollWidth > element.clientWidth + 1 ||
          element.getBoundingClientRect().bottom > element.closest(".cell").getBoundingClientRect().bottom + 1,
      )
      .map((element) => `${element.closest(".node").dataset.component} ${element.textContent}`);
  await app.runCommand("Zoom in");
  for (let zoomStep = 0; zoomStep < 7; zoomStep++) {
    await expectLegibleCanvas(page, { isFitted: false });
    await expect.poll(() => page.evaluate(findOverflows)).toEqual([]);
    await app.runCommand("Zoom out");
  }
});
