import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";

export { expect };

/** Starts the built server on a free port through its CLI, and waits until it is listening. */
export const startServer = (...args) => startCommand("--port", "0", ...args);

/** Runs a command of the built CLI that serves a page, and waits until it is listening. */
export async function startCommand(...args) {
  const cliPath = fileURLToPath(new URL("../bin/tuplescope.js", import.meta.url));
  const child = spawn(process.execPath, [cliPath, ...args], { stdio: ["ignore", "pipe", "inherit"] });
  const exitPromise = once(child, "exit");
  let stdout = "";
  child.stdout.on("data", (text) => {
    stdout += text;
  });
  // Only the timeout of the test applies, because `watch` first starts a JVM.
  await expect.poll(() => stdout, { timeout: 0 }).toContain("Ctrl-C");
  return { url: /http:\S+/.exec(stdout)[0], stdout, stop: () => child.kill() && exitPromise };
}

/** Page object for the designer. */
export class DesignerPage {
  constructor(
    readonly page: Page,
    readonly url: string,
  ) {}

  /** Returns `englishText` in the page's language. */
  translate(englishText) {
    return englishText;
  }

  async open() {
    await this.page.goto(this.url);
    await expect(this.page.locator(".react-flow")).toBeVisible();
  }

  /** Opens `design` by dropping it as a file. */
  async openDesign(design) {
    await this.open();
    await this.dropFile("test.tuplescope.json", JSON.stringify(design));
    await expect(this.getNode(design.components[0].id)).toBeVisible();
    await expect(this.getButton(`Design: ${design.name ?? "topology"}`)).toBeVisible();
  }

  async openExample(title) {
    await this.runCommand("Examples");
    await this.page
      .getByRole("dialog")
      .getByRole("button")
      .filter({ has: this.page.getByText(title, { exact: true }) })
      .click();
    await expect(this.page.getByRole("dialog")).toBeHidden();
  }

  /** Drops a file called `name` on `target`. `content` is a string or an array of bytes. */
  async dropFile(name, content, target = this.page.locator(".react-flow__pane")) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, content]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([typeof content === "string" ? content : new Uint8Array(content)], name));
        return transfer;
      },
      [name, content],
    );
    const { x, y, width } = await target.boundingBox();
    await target.dispatchEvent("drop", { dataTransfer, clientX: x + width / 2, clientY: y + Math.min(width / 10, 70) });
  }

  /** Runs a command through the command palette. */
  async runCommand(label) {
    await this.page.keyboard.press("Control+k");
    await this.pickOption(this.translate("Type a command"), this.translate(label));
  }

  async pickOption(prompt, label) {
    const searchInput = this.page.getByPlaceholder(prompt);
    await searchInput.fill(label);
    await expect(this.page.locator(".mantine-Spotlight-action[data-selected]")).toContainText(label);
    await searchInput.press("Enter");
    await expect(searchInput).toBeHidden();
  }

  /** Shows the panel's view `name`, through its tab if it has one, and otherwise through "More views". */
  async openTab(name) {
    // In Chinese, one view's name can be the start of another's.
    const namePattern = new RegExp(`^${name}(?![\u4e00-\u9fff])`);
    const tab = this.page.locator(".panel-bar").getByRole("tab", { name: namePattern });
    // The set of tabs changes as a run starts, so a failed attempt is repeated.
    await expect(async () => {
      const menuItem = this.page.getByRole("menuitem", { name: namePattern });
      if (!(await tab.isVisible()) && !(await menuItem.isVisible()))
        await this.getButton("More views").click({ timeout: 2000 });
      await tab.or(menuItem).click({ timeout: 2000 });
    }).toPass({ timeout: 30_000 });
    await expect(tab).toHaveAttribute("aria-selected", "true");
  }

  async captureDownload(triggerDownload) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), triggerDownload()]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  /** Returns the current design, as serialized by "Save as a file". */
  async getSavedDesign() {
    return JSON.parse((await this.captureDownload(() => this.page.keyboard.press("Control+s"))).bytes.toString());
  }

  getButton = (name) => this.page.getByRole("button", { name: this.translate(name), exact: true });
  getNode = (id) => this.page.locator(`[data-component=${JSON.stringify(id)}]`);
  getTaskCell = (task) => this.page.locator(`.react-flow [data-task="${task}"]`);
  getEdge = (name) => this.page.locator(`[data-edge=${JSON.stringify(name)}]`);
  getTab = (name) => this.page.getByRole("tab", { name });
  selectNode = (id) => this.getNode(id).locator(".node-title b").click();

  get inspector() {
    return this.page.getByRole("complementary", { name: "Inspector" });
  }

  get banner() {
    return this.page.locator(".run-banner");
  }

  /** Returns the count in each task cell of component `id`. An idle task gives 0. */
  async getTaskCounts(id) {
    const texts = await this.getNode(id).locator(".cell-count").allTextContents();
    return texts.map((text) => Number(text.replaceAll(",", "")) || 0);
  }

  /** Returns the panel's matrix as a map from row heading to per-task counts. */
  async getMatrix() {
    const rows = await this.page
      .locator(".matrix tbody tr")
      .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent)));
    return new Map(rows.map(([heading, ...cells]) => [heading, cells.map((text) => Number(text.replaceAll(",", "")))]));
  }

  /** Sets the system's color scheme, and skips the transitions that the change starts. */
  async setColorScheme(colorScheme) {
    await this.page.emulateMedia({ colorScheme });
    await expect(this.page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    await this.page.evaluate(() => {
      for (const animation of document.getAnimations()) if (animation instanceof CSSTransition) animation.finish();
    });
  }

  /** Runs axe in the current color scheme, then its color rules in the other scheme. */
  async expectAccessible() {
    // Legacy mode needs no second page, and `resultTypes` skips the selectors of passing nodes. Both save only time.
    const createAxe = () =>
      new AxeBuilder({ page: this.page }).setLegacyMode().options({ resultTypes: ["violations"] });
    const { violations } = await createAxe().analyze();
    const isDark = await this.page.evaluate(() => matchMedia("(prefers-color-scheme: dark)").matches);
    await this.setColorScheme(isDark ? "light" : "dark");
    const colorRules = createAxe().withRules(["color-contrast", "link-in-text-block"]);
    violations.push(...(await colorRules.analyze()).violations);
    await this.setColorScheme(isDark ? "dark" : "light");
    expect
      .soft(
        violations.map(({ id, nodes }) => [
          id,
          ...nodes.slice(0, 3).map((node) => `${node.html} ${node.failureSummary}`),
        ]),
      )
      .toEqual([]);
  }
}

export const test = base.extend<{ app: DesignerPage }, { server: Awaited<ReturnType<typeof startServer>> }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
  app: async ({ page, server }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(new DesignerPage(page, server.url));
    expect(errors).toEqual([]);
  },
});
