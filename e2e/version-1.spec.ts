// The data is as a release with format version 1 wrote it. Later releases must pass these tests with the same data.
import { expect, test } from "./app";

/** Browser storage held designs without a `version`. */
const storedRecord = {
  id: "3793223534-3528292222-772620795",
  name: "two-workers",
  design: {
    name: "two-workers",
    workers: 2,
    components: [
      { id: "numbers", type: "numbers", rate: 400, config: { to: 200 }, position: { x: 0, y: 0 } },
      { id: "sum", type: "sum", executors: 2, position: { x: 340, y: 0 } },
    ],
    edges: [{ from: "numbers", to: "sum" }],
  },
  revision: 1,
  savedAt: 1799418712937,
};

/** Writes `storedRecord` from a page of the same origin that does not run the app. */
async function writeVersion1Database({ page, url }) {
  await page.goto(`${url}api/opened`);
  await page.evaluate(async (record) => {
    const request = indexedDB.open("tuplescope", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("designs", { keyPath: "id" }).put(record);
    await new Promise((resolve) => request.addEventListener("success", resolve));
  }, storedRecord);
}

async function runAndGetSortedLoads(app) {
  await app.getButton("Run").click();
  await expect(app.banner).toContainText("Finished");
  return (await app.getTaskCounts("sum")).toSorted((a, b) => a - b);
}

test("a link keeps its even shuffle", async ({ app, page }) => {
  const encodedDesign =
    "eJx1UE0PgjAMvfMrmp0xmcqJv2I84ChkMVvJGAIh_He38SGIXtr0vbavr0MEwHSmkKXAbEunlswTTc1iTyxFCpdQC1IVadTWQzeHAAwhOk7mfoVu1GMZD7DtK_xJmMx6IuF8hQTpQpYOHNwceVXOYVzpimppJempoXOJx8B6n2EMTXPv1011o4737EDsUDSWPk7_6F2Tg6KL9_AbzEvcvAVYYUjtnM-mgvRm8OXISeUcjdEbwPxiuA";
  await page.goto(`${app.url}#design=${encodedDesign}`);
  expect(await runAndGetSortedLoads(app)).toEqual([100, 100]);
});

test("a stored design keeps its even shuffle, and is distinct from an equal current design", async ({ app, page }) => {
  await writeVersion1Database(app);
  await app.open();
  expect(await runAndGetSortedLoads(app)).toEqual([100, 100]);

  await app.dropFile("current.tuplescope.json", JSON.stringify(storedRecord.design));
  await app.runCommand("My designs");
  await expect(page.getByRole("dialog").locator(".choice")).toHaveCount(2);
  await page.reload();
  expect(await runAndGetSortedLoads(app)).toEqual([0, 200]);
});

test("a design that was unsaved at unload keeps its even shuffle", async ({ app, page }) => {
  await page.goto(`${app.url}api/opened`);
  await page.evaluate((record) => localStorage.setItem("tuplescope.unsaved", JSON.stringify([record])), storedRecord);
  await app.open();
  expect(await runAndGetSortedLoads(app)).toEqual([100, 100]);
});

test("a link without edges opens", async ({ app, page }) => {
  const encodedDesign =
    "eJxNjLsKwCAQBP9l6ysS0vkrwULiEUR8kJMQEf89xirNwjLDNNx8iUsRaiVEExgKnnMB4Ughp8ixCNTe4OxEVQYqNfPvGfHD2Qg5iSuz1vBALYQ6tndNYHvyF9L9BaGOJUU";
  await page.goto(`${app.url}#design=${encodedDesign}`);
  await expect(app.getNode("keys").locator(".cell")).toHaveCount(3);
});
