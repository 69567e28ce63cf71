import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, test } from "./app";
import { DELETE_BUILT_INS_SCRIPT, RECENT_BUILT_INS } from "./recent-built-ins";

const ROOT = join(import.meta.dirname, "..");
const readSource = (path: string) => readFileSync(join(ROOT, path), "utf8");

/** Returns an array that receives the URL of each later request for the polyfills, by the page or a worker. */
function recordPolyfillRequests(page: Page): string[] {
  const urls: string[] = [];
  page.context().on("request", (request) => request.url().includes("/polyfills-") && urls.push(request.url()));
  return urls;
}

/** Deletes the recent built-ins in the page and in every worker, before any other code runs. */
async function emulateOldBrowser(page: Page): Promise<void> {
  await page.addInitScript(DELETE_BUILT_INS_SCRIPT);
  await page.context().route("**/*.worker-*.js", async (route) => {
    const script = await (await route.fetch()).text();
    await route.fulfill({ contentType: "text/javascript", body: DELETE_BUILT_INS_SCRIPT + script });
  });
}

test("the polyfills and their detection cover exactly the recent built-ins that browser code uses", () => {
  const sources = globSync("{apps/web,packages/*}/src/**/*.{ts,tsx}", { cwd: ROOT })
    .filter((path) => !/storm-runtime|\.test\.|testing|built-ins\.ts/.test(path))
    .map(readSource)
    .join("\n");
  const usedBuiltIns = RECENT_BUILT_INS.filter(({ usage }) => usage.test(sources));
  const importedModules = readSource("apps/web/src/ui/platform/polyfills.ts").match(/(?<=core-js\/modules\/)[^"]+/g);
  expect(importedModules.toSorted()).toEqual(usedBuiltIns.map(({ module }) => module).sort());

  const detection = readSource("apps/web/src/ui/platform/built-ins.ts");
  const undetectedPaths = usedBuiltIns
    .map(({ path }) => path)
    .filter((path) => !path.startsWith("Iterator.prototype.") && !detection.includes(`${path},`));
  expect(undetectedPaths).toEqual([]);
});

test("a current browser downloads no polyfill", async ({ app, page }) => {
  const polyfillRequests = recordPolyfillRequests(page);
  await app.openDesign({ components: [{ id: "unpositioned", type: "numbers" }] });
  expect(polyfillRequests).toEqual([]);
});

test("an old browser runs the word count and opens its share link", async ({ app, page }) => {
  await emulateOldBrowser(page);
  const polyfillRequests = recordPolyfillRequests(page);
  await app.open();
  expect(polyfillRequests).toHaveLength(1);
  await app.getButton("Run").click();
  await expect.poll(async () => Math.max(0, ...((await app.getMatrix()).get("the") ?? []))).toBeGreaterThan(0);

  await app.runCommand("Share a link");
  const link = await page.getByRole("dialog").getByLabel("Link").inputValue();
  await page.keyboard.press("Escape");
  await app.runCommand("New design");
  await expect(app.getButton("Design: untitled")).toBeVisible();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(app.getButton("Design: word-count")).toBeVisible();
  await expect(app.getNode("count").locator(".cell")).toHaveCount(4);
});

test("an old browser imports, lays out, reads a data file and exports in its workers", async ({ app, page }) => {
  await emulateOldBrowser(page);
  const polyfillRequests = recordPolyfillRequests(page);
  await app.open();
  await app.dropFile(
    "Visits.java",
    `builder.setSpout("feed", new Feed());
    builder.setBolt("history", new History()).fieldsGrouping("feed", new Fields("user"));`,
  );
  await expect(app.getNode("history")).toContainText("Stand-in for History");

  await app.dropFile("visits.csv", "user,page\nann,1\nann,2\nchen,3", app.getNode("feed"));
  await expect(page.getByRole("dialog")).toContainText("3 rows of CSV");
  await app.getButton("Use in feed").click();
  await expect(app.banner).toContainText("Finished");
  await expect.poll(() => app.getTaskCounts("history")).toEqual([3]);

  await app.runCommand("Flux YAML");
  await expect(page.locator(".export-code")).toContainText("History");
  // One for the page, and one for each of the three workers.
  expect(polyfillRequests).toHaveLength(4);
});
