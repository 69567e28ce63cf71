import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildStaticSite } from "../scripts/build-static-site";
import { DesignerPage, expect, startServer, test } from "./app";
import { serveDirectory } from "./static-site/file-server";

const DIST_DIRECTORY = join(import.meta.dirname, "../dist");

const waitForServiceWorker = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

async function dropDesign(app, design) {
  await app.dropFile("test.tuplescope.json", JSON.stringify(design));
  await expect(app.getButton(`Design: ${design.name}`)).toBeVisible();
}

async function closeDialog(page) {
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
}

async function runToEnd(app) {
  await app.page.getByLabel("Speed").selectOption("max");
  await app.getButton("Run").click();
  await expect(app.banner).toContainText("Finished");
}

test("the static site works under a sub-path, and offline after the first visit", async ({ page, context }) => {
  test.slow();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  using site = await serveDirectory(join(DIST_DIRECTORY, "site"));
  const app = new DesignerPage(page, site.url);
  const dialog = page.getByRole("dialog");
  await app.open();
  await waitForServiceWorker(page);
  expect(site.missingPaths).toEqual([]);
  site.stop();
  await context.setOffline(true);

  await test.step("a data file is stored, and is read after a reload", async () => {
    await dropDesign(app, {
      name: "visits",
      components: [
        { id: "in", type: "keys" },
        { id: "count", type: "count", executors: 4 },
      ],
      edges: [{ from: "in", to: "count", grouping: "fields", fields: ["key"] }],
    });
    const csv = `key\n${"a a a a a a a b c d ".repeat(100).replaceAll(" ", "\n")}`;
    await app.dropFile("visits.csv", csv, app.getNode("in"));
    await app.getButton("Use in in").click();
    await expect(app.getNode("in")).toContainText("visits.csv");
    const { sha256 } = (await app.getSavedDesign()).components[0].config.file;
    expect(sha256).toBe(createHash("sha256").update(csv).digest("hex"));
    await page.reload();
    await runToEnd(app);
    // The hash of a one-letter key is 31 plus its character code, so "a" to "d" have 128 to 131.
    await expect.poll(() => app.getTaskCounts("count")).toEqual([700, 100, 100, 100]);
  });

  await test.step("advice, Compare and the report", async () => {
    await app.getNode("count").getByRole("button", { name: "A hot key" }).click();
    await expect(page.getByRole("tabpanel")).toContainText("with the same results");
    await app.runCommand("Compare groupings");
    await expect(dialog.getByRole("row", { name: /^Busiest over mean/ }).locator("td > b")).toHaveText([
      "2.80×",
      "1.40×",
      "1.00×",
    ]);
    await closeDialog(page);
    await app.runCommand("Report…");
    await expect(dialog).toContainText("70%");
    await closeDialog(page);
  });

  await test.step("a link has the site's address", async () => {
    await app.runCommand("Share a link");
    const link = await dialog.getByRole("textbox", { name: "Link" }).inputValue();
    expect(link).toContain(`${site.url}#design=`);
    const recipient = new DesignerPage(await context.newPage(), link.replace("#", "?from=post#"));
    await recipient.open();
    await expect(recipient.getButton("Design: visits")).toBeVisible();
    await recipient.page.close();
    await closeDialog(page);
  });

  await test.step("a one-file page is saved, and an embed plays", async () => {
    await app.runCommand("Web page");
    await page.getByLabel("Include the data file visits.csv").check();
    const { bytes } = await app.captureDownload(() => app.getButton("Save the page").click());
    expect(String(bytes)).toMatch(/^<!doctype html>/i);
    await closeDialog(page);
    await app.runCommand("Embed");
    await page.getByLabel("Include the data file visits.csv").check();
    const [, embedUrl] = /src="([^"]+)"/.exec(await page.getByLabel("HTML of the embed").inputValue());
    expect(embedUrl).toContain(`${site.url}embed.html`);
    const embed = new DesignerPage(await context.newPage(), embedUrl.replaceAll("&amp;", "&"));
    await embed.open();
    await expect.poll(async () => (await embed.getTaskCounts("count"))[0]).toBeGreaterThan(0);
    await embed.page.close();
    await closeDialog(page);
  });

  await test.step("a job that needs the server names its command", async () => {
    for (const [label, command] of [
      ["Verify against real Storm", "tuplescope verify FILE"],
      ["Open a running topology", "tuplescope --nimbus HOST[:PORT]"],
      ["Project for a Storm cluster", "tuplescope export FILE --format java --out DIR"],
      ["Classroom", "tuplescope FILE --room"],
    ]) {
      await app.runCommand(label);
      await expect(dialog.getByRole("code")).toHaveText(command);
      await closeDialog(page);
    }
    await page.getByLabel("Engine").selectOption("storm");
    await expect(dialog.getByRole("code")).toHaveText("tuplescope run FILE --engine storm");
    await app.expectAccessible();
    await closeDialog(page);
    await expect(page.getByLabel("Engine")).toHaveValue("builtin");
  });

  await test.step("Sweep", async () => {
    await app.openExample("Unlucky 31");
    await app.getButton("Sweep…").click();
    await expect(dialog).toContainText(/Unlucky task counts for fields:.* 31,/);
    await closeDialog(page);
  });

  await test.step("a pattern, a script, and a script that is stuck", async () => {
    const createScriptDesign = (name, code) => ({
      name,
      components: [
        { id: "in", type: "lines", config: { text: "id=1\nid=22" } },
        { id: "extract", type: "extract", config: { field: "line", pattern: "id=(\\d+)", as: "id" } },
        { id: "mine", type: "script", config: { code, streams: {} } },
      ],
      edges: [
        { from: "in", to: "extract" },
        { from: "extract", to: "mine" },
      ],
    });
    await dropDesign(app, createScriptDesign("logging", "function execute({ id }) { log('saw', id); }"));
    await app.selectNode("mine");
    await runToEnd(app);
    await app.openTab("Console");
    await expect(page.getByRole("tabpanel")).toContainText("saw 22");
    // QuickJS cannot interrupt this one call of `indexOf`, so the page has to terminate the worker.
    const stuckCode = 'function execute() { "a".repeat(1e7).indexOf("a".repeat(1e6) + "b"); }';
    await dropDesign(app, createScriptDesign("stuck", stuckCode));
    await app.getButton("Run").click();
    await expect(app.banner).toContainText('"mine"');
  });

  await test.step("import and export", async () => {
    const java = `builder.setSpout("feed", new Feed());
      builder.setBolt("history", new History(), 3).fieldsGrouping("feed", new Fields("user"));`;
    await app.dropFile("Visits.java", java);
    await expect(app.getNode("history")).toContainText("3 tasks");
    await app.runCommand("Flux YAML");
    await expect(page.getByText("parallelism: 3")).toBeVisible();
  });

  await test.step("a lesson", async () => {
    await page.goto(`${site.url}#lesson=shuffled-counter`);
    await page.getByRole("radio", { name: "100" }).check();
    await app.getButton("Run and see").click();
    await expect(page.getByRole("complementary", { name: "Lesson" })).toContainText("Not this time");
    expect(await app.getTaskCounts("count")).toEqual([50, 50]);
  });
  expect(errors).toEqual([]);
});

test("an open tab keeps its version after an update, and the next visit gets the new one", async ({
  page,
  context,
}) => {
  const [webDirectory, siteDirectory] = [test.info().outputPath("web"), test.info().outputPath("site")];
  cpSync(join(DIST_DIRECTORY, "site"), siteDirectory, { recursive: true });
  using site = await serveDirectory(siteDirectory);
  const app = new DesignerPage(page, site.url);
  await app.openDesign({ name: "my-work", components: [{ id: "numbers", type: "numbers", config: { to: 5 } }] });
  await waitForServiceWorker(page);

  // As after any change to the code, the new version has none of the old one's module URLs.
  cpSync(join(DIST_DIRECTORY, "web"), webDirectory, { recursive: true });
  renameSync(join(webDirectory, "assets"), join(webDirectory, "new-assets"));
  const indexPath = join(webDirectory, "index.html");
  writeFileSync(indexPath, readFileSync(indexPath, "utf8").replaceAll("./assets/", "./new-assets/"));
  await buildStaticSite(webDirectory, siteDirectory);
  expect(readdirSync(siteDirectory)).not.toContain("assets");
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(page.getByRole("region", { name: "Notices" })).toContainText("A new version of Tuplescope is ready");
  await runToEnd(app);
  await app.runCommand("Examples");
  await expect(page.getByRole("dialog", { name: "Examples" })).toBeVisible();
  await page.close();

  const nextApp = new DesignerPage(await context.newPage(), site.url);
  // The browser activates the new version asynchronously, and only while no tab has the site open.
  await expect(async () => {
    await nextApp.page.goto("about:blank");
    await nextApp.open();
    expect(await nextApp.page.locator("script[src]").first().getAttribute("src")).toContain("new-assets");
  }).toPass();
  await expect(nextApp.getButton("Design: my-work")).toBeVisible();
});

test("a link made on localhost opens at --share-url, or at the address that the user enters", async ({ page }) => {
  const server = await startServer("--share-url", "https://example.org/storm");
  try {
    const app = new DesignerPage(page, server.url);
    const [link, address] = [page.getByRole("textbox", { name: "Link" }), page.getByLabel("Opens at")];
    await app.open();
    await app.runCommand("Share a link");
    await expect(link).toHaveValue(/^https:\/\/example\.org\/storm\/#design=/);
    await address.fill("example.net");
    await expect(page.getByRole("dialog")).toContainText("Enter a web address");
    await address.fill("https://example.net/course/index.html");
    await address.press("Enter");
    await page.reload();
    await expect(page.locator(".react-flow")).toBeVisible();
    await app.runCommand("Share a link");
    await expect(link).toHaveValue(/^https:\/\/example\.net\/course\/#design=/);
  } finally {
    await server.stop();
  }
});
