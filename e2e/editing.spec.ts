import { DesignerPage, expect, test } from "./app";

const getComponentIds = async (app) => (await app.getSavedDesign()).components.map(({ id }) => id);

test("a drag, consecutive keystrokes and a deletion are one undo step each", async ({ app, page }) => {
  await app.open();
  const originalDesign = await app.getSavedDesign();
  await app
    .getNode("split")
    .locator(".node-title b")
    .dragTo(page.locator(".react-flow__pane"), { targetPosition: { x: 400, y: 60 }, steps: 8 });
  const movedDesign = await app.getSavedDesign();
  await app.selectNode("reader");
  await app.inspector.getByLabel("Text", { exact: true }).pressSequentially("abc");
  const editedDesign = await app.getSavedDesign();
  await app.selectNode("split");
  await app
    .getNode("count")
    .locator(".node-title b")
    .click({ modifiers: ["Shift"] });
  await page.keyboard.press("Delete");
  expect(await app.getSavedDesign()).toMatchObject({ components: [{ id: "reader" }], edges: [] });

  expect(new Set([originalDesign, movedDesign, editedDesign].map((design) => JSON.stringify(design))).size).toBe(3);
  for (const expectedDesign of [editedDesign, movedDesign, originalDesign]) {
    await app.getButton("Undo").click();
    expect(await app.getSavedDesign()).toEqual(expectedDesign);
  }
  await expect(app.getButton("Undo")).toBeDisabled();
  await page.keyboard.press("Control+Shift+z");
  expect(await app.getSavedDesign()).toEqual(movedDesign);
});

test("a selection can be duplicated, and pasted into another tab", async ({ app, page, context }) => {
  await app.open();
  await page.keyboard.press("Control+a");
  await page.keyboard.press("Control+c");
  await page.keyboard.press("Control+d");
  await expect(app.getEdge("split-2 → count-2")).toHaveText("fields · word");

  const otherTab = new DesignerPage(await context.newPage(), app.url);
  await otherTab.open();
  await otherTab.runCommand("New design");
  await expect(otherTab.page.locator(".start-screen")).toBeVisible();
  await otherTab.page.keyboard.press("Control+v");
  await expect(otherTab.getEdge("split → count")).toBeVisible();
  expect(await getComponentIds(otherTab)).toEqual(["reader", "split", "count"]);
});

test("dropping a connection on empty canvas opens the bolt picker", async ({ app, page }) => {
  await app.open();
  await app
    .getNode("count")
    .locator(".source")
    .dragTo(page.locator(".react-flow__pane"), { targetPosition: { x: 700, y: 80 }, steps: 4 });
  await app.pickOption("Add a bolt after count", "New Totals");
  await expect(app.getEdge("count → totals")).toHaveText("global");
});

test("auto-layout leaves no overlap between nodes or edge labels", async ({ app, page }) => {
  const position = { x: 0, y: 0 };
  const streams = [{ name: "a" }, { name: "b" }];
  await app.openDesign({
    components: [
      { id: "in", type: "lines", config: { streams }, position },
      { id: "first", type: "filter", position },
      { id: "second", type: "filter", position },
    ],
    edges: [
      { from: "in", to: "first", stream: "a" },
      { from: "in", to: "first", stream: "b" },
      { from: "first", to: "second" },
      { from: "second", to: "first" },
      { from: "second", to: "second" },
    ],
  });
  await app.getButton("Tidy up the layout").click();
  const countOverlaps = () =>
    page.locator("[data-component], [data-edge]").evaluateAll((elements) => {
      const boxes = elements.map((element) => element.getBoundingClientRect());
      const isOverlapping = (a, b) =>
        a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      return [boxes.length, boxes.filter((a) => boxes.some((b) => isOverlapping(a, b))).length];
    });
  await expect.poll(countOverlaps).toEqual([8, 0]);
  await page.keyboard.press("m");
  await expect(page.locator(".react-flow__minimap")).toBeVisible();
});

test("enlarging a node moves the adjacent node to avoid overlap", async ({ app }) => {
  await app.open();
  await app.selectNode("split");
  await app.inspector.getByLabel("Tasks").fill("200");
  await expect(app.getNode("split").locator(".cell")).toHaveCount(200);
  await expect(async () => {
    const [split, count] = [await app.getNode("split").boundingBox(), await app.getNode("count").boundingBox()];
    expect(count.x).toBeGreaterThan(split.x + split.width);
  }).toPass();
});

test("an added or enlarged node stays inside the viewport", async ({ app, page }) => {
  await app.open();
  await app.getButton("More tasks for count").click({ clickCount: 5 });
  await page.mouse.move(0, 0);
  // Compare bounding boxes, because the intersection ratio of a scaled element rounds to just under 1.
  await expect(async () => {
    const [node, pane] = [await app.getNode("count").boundingBox(), await page.locator(".react-flow").boundingBox()];
    const getMargins = (start, size) => [
      node[start] - pane[start],
      pane[start] + pane[size] - node[start] - node[size],
    ];
    expect(Math.min(...getMargins("x", "width"), ...getMargins("y", "height"))).toBeGreaterThanOrEqual(0);
  }).toPass();

  await app.runCommand("New design");
  await expect(page.locator(".start-screen")).toBeVisible();
  await app.getButton("Text lines").click();
  const [node, box] = [await app.getNode("lines").boundingBox(), await page.getByLabel("Follow a word").boundingBox()];
  expect(node.y).toBeGreaterThan(box.y + box.height);
});

test("a topology can be built and run with only the keyboard", async ({ app, page }) => {
  const { keyboard } = page;
  const focusWithTabKey = async (control) => {
    await keyboard.press("i");
    await expect(app.inspector).toBeFocused();
    for (
      let tabCount = 0;
      tabCount < 20 && !(await control.evaluate((element) => element === document.activeElement));
      tabCount++
    )
      await keyboard.press("Tab");
  };
  await app.open();
  await app.runCommand("New design");
  await expect(page.locator(".start-screen")).toBeVisible();
  await app.runCommand("Add Text lines");
  await keyboard.press("c");
  await app.pickOption("Connect lines to", "New Split");
  await app.runCommand("Add Count");
  await focusWithTabKey(app.inspector.getByLabel("Tasks"));
  await keyboard.type("4");
  await keyboard.press("Escape");
  await keyboard.press("g");
  await app.pickOption("Go to a component or an edge", "split");
  await keyboard.press("Tab");
  await app.runCommand("Connect to");
  await app.pickOption("Connect split to", "count");
  await app.runCommand("Go to the inspector");
  await focusWithTabKey(app.getButton("Shuffle"));
  await keyboard.press("Enter");
  await keyboard.press("Control+Enter");
  await expect.poll(async () => (await app.getMatrix()).get("the")?.filter(Boolean).length).toBe(4);

  for (const keys of ["?", "Shift+?"]) {
    await keyboard.press(keys);
    await expect(page.getByRole("heading", { name: "Keyboard shortcuts" })).toBeVisible();
    await keyboard.press("Escape");
  }

  await keyboard.press("n");
  await keyboard.type("Mind the skew");
  await expect(page.locator(".note")).toHaveText("Mind the skew");
});

test("a large design renders at low detail, and at full detail after navigating to a node", async ({ app, page }) => {
  const components = Array.from({ length: 60 }, (_, index) => ({
    id: `c${index}`,
    type: index === 0 ? "keys" : "filter",
    tasks: 2,
    ...(index === 0 && { rate: 50 }),
  }));
  await app.openDesign({
    components,
    edges: components.slice(1).map(({ id }, index) => ({ from: `c${index}`, to: id })),
  });
  await app.getButton("Run").click();
  await expect(app.getNode("c59").locator(".heat-stripes")).toHaveCSS("background-image", /gradient/);
  await page.keyboard.press("g");
  await app.pickOption("Go to a component or an edge", "c59");
  await expect(app.getNode("c59").locator(".cell-count").first()).toHaveText(/[1-9]/);
  await expect(app.getNode("c0")).toHaveCount(0);
});
