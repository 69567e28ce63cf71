import { expect, test } from "./app";

const createScriptDesign = (config) => ({
  name: "own",
  components: [
    { id: "in", type: "lines", config: { text: "a\nbb\nccc" } },
    { id: "mine", type: "script", config },
  ],
  edges: [{ from: "in", to: "mine" }],
});

test("the spout and bolt script templates run unmodified", async ({ app }) => {
  await app.openDesign({ name: "own", components: [{ id: "sink", type: "collect" }] });
  await app.runCommand("Add Script spout");
  await app.getButton("Connect to…").click();
  await app.pickOption("Connect scriptSpout to", "New Script");
  await app.getButton("Run").click();
  await expect.poll(async () => (await app.getTaskCounts("script"))[0]).toBeGreaterThan(2);
  await expect(app.banner).toBeEmpty();
});

test("a script error appears on the node with its line number, and is cleared after the fix", async ({ app, page }) => {
  const code = "function execute(tuple) {\n  log('saw', tuple.line);\n  emit([tuple.line.length]);\n}";
  await app.openDesign(createScriptDesign({ code, streams: { default: [{ name: "size" }] } }));
  await app.selectNode("mine");
  await app.getButton("Run").click();
  await expect(app.getNode("mine")).toContainText('Line 3: Field "size" is declared string, but got 1.');
  await expect(page.locator(".cm-lintRange-error").first()).toContainText("emit");
  await app.openTab("Console");
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveAttribute("data-mantine-color-scheme", colorScheme);
    await app.expectAccessible();
  }

  await page.getByLabel("default fields 1 type").selectOption("int");
  await expect(app.banner).toContainText("Finished");
  await expect(page.getByRole("tabpanel")).toContainText("saw ccc");

  const editor = page.getByRole("textbox", { name: "Code" });
  await editor.press("Control+End");
  await editor.pressSequentially(" log('hello from', context.component);");
  await expect(page.getByRole("tabpanel")).toContainText("hello from mine");
  await app.open();
  expect((await app.getSavedDesign()).components[1].config.code).toBe(`${code} log('hello from', context.component);`);
});

test("infinite recursion fails the run with the component id, and the next run succeeds", async ({ app, page }) => {
  await app.openDesign(createScriptDesign({ code: "function execute() { execute(); }" }));
  await app.selectNode("mine");
  await app.getButton("Run").click();
  await expect(app.banner).toContainText(`Component "mine", line 1: The script's calls are nested too deeply`);
  await page.getByRole("textbox", { name: "Code" }).fill("function execute() {}");
  await expect(app.banner).toContainText("Finished");
});
