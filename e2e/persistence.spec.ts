import { randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";
import { DesignerPage, expect, startServer, test } from "./app";

const boundedDesign = {
  name: "finite",
  seed: 7,
  components: [
    { id: "keys", type: "keys", config: { count: 500 } },
    { id: "count", type: "count", executors: 3 },
  ],
  edges: [{ from: "keys", to: "count", grouping: "none" }],
};

async function getStoredDesignNames(app) {
  await app.runCommand("My designs");
  const names = app.page.getByRole("dialog").locator(".choice b");
  await expect(names.first()).toBeVisible();
  const nameTexts = await names.allTextContents();
  await app.page.keyboard.press("Escape");
  return nameTexts.sort();
}

async function runToCompletion(app) {
  await app.getButton("Run").click();
  await expect(app.banner).toContainText("Finished");
  return app.getTaskCounts("count");
}

test("opening a file or an example does not overwrite stored designs", async ({ app, page }) => {
  await app.open();
  await app.getButton("More tasks for count").click();
  await app.dropFile("finite.tuplescope.json", JSON.stringify(boundedDesign));
  await expect(app.getNode("keys")).toBeVisible();
  await app.openExample("Fields");
  await expect(app.getNode("count").locator(".cell")).toHaveCount(4);
  expect(await getStoredDesignNames(app)).toEqual(["finite", "word-count"]);

  await app.runCommand("My designs");
  await page.getByRole("dialog").locator(".choice").last().click();
  await expect(app.getNode("count").locator(".cell")).toHaveCount(5);
});

test("a saved edit survives a renderer crash", async ({ app, page, context }) => {
  await app.open();
  await app.getButton("More tasks for count").click();
  await expect(page.locator(".save-status")).toHaveText("Saved");
  const session = await context.newCDPSession(page);
  await Promise.all([page.waitForEvent("crash"), void session.send("Page.crash").catch(() => {})]);
  const reopenedApp = new DesignerPage(await context.newPage(), app.url);
  await reopenedApp.open();
  await expect(reopenedApp.getNode("count").locator(".cell")).toHaveCount(5);
});

test("tabs synchronize edits, and conflicting edits are stored as two designs", async ({ app, context }) => {
  await app.open();
  await app.runCommand("Make a copy");
  await expect(app.page.locator(".save-status")).toHaveText("Saved");
  const [syncedTab, unsyncedTab] = [
    new DesignerPage(await context.newPage(), app.url),
    new DesignerPage(await context.newPage(), app.url),
  ];
  await unsyncedTab.page.addInitScript(() =>
    Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} }),
  );
  await syncedTab.open();
  await unsyncedTab.open();
  await app.getButton("More tasks for count").click();
  await expect(syncedTab.getNode("count").locator(".cell")).toHaveCount(5);

  await unsyncedTab.getButton("Fewer tasks for count").click();
  await expect(unsyncedTab.page.getByText("Both versions are kept")).toBeVisible();
  for (const [tab, expectedCellCount] of [
    [unsyncedTab, 3],
    [app, 5],
  ]) {
    await tab.page.reload();
    await expect(tab.getNode("count").locator(".cell")).toHaveCount(expectedCellCount);
  }
});

test("a storage failure is reported with a download action", async ({ app, page }) => {
  await app.openDesign(boundedDesign);
  await expect(page.locator(".save-status")).toHaveText("Saved");
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await app.getButton("More tasks for count").click();
  await expect(page.locator(".save-status")).toHaveText("Not saved");
  const { name, bytes } = await app.captureDownload(() => app.getButton("Save as a file").click());
  expect([name, JSON.parse(bytes).components[1].tasks]).toEqual(["finite.tuplescope.json", 4]);
});

test("a file with a newer format version is rejected with its file name in the error", async ({ app, page }) => {
  await app.openDesign(boundedDesign);
  await app.dropFile("future.tuplescope.json", JSON.stringify({ ...boundedDesign, version: 3 }));
  await expect(page.getByRole("alert")).toContainText(
    'The file "future.tuplescope.json" cannot be opened. The design was saved by a newer Tuplescope',
  );
  expect(await getStoredDesignNames(app)).toEqual(["finite"]);
});

test("a share link reproduces the same run in another browser", async ({ app, page, browser }) => {
  await app.openDesign(boundedDesign);
  const counts = await runToCompletion(app);
  await app.runCommand("Share a link");
  const link = await page.getByRole("dialog").getByLabel("Link").inputValue();

  const recipientApp = new DesignerPage(await browser.newPage(), link);
  await recipientApp.open();
  expect(await runToCompletion(recipientApp)).toEqual(counts);
  await recipientApp.page.goto(link.slice(0, -9));
  await expect(recipientApp.page.getByRole("alert")).toContainText("The link is damaged, or was truncated");
  await recipientApp.page.close();
});

test("a design that exceeds the link length limit can be saved as a file", async ({ app, page }) => {
  await app.openDesign({
    components: [{ id: "big", type: "lines", config: { text: randomBytes(40_000).toString("hex") } }],
  });
  await app.runCommand("Share a link");
  await expect(page.getByRole("dialog")).toContainText("too large for a link");
  expect((await app.captureDownload(() => app.getButton("Save as a file").click())).bytes.length).toBeGreaterThan(
    80_000,
  );
});

test("results export as CSV with formulas escaped, and the canvas exports as PNG", async ({ app }) => {
  await app.openDesign({
    components: [
      { id: "in", type: "lines", config: { text: "=1+1\n極客慧, 2\n=1+1" } },
      { id: "count", type: "count" },
    ],
    edges: [{ from: "in", to: "count" }],
  });
  await runToCompletion(app);
  const downloadCsvLines = async (label) =>
    (await app.captureDownload(() => app.runCommand(label))).bytes.toString().trim().split("\n");
  expect(await downloadCsvLines("Task results as CSV")).toEqual([
    "component,task,key,value",
    "count,2,'=1+1,2",
    'count,2,"極客慧, 2",1',
  ]);
  expect((await downloadCsvLines("Task counts as CSV"))[1]).toMatch(/^count,2,2,2,0,3,3,/);
  const { bytes } = await app.captureDownload(() => app.runCommand("Canvas as a picture"));
  expect([bytes.toString("latin1", 1, 4), bytes.readUInt32BE(16) > 1000]).toEqual(["PNG", true]);
});

test("`tuplescope FILE` opens the design, and a server restart discards only the run", async ({ page }) => {
  const path = test.info().outputPath("named.tuplescope.json");
  writeFileSync(path, JSON.stringify({ name: "named", components: [{ id: "keys", type: "keys", rate: 50 }] }));
  const firstServer = await startServer(path);
  const app = new DesignerPage(page, firstServer.url);
  await app.open();
  await app.getButton("More tasks for keys").click();
  await app.getButton("Run").click();
  await expect(app.getTaskCell(3)).toContainText(/\d\d/);

  await firstServer.stop();
  await expect(app.banner).toContainText("connection to the server was lost");
  const secondServer = await startServer("--port", new URL(firstServer.url).port);
  await expect(app.banner).toContainText("the server restarted");
  await app.getButton("Run").click();
  await expect(app.banner).toBeEmpty();
  await expect(app.getTaskCell(3)).toContainText(/\d\d/);
  await secondServer.stop();
});

test("an open tab does not block a database upgrade", async ({ app, page, context }) => {
  await app.openDesign(boundedDesign);
  await expect(page.locator(".save-status")).toHaveText("Saved");
  const newerTab = await context.newPage();
  await newerTab.goto(`${app.url}api/opened`);
  const eventType = await newerTab.evaluate(
    () =>
      new Promise((resolve) => {
        const request = indexedDB.open("tuplescope", 2);
        request.onsuccess = request.onblocked = ({ type }) => resolve(type);
      }),
  );
  expect(eventType).toBe("success");
  await app.getButton("More tasks for count").click();
  await expect(page.locator(".save-status")).toHaveText("Not saved");
});
