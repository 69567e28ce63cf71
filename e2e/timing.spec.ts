import { expect, test } from "./app";

const design = {
  workers: 2,
  loadAwareShuffle: false,
  queueSize: 16,
  components: [
    { id: "urls", type: "keys", rate: 100, messageIds: true, config: { keys: 1000, skew: 0 } },
    { id: "fetch", type: "filter", executors: 2, costMs: 100 },
  ],
  edges: [{ from: "urls", to: "fetch" }],
};

test("cores, threads and a slow task are set in the inspector, and a slowdown in mid-run is undone", async ({
  app,
  page,
}) => {
  const fillNumber = async (name, value) => {
    await app.inspector.getByRole("spinbutton", { name }).fill(value);
    await page.keyboard.press("Tab");
  };
  await app.openDesign(design);
  await app.inspector.getByText("Cores and costs").click();
  await fillNumber("Cores of each worker", "2");
  await fillNumber("Cost of an acker's message", "2");
  await app.inspector.getByText("Slow tasks and workers").click();
  await app.inspector.getByRole("combobox", { name: "Slow down" }).selectOption("A task of fetch");
  await app.inspector.getByRole("combobox", { name: "Task", exact: true }).selectOption("#4");
  await app.inspector.getByRole("spinbutton", { name: "From (s)" }).fill("600");
  await app.getButton("Add slowdown").click();
  await expect(app.inspector).toContainText("From 600 s: Task #4 of fetch is 5× slower.");

  await app.selectNode("fetch");
  await app.inspector.getByText("Threads and computing time").click();
  await fillNumber(/^Tuples in progress/, "20");
  await fillNumber("Computing time", "10");
  await app.inspector.getByRole("group", { name: "Limit for each key" }).getByRole("button", { name: /key/ }).click();
  expect(await app.getSavedDesign()).toMatchObject({
    workerCores: 2,
    ackerCostMs: 2,
    events: [{ atSecs: 600, slowdown: { component: "fetch", taskIndex: 1, factor: 5 } }],
    components: [{}, { concurrency: 20, cpuMs: 10, concurrencyPerKey: { fields: ["key"], limit: 1 } }],
  });

  await app.getButton("Run").click();
  await app.openTab("Placement");
  // 50 tuples a second compute for 10 ms, and 100 acker messages for 2 ms.
  const worker = page.getByRole("region", { name: "Worker 1" });
  await expect(worker).toContainText(/0\.[67]\d of 2 cores in use.*__acker #2 (19|2\d)% busy/, { timeout: 20_000 });
  await expect(app.getNode("fetch")).toContainText(/\d at once/);

  await app.getButton("Pause").click();
  const slowCells = page.locator(".cell[data-slow]");
  await worker.getByRole("combobox", { name: "Speed of worker 1" }).selectOption("10× slower");
  await expect(slowCells).toHaveCount(1);
  await expect(app.getNode("fetch")).toContainText("10× slower");
  await app.getButton("Step back").click();
  await expect(slowCells).toHaveCount(0);
  await expect(worker.getByRole("combobox")).toHaveValue("1");

  await app.getTaskCell(3).locator(".cell-id").click();
  const taskSpeed = app.inspector.getByRole("combobox", { name: "Speed of task #3" });
  await taskSpeed.selectOption("2× slower");
  await expect(app.getTaskCell(3)).toHaveAttribute("data-slow");
  await app.expectAccessible();
  await taskSpeed.selectOption("Normal speed");
  await expect(slowCells).toHaveCount(0);

  await app.openTab("Over time");
  await expect(page.getByRole("row", { name: /^urls/ })).toContainText(/(1\d\d ms.*){3}/);
});
