import { expect, test } from "./app";
import { openPausedRun, visitDialogs, visitViews } from "./screens";

// `expectAccessible` covers both color schemes. Lessons, data files and the classroom call it in their own tests.
test.slow();
const createCheck = (app) => (name) => test.step(name, () => app.expectAccessible());

test("the first screen, the empty design, the palette and the menus are accessible", async ({ app, page }) => {
  const check = createCheck(app);
  await app.open();
  await check("first screen");
  for (const name of ["Design: word-count", "Learn", "More", "More views"]) {
    await app.getButton(name).click();
    await expect(page.getByRole("menu")).toBeVisible();
    await check(name);
    await page.keyboard.press("Escape");
  }
  await app.runCommand("New design");
  await expect(app.getButton("Pick a spout")).toBeVisible();
  await check("empty design");
  await app.getButton("Pick a spout").click();
  await check("palette");
  for (const name of ["Table", "Lookup", "Note"]) {
    await app.getButton(name).click();
    await check(name);
  }
});

test("every view, inspector and pane of a run is accessible", async ({ app, page }) => {
  const check = createCheck(app);
  await openPausedRun(app);
  await visitViews(app, check);
  for (const id of ["keys", "count", "script"]) {
    await app.selectNode(id);
    await expect(app.inspector.getByRole("heading", { name: id, exact: true })).toBeVisible();
    await app.inspector.locator("details").evaluateAll((sections) => sections.map((section) => (section.open = true)));
    await check(id);
  }
  await app.getEdge("keys → count").click();
  await check("edge");
  await app.getTaskCell(3).click({ position: { x: 4, y: 4 } });
  await expect(app.inspector).toContainText("Task #3");
  await check("task");
  await app.runCommand("Flux YAML");
  await expect(page.locator(".export-code")).toBeVisible();
  await check("export");
  await app.runCommand("Presenter view");
  await check("presenter view");
});

test("every dialog is accessible", async ({ app }) => {
  await openPausedRun(app);
  await visitDialogs(app, createCheck(app));
});
