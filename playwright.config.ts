import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, defineConfig } from "@playwright/test";

const BROWSERS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** CHROME_PATH, then PATH, then Playwright's own install. */
const executablePath =
  process.env.CHROME_PATH ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((directory) => BROWSERS.map((name) => join(directory, name)))
    .find((path) => existsSync(path));

if (!executablePath && !existsSync(chromium.executablePath())) {
  execSync("npx playwright install chromium", { stdio: "inherit" });
}

export default defineConfig({
  testDir: "e2e",
  forbidOnly: !!process.env.CI,
  workers: 1,
  // A test that passes only the second time is still listed, as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 720 },
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: { ...(executablePath && { executablePath }), args: ["--disable-quic"] },
  },
});
