// Follows docs/guides in the browser. With GUIDE_IMAGES=1, it also remakes their pictures.
import { execFileSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { DesignerPage, expect, startCommand, test } from "./app";
import { test as roomTest } from "./room";

const JVM_TIMEOUT_MS = 180_000;

async function saveImage(target, name) {
  if (process.env.GUIDE_IMAGES) await target.screenshot({ path: `docs/guides/images/${name}.png` });
}

const waitForCount = (app, id, minCount) =>
  expect.poll(async () => Math.max(...(await app.getTaskCounts(id)))).toBeGreaterThan(minCount);
const getMetricCells = (page, name) =>
  page
    .getByRole("row")
    .filter({ has: page.getByRole("rowheader", { name }) })
    .locator("td > b");
const countTasksWithKey = async (app, key) => (await app.getMatrix()).get(key)?.filter(Boolean).length;

test("the learner's guide", async ({ app, page }) => {
  await app.open();
  await app.getButton("Run").click();
  await waitForCount(app, "count", 40);
  expect(await countTasksWithKey(app, "the")).toBe(1);
  await saveImage(page, "fields");

  await app.getButton("Shuffle").click();
  await app.getButton("Use even shuffle").click();
  await expect.poll(() => countTasksWithKey(app, "the")).toBe(4);
  await waitForCount(app, "count", 25);
  await saveImage(page, "shuffle");

  await app.getButton("Fields").click();
  await app.getButton("Compare…").click();
  await expect(getMetricCells(page, "Results")).toHaveText(["Reference.", "Agree.", "Disagree."]);
  await saveImage(page.getByRole("dialog"), "compare");
});

roomTest("the teacher's guide", async ({ app, page, watcher }, testInfo) => {
  await page.goto(`${app.url}#lesson=keys-and-tasks`);
  await expect(page.locator(".lesson")).toBeVisible();
  await app.runCommand("Classroom");
  await app.getButton("Start sharing").click();
  await watcher.open();
  await saveImage(page.getByRole("dialog"), "classroom");
  await app.getButton("Done").click();
  await watcher.page.getByRole("radio").first().check();
  await expect(page.getByText("1 of 1 voted")).toBeVisible();
  await app.getButton("Run").click();
  await expect(page.locator(".vote-histogram [data-correct]")).toBeVisible();
  await saveImage(page, "votes");

  const args = [
    ..."bin/tuplescope.js export examples/word-count.tuplescope.json --format html --follow the".split(" "),
    ..."--set reader.config.repeat=true --set reader.rate=1 --control grouping=split:count --control tasks=count".split(
      " ",
    ),
  ];
  writeFileSync(testInfo.outputPath("demo.html"), execFileSync(process.execPath, args, { maxBuffer: 2 ** 24 }));
  await page.setViewportSize({ width: 760, height: 560 });
  await page.goto(pathToFileURL(testInfo.outputPath("demo.html")).href);
  await waitForCount(app, "count", 12);
  await saveImage(page, "page");
});

test("the engineer's guide", { tag: "@storm" }, async ({ page: watchPage }, testInfo) => {
  test.setTimeout(2 * JVM_TIMEOUT_MS);
  const cwd = testInfo.outputPath("page-views");
  cpSync("examples/page-views", cwd, { recursive: true });
  execFileSync("mvn", ["--quiet", "package"], { cwd });
  const server = await startCommand("watch", `${cwd}/target/page-views.jar`, "pageviews.PageViews", "--port", "0");
  try {
    const watchApp = new DesignerPage(watchPage, server.url);
    await watchApp.open();
    await waitForCount(watchApp, "store", 2000);
    await expect(watchApp.inspector).toContainText(/“\/home” is \d\d% of what store gets/);
    await saveImage(watchPage, "watch");

    const [page] = await Promise.all([
      watchPage.context().waitForEvent("page"),
      watchPage.getByRole("link", { name: "Model this" }).click(),
    ]);
    const app = new DesignerPage(page, server.url);
    await app.selectNode("store");
    await app.inspector.getByRole("button", { name: /page/, pressed: true }).click();
    await app.runCommand("Compare groupings");
    await expect(getMetricCells(page, "Busiest over mean")).toHaveText([/^2\./, /^1\.[01]/, /^1\.0/]);
    await expect(page.getByText("Running…")).toBeHidden();
    await saveImage(page.getByRole("dialog"), "model");
    await page.getByRole("button", { name: /^Use this: Partial key/ }).click();

    await app.runCommand("Plan");
    const dialog = page.getByRole("dialog");
    await dialog.getByLabel("Tuples a second from views").fill("1500");
    await dialog.getByRole("button", { name: "Plan", exact: true }).click();
    await expect(dialog.getByRole("heading", { name: /^A plan for 1,500 tuples/ })).toBeVisible();
    await expect(dialog.getByRole("region", { name: "As the offered rate rises" })).toHaveAttribute(
      "aria-busy",
      "false",
    );
    await saveImage(dialog, "plan");
  } finally {
    await server.stop();
  }
});
