import { expect, test } from "./app";

const twoWorkerDesign = {
  workers: 2,
  components: [
    { id: "numbers", type: "numbers", rate: 400, config: { to: 200 } },
    { id: "sum", type: "sum", executors: 2 },
  ],
  edges: [{ from: "numbers", to: "sum" }],
};

test("the canvas explains an uneven shuffle, and makes it even in one undo step", async ({ app, page }) => {
  const getSortedLoads = async () => (await app.getTaskCounts("sum")).toSorted((a, b) => a - b);
  await app.openDesign(twoWorkerDesign);
  await app.getButton("Run").click();
  await expect.poll(getSortedLoads).toEqual([0, 200]);
  await expect(page.locator(".uneven-shuffle-note")).toContainText(/"sum".*stays in the sender's worker/);
  await app.expectAccessible();

  await app.getButton("Use even shuffle").click();
  await expect.poll(getSortedLoads).toEqual([100, 100]);
  await expect(app.getButton("Use even shuffle")).toBeHidden();
  await page.keyboard.press("Control+z");
  await expect.poll(getSortedLoads).toEqual([0, 200]);
});

test("the inspector sets the queue size, the restart time and a spout's pending limit", async ({ app }) => {
  const { inspector } = app;
  await app.openDesign({ ...twoWorkerDesign, queueSize: 1 });
  await app.getButton("Use a queue size of 2").click();
  await inspector.getByLabel("Queue size of each executor").fill("1000");
  await expect(inspector).toContainText("a power of two: 1,024");
  await inspector.getByText("Reliability").click();
  await inspector.getByLabel("Worker restart time (s)").fill("0.5");
  await app.selectNode("numbers");
  await inspector.getByText("Reliability").click();
  await inspector.getByLabel("Max spout pending").fill("5");
  expect(await app.getSavedDesign()).toMatchObject({
    queueSize: 1000,
    workerRestartSecs: 0.5,
    components: [{ maxSpoutPending: 5 }, {}],
  });
});
