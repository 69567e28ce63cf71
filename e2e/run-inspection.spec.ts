import { expect, test } from "./app";
import { recordCanvasLabels } from "./canvas-labels";

test("a run steps forward and backward, and shows the tuple tree and the task state", async ({ app, page }) => {
  const { getCurrentLabels } = await recordCanvasLabels(page);
  await app.open();
  await app.openExample("Word count");
  await expect(app.banner).toContainText("Finished");
  await app.getButton("Stop and reset").click();

  const expectedBanners = [
    "Step 1. Task #7 emitted (The storm is the storm) → #6.",
    /^Step 2. Task #6 executed \(The storm is the storm\) from #7 and emitted \(the\) → #2, \(storm\) → #2, \(is\) → #3/,
    "Step 3. Task #2 executed (the) from #6 and emitted (the, 1).",
  ];
  for (const text of expectedBanners) {
    await app.getButton("Step one tuple").click();
    await expect(app.banner).toHaveText(text);
  }
  await app.openTab("Trees");
  await expect(page.getByRole("list", { name: "Tuple tree" })).toContainText(
    /\(the\) → counter #2 · executed.*\(storm\) → counter #2 · queued/,
  );
  await app.getTaskCell(2).locator(".cell-id").click();
  await expect(app.inspector).toContainText(/Task #2.*executed1.*Statethe1.*Recently executed\(the\)from #6/);

  await app.getButton("Step back").click();
  await expect(app.banner).toHaveText(expectedBanners[1]);
  // Both of the sentence's "the" are queued again.
  await expect.poll(async () => (await getCurrentLabels()).filter(({ text }) => text === "the")).toHaveLength(2);
  expect(await app.getTaskCounts("counter")).toEqual([0, 0, 0, 0]);
});

test("a stream renders as a table of its fields, and the sender matrix shows inter-worker traffic", async ({
  app,
  page,
}) => {
  await app.open();
  await app.openExample("Fields are a table's header");
  await expect(app.banner).toContainText("Finished");
  await expect(page.getByRole("table", { name: "Tuples" })).toContainText(/^word stringcount long.*the1.*the2.*the3/);
  await app.openExample("Does a key stay put?");
  await expect(app.banner).toContainText("Finished");
  await expect(page.getByRole("tabpanel")).toContainText("67% of 60 tuples crossed");
  await expect.poll(async () => [...(await app.getMatrix()).values()]).toEqual(Array(3).fill([0, 20, 0, 0]));
});

test("a slow executor is marked as the bottleneck, fills its queue and backpressures the spout", async ({
  app,
  page,
}) => {
  await app.open();
  await app.openExample("Backpressure");
  await page.getByLabel("Speed").selectOption("20");
  await expect(app.getNode("reader")).toContainText("held back");
  await expect(app.getNode("count").locator(".executor").first()).toContainText("bottleneck");
  await page.getByLabel("Heat", { exact: true }).selectOption("queue");
  await expect(app.getTaskCell(2)).toContainText("32");
  await expect(page.getByRole("img", { name: "Tuples in queues" }).locator("canvas")).toBeVisible();
  await expect(page.getByRole("row", { name: /^count/ })).toContainText(/(0\.99\d|1\.000)$/);
});

test("rebalancing a run preserves key routing, and the dialog previews a resubmission", async ({ app, page }) => {
  await app.open();
  await app.getButton("Run").click();
  await expect.poll(async () => (await app.getMatrix()).has("the")).toBe(true);
  await app.runCommand("Rebalance");
  const dialog = page.getByRole("dialog");
  // "the" hashes to 114832, which is 0 mod 4 and 2 mod 5.
  await expect(dialog.getByRole("list", { name: "Keys that would move" })).toContainText("the #2 → #4");
  await dialog.getByLabel("count executors").fill("8");
  await expect(dialog).toContainText(/Gives 4.*Worker 0 will restart/);
  await app.getButton("Rebalance").click();
  await expect(app.getNode("count").locator(".executor")).toHaveCount(4);
  await expect(page.locator(".cell[data-followed] .cell-id")).toHaveText("#2↻");

  await app.openTab("Placement");
  await expect(page.getByRole("region", { name: "Worker 0" })).toContainText("__acker #1count #2count #3");
  await app.getButton("Kill worker 0").click();
  await expect(app.banner).toContainText("Killed: 1 worker is down for another");
});

test("enabling message ids in the inspector delivers acks and fails to the spout", async ({ app, page }) => {
  await app.open();
  await app.openExample("fail is never called");
  await app.selectNode("numbers");
  await app.inspector.getByText("Reliability").click();
  await app.inspector.getByLabel("Message ids").check();
  await expect(page.getByRole("row", { name: /^numbers/ }).getByRole("cell")).toHaveText([
    "10",
    "10",
    "",
    "9",
    "1",
    "",
    "0.1 ms",
  ]);
});

test("the banner says that a worker is down, and at the end what the run lost", async ({ app }) => {
  await app.openDesign({
    workers: 2,
    ackers: 0,
    workerRestartSecs: 4,
    components: [
      { id: "numbers", type: "numbers", rate: 100, config: { to: 600 } },
      { id: "sum", type: "sum" },
    ],
    edges: [{ from: "numbers", to: "sum" }],
    events: [{ atSecs: 0.505, killWorker: 1 }],
  });
  await app.getButton("Run").click();
  await expect(app.banner).toContainText("Killed: 1 worker is down for another");
  await expect(app.banner).toContainText('400 tuples sent to "sum" were lost', { timeout: 20_000 });
  await expect(app.banner).toHaveAttribute("data-level", "warning");
});
