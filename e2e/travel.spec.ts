import { expect } from "./app";
import { listTextsWithin, recordCanvasLabels } from "./canvas-labels";
import { startSharing, test } from "./room";

/** `count` has tasks 2 and 3, and `words` task 4. The list hashes of "a" and "b" are 128 and 129. */
const createWordsDesign = (spoutOverrides = {}, boltOverrides = {}, settings = {}) => ({
  components: [
    { id: "words", type: "lines", rate: 2, config: { text: "a\nb", repeat: true }, ...spoutOverrides },
    { id: "count", type: "count", executors: 2, ...boltOverrides },
  ],
  edges: [{ from: "words", to: "count", grouping: "fields", fields: ["line"] }],
  ...settings,
});

test("each word leaves its sender's cell and lands in its receiver's, in one color, for a watcher too", async ({
  app,
  page,
  watcher,
}) => {
  const [labels, watcherLabels] = [await recordCanvasLabels(page), await recordCanvasLabels(watcher.page)];
  await app.openDesign(createWordsDesign());
  await startSharing(app);
  await watcher.page.setViewportSize({ width: 1280, height: 720 });
  await watcher.page.goto(watcher.url);
  await app.getButton("Run").click();
  for (const [viewer, { getAllLabels, clearLabels }] of [
    [app, labels],
    [watcher, watcherLabels],
  ]) {
    await expect.poll(async () => Math.min(...(await viewer.getTaskCounts("count")))).toBeGreaterThan(1);
    await clearLabels();
    const listTextsByTask = async () => {
      const drawnLabels = await getAllLabels();
      return Promise.all([4, 2, 3].map((task) => listTextsWithin(viewer.getTaskCell(task), drawnLabels)));
    };
    await expect.poll(listTextsByTask).toEqual([["a", "b"], ["a"], ["b"]]);
  }

  const drawnLabels = await labels.getAllLabels();
  expect(Math.min(...drawnLabels.map(({ fontSize }) => fontSize))).toBeGreaterThanOrEqual(11);
  const [colorOfA, colorOfB] = ["a", "b"].map((word) => drawnLabels.find(({ text }) => text === word).color);
  expect(colorOfA).not.toBe(colorOfB);
  await expect(app.getTaskCell(2).locator(".key-chip")).toHaveCSS("background-color", colorOfA);
  for (const tab of ["Keys × tasks", "Tuples", "Results"]) {
    await app.openTab(tab);
    const chip = page.getByRole("tabpanel").locator(".key-chip", { hasText: "b" }).first();
    await expect(chip).toHaveCSS("background-color", colorOfB);
  }
});

test("a step moves a tuple to its queue and the next into its cell, and stepping back returns it", async ({
  app,
  page,
}) => {
  const { getCurrentLabels } = await recordCanvasLabels(page);
  await app.openDesign(createWordsDesign({ config: { text: "a", repeat: true } }));
  const locateTuple = async () => {
    const labels = await getCurrentLabels();
    if (labels.length === 0) return "nowhere";
    if ((await listTextsWithin(app.getTaskCell(2), labels)).length > 0) return "cell";
    const { x, y, height } = await app.getTaskCell(2).boundingBox();
    return labels[0].x < x && labels[0].x > x - 60 && labels[0].y > y && labels[0].y < y + height ? "queue" : "edge";
  };
  for (const [button, expectedLocation] of [
    ["Step one tuple", "queue"],
    ["Step one tuple", "cell"],
    ["Step back", "queue"],
    ["Step back", "nowhere"],
  ]) {
    await app.getButton(button).click();
    await expect.poll(locateTuple).toBe(expectedLocation);
  }
});

test("a backlog, timeouts and replays show, and with reduced motion no tuple is drawn between the nodes", async ({
  app,
  page,
}) => {
  const { getAllLabels, clearLabels } = await recordCanvasLabels(page);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.openDesign(
    createWordsDesign({ rate: 40, messageIds: true, replay: true }, { costMs: 200 }, { messageTimeoutSecs: 1 }),
  );
  await app.getButton("Run").click();
  await expect.poll(async () => (await app.getTaskCounts("count"))[0]).toBeGreaterThan(5);
  await clearLabels();
  for (const pattern of [/^\d+ queued$/, /^\d+ timed out$/, /^\d+ replayed$/, /^a$/])
    await expect.poll(async () => (await getAllLabels()).some(({ text }) => pattern.test(text))).toBe(true);

  const [spout, bolt] = [await app.getNode("words").boundingBox(), await app.getNode("count").boundingBox()];
  const tupleLabels = (await getAllLabels()).filter(({ text }) => text.length === 1);
  expect(tupleLabels.filter(({ x }) => x > spout.x + spout.width && x < bolt.x)).toEqual([]);
});

test("a finite run is saved as a GIF in which the tuples move", async ({ app, page }) => {
  await app.openDesign(createWordsDesign({ config: { text: "a" } }));
  await app.getButton("Share").click();
  const { name, bytes } = await app.captureDownload(() => page.getByRole("menuitem", { name: "Animated GIF" }).click());
  expect(name).toBe("topology.gif");
  const checksums = await page.evaluate(async (base64) => {
    const decoder = new ImageDecoder({
      type: "image/gif",
      data: Uint8Array.from(atob(base64), (text) => text.charCodeAt(0)),
    });
    const computeChecksum = async (frameIndex) => {
      const { image } = await decoder.decode({ frameIndex });
      const pixels = new Uint8Array(image.allocationSize());
      await image.copyTo(pixels);
      return pixels.reduce((checksum, value) => (checksum * 31 + value) | 0);
    };
    return [await computeChecksum(5), await computeChecksum(15), await computeChecksum(25)];
  }, bytes.toString("base64"));
  expect(new Set(checksums).size).toBe(3);
});
