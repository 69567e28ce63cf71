import { EXAMPLE_GROUPS } from "@tuplescope/lessons/examples";
import { DesignerPage, expect, startServer, test } from "./app";
import { expectLegibleCanvas } from "./canvas-measurement";

const IDS = [
  "kafka-orders parse-json validate-schema enrichCustomer geo-lookup fraud-score",
  "dedupe window-sum rank-products cassandra-writer alert-sink audit-log",
].flatMap((line) => line.split(" "));
const HOT_ID = "fraud-score";

/** Returns a tree in which one of the 4 tasks of `HOT_ID` receives every tuple, which is 4 times the mean. */
function createTree(name, componentCount, getParentIndex) {
  const ids = IDS.slice(0, componentCount);
  return {
    name,
    components: ids.map((id, index) =>
      index === 0 ? { id, type: "keys", rate: 50 } : { id, type: "filter", executors: 2, tasks: id === HOT_ID ? 4 : 2 },
    ),
    edges: ids.slice(1).map((to, index) => ({
      from: ids[getParentIndex(index + 1)],
      to,
      grouping: to === HOT_ID ? "global" : "shuffle",
    })),
  };
}

const chain = createTree("chain", 10, (index) => index - 1);
const createRow = (design, name) => ({
  ...design,
  name,
  components: design.components.map((component, index) => ({ ...component, position: { x: 390 * index, y: 0 } })),
});
const DESIGNS = [
  chain,
  createRow(chain, "saved-in-one-row"),
  createTree("binary-tree", 12, (index) => (index - 1) >> 1),
  createTree("ternary-tree", 12, (index) => Math.floor((index - 1) / 3)),
  createTree("star", 12, () => 0),
];

async function dropDesign(app, design) {
  await app.dropFile("test.tuplescope.json", JSON.stringify(design));
  await expect(app.getButton(`Design: ${design.name}`)).toBeVisible();
  await expect(app.page.locator("[data-edge-index]")).toHaveCount(design.edges.length);
}

test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: "reduce" }));

test("every example is legible when fitted", async ({ app, page }) => {
  test.slow();
  await app.open();
  await expect(app.getNode("count")).toHaveAttribute("data-detail", "full");
  await app.getButton("Run").click();
  await expect(app.getTaskCell(2)).toContainText("the");
  for (const [index, { title, design }] of EXAMPLE_GROUPS.flatMap(({ examples }) => examples).entries()) {
    await dropDesign(app, { ...design, name: `example-${index}` });
    await app.getButton("Run").click();
    await expectLegibleCanvas(page, { label: title });
  }
});

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 390, height: 844 },
]) {
  test(`a chain of 10 and trees of 12 show every name and the hot spot at ${viewport.width} px`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await app.open();
    await expect(app.getTaskCell(2)).toBeVisible();
    for (const design of DESIGNS) {
      await dropDesign(app, design);
      await app.getButton("Run").click();
      await expect(app.getNode(HOT_ID).locator(".node-metric[data-hot]")).toContainText("4.0×");
      await expectLegibleCanvas(page, { label: design.name });
    }
  });
}

test("text stays legible at every zoom, and larger in presenter view", async ({ app, page }) => {
  await app.open();
  await app.getButton("Run").click();
  for (let zoomStep = 0; zoomStep < 22; zoomStep++) {
    await page.keyboard.press("-");
    await expectLegibleCanvas(page, { isFitted: false, label: `step ${zoomStep}` });
  }
  await app.runCommand("Presenter view");
  await expect(app.getTaskCell(2)).toBeVisible();
  await expectLegibleCanvas(page, { minFontSize: 16 });
});

test("a rearranged design keeps its saved positions until a node is moved", async ({ app, page }) => {
  await page.setViewportSize({ width: 1000, height: 720 });
  const row = createRow(chain, "row");
  const getPositions = async () => (await app.getSavedDesign()).components.map(({ position }) => position);
  await app.openDesign(row);
  await expect(app.getButton("Show as saved")).toBeVisible();
  expect(await getPositions()).toEqual(row.components.map(({ position }) => position));

  await app.selectNode("parse-json");
  const boxBefore = await app.getNode("dedupe").boundingBox();
  await page.keyboard.press("ArrowDown");
  await expect(app.getButton("Show as saved")).toBeHidden();
  expect(await app.getNode("dedupe").boundingBox()).toEqual(boxBefore);
  expect((await getPositions()).at(-1).y).toBeGreaterThan(0);
});

test("edges avoid a dragged node, side streams are quiet, and a copy covers nothing", async ({ app, page }) => {
  const design = createTree("side-streams", 5, (index) => index - 1);
  design.components.push({ id: "errors", type: "collect" });
  design.edges.push(...IDS.slice(1, 4).map((from) => ({ from, to: "errors" })));
  await app.openDesign(design);
  await expect(page.locator(".edge[data-quiet]")).toHaveCount(3);
  await expect(app.getEdge("parse-json → errors")).toBeHidden();
  await expectLegibleCanvas(page);
  await app.selectNode("parse-json");
  await expect(page.locator(".edge[data-quiet]")).toHaveCount(2);

  const components = [
    { id: "source", type: "keys", position: { x: 0, y: 0 } },
    { id: "sink", type: "collect", position: { x: 700, y: 0 } },
    { id: "other", type: "collect", position: { x: 350, y: 260 } },
  ];
  await dropDesign(app, { name: "drag", components, edges: ["sink", "other"].map((to) => ({ from: "source", to })) });
  await expectLegibleCanvas(page);
  const [source, other] = [await app.getNode("source").boundingBox(), await app.getNode("other").boundingBox()];
  await page.mouse.move(other.x + 60, other.y + 12);
  await page.mouse.down();
  await page.mouse.move(other.x + 60, source.y + 12, { steps: 8 });
  await page.mouse.up();
  expect((await app.getSavedDesign()).components[2].position.y).toBeLessThan(60);
  await expectLegibleCanvas(page, { isFitted: false });

  await app.runCommand("Duplicate");
  await expect(app.getNode("other-2")).toBeVisible();
  await expectLegibleCanvas(page, { isFitted: false });
});

test("a problem's text does not cover the node below", async ({ app, page }) => {
  const components = ["upper", "lower"].map((id, index) => ({ id, type: "count", position: { x: 0, y: 195 * index } }));
  await app.openDesign({ components, edges: [] });
  await expect(app.getNode("upper").locator(".node-problem")).toBeVisible();
  await expectLegibleCanvas(page);
});

test("Shift+click adds an edge, and G shows and focuses a node", async ({ app, page }) => {
  await app.open();
  await app.getEdge("reader → split").click({ modifiers: ["Shift"] });
  await expect(page.locator(".edge[data-selected]")).toHaveCount(2);

  await dropDesign(app, chain);
  const getPosition = async () => (await app.getSavedDesign()).components.at(-1).position;
  const { x, y } = await getPosition();
  await page.keyboard.press("g");
  await app.pickOption("Go to a component or an edge", "cassandra-writer");
  await expect(app.getNode("cassandra-writer")).toHaveAttribute("data-detail", "full");
  await expect(app.getNode("cassandra-writer").locator("..")).toBeFocused();
  await expect(app.getNode("cassandra-writer")).toBeInViewport({ ratio: 0.99 });
  await page.keyboard.press("ArrowRight");
  expect(await getPosition()).toEqual({ x: x + 5, y });
});

test("a followed key that differs in case gets a hint", async ({ app, page }) => {
  await app.open();
  await app.getButton("Run").click();
  await page.getByLabel("Follow a word").fill("Storm");
  await page.keyboard.press("Enter");
  await expect(page.locator(".follow-hint")).toHaveText("Keys are case-sensitive. Did you mean storm?");
  await page.locator(".follow-hint").getByRole("button").click();
  await expect(page.locator(".following")).toHaveText("Following storm");
});

test("figures keep changing while a large design is panned", async ({ app, page }) => {
  const components = [
    { id: "source", type: "keys", rate: 50 },
    { id: "sink", type: "collect", tasks: 300 },
  ];
  await app.openDesign({ components, edges: [{ from: "source", to: "sink" }] });
  await app.getButton("Run").click();
  const { x, y } = await page.locator(".react-flow__pane").boundingBox();
  await page.mouse.move(x + 4, y + 4);
  await page.mouse.down();
  const texts = new Set();
  for (let moveCount = 0; moveCount < 2000 && texts.size < 5; moveCount++) {
    await page.mouse.move(x + 10 + (moveCount % 20), y + 10);
    texts.add(await app.getNode("source").textContent());
  }
  expect(texts.size).toBe(5);
});

test("a saved picture ignores the selection, and a stopped server is explained", async ({ app, page }) => {
  await app.open();
  const savePicture = async () => (await app.captureDownload(() => app.runCommand("Canvas as a picture"))).bytes;
  const pictureWithSelectedEdge = await savePicture();
  await app.getTaskCell(2).locator(".cell-id").click();
  await page.mouse.move(0, 0);
  expect((await savePicture()).equals(pictureWithSelectedEdge)).toBe(true);

  const server = await startServer();
  const offlineApp = new DesignerPage(page, server.url);
  await offlineApp.open();
  await offlineApp.runCommand("Fit to view");
  await page.waitForLoadState("networkidle");
  await server.stop();
  await offlineApp.runCommand("Canvas as a picture");
  await expect(page.getByRole("alert")).toContainText("Check that its server is still running");
});
