import { expect, startServer, test } from "./app";

const columns = [{ name: "user" }, { name: "clicks", type: "int" }];
const design = {
  name: "forms",
  components: [
    { id: "clicks", type: "table", config: { columns, rows: [["ann", 3]] }, position: { x: 0, y: 0 } },
    { id: "count", type: "count", tasks: 6, position: { x: 400, y: 0 } },
    {
      id: "mine",
      type: "script",
      config: { code: "function execute(tuple) {\n  log(tuple.user);\n}" },
      position: { x: 0, y: 260 },
    },
  ],
  edges: [
    { from: "clicks", to: "count", grouping: "fields", fields: ["user"] },
    { from: "clicks", to: "mine" },
  ],
};

test("what is typed survives a click, the wheel, a save and a reload", async ({ app, page }) => {
  const getField = (label) => app.inspector.getByLabel(label, { exact: true });
  await app.openDesign(design);
  await app.getButton("Run").click();
  await expect(app.banner).toContainText("Finished");
  await app.selectNode("clicks");
  // The delay gives a commit on mousedown time to move the button.
  await getField("Row 1 user").fill("bob");
  await app.getButton("Add row").click({ delay: 100 });
  await getField("Id").fill("visits");
  await getField("Repeat").click({ delay: 100 });
  await page.keyboard.press("Backspace");
  await getField("Columns 1 name").fill("person");
  const [table] = (await app.getSavedDesign()).components;
  expect(table).toMatchObject({
    id: "visits",
    config: {
      repeat: true,
      rows: [
        ["bob", 3],
        ["", null],
      ],
    },
  });
  expect(table.config.columns[0].name).toBe("person");
  await app.getButton("Stop and reset").click();

  await app.selectNode("mine");
  await expect(app.inspector).toContainText('Line 2 of "mine" reads the field "user", which none of its inputs has.');
  await app.selectNode("count");
  await getField("Tasks").click();
  await page.mouse.wheel(0, 60);
  await expect(getField("Tasks")).toHaveValue("6");
  await getField("Tasks").selectText();
  await page.keyboard.type("2000", { delay: 300 });
  await getField("Id").fill("tally");
  await expect(app.inspector).toContainText("Enter at most 1024.");
  await page.reload();
  await expect(app.getNode("tally")).toContainText("6 tasks");

  await app.selectNode("tally");
  await getField("Id").fill("totals");
  await app.getNode("tally").locator(".stepper button").last().click({ delay: 100 });
  await expect(app.getNode("totals")).toContainText("7 tasks");
});

test("the script editor keeps Tab, Enter and Backspace, and an input method keeps its keys", async ({ app, page }) => {
  await app.openDesign(design);
  await app.selectNode("mine");
  const editor = page.getByRole("textbox", { name: "Code" });
  await editor.fill("");
  await editor.pressSequentially("tuple.user");
  await expect(page.getByRole("option", { name: /^tuple\.user/ })).toBeVisible();
  for (const key of ["Enter", "Tab", "Backspace", "Tab", "1"]) await page.keyboard.press(key);
  expect((await app.getSavedDesign()).components[2].config.code).toBe("tuple.user\n  1");

  const session = await page.context().newCDPSession(page);
  const compose = (text) => session.send("Input.imeSetComposition", { text, selectionStart: 0, selectionEnd: 0 });
  await app.inspector.getByLabel("Id", { exact: true }).selectText();
  await compose("jiao");
  await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
  await expect(app.getNode("mine")).toBeVisible();
  await page.keyboard.insertText("脚本");
  await page.keyboard.press("Enter");
  await expect(app.getNode("脚本")).toBeVisible();

  await page.keyboard.press("Control+k");
  await expect(page.getByPlaceholder("Type a command")).toBeFocused();
  await compose("a");
  await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Escape", windowsVirtualKeyCode: 229 });
  await expect(page.getByPlaceholder("Type a command")).toHaveValue("a");
});

test("run controls refuse invalid input, and recover from a restart of the server", async ({ app, page }) => {
  let server = await startServer();
  const rebalanceFrames = [];
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => payload.includes('"intervene"') && rebalanceFrames.push(payload)),
  );
  try {
    await page.goto(server.url);
    await expect(app.getButton("Step back")).toHaveAccessibleDescription(/no step to go back from/);
    await app.getButton("Run").click();
    await expect(page.locator(".clock")).not.toHaveText(/^[0:.\ss]*$/);
    await app.runCommand("Rebalance");
    const workers = page.getByRole("dialog").getByLabel("Workers");
    await workers.fill("0");
    await app.getButton("Rebalance").dblclick();
    await expect(workers).toBeFocused();
    await workers.fill("2");
    await app.getButton("Rebalance").dblclick();
    await expect(page.getByRole("dialog")).toBeHidden();
    expect(rebalanceFrames).toEqual([expect.stringContaining('"workers":2')]);

    await server.stop();
    await app.getButton("Stop and reset").click();
    await app.getButton("Run").click();
    await expect(app.getButton("Pause")).toBeVisible();
    await expect(app.getButton("Run")).toBeVisible({ timeout: 20_000 });
    server = await startServer("--port", new URL(server.url).port);
    await expect(app.banner).toBeEmpty();
  } finally {
    await server.stop();
  }
});
