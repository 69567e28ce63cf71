import { expect } from "./app";
import { getSharingIndicator, startProxy, startSharing, test, wordCountDesign } from "./room";

test("sharing that has ended is not resumed when the presenter returns in the same tab", async ({
  app,
  page,
  watcher,
}) => {
  await app.openDesign(wordCountDesign);
  await startSharing(app);
  await watcher.open();
  await page.goto("about:blank");
  await expect(watcher.page.getByText("The presenter’s page has lost its connection")).toBeVisible();
  await expect(watcher.page.getByText("Sharing has ended.")).toBeVisible();

  await page.goBack();
  await expect(page.getByText("this tab was away for more than 10 seconds")).toBeVisible();
  await expect(getSharingIndicator(app)).toBeHidden();
  await app.open();
  await app.runCommand("Classroom");
  await expect(app.getButton("Start sharing")).toBeVisible();
  await expect(watcher.page.getByText("Sharing has ended.")).toBeVisible();
});

test("the link survives a restart, and both sides are told if it is replaced", async ({ app, page, watcher, room }) => {
  await app.openDesign(wordCountDesign);
  await startSharing(app);
  await watcher.open();
  await expect(getSharingIndicator(app)).toHaveText("1");
  const expectBothOffline = async () => {
    await expect(getSharingIndicator(app)).toHaveText("Offline");
    await expect(watcher.page.getByText("This page reconnects by itself")).toBeVisible();
  };

  await room.restartServer(expectBothOffline);
  await expect(page.getByText(/server was restarted.*link still works/)).toBeVisible();
  await expect(watcher.page.getByText("Sharing has ended.")).toBeVisible();
  await watcher.page.reload();
  await expect(watcher.page.getByText("You are in the room")).toBeVisible();
  await app.getButton("Share again…").click();
  await app.getButton("Start sharing").click();
  await app.getButton("Done").click();
  await expect(watcher.getNode("count")).toBeVisible();

  await room.restartServer(expectBothOffline, "--room-new-link");
  await expect(page.getByText("give the class the new one")).toBeVisible();
  await expect(watcher.page.getByText("The room has a new link")).toBeVisible();
  await watcher.page.reload();
  await expect(watcher.page.getByRole("main")).toContainText("ask for the current link");
});

test("a silent network is reported on both sides, and recovers", async ({ app, watcher }) => {
  await app.openDesign(wordCountDesign);
  await startSharing(app);
  const proxy = await startProxy(watcher.url);
  await watcher.page.goto(proxy.url);
  await expect(watcher.getNode("count")).toBeVisible();
  await expect(getSharingIndicator(app)).toHaveText("1");

  proxy.setPaused(true);
  // Socket.IO's own timeout would take at least 20 s.
  await expect(watcher.page.getByText("Reconnecting…")).toBeVisible({ timeout: 15_000 });
  await expect(getSharingIndicator(app)).toHaveText("0");
  await app.getButton("Run").click();
  proxy.setPaused(false);
  await expect.poll(() => watcher.getTaskCounts("count")).toEqual([5, 1, 3, 0]);
  await expect(watcher.page.getByText("Reconnecting…")).toBeHidden();
  await expect(getSharingIndicator(app)).toHaveText("1");
});
