import { expect } from "./app";

/** These commands open the browser's file picker or an inspector rather than a dialog. */
const NON_DIALOG_COMMANDS = ["Open a file…", "Use a data file…", "Give it real keys…"];

/** A design in which every view of a run has content: two workers, message ids, failures, a script and a hot key. */
export const FULL_DESIGN = {
  workers: 2,
  components: [
    { id: "keys", type: "keys", rate: 400, messageIds: true, config: { keys: 20, skew: 2 } },
    { id: "count", type: "count", executors: 4, costMs: 1 },
    { id: "script", type: "script", config: { code: "function execute(tuple) { log('seen'); }" } },
  ],
  edges: [
    { from: "keys", to: "count", grouping: "fields", fields: ["key"] },
    { from: "count", to: "script" },
  ],
  notes: [{ text: "A note", position: { x: 0, y: -96 } }],
};

/** Opens `FULL_DESIGN`, and pauses its run once it has results. */
export async function openPausedRun(app) {
  await app.openDesign(FULL_DESIGN);
  await app.getButton("Run").click();
  await expect.poll(async () => (await app.getMatrix()).size).toBeGreaterThan(5);
  await app.getButton("Pause").click();
}

async function waitUntilLoaded(locator) {
  await expect(locator).not.toBeEmpty();
  await expect(locator).toHaveCSS("opacity", "1");
}

/** Opens each view of the panel, whether it has a tab or not, and calls `check` with its name. */
export async function visitViews(app, check) {
  const { page } = app;
  await app.getButton("More views").click();
  await expect(page.getByRole("menuitem").first()).toBeVisible();
  const names = await page
    .locator(".panel-bar :is(.mantine-Tabs-tabLabel, .mantine-Menu-itemLabel)")
    .evaluateAll((labels) => labels.map((label) => label.firstChild.textContent));
  await page.keyboard.press("Escape");
  expect(names).toEqual(expect.arrayContaining(["Keys × tasks", "Trees", "Problems", "Advice"].map(app.translate)));
  for (const name of names) {
    await app.openTab(name);
    await waitUntilLoaded(page.getByRole("tabpanel"));
    await check(name);
  }
}

/** Opens each command whose label ends in an ellipsis, so that a new dialog is covered, and calls `check` with the label. */
export async function visitDialogs(app, check) {
  const { page } = app;
  await page.keyboard.press("Control+k");
  await expect(page.getByPlaceholder(app.translate("Type a command"))).toBeVisible();
  await check("All commands…");
  const labels = (await page.locator(".mantine-Spotlight-actionLabel").allTextContents()).filter(
    (label) =>
      (label.endsWith("…") && !NON_DIALOG_COMMANDS.map(app.translate).includes(label)) ||
      label === app.translate("Keyboard shortcuts"),
  );
  await page.keyboard.press("Escape");
  expect(labels).toEqual(
    expect.arrayContaining(["Examples…", "Lessons…", "Rebalance…", "Compare groupings…"].map(app.translate)),
  );
  for (const label of labels) {
    await app.runCommand(label);
    await waitUntilLoaded(page.getByRole("dialog"));
    await check(label);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toBeHidden();
  }
}
