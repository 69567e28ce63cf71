import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { expect, startServer, test } from "./app";

const createCountingDesign = (spout) => ({
  name: "own",
  components: [
    { id: "in", ...spout },
    { id: "count", type: "count" },
  ],
  edges: [{ from: "in", to: "count", grouping: "global" }],
});

async function runAndExpectCount(app, expectedCount) {
  await app.page.getByRole("button", { name: /^(Run|Rerun)$/ }).click();
  await expect(app.banner).toContainText("Finished");
  await expect.poll(() => app.getTaskCounts("count")).toEqual([expectedCount]);
}

test("a CSV file dropped on a spout is previewed, typed, persisted and inlined in a link", async ({
  app,
  page,
  browser,
}) => {
  await app.openDesign(createCountingDesign({ type: "keys" }));
  const csv = "\ufeffOrders\r\n\r\nid;zip;town\r\n1234567890123456789;007;Ulm\r\n2;10115;Berlin\r\n2;1;Ulm\r\n";
  await app.dropFile("orders.csv", csv, app.getNode("in"));
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("3 rows of CSV with semicolons");
  await expect(dialog.getByLabel("Type of id")).toHaveValue("long");
  await expect(dialog.getByLabel("Type of zip")).toHaveValue("string");
  await app.expectAccessible();

  await dialog.getByLabel("Type of town").selectOption("int");
  await expect(dialog.getByRole("alert")).toContainText(
    'Line 4, column "town": expected a value of type int, got "Ulm".',
  );
  await expect(app.getButton("Use in in")).toBeDisabled();
  await dialog.getByRole("checkbox", { name: "town" }).uncheck();
  await dialog.getByLabel("Type of zip").selectOption("int");
  await expect(dialog).toContainText('"007" in "zip" on line 4 becomes 7');
  await app.getButton("Use in in").click();
  await expect(app.getNode("in")).toContainText("orders.csv");
  expect((await app.getSavedDesign()).components[0].config).toMatchObject({
    columns: [
      { name: "id", type: "long" },
      { name: "zip", type: "int" },
    ],
    file: { name: "orders.csv", size: Buffer.byteLength(csv) },
  });

  await page.reload();
  await runAndExpectCount(app, 3);
  await page.getByRole("button", { name: /global/ }).click();
  await expect(page.getByLabel("Value of id")).toHaveValue("2");

  await app.runCommand("Share a link");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  const recipientPage = await browser.newPage();
  await recipientPage.goto(link);
  await recipientPage.getByRole("button", { name: "Run", exact: true }).click();
  await expect(recipientPage.locator(".matrix")).toContainText("1234567890123456789");
  await recipientPage.close();
});

test("a non-UTF-8 file is rejected until its encoding is selected", async ({ app, page }) => {
  await app.openDesign(createCountingDesign({ type: "lines" }));
  await app.dropFile("words.txt", [0xb7, 0xe7, 10, 0xd3, 0xea], app.getNode("in"));
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Line 1 is not valid UTF-8.");
  await page.getByLabel("Encoding").selectOption("gb18030");
  await app.getButton("Use in in").click();
  await runAndExpectCount(app, 2);
  await expect.poll(async () => [...(await app.getMatrix()).keys()].sort()).toEqual(["雨", "风"]);
});

test("a stand-in emits a text file's lines under its declared field name", async ({ app }) => {
  const streams = [{ name: "default", fields: [{ name: "sentence" }] }];
  await app.openDesign(createCountingDesign({ type: "standInSpout", config: { streams } }));
  await app.dropFile("said.txt", "well, yes\nno\n", app.getNode("in"));
  await app.getButton("Use in in").click();
  await runAndExpectCount(app, 2);
  await expect.poll(async () => [...(await app.getMatrix()).keys()].sort()).toEqual(["no", "well, yes"]);
  await expect(app.getNode("in")).toContainText("(sentence)");
});

test("a design prompts for a missing data file, and uploads it again after a server restart", async ({ app, page }) => {
  const firstServer = await startServer();
  const isolatedApp = Object.assign(Object.create(app), { url: firstServer.url });
  await isolatedApp.openDesign(
    createCountingDesign({ type: "table", config: { file: { name: "rows.jsonl" }, columns: [{ name: "k" }] } }),
  );
  await expect(app.getNode("in")).toContainText("Drop rows.jsonl here");
  await app.getButton("Run").click();
  await expect(app.banner).toContainText('The component "in" needs its data file');
  await app.dropFile("rows.jsonl", '{"K":"a"}\n{"K":"b"}\n', app.getNode("in"));
  await app.getButton("Use in in").click();
  await expect(app.getNode("in")).not.toContainText("Drop");

  await firstServer.stop();
  const secondServer = await startServer("--port", new URL(firstServer.url).port);
  try {
    await page.reload();
    await runAndExpectCount(app, 2);
  } finally {
    await secondServer.stop();
  }
});

test("a large file dropped on the canvas shows progress, creates a spout, and exceeds the link size limit", async ({
  app,
  page,
}) => {
  await app.open();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["user,n\n", ...Array(20).fill("someone,1\n".repeat(100_000))], "big.csv"));
    return transfer;
  });
  const progress = page.getByRole("progressbar", { name: "Reading" });
  await page.route(/file-profile\.worker/, (route) =>
    progress.waitFor({ state: "attached" }).then(() => route.continue()),
  );
  await page.locator(".react-flow__pane").dispatchEvent("drop", { dataTransfer, clientX: 400, clientY: 600 });
  await expect(page.getByRole("dialog")).toContainText("2,000,000 rows of CSV, 20 MB");
  await app.getButton("Add as a spout").click();
  await expect(app.getNode("big")).toContainText("(user, n)");
  await app.runCommand("Share a link");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("big.csv is too large for a link");
});

test("a new file keeps the key by name, and asks for a key that it lacks", async ({ app, page }) => {
  await app.openDesign({
    ...createCountingDesign({ type: "table" }),
    edges: [{ from: "in", to: "count", grouping: "fields", fields: ["city"] }],
  });
  const expectKeys = async (keys) => {
    await app.getButton("Use in in").click();
    await expect(page.getByRole("dialog")).toBeHidden();
    await runAndExpectCount(app, 3);
    await expect.poll(async () => [...(await app.getMatrix()).keys()].sort()).toEqual(keys);
  };
  await app.dropFile("a.csv", "city;qty\nUlm;1\nGraz;2\nUlm;3\n", app.getNode("in"));
  await expectKeys(["Graz", "Ulm"]);
  await app.dropFile("b.csv", "qty;city\n1,5;Bern\n2;Linz\n3;Bern\n", app.getNode("in"));
  await expect(page.getByLabel("Type of qty")).toHaveValue("double");
  await expectKeys(["Bern", "Linz"]);

  await app.dropFile("c.csv", "shop;town\nx;Pisa\ny;Bari\nz;Pisa\n", app.getNode("in"));
  await expect(page.getByRole("dialog")).toContainText('The design groups on or reads "city"');
  await app.expectAccessible();
  await page.getByLabel("Use for city").selectOption("town");
  await expectKeys(["Bari", "Pisa"]);
});

test("the preview sets the layout of a gzipped file, and the design records it", async ({ app, page }) => {
  await app.openDesign(createCountingDesign({ type: "table" }));
  const members = [gzipSync("Salg;Juni\nBy;Antal\nUlm;-5\n"), gzipSync("Graz;2\nBern;3\n")];
  await app.dropFile("sales.csv.gz", [...Buffer.concat(members)], app.getNode("in"));
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("alert")).toContainText('The header may be line 1, "Salg", or line 2, "By".');
  await dialog.getByLabel("Header line").fill("2");
  await dialog.getByLabel("Last line").fill("4");
  await expect(dialog).toContainText("2 rows of CSV with semicolons");
  await dialog.getByRole("checkbox", { name: "By" }).uncheck();
  await app.getButton("Use in in").click();
  await runAndExpectCount(app, 2);
  expect((await app.getSavedDesign()).components[0].config.file).toMatchObject({
    name: "sales.csv",
    headerLine: 2,
    lastLine: 4,
  });

  const downloadPromise = page.waitForEvent("download");
  await app.runCommand("Task results as CSV");
  expect(await readFile(await (await downloadPromise).path(), "utf8")).toMatch(/^count,\d+,-5,1$/m);

  await app.getButton("Columns…").click();
  await expect(dialog.getByLabel("Last line")).toHaveValue("4");
});
