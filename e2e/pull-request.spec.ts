import { CRAWLER_FILES, createUrlLog, HOT_HOSTS, TEAMMATE_BOLTS } from "../tests/src/fixtures/crawler-repository";
import { expect, test } from "./app";

async function dropFiles(target, files) {
  const dataTransfer = await target.page().evaluateHandle((entries) => {
    const transfer = new DataTransfer();
    for (const [name, text] of entries) transfer.items.add(new File([text], name));
    return transfer;
  }, Object.entries(files));
  await target.dispatchEvent("drop", { dataTransfer });
}

test("from a raw URL log to a patch of the source and a report", async ({ app, page }) => {
  const dialog = page.getByRole("dialog");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open();
  await dropFiles(page.locator(".react-flow__pane"), CRAWLER_FILES);

  const fileChooser = page.waitForEvent("filechooser");
  await app
    .getNode("fetcher")
    .getByRole("button", { name: /real keys/ })
    .click();
  await (await fileChooser).setFiles({
    name: "urls.log",
    mimeType: "text/plain",
    buffer: Buffer.from(createUrlLog(5000)),
  });
  await app.getButton("Use in spout").click();
  await app.inspector.getByLabel("Source of key").selectOption("line");
  await app.inspector.getByLabel("What to take for key").selectOption("host");
  await expect(app.inspector.getByRole("figure", { name: "Preview of key" }).locator("dd").first()).toHaveText(
    HOT_HOSTS[0],
  );
  await expect(app.getNode("fetcher")).not.toContainText("synthetic");
  await app.expectAccessible();
  await app.runCommand("Pin as the baseline");

  await page.getByLabel("Speed").selectOption("max");
  await app.openTab("Advice");
  const advice = page.getByRole("tabpanel");
  for (const host of HOT_HOSTS) await expect(advice).toContainText(host);
  await expect(app.getButton("Use 5 executors and tasks").first()).toBeVisible();
  await expect(advice.getByRole("button", { name: /partial key|shuffle/ })).toHaveCount(0);
  await app.getButton("Use 5 executors and tasks").first().click();

  await app.runCommand("Report…");
  await expect(dialog.getByRole("row", { name: /^fetcher 4 \/ 4 → 5 \/ 5/ })).toBeVisible();
  await app.expectAccessible();
  const report = String((await app.captureDownload(() => app.getButton("Save as a file").click())).bytes);
  for (const host of HOT_HOSTS) expect(report).toContain(`| \`${host}\` | 20% |`);
  expect(report).not.toMatch(/correct-horse|battery-staple/);
  await page.keyboard.press("Escape");

  await app.runCommand("Refresh from a newer source…");
  await dropFiles(dialog, { ...CRAWLER_FILES, "bolts.yaml": TEAMMATE_BOLTS });
  await dialog.getByRole("button", { name: "Refresh", exact: true }).click();
  await app.runCommand("Patch to the source");
  await expect(page.locator('.export-diff :is([data-kind="-"], [data-kind="+"])')).toHaveText([
    "-fetchers=4",
    "+fetchers=5",
  ]);
  const { components } = await app.getSavedDesign();
  expect(components.map(({ id, executors = 1 }) => [id, executors])).toEqual([
    ["spout", 1],
    ["partitioner", 1],
    ["fetcher", 5],
    ["parser", 3],
  ]);
});
