import { DesignerPage, expect, startServer, test } from "./app";

const createDesign = (name, config = {}) => ({
  name,
  components: [
    { id: "in", type: "lines", config },
    { id: "count", type: "count" },
  ],
  edges: [{ from: "in", to: "count", grouping: "global" }],
});

const getListedNames = (page) => page.getByRole("dialog").locator(".choice b");
const getSaveStatus = (page) => page.locator(".save-status");

test("the first screen is not stored, and keeps its selection and followed key on a reload", async ({ app, page }) => {
  await app.open();
  await page.reload();
  await expect(page.locator(".following")).toContainText("the");
  await expect(app.inspector).toContainText("split → count");
  await app.runCommand("My designs");
  await expect(page.getByRole("dialog")).toContainText("No designs yet");
});

test("a double click deletes one design, which its tab reports and which can be restored", async ({
  app,
  page,
  context,
}) => {
  await app.openDesign(createDesign("first"));
  const otherApp = new DesignerPage(await context.newPage(), app.url);
  await otherApp.openDesign(createDesign("second"));
  await app.runCommand("Make a copy");
  await expect(app.getButton("Design: first-copy")).toBeVisible();
  await app.runCommand("My designs");
  await app.getButton("Delete second").dblclick();
  await expect(getListedNames(page)).toHaveText(["first-copy", "first"]);
  await expect(getSaveStatus(otherApp.page)).toHaveText("Deleted");
  await otherApp.page.reload();
  await expect(otherApp.page.getByRole("alert")).toContainText('"second" was deleted');

  await page.reload();
  await expect(getSaveStatus(page)).toHaveText("Saved");
  await app.runCommand("My designs");
  await page.getByText("Recently deleted (1)").click();
  await expect(page.getByRole("dialog")).toContainText("30 days left");
  await app.expectAccessible();
  await app.getButton("Restore second").click();
  await expect(getListedNames(page)).toHaveCount(3);
  await expect(getSaveStatus(otherApp.page)).toHaveText("Saved");
});

test("an edit to a design over the localStorage quota survives an immediate reload", async ({ app, page }) => {
  await app.openDesign(createDesign("large", { text: `${"x".repeat(999)}\n`.repeat(6000) }));
  await expect(getSaveStatus(page)).toHaveText("Saved");
  await Promise.all([
    page.waitForEvent("load"),
    app.getButton("More tasks for count").evaluate((button) => {
      button.click();
      location.reload();
    }),
  ]);
  await expect(app.getNode("count").locator(".cell")).toHaveCount(2);
  await app.runCommand("My designs");
  await expect(getListedNames(page)).toHaveText(["large"]);
});

test("a backup restores all designs and their data at another address", async ({ app, page }) => {
  await app.openDesign(createDesign("plain"));
  await app.openDesign(createDesign("数据"));
  await app.dropFile("words.txt", "a\nb\nc\n", app.getNode("in"));
  await app.getButton("Use in in").click();
  await expect(app.getNode("in")).toContainText("words.txt");
  await app.runCommand("My designs");
  const { name, bytes } = await app.captureDownload(() => app.getButton("Save a backup").click());

  const otherServer = await startServer();
  try {
    await page.goto(otherServer.url);
    await app.dropFile(name, [...bytes.subarray(0, 300)]);
    await expect(page.getByRole("alert")).toContainText("The file is damaged");
    for (const expectedText of ["Restored 2 designs.", "2 designs were already here."]) {
      await app.dropFile(name, [...bytes]);
      await expect(page.getByText(expectedText)).toBeVisible();
      await expect(getListedNames(page)).toHaveText(["数据", "plain"]);
    }
    await getListedNames(page).first().click();
    await expect(app.getButton("Design: 数据")).toBeVisible();
    await app.getButton("Run").click();
    await expect.poll(() => app.getTaskCounts("count")).toEqual([3]);
  } finally {
    await otherServer.stop();
  }
});
