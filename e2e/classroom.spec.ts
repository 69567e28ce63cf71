import { expect } from "./app";
import { startSharing, test, wordCountDesign } from "./room";

const expectCounts = (apps, counts) =>
  Promise.all(apps.map((app) => expect.poll(() => app.getTaskCounts("count")).toEqual(counts)));

test("a watcher mirrors the presenter's state and is read-only", async ({ app, page, watcher }) => {
  const requestNames = new Set();
  const socketRoutes = [];
  await watcher.page.routeWebSocket(/socket\.io/, (route) => {
    const server = route.connectToServer();
    socketRoutes.push(route);
    route.onMessage((message) => {
      requestNames.add(/^42\d*\["(\w+)"/.exec(message)?.[1]);
      server.send(message);
    });
  });
  await app.openDesign(wordCountDesign);
  await watcher.page.goto(watcher.url);
  await expect(watcher.page.getByText("You are in the room")).toBeVisible();
  expect(await watcher.page.evaluate(() => [isSecureContext, "clipboard" in navigator])).toEqual([false, false]);

  await app.runCommand("Classroom");
  await expect(page.getByRole("dialog")).toContainText("All the text and rows typed into reader");
  await app.expectAccessible();
  await expect(watcher.getNode("count")).toBeHidden();
  await app.getButton("Start sharing").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await expect(page.getByRole("dialog")).toContainText("1 watching");
  await app.expectAccessible();
  await app.getButton("Done").click();

  await app.getButton("Run").click();
  await expectCounts([app, watcher], [5, 1, 3, 0]);
  await expect.poll(async () => (await watcher.getMatrix()).get("the")).toEqual([3, 0, 0, 0]);
  await watcher.expectAccessible();
  expect(await watcher.page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  // Edit while the watcher is disconnected, then reload both pages.
  await socketRoutes.at(-1).close();
  await app.getEdge("split → count").click();
  await app.getButton("Global").click();
  await expectCounts([app, watcher], [9, 0, 0, 0]);
  await Promise.all([page.reload(), watcher.page.reload()]);
  await expectCounts([app, watcher], [9, 0, 0, 0]);
  await app.getEdge("split → count").click();
  await app.getButton("All").click();
  await expectCounts([app, watcher], [9, 9, 9, 9]);

  await watcher.selectNode("count");
  for (const key of ["Delete", "r", ".", "Control+Enter"]) await watcher.page.keyboard.press(key);
  await watcher.getButton("the").last().click();
  await expectCounts([app, watcher], [9, 9, 9, 9]);
  expect([...requestNames].filter(Boolean).sort()).toEqual(["query", "watch"]);
  const readStorageUsage = async () => [await indexedDB.databases(), localStorage.length, sessionStorage.length];
  expect(await watcher.page.evaluate(readStorageUsage)).toEqual([[], 0, 0]);

  // Opening a design with an unconsented data file stops sharing.
  const unconsentedDesign = {
    components: [{ id: "people", type: "lines", config: { file: { name: "salaries.txt" } } }],
  };
  await app.dropFile("secret.tuplescope.json", JSON.stringify(unconsentedDesign));
  await expect(page.getByText("The class would see rows of salaries.txt")).toBeVisible();
  await expect(watcher.page.getByText("You are in the room")).toBeVisible();
});

test("sharing stops for same-named data with different content", async ({ app, page, watcher }) => {
  const attachFile = async (content) => {
    await app.dropFile("data.txt", content, app.getNode("reader"));
    await app.getButton("Use in reader").click();
    await expect(page.getByRole("dialog")).toBeHidden();
  };
  const shareWithWatcher = async () => {
    await startSharing(app);
    await expect(watcher.getNode("reader")).toBeVisible();
  };
  const expectSharingStopped = async (message) => {
    await expect(page.getByText(`The class would see ${message}`).first()).toBeVisible();
    await expect(watcher.page.getByText("You are in the room")).toBeVisible();
  };
  const frames = [];
  watcher.page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(String(payload))));
  await watcher.page.goto(watcher.url);
  await app.openDesign(wordCountDesign);
  await attachFile("confidential");
  const privateDesign = await app.getSavedDesign();
  await attachFile("public");

  // Another design reads a different data.txt.
  await shareWithWatcher();
  await app.dropFile("other.tuplescope.json", JSON.stringify(privateDesign));
  await expectSharingStopped("rows of data.txt");

  // The file is replaced during a shared run.
  await attachFile("public");
  await shareWithWatcher();
  await app.getButton("Run").click();
  await expect.poll(() => frames.join()).toContain("public");
  await attachFile("confidential");
  await expectSharingStopped("rows of data.txt");

  // Another design has the rows inline, as a link does.
  await attachFile("public");
  await shareWithWatcher();
  privateDesign.components[0].config = { text: "confidential" };
  await app.dropFile("inline.tuplescope.json", JSON.stringify(privateDesign));
  await expectSharingStopped("the text or rows in reader");
  expect(frames.join()).not.toContain("confidential");
});

test("a watcher answers the presenter's lesson question, then runs the lesson on the practice page", async ({
  app,
  page,
  watcher,
}) => {
  await page.goto(`${app.url}#lesson=direct`);
  await expect(app.getNode("desks")).toBeVisible();
  await app.runCommand("Classroom");
  await app.getButton("Start sharing").click();
  await page.getByLabel("Presenter view").check();
  await page.getByLabel("Let the class run").check();
  await app.getButton("Done").click();

  await watcher.page.goto(watcher.url);
  await watcher.page.getByRole("radio", { name: "6 and 2" }).check();
  await page.getByRole("radio", { name: "4 and 4" }).check();
  await app.getButton("Run and see").click();
  await expect(page.getByText("Not this time")).toBeVisible();
  await expect(watcher.page.getByText("You called it.")).toBeVisible();
  await app.expectAccessible();

  await watcher.getButton("Try it yourself").click();
  await expect(watcher.page.getByRole("link", { name: "Back to the class" })).toBeVisible();
  await watcher.page.getByRole("radio", { name: "8 and 0" }).check();
  await watcher.getButton("Run and see").click();
  await expect(watcher.page.getByText("The desks got 6 and 2")).toBeVisible();
});

test("a watcher follows a dropped key, a moved node, the log, an error and an empty design", async ({
  app,
  page,
  watcher,
}) => {
  await watcher.page.setViewportSize({ width: 1280, height: 720 });
  const code = "function execute(tuple) { log('saw', tuple.line); }";
  const components = [wordCountDesign.components[0], { id: "mine", type: "script", config: { code } }];
  await app.openDesign({ name: "logs", components, edges: [{ from: "reader", to: "mine" }] });
  await startSharing(app);
  await watcher.open();
  await app.getButton("Run").click();
  await app.openTab("Console");
  await expect(watcher.page.getByText("saw see the ant watch")).toBeVisible();

  for (let count = 0; count < 3; count++) await app.getButton("Zoom out").click();
  await app.selectNode("mine");
  for (let count = 0; count < 50; count++) await page.keyboard.press("Shift+ArrowDown");
  await page.getByPlaceholder("Follow a word").fill("the");
  await page.keyboard.press("Enter");
  await expect(watcher.page.getByText("Following")).toBeVisible();
  const [readerBox, scriptBox] = await Promise.all(["reader", "mine"].map((id) => watcher.getNode(id).boundingBox()));
  expect(scriptBox.y).toBeGreaterThan(readerBox.y + readerBox.height);
  await expect(watcher.getNode("mine")).toBeInViewport({ ratio: 0.99 });

  const invalidDesign = structuredClone(wordCountDesign);
  invalidDesign.edges[1].fields = ["missing"];
  await app.dropFile("invalid.tuplescope.json", JSON.stringify(invalidDesign));
  await expect(watcher.page.getByText(/cannot run until an error is fixed.*"missing"/)).toBeVisible();
  await expect(watcher.page.getByText("Following")).toBeHidden();

  await app.runCommand("New design");
  await expect(watcher.page.getByText("design is empty so far")).toBeVisible();
  await expect(watcher.page.getByText(/drag a spout/i)).toBeHidden();
});

test("a student's copy of a design with a data file runs on the student's own text", async ({ app, watcher }) => {
  await watcher.page.setViewportSize({ width: 1280, height: 720 });
  await app.openDesign(wordCountDesign);
  await app.dropFile("data.txt", "confidential", app.getNode("reader"));
  await app.getButton("Use in reader").click();
  await expect(app.page.getByRole("dialog")).toBeHidden();
  await startSharing(app, { allowPractice: true });
  await watcher.open();
  await watcher.getButton("Try it yourself").click();
  await expect(watcher.page.getByRole("dialog")).toContainText("data.txt, which stays on the presenter’s machine");
  await watcher.getButton("Open a copy without the data").click();
  await expect(watcher.page.getByRole("link", { name: "Back to the class" })).toBeVisible();
  await watcher.selectNode("reader");
  await watcher.inspector.getByRole("textbox", { name: "Text" }).fill("the the");
  await watcher.getButton("Run").click();
  await expectCounts([watcher], [2, 0, 0, 0]);
});
