import { expect, test } from "./app";

const countReceivingTasks = (row) => row.filter(Boolean).length;

async function connectComponents(app, from, to) {
  await app.getNode(from).locator(".source").dragTo(app.getNode(to).locator(".node-title"), { steps: 4 });
  await expect(app.getEdge(`${from} → ${to}`)).toBeVisible();
}

test("the initial design shows the hash computation that routes “the” to task 2", async ({ app, page }) => {
  await app.open();
  await expect(page.getByRole("status", { name: "Route" })).toContainText(/114801.*114832 mod 4 tasks = 0.*task #2/s);
  await app.getButton("Run").click();
  await expect(page.locator(".cell[data-followed]")).toHaveAttribute("data-task", "2");
  await expect(app.getTaskCell(2)).toContainText("the");
  await expect(page.locator(".edge[data-followed]")).toHaveCount(1);
  await expect(app.getNode("count")).toContainText(/busiest \d\.\d× mean/);

  await page.getByLabel("Follow a word").fill("is");
  await page.keyboard.press("Enter");
  await expect(page.locator(".cell[data-followed]")).toHaveAttribute("data-task", "3");
  await app.getTaskCell(2).getByRole("button", { name: "the", exact: true }).click();
  await expect(page.locator(".following")).toHaveText("Following the");
  await page.getByLabel("Follow a word").fill("The");
  await page.keyboard.press("Enter");
  await expect(page.locator(".following")).toContainText("none yet");
});

test("a word count built by mouse routes each word to one task with fields, and to all with shuffle", async ({
  app,
  page,
}) => {
  await app.open();
  await app.runCommand("New design");
  await expect(page.getByRole("region", { name: "Draw" })).toBeVisible();
  const palette = page.getByRole("navigation", { name: "Palette" });
  for (const [index, name] of ["Text lines", "Split", "Count"].entries()) {
    const targetPosition = { x: 110 + 290 * index, y: 130 };
    await palette
      .getByRole("button", { name, exact: true })
      .dragTo(page.locator(".react-flow__pane"), { targetPosition });
  }
  await connectComponents(app, "lines", "split");
  await connectComponents(app, "split", "count");
  for (let clickCount = 0; clickCount < 3; clickCount++) await app.getButton("More tasks for count").click();
  await app.getEdge("split → count").click();
  await app.getButton("Fields").click();
  await app.getButton("Run").click();

  await expect.poll(async () => (await app.getMatrix()).size).toBeGreaterThan(30);
  expect(new Set([...(await app.getMatrix()).values()].map(countReceivingTasks))).toEqual(new Set([1]));
  expect((await app.getMatrix()).get("the")[0]).toBeGreaterThan(0);

  await app.getButton("Shuffle").click();
  await expect
    .poll(async () => [...(await app.getMatrix()).values()].slice(0, 5).map(countReceivingTasks))
    .toEqual([4, 4, 4, 4, 4]);
});

test("renaming a component or a field updates its edges", async ({ app, page }) => {
  await app.open();
  await app.selectNode("split");
  await app.inspector.getByLabel("Id", { exact: true }).fill("cutter");
  await page.keyboard.press("Enter");
  await app.inspector.getByLabel("Id", { exact: true }).fill("second thoughts");
  await page.keyboard.press("Escape");
  await app.inspector.getByText("Output fields").click();
  await app.inspector.getByLabel("Output field 1").fill("token");
  // Blurring the input must commit its value.
  await page.locator(".react-flow__pane").click({ position: { x: 700, y: 80 } });
  await expect(app.getEdge("cutter → count")).toHaveText("fields · token");
  await expect(app.getTab("Problems")).toBeHidden();
});

test("an edge can be dragged to another bolt, and deleted", async ({ app, page }) => {
  await app.open();
  await app.selectNode("split");
  await app.getButton("Collect").click();
  await app.getEdge("split → count").click();
  const targetHandle = page.getByRole("group", { name: "split → count" }).locator(".react-flow__edgeupdater-target");
  await targetHandle.dragTo(app.getNode("collect").locator(".node-title"), { steps: 4 });
  await expect(app.getNode("count")).toContainText('The bolt "count" has no input');
  await app.getEdge("split → collect").click();
  await page.keyboard.press("Delete");
  await expect(page.locator("[data-edge]")).toHaveCount(1);
});

test("an invalid direct edge is reported before the run, and its quick fix resolves the error", async ({
  app,
  page,
}) => {
  await app.open();
  await app.getButton("Direct").click();
  await app.getButton("Run").click();
  await expect(app.banner).toContainText("as soon as the errors are fixed");
  await app.inspector.getByRole("button", { name: "Insert a Route bolt" }).click();
  await expect(page.locator("[data-component=count] .cell[data-followed]")).toHaveCount(1);
});

test("the design and its run survive a reload", async ({ app, page }) => {
  await app.open();
  await app.getButton("More tasks for count").click();
  await app.getButton("Run").click();
  await expect(app.getTaskCell(6)).toContainText(/\d\d/);
  await app.getButton("Pause").click();
  await expect(app.getEdge("split → count").locator("..")).toContainText("sent");
  const pausedCounts = await app.getTaskCounts("count");
  await page.reload();
  await expect.poll(() => app.getTaskCounts("count")).toEqual(pausedCounts);
  await app.getButton("Resume").click();
  await expect.poll(() => app.getTaskCounts("count")).not.toEqual(pausedCounts);
});

test("HTML in ids, keys and notes is escaped, and each of 256 tasks has a cell", async ({ app, page }) => {
  const markup = '<img/src="x">';
  await app.openDesign({
    components: [
      { id: markup, type: "lines", config: { text: markup } },
      { id: "constructor", type: "count", executors: 16, tasks: 256 },
    ],
    edges: [{ from: markup, to: "constructor", grouping: "global" }],
    notes: [{ text: markup, position: { x: 0, y: 0 } }],
  });
  await app.getButton("Run").click();
  await expect(page.locator(".matrix .key")).toHaveText(markup);
  await expect(app.getNode("constructor").locator(".cell[data-idle]")).toHaveCount(255);
  await expect(page.locator("img")).toHaveCount(0);
});
