import { readFileSync } from "node:fs";
import { deflateSync, inflateSync } from "node:zlib";
import { expect, test } from "./app";

const ordersFlux = readFileSync(
  new URL("../packages/storm-formats/src/import/fixtures/orders.flux", import.meta.url),
  "utf8",
);
const VISITS_JAVA = `builder.setSpout("feed", new Feed());
builder.setBolt("parse", new Parse(), 2).shuffleGrouping("feed");
builder.setBolt("history", new History(), 3).fieldsGrouping("parse", new Fields("user"));`;

function pasteText(app, text) {
  return app.page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

test("pasted Java runs immediately, and a dropped CSV file shows its hot key two edges downstream", async ({ app }) => {
  const workers = [];
  app.page.on("worker", (worker) => workers.push(worker.url()));
  await app.open();
  expect(workers.filter((url) => url.includes("import-export"))).toEqual([]);
  await pasteText(app, `先看代码：\n${VISITS_JAVA}`);
  await expect(app.getNode("history")).toContainText("Stand-in for History");
  await expect(app.getNode("history")).toContainText("Rests on synthetic keys");
  await expect.poll(async () => Math.max(...(await app.getTaskCounts("history")))).toBeGreaterThan(0);
  await expect(app.page.getByRole("tabpanel")).toContainText('Line 4The import assumes that "parse" emits "user"');

  const rows = [...Array(17).fill("ann"), "chen", "dana", "fay"].map((name) => `/home,${name}`);
  await app.dropFile("visits.csv", ["page,visitor", ...rows].join("\n"), app.getNode("feed"));
  await app.getButton("Use in feed").click();
  await app.inspector.getByLabel("Source of user").selectOption("visitor");
  await expect(app.getNode("history")).not.toContainText("synthetic");
  await expect
    .poll(async () => (await app.getTaskCounts("history")).reduce((a, b) => a + b), { timeout: 15_000 })
    .toBe(20);
  await app.getEdge("parse → history").click();
  await app.openTab("Keys");
  await expect.poll(async () => (await app.getMatrix()).get("ann")).toContain(17);

  await app.selectNode("parse");
  await app.expectAccessible();
  const swapButtons = app.page.getByRole("group", { name: "Swap for" });
  await expect(swapButtons).not.toContainText("Collect");
  await swapButtons.getByRole("button", { name: "Script" }).click();
  await expect(app.getNode("parse")).toContainText("(user, page, visitor)");
  await expect(app.getNode("parse")).not.toContainText("Stand-in");
});

test("importing a Flux file prompts for placeholders, and the export differs only by the edit", async ({ app }) => {
  await app.open();
  await app.dropFile("orders.txt", ordersFlux);
  await app.page.getByLabel("spout.parallelism").fill("3");
  await expect(app.page.getByRole("dialog")).not.toContainText("whose value is not known");
  await app.expectAccessible();
  await app.getButton("Import and run").click();
  await expect(app.getNode("kafka").locator("[data-task]")).toHaveCount(3);

  await app.runCommand("Flux YAML");
  await app.getEdge("parse (bad) → errors").click();
  await app.inspector.getByLabel("Route here as").selectOption("all");
  await app.getEdge("kafka → parse").click();
  await app.getButton("Global").click();
  const pane = app.page.getByRole("complementary", { name: "Export" });
  await expect(pane.locator("mark")).toHaveText("type: GLOBAL # any task will do");
  await app.expectAccessible();
  const { name, bytes } = await app.captureDownload(() => app.getButton("Download").click());
  expect([name, bytes.toString()]).toEqual(["orders.yaml", ordersFlux.replace("SHUFFLE", "GLOBAL")]);
  await app.getButton("Java").click();
  await pane.getByLabel("cache.size").fill("50");
  await expect(pane).toContainText("withCache(50)");
  await expect(pane).toContainText('.globalGrouping("kafka")');
});

test("a value that pasted Java leaves open is asked for by the Flux export, and can be given to the import", async ({
  app,
  page,
}) => {
  await app.open();
  await pasteText(app, VISITS_JAVA.replace("3)", "options.threads())"));
  await expect(app.getNode("history")).toContainText("Stand-in for History");
  await app.runCommand("Flux YAML");
  const pane = page.getByRole("complementary", { name: "Export" });
  await expect(app.getButton("Download")).toBeDisabled();
  await pane.getByLabel("options.threads()").fill("6");
  await expect(pane).toContainText("parallelism: 6");

  await app.getButton("Give values and import again…").click();
  await page.getByRole("dialog").getByLabel("options.threads()").fill("4");
  await expect(page.getByRole("dialog")).not.toContainText("whose value is not known");
  await app.getButton("Import and run").click();
  await expect(app.getNode("history").locator("[data-task]")).toHaveCount(4);
});

test("a link omits imported source, while a saved file and a legacy link preserve it", async ({ app, page }) => {
  await app.open();
  await pasteText(app, ordersFlux.replace(/\$\{db.password\}/, "hunter2").replace(/\$\{spout.parallelism\}/, "3"));
  await app.selectNode("kafka");
  await expect(app.inspector).toContainText("shop.OrderSpout");
  await app.runCommand("Share a link");
  await expect(page.getByRole("dialog")).toContainText("Links leave out the imported source");
  const [baseUrl, encodedDesign] = (await page.getByRole("dialog").getByLabel("Link").inputValue()).split("#design=");
  const sharedJson = inflateSync(Buffer.from(encodedDesign, "base64url")).toString();
  expect(sharedJson).toContain('"customer"');
  expect(sharedJson).not.toMatch(/hunter2|OrderSpout|ByRegion/);

  const { bytes } = await app.captureDownload(() => app.getButton("Save as a file").click());
  await page.goto("about:blank");
  await page.goto(`${baseUrl}#design=${deflateSync(bytes).toString("base64url")}`);
  await app.selectNode("kafka");
  await expect(app.inspector).toContainText("shop.OrderSpout");
  await app.runCommand("Flux YAML");
  await expect(page.getByRole("complementary", { name: "Export" })).toContainText("hunter2");
});

test("the import dialog shows the error for unsupported input, and a selector for multiple topologies", async ({
  app,
}) => {
  await app.open();
  await app.runCommand("Flux or Java");
  const text = app.page.getByLabel("Paste Flux YAML");
  await text.fill("TridentTopology topology = new TridentTopology();");
  await expect(app.page.getByRole("dialog").getByRole("alert")).toContainText("The source uses Trident");
  await expect(app.getButton("Import and run")).toBeDisabled();
  await text.fill(`${VISITS_JAVA}\nbuilder.setBolt("history", new History(), 5).allGrouping("parse");`);
  await app.page.getByLabel("Which of its 2 topologies?").selectOption("2");
  await app.getButton("Import and run").click();
  await expect(app.getNode("history").locator("[data-task]")).toHaveCount(5);
});

test("a pasted tutorial shows its idle task, from the values in its source or from typed rows", async ({
  app,
  page,
}) => {
  const wiring = `builder.setSpout("numbers", new NumberSpout());
builder.setBolt("sum", new SumBolt(), 3).fieldsGrouping("numbers", new Fields("flag"));`;
  const spout = `class NumberSpout extends BaseRichSpout {
  int i = 0;
  public void nextTuple() { collector.emit(new Values(i % 2, ++i)); }
  public void declareOutputFields(OutputFieldsDeclarer d) { d.declare(new Fields("flag", "num")); }
}`;
  const getBusyTasks = async () => (await app.getTaskCounts("sum")).map((count) => count > 0);
  await app.open();
  await pasteText(app, `${spout}\n${wiring}`);
  await expect(page.getByLabel("Sample rows of flag and num from numbers")).toHaveValue(/^0, 1\n1, 2\n/);
  await expect.poll(getBusyTasks).toEqual([false, true, true]);
  await expect(app.getNode("sum")).not.toContainText("synthetic");

  await pasteText(app, wiring);
  await expect(app.getNode("sum")).toContainText("synthetic");
  await page.getByLabel("Sample rows of flag from numbers").pressSequentially("1\n2");
  await expect.poll(getBusyTasks).toEqual([true, false, true]);
  await expect(app.getNode("sum")).not.toContainText("synthetic");
  await app.expectAccessible();
});

test("a refresh from a newer source is one undo step, and the patch has only the design's edit", async ({
  app,
  page,
}) => {
  const newerJava = `${VISITS_JAVA.replace("2)", "5)")}\nbuilder.setBolt("audit", new Audit()).allGrouping("feed");`;
  await app.open();
  await app.dropFile("Visits.java", VISITS_JAVA);
  await app.selectNode("parse");
  await app.inspector.getByLabel("Executors", { exact: true }).fill("4");
  await expect(app.getNode("parse").locator("[data-task]")).toHaveCount(4);
  await app.selectNode("history");
  await app.inspector.getByLabel("Executors", { exact: true }).fill("7");
  await expect(app.getNode("history").locator("[data-task]")).toHaveCount(7);

  await app.runCommand("Refresh from a newer source…");
  await app.dropFile("Visits.java", newerJava, page.getByRole("dialog"));
  await expect(page.getByRole("dialog")).toContainText(
    'executors of "parse": the design has 4, and the source now has 5',
  );
  await app.expectAccessible();
  await page.getByRole("dialog").getByRole("button", { name: "Refresh", exact: true }).click();
  await expect(app.getNode("parse").locator("[data-task]")).toHaveCount(5);
  await expect(app.getNode("audit")).toBeVisible();

  await app.runCommand("Patch to the source");
  const addedLine = newerJava.split("\n")[2].replace("3)", "7)");
  await expect(page.locator('.export-diff [data-kind="+"]')).toHaveText([`+${addedLine}`]);
  await app.expectAccessible();
  const { bytes } = await app.captureDownload(() => app.getButton("Download").click());
  expect(bytes.toString()).toMatch(/^--- a\/Visits.java\n\+\+\+ b\/Visits.java\n@@/);

  await page.keyboard.press("ControlOrMeta+z");
  await expect(app.getNode("audit")).toHaveCount(0);
  await expect(app.getNode("parse").locator("[data-task]")).toHaveCount(4);
});
