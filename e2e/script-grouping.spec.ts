import { expect, test } from "./app";

const design = {
  name: "own",
  components: [
    { id: "words", type: "lines", outputFields: ["word"], config: { text: "the\nthe\nstorm\n".repeat(4) } },
    { id: "count", type: "count", executors: 4 },
  ],
  edges: [{ from: "words", to: "count", grouping: "fields", fields: ["word"] }],
};

test("a grouping is written, corrected, explained, compared and swept", async ({ app, page }) => {
  await app.openDesign(design);
  await app.getEdge("words → count").click();
  const editor = page.getByRole("textbox", { name: "Code" });
  const route = app.inspector.locator("output");
  await expect(route).toContainText("task #2");
  await expect(editor).toBeHidden();

  // The initial code hashes as fields does: "the" is index 0 of 4.
  await app.inspector.getByRole("button", { name: "Script", exact: true }).click();
  await expect(editor).toContainText('hashFields(tuple, "word")');
  await expect(route).toContainText(`chooseTasks({ word: "the" }, [2, 3, 4, 5])\n→ task #2`);
  await editor.fill("function chooseTasks(tuple, tasks) {\n  return [;\n}");
  await expect(app.inspector).toContainText("Line 2 of the grouping has a syntax error");
  await editor.fill("");
  await editor.pressSequentially("floorM");
  await expect(page.getByRole("option", { name: "floorMod" })).toBeVisible();

  await editor.fill("function chooseTasks(tuple, tasks) {\n  return [0];\n}");
  await expect(route).toContainText("Line 2: Function chooseTasks returned the task id 0");
  await app.getButton("Run").click();
  await expect(app.banner).toContainText("The grouping of words → count, line 2: Function chooseTasks returned");
  await expect(page.locator(".cm-lintRange-error").first()).toContainText("return");

  await editor.fill(`let turn = 0;
function chooseTasks(tuple, tasks) {
  log(tuple.word);
  return tuple.word === "the" ? [tasks[turn++ % tasks.length]] : [];
}`);
  await expect(app.banner).toContainText("Finished");
  expect(await app.getTaskCounts("count")).toEqual([2, 2, 2, 2]);
  await expect(route).toContainText("in this run: #2 ×2, #3 ×2, #4 ×2, #5 ×2");
  await app.inspector.getByLabel(/word/).and(page.locator("input")).fill("storm");
  await expect(route).toContainText("no task");
  await app.expectAccessible();

  await app.runCommand("Compare groupings");
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("row", { name: /^Busiest over mean/ })).toContainText(/1\.00×.*4\.00×/);
  await dialog.getByRole("tab", { name: "Sweep task counts" }).click();
  await dialog.getByLabel("Tasks", { exact: true }).fill("16");
  // 8 tuples reach one task each, where the mean is a half.
  await expect(dialog.getByRole("row", { name: /^Script/ })).toContainText("2.00×");
  await page.keyboard.press("Escape");
});

test("a script steps back to the same routes", async ({ app }) => {
  const code = "let turn = 0;\nconst chooseTasks = (tuple, tasks) => [tasks[turn++ % tasks.length]];";
  await app.openDesign({ ...design, edges: [{ from: "words", to: "count", grouping: "script", code }] });
  await app.getButton("Run").click();
  await expect.poll(() => app.getTaskCounts("count")).toEqual([3, 3, 3, 3]);
  await app.runCommand("Step back");
  await expect.poll(() => app.getTaskCounts("count")).toEqual([3, 3, 3, 2]);
});
