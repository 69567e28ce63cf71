import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { encodeRecording, simulateRecordings, WORD_COUNT } from "@tuplescope/recording/simulation";
import { decodeLinkPayload } from "@tuplescope/topology";
import { test as base, DesignerPage, expect, startCommand } from "./app";

const simulateWordCount = (overrides = {}) => simulateRecordings({ ...WORD_COUNT, isSampled: true, ...overrides });

const test = base.extend<{ watch }>({
  /** Writes recordings to files, and opens them with `tuplescope watch`. */
  watch: async ({ page }, use, testInfo) => {
    const [errors, servers] = [[], []];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(async (recordings) => {
      const directory = testInfo.outputPath("recordings");
      await mkdir(directory);
      for (const recording of recordings)
        await writeFile(join(directory, recording.fileName), await encodeRecording(recording));
      const server = await startCommand("watch", directory, "--port", "0");
      servers.push(server);
      const app = new DesignerPage(page, server.url);
      await app.open();
      return app;
    });
    for (const server of servers) await server.stop();
    expect(errors).toEqual([]);
  },
});

test("recordings open read-only, with their keys, gaps, placement and advice", async ({ page, watch }) => {
  const [[killedWorker], [restartedWorker]] = [{ durationSecs: 40 }, { startSecs: 60, durationSecs: 40 }].map(
    simulateWordCount,
  );
  const otherComponents = [
    { id: "$ticks", taskCount: 1, rates: [1] },
    { id: "sink", taskCount: 1, inputs: [{ from: "$ticks", grouping: "shuffle" }] },
  ];
  const other = { name: "other", startSecs: -100, components: otherComponents };
  const app = await watch([killedWorker, restartedWorker, simulateWordCount()[1], ...simulateWordCount(other)]);

  // Worker 0 was recorded for 80 s and worker 1 for 100 s. "the" and "storm" go to task 3, and "of" to task 5.
  await expect.poll(() => app.getTaskCounts("count")).toEqual([100_800, 18_000, 30_400, 18_000]);
  await expect(app.getButton("Run")).toHaveCount(0);
  await expect(page.locator(".watch-notice")).toContainText("From 40 s to 60 s, 4 tasks were not recorded");
  await expect(page.locator(".matrix tbody tr").first()).toHaveText(/^theString11483290,000 ± 1,80090,000$/);
  await expect(app.inspector).toContainText("“the” is 50% of what count gets");
  await app.expectAccessible();

  await page.locator(".matrix").getByRole("button", { name: "of", exact: true }).click();
  await expect(page.getByLabel("Route of the key")).toHaveText(/= 3574\s+floorMod\(3574, 4 tasks\) = 2\s+→ #5$/);
  await expect(app.getTaskCell(5)).toHaveAttribute("title", /18,000 with the followed key/);

  await page.getByLabel("Heat").selectOption("minute");
  await expect.poll(() => app.getTaskCounts("sentences")).toEqual([40_000, expect.closeTo(60_000, -2)]);

  await app.openTab("Senders");
  await expect.poll(async () => (await app.getMatrix()).get("#9 · worker 0")).toEqual([50_400, 7200, 15_200, 7200]);
  await app.openTab("Over time");
  await expect(page.getByRole("list", { name: "Gaps in the recording" })).toContainText("because a worker restarted");
  await app.expectAccessible();
  await app.openTab("Placement");
  await expect(page.getByRole("region", { name: "Worker 0" })).toContainText("storm-0:6700 ↻ restarted");
  await expect(page.getByRole("tab")).toHaveText([/^Keys/, /^Senders/, /^Over time/, /^Placement/, /^Advice 1/]);

  await page.getByRole("combobox", { name: "Topology" }).selectOption({ label: "other" });
  await expect.poll(() => app.getTaskCounts("$ticks")).toEqual([60]);
});

test("a live topology shows new counts, its log and its end", async ({ page, watch }) => {
  const stackTrace = "java.lang.IllegalStateException: <b>no</b>\n\tat com.acme.Bolt.execute(Bolt.java:7)";
  const logLine = { order: 1, timeMs: 1500, component: "count", task: 3, level: "error", message: stackTrace };
  const getLiveState = ({ watch: status }) => ({
    status: "running",
    termination: undefined,
    watch: { ...status, isLocal: true, errorCount: 1 },
  });
  let publishSnapshot: (changes: object) => void;
  let recordedSnapshot: { components: { executed: number[] }[] };
  // Presents the recording as a program that runs here, by editing the server's Socket.IO replies.
  await page.routeWebSocket(/socket\.io/, (client) =>
    client.connectToServer().onMessage((frame) => {
      const [, header, json] = /^(43\d+)(.*)$/s.exec(String(frame)) ?? [];
      if (!header) return client.send(frame);
      const editReply = (key, value) => {
        if (key !== "snapshot") return value?.lines ? { lines: [logLine], total: 1 } : value;
        const snapshot = { ...value, ...getLiveState(value) };
        recordedSnapshot = snapshot;
        publishSnapshot = (changes) =>
          client.send(`42${JSON.stringify(["snapshot", "watch-0", { ...snapshot, ...changes }])}`);
        return snapshot;
      };
      client.send(header + JSON.stringify(JSON.parse(json, editReply)));
    }),
  );
  const app = await watch(simulateWordCount());
  await expect(page.locator(".watch-status")).toHaveText("Live");

  const components = recordedSnapshot.components.map((counts) => ({
    ...counts,
    executed: counts.executed.map((count) => count + 7),
  }));
  publishSnapshot({ components, timeMs: 101_000 });
  await expect.poll(() => app.getTaskCounts("count")).toEqual([126_007, 18_007, 38_007, 18_007]);

  await app.openTab("Log");
  await expect(page.getByRole("table", { name: "Log" })).toContainText(`count #3Error ${stackTrace}`);
  const message = { code: "core.externalText", params: { text: "The JVM exited." }, defaultText: "The JVM exited." };
  publishSnapshot({ components, status: "ended", termination: { reason: "failed", message } });
  await expect(page.locator(".watch-status")).toHaveText("Ended");
  await expect(page.locator(".watch-notice")).toHaveText("The JVM exited.");
  await app.expectAccessible();

  await page.setViewportSize({ width: 390, height: 844 });
  await expect(page.getByRole("region", { name: "Heatmaps" })).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

const WORD_COUNT_FLUX = `name: word-count
spouts:
  - { id: sentences, className: com.acme.Spout, parallelism: 2 }
bolts:
  - { id: split, className: com.acme.Bolt, parallelism: 2 }
  - { id: count, className: com.acme.Bolt, parallelism: 4 }
streams:
  - { from: sentences, to: split, grouping: { type: SHUFFLE } }
  - { from: split, to: count, grouping: { type: FIELDS, args: [key] } }
`;

test("a watched topology's model is compared, shared without its keys, and fixed by a patch", async ({
  page: watchPage,
  watch,
}) => {
  const { url } = await watch(simulateWordCount());
  const [page] = await Promise.all([
    watchPage.context().waitForEvent("page"),
    watchPage.getByRole("link", { name: "Model this" }).click(),
  ]);
  const app = new DesignerPage(page, url);
  await app.selectNode("split");
  await expect(app.inspector).toContainText("The values of key are recorded keys.");

  // One task has "the", "storm" and a quarter of the long tail: 63% of the tuples.
  const load = "2,000 tuples/s on 4 tasks, busiest over mean 2.52×";
  await app.getButton("Run").click();
  await app.openTab("Advice");
  await expect(page.locator(".advice-list")).toContainText("“the” is 50% of what count gets");
  await expect(page.locator(".observed-table").getByRole("row", { name: /^count/ })).toContainText(load);
  await app.getButton("Pause").click();

  await app.selectNode("count");
  await app.runCommand("Compare");
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("row", { name: /^Observed on Storm/ })).toContainText(load);
  await expect(
    dialog
      .getByRole("row", { name: /^Busiest/ })
      .getByRole("cell")
      .first(),
  ).toContainText("2.52×");
  await dialog.getByRole("tab", { name: "Sweep task counts" }).click();
  for (const name of [/^Observed on Storm, 4 tasks/, /^Fields/])
    await expect(dialog.getByRole("row", { name })).toContainText("2.52×");
  await page.keyboard.press("Escape");

  await app.runCommand("Share a link…");
  const readLinkedDesign = async () =>
    decodeLinkPayload((await dialog.getByLabel("Link", { exact: true }).inputValue()).split("#design=")[1]);
  expect(await readLinkedDesign()).not.toContain("recordedKeys");
  await dialog.getByLabel("Include the recorded keys").check();
  await expect.poll(readLinkedDesign).toContain('"storm"');
  await page.keyboard.press("Escape");

  await app.runCommand("Report…");
  await expect(dialog.getByRole("heading", { name: "Assumptions" })).toBeVisible();
  await expect(dialog.getByRole("cell", { name: "the", exact: true })).toHaveCount(0);
  await dialog.getByLabel("Name the keys").check();
  await expect(dialog.getByRole("cell", { name: "the", exact: true })).toBeVisible();
  await page.keyboard.press("Escape");

  await app.selectNode("count");
  await app.inspector.getByLabel("Executors", { exact: true }).fill("7");
  await expect(app.getNode("count").locator("[data-task]")).toHaveCount(7);
  await app.runCommand("Refresh from a newer source…");
  await app.dropFile("word-count.yaml", WORD_COUNT_FLUX, dialog);
  await dialog.getByRole("button", { name: "Refresh", exact: true }).click();
  await app.runCommand("Patch to the source");
  await expect(page.locator('.export-diff [data-kind="+"]')).toHaveText([/id: count.*parallelism: 7/]);
});
