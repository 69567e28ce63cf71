import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "./app";

const CLI_PATH = fileURLToPath(new URL("../bin/tuplescope.js", import.meta.url));
/** Storm allows no slash in a name. */
const NAME_MARKUP = "<!--<script><img src=x>";
const MARKUP = `</script>${NAME_MARKUP}`;

/** Java's hash of the key [v] is 31 + v, so with 3 tasks, 0 goes to index 1 and 1 to index 2. */
const createDesign = (rows = [[0], [1], [0], [1], [0], [1]]) => ({
  version: 2,
  name: "parity",
  components: [
    { id: "numbers", type: "table", rate: 50, config: { columns: [{ name: "n", type: "int" }], rows } },
    { id: "count", type: "count", executors: 3 },
  ],
  edges: [{ from: "numbers", to: "count", grouping: "fields", fields: ["n"] }],
});

const runCli = async (...args) =>
  (await promisify(execFile)(process.execPath, [CLI_PATH, ...args], { maxBuffer: 1e8 })).stdout;

async function writeOutputFile(name, content) {
  await mkdir(test.info().outputDir, { recursive: true });
  await writeFile(test.info().outputPath(name), content);
  return test.info().outputPath(name);
}

/** Opens `html` from disk while offline. Returns the URLs that it has requested, other than its own and its workers'. */
async function openFromDisk(page, html) {
  const url = pathToFileURL(await writeOutputFile(`page-${Date.now()}.html`, html)).href;
  const requestedUrls = [];
  await page.context().setOffline(true);
  page.on("request", (request) => /^(file|blob):/.test(request.url()) || requestedUrls.push(request.url()));
  await page.goto(url);
  return requestedUrls;
}

const exportPage = async (design, ...args) =>
  runCli("export", await writeOutputFile("design.json", JSON.stringify(design)), "--format", "html", ...args);

test("a saved page opens running from disk, keeps text as text, and has the author's controls", async ({ app }) => {
  const { page } = app;
  await app.openDesign({
    ...createDesign(),
    name: NAME_MARKUP,
    notes: [{ text: MARKUP, position: { x: 0, y: -120 } }],
  });
  await app.runCommand("Web page");
  await page.getByLabel("Grouping of numbers → count").check();
  await page.getByLabel("Tasks of count").check();
  const { bytes } = await app.captureDownload(() => app.getButton("Save the page").click());

  const requestedUrls = await openFromDisk(page, bytes);
  await expect(app.banner.first()).toContainText("Finished");
  expect(await app.getTaskCounts("count")).toEqual([0, 3, 3]);
  await expect(page).toHaveTitle(NAME_MARKUP);
  await expect(page.locator(".react-flow__node-note")).toHaveText(MARKUP);
  await app.getButton("Fewer tasks for count").click();
  await expect.poll(() => app.getTaskCounts("count")).toEqual([3, 3]);
  await page.getByLabel("Grouping of numbers → count").selectOption("global");
  await expect.poll(() => app.getTaskCounts("count")).toEqual([6, 0]);
  await page.getByLabel("Follow a word").fill("1");
  await page.keyboard.press("Enter");
  await expect(page.locator(".following")).toHaveText("Following 1");
  await app.expectAccessible();
  expect(requestedUrls).toEqual([]);
});

test("a saved page holds a data file only after the author has opted in", async ({ app }) => {
  await app.openDesign(createDesign());
  await app.dropFile("numbers.csv", "n\n0\n0\n1\n", app.getNode("numbers"));
  await app.page.getByRole("dialog").getByRole("button", { name: /^Use / }).click();
  await expect(app.page.getByRole("dialog")).toBeHidden();
  await app.runCommand("Web page");
  await expect(app.getButton("Save the page")).toBeDisabled();
  await app.page.getByLabel("Include the data file numbers.csv").check();
  const { bytes } = await app.captureDownload(() => app.getButton("Save the page").click());
  await openFromDisk(app.page, bytes);
  await expect.poll(() => app.getTaskCounts("count")).toEqual([0, 2, 1]);
});

test("a page runs scripts, patterns and an included data file, and stops a stuck script", async ({ app }) => {
  const createScriptDesign = (code) => ({
    version: 2,
    components: [
      { id: "lines", type: "lines" },
      { id: "extract", type: "extract", config: { pattern: "[0-9]" } },
      { id: "script", type: "script", config: { code, streams: {} } },
    ],
    edges: [
      { from: "lines", to: "extract" },
      { from: "extract", to: "script" },
    ],
  });
  const dataOptions = ["--input", `lines=${await writeOutputFile("lines.txt", "a1\nb2\nc3\n")}`, "--include-data"];
  await openFromDisk(app.page, await exportPage(createScriptDesign("function execute() {}"), ...dataOptions));
  await expect(app.banner.first()).toContainText("Finished");
  expect(await app.getTaskCounts("script")).toEqual([3]);

  const stuckCode = 'function execute() { /(a+)+$/.test("a".repeat(60) + "b"); }';
  await openFromDisk(app.page, await exportPage(createScriptDesign(stuckCode), ...dataOptions));
  await expect(app.banner.first()).toHaveAttribute("data-level", "error");
  await expect(app.banner.first()).toContainText("script");
});

test("a lesson's page plays a question and a challenge, and saves a submission that is graded", async ({ app }) => {
  const { page } = app;
  const lesson = {
    version: 2,
    id: "parity",
    title: "Parity",
    design: createDesign(),
    steps: [
      {
        type: "question",
        text: "How many tasks are idle?",
        figure: "idle(count)",
        choices: [
          { text: "None", is: 0 },
          { text: "One", is: 1 },
        ],
        explanation: "Two keys reach two tasks.",
      },
      {
        type: "challenge",
        text: "Use every task.",
        show: { edge: 0 },
        allow: { edges: "groupings" },
        goals: [{ text: "Idle tasks", figure: "idle(count)", is: 0 }],
        explanation: "Every task has tuples.",
      },
    ],
  };
  const lessonPath = await writeOutputFile("parity.lesson.json", JSON.stringify(lesson));
  const requestedUrls = await openFromDisk(page, await runCli("export", lessonPath, "--format", "html"));
  const pane = page.locator(".lesson");
  await pane.getByText("One", { exact: true }).click();
  await pane.getByRole("button", { name: /^Run/ }).click();
  await expect(pane).toContainText("Two keys reach two tasks.");
  await pane.getByRole("button", { name: /^Next/ }).click();
  await app.inspector.getByRole("button", { name: "All", exact: true }).click();
  await pane.getByRole("button", { name: /^Run/ }).click();
  await expect(pane).toContainText("Every task has tuples.");
  await pane.getByRole("button", { name: "Hand in" }).first().click();
  await page.getByRole("dialog").getByRole("textbox").fill("Ada");
  const { bytes } = await app.captureDownload(() => page.keyboard.press("Enter"));
  expect(JSON.parse(bytes).submission.answers).toMatchObject([
    { guess: 1 },
    { design: { edges: [{ grouping: "all" }] } },
  ]);
  expect(await runCli("grade", lessonPath, await writeOutputFile("ada.submission.json", bytes))).toContain("Ada");
  expect(requestedUrls).toEqual([]);
});

test("an embed in another page sleeps off screen, lets the page scroll, and stores nothing", async ({
  app,
  browser,
}) => {
  await app.open();
  await app.runCommand("Embed");
  await app.page.getByLabel("Tasks of count").check();
  const embedHtml = await app.page.getByLabel("HTML of the embed").inputValue();
  const spacer = '<div style="height: 2000px"></div>';
  const post = `<!doctype html><meta name="viewport" content="width=device-width"><body style="max-width: 640px; margin: 0">
    ${embedHtml}${spacer}<iframe src="${app.url}"></iframe>${embedHtml.replace("<iframe", '<iframe sandbox="allow-scripts"')}`;
  await using postServer = createServer((_, response) => response.setHeader("content-type", "text/html").end(post));
  await once(postServer.listen(0, "127.0.0.1"), "listening");
  await using context = await browser.newContext({ viewport: { width: 390, height: 844 }, hasTouch: true });
  const page = await context.newPage();
  // Another origin of the same site, because a browser may deny storage to a frame from another site.
  await page.goto(`http://localhost:${postServer.address().port}/`);

  const [embed, framedApp, sandboxedEmbed] = [0, 1, 2].map((index) => page.frameLocator("iframe").nth(index));
  const getButton = (frame, name) => frame.getByRole("button", { name, exact: true });
  await expect(embed.locator(".clock")).not.toHaveText(/^[0:.]+$/);
  await expect(getButton(embed, "More tasks for count")).toBeInViewport();
  expect(await embed.locator("html").evaluate((html) => html.scrollWidth)).toBe(390);

  const session = await context.newCDPSession(page);
  for (let y = 400; y >= 300; y -= 20)
    await session.send("Input.dispatchTouchEvent", {
      type: y === 400 ? "touchStart" : "touchMove",
      touchPoints: [{ x: 195, y }],
    });
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await session.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
  const touchScrollY = await page.evaluate(() => scrollY);
  await page.mouse.move(195, 250);
  await page.mouse.wheel(0, 900);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(touchScrollY);
  await expect(getButton(embed, "Resume")).toBeAttached();

  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expect(sandboxedEmbed.locator(".clock")).not.toHaveText(/^[0:.]+$/);
  await expect(framedApp.locator("#root")).not.toBeAttached();
  await page.evaluate(() => scrollTo(0, 0));
  await expect(getButton(embed, "Pause")).toBeVisible();

  const countStoredItems = async () => [
    localStorage.length + sessionStorage.length + document.cookie.length,
    ...(await Promise.all([indexedDB.databases(), caches.keys(), navigator.serviceWorker.getRegistrations()])).flat(),
  ];
  expect(await embed.locator("html").evaluate(countStoredItems)).toEqual([0]);
});
