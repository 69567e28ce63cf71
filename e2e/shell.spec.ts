import type { Request } from "@playwright/test";
import { DesignerPage, expect, startServer, test } from "./app";

const FIRST_LOAD_BUDGET_BYTES = 350_000;

test("the first page load stays within its gzip budget", async ({ app, page }) => {
  await page.setExtraHTTPHeaders({ "accept-encoding": "gzip" });
  const requests: Request[] = [];
  page.on("requestfinished", (request) => requests.push(request));
  await app.open();
  await page.locator(".cell").first().waitFor();
  await page.waitForLoadState("networkidle");
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  const totalBytes = sizes.reduce((total, { responseBodySize }) => total + responseBodySize, 0);
  test.info().annotations.push({ type: "first load", description: `${totalBytes} bytes` });
  expect(totalBytes).toBeLessThan(FIRST_LOAD_BUDGET_BYTES);
});

test("a menu opens by keyboard or pointer, and returns focus to its button", async ({ app, page }) => {
  await app.open();
  const [button, menu] = [app.getButton("Export"), page.getByRole("menu", { name: "Export" })];
  await button.press("Enter");
  await expect(menu.getByRole("menuitem").first()).toBeFocused();
  await expect(button).toHaveAttribute("aria-expanded", "true");
  await app.expectAccessible();
  await page.keyboard.press("Escape");
  await expect(menu).toBeHidden();
  await expect(button).toBeFocused();

  const { x, y } = await button.boundingBox();
  await page.mouse.click(x + 10, y + 10);
  await expect(menu).toBeVisible();
  await page.mouse.click(x + 10, y + 10);
  await expect(menu).toBeHidden();

  await button.click();
  await app.getButton("Learn").click();
  await expect(page.getByRole("menu")).toHaveAccessibleName("Learn");
  await page.getByRole("menuitem", { name: "Examples" }).click();
  await expect(page.getByRole("dialog", { name: "Examples" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(app.getButton("Learn")).toBeFocused();
});

test("an information notification expires, and an error remains once until it is dismissed", async ({ app, page }) => {
  await page.clock.install();
  await app.open();
  const notices = page.getByRole("region", { name: "Notices" });
  for (const name of ["a", "b", "a"]) await app.dropFile(`${name}.tuplescope.json`, "{");
  await expect(notices.getByRole("alert")).toHaveText([/a\.tuplescope/, /b\.tuplescope/]);
  await app.runCommand("Flux YAML");
  await expect(app.getButton("Copy")).toBeEnabled();
  await app.getButton("Copy").press("Enter");
  await expect(notices.getByRole("status")).toHaveText("Copied.");
  await app.expectAccessible();

  await page.clock.fastForward("01:00");
  await expect(notices.getByRole("status")).toBeHidden();
  await expect(notices.getByRole("alert")).toHaveCount(2);
  await notices.getByRole("button", { name: "Dismiss" }).first().click();
  await expect(notices.getByRole("alert")).toHaveText([/b\.tuplescope/]);
});

test("a view that fails to load is confined to its panel, and the design can still be saved", async ({ app, page }) => {
  await page.route("**/TreesTab-*.js", (route) => route.abort());
  await app.open();
  await app.getButton("Run").click();
  await app.openTab("Trees");
  await expect(page.getByRole("alert")).toContainText("Part of Tuplescope could not be loaded");
  await expect(app.getNode("count")).toBeVisible();
  const { name } = await app.captureDownload(() => app.getButton("Save the design as a file").click());
  expect(name).toBe("word-count.tuplescope.json");
  await app.openTab("Problems");
  await expect(page.getByRole("tabpanel")).toContainText("No problems");
});

test("the inspector, menus and notifications still open after the server stops", async ({ page }) => {
  const server = await startServer();
  const app = new DesignerPage(page, server.url);
  try {
    await app.open();
    await page.waitForLoadState("networkidle");
    const pendingRequests = new Set<Request>();
    page.on("request", (request) => pendingRequests.add(request));
    page.on("requestfinished", (request) => pendingRequests.delete(request));
    await Promise.all([page.waitForResponse("**/CommandDropdown-*.js"), page.mouse.move(600, 300)]);
    await expect.poll(() => pendingRequests.size).toBe(0);
  } finally {
    await server.stop();
  }
  await app.selectNode("count");
  await expect(app.inspector.getByLabel("Id", { exact: true })).toHaveValue("count");
  await app.getButton("Learn").click();
  await page.getByRole("menuitem", { name: "Examples" }).click();
  await expect(page.getByRole("alert")).toContainText("Check that its server is still running");
});
