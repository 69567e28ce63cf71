import { expect, test } from "./app";

test("advice reports an idle task, measures the fix, and is cleared after the fix is applied", async ({
  app,
  page,
}) => {
  await app.open();
  await app.openExample("Fewer keys than tasks");
  await expect(app.inspector).toContainText("1 of the 3 tasks of sum is wasted");
  await app.getNode("sum").getByRole("button", { name: "Fewer keys than tasks" }).click();
  const advicePanel = page.getByRole("tabpanel");
  await expect(advicePanel).toContainText("Idle tasks of sum: 1 → 0. Run on all 100 tuples, with the same results.");
  await advicePanel.getByRole("button", { name: "Measure: Use 2 tasks" }).click();
  await expect(advicePanel).toContainText("1 of 3 → 0 of 2");
  await expect(advicePanel).toContainText("Same results in sum.");
  await app.expectAccessible();

  await advicePanel.getByRole("button", { name: "Use 2 tasks", exact: true }).click();
  await expect.poll(() => app.getTaskCounts("sum")).toEqual([50, 50]);
  await expect(advicePanel).toContainText("No advice");
});

test("a fix that would change a script's counts is not offered", async ({ app, page }) => {
  const text = "a a a a a a a b c d ".repeat(100).replaceAll(" ", "\n");
  const code = "const counts = {}; function execute({ word }) { counts[word] = (counts[word] ?? 0) + 1; }";
  await app.openDesign({
    components: [
      { id: "words", type: "lines", outputFields: ["word"], config: { text } },
      { id: "count", type: "script", executors: 4, config: { code, streams: {} } },
    ],
    edges: [{ from: "words", to: "count", grouping: "fields", fields: ["word"] }],
  });
  await app.getButton("Run").click();
  await app.getNode("count").getByRole("button", { name: "A hot key" }).click();
  const advicePanel = page.getByRole("tabpanel");
  await expect(advicePanel).toContainText("No fix is offered: the one that was tried gave other results.");
  await expect(advicePanel.getByRole("button", { name: /^Use / })).toHaveCount(0);
});
