import { mkdir, writeFile } from "node:fs/promises";
import { DesignerPage, expect, startCommand, test } from "./app";

/** JVM startup is slow under load, and the first run also downloads Storm. */
const START_TIMEOUT_MS = 400_000;

/** Storm's own test components, so the program needs no classes. The last bolt logs each tuple. */
const FLUX = `name: names
spouts:
  - { id: names, className: org.apache.storm.testing.TestWordSpout }
bolts:
  - { id: count, className: org.apache.storm.testing.TestWordCounter, parallelism: 3 }
  - { id: print, className: org.apache.storm.flux.wrappers.bolts.LogInfoBolt }
streams:
  - { from: names, to: count, grouping: { type: FIELDS, args: [word] } }
  - { from: count, to: print, grouping: { type: SHUFFLE } }`;

test("a program on this machine is live, with its keys and its log @storm", async ({ page }, testInfo) => {
  test.setTimeout(2 * START_TIMEOUT_MS);
  const [classesDirectory, fluxPath] = [testInfo.outputPath("classes"), testInfo.outputPath("names.yaml")];
  await mkdir(classesDirectory, { recursive: true });
  await writeFile(fluxPath, FLUX);
  const server = await startCommand("watch", classesDirectory, fluxPath, "--port", "0", "--start-timeout", "400");
  try {
    const app = new DesignerPage(page, server.url);
    await app.open();
    const getEmittedCount = async () => (await app.getTaskCounts("names"))[0];
    await expect.poll(getEmittedCount).toBeGreaterThan(0);
    await expect.poll(getEmittedCount).toBeGreaterThan(await getEmittedCount());
    await expect(page.locator(".matrix")).toContainText("nathan");
    await app.openTab("Log");
    await expect(page.getByRole("table", { name: "Log" })).toContainText("source: count");
  } finally {
    await server.stop();
  }
});
