import { expect, test } from "./app";

const design = {
  ackers: 0,
  components: [
    { id: "numbers", type: "numbers", rate: 50, config: { from: 1, to: 12 } },
    { id: "bolt", type: "sum", executors: 2, tasks: 3, config: { field: "num" } },
  ],
  edges: [{ from: "numbers", to: "bolt", grouping: "fields", fields: ["num"] }],
};

test("the console shows which thread executed each tuple, as a list and in columns", async ({ app, page }) => {
  await app.openDesign(design);
  await app.getButton("Run").click();
  await expect(app.banner).toContainText("Finished");
  // The hash of the list [num] is 31 + num, so 1 goes to task 3, 2 to task 1 and 3 to task 2.
  await app.openTab("Tuples");
  await expect(page.getByRole("table", { name: "Tuples" }).locator("tbody tr").first()).toContainText("#4#3");

  await app.openTab("Console");
  const rows = page.getByRole("table", { name: "Console" }).locator("tbody tr");
  await expect(rows).toHaveCount(12);
  await expect(rows).toContainText([/\[3, 3]#3.* 1$/, /\[1, 2]#1.* 2$/, /\[1, 2]#2.* 3$/]);
  await app.expectAccessible();

  await page.getByLabel("Thread", { exact: true }).selectOption("bolt-executor[3, 3]");
  await expect(rows).toHaveText([/ 1$/, / 4$/, / 7$/, / 10$/]);

  await page.getByLabel("Thread", { exact: true }).selectOption({ label: "All 2 threads" });
  await page.getByLabel("One column for each thread").check();
  await expect(page.getByRole("region", { name: "bolt-executor[1, 2]" }).getByRole("listitem")).toHaveCount(8);
  await expect(page.getByRole("region", { name: "bolt-executor[3, 3]" }).getByRole("listitem")).toHaveCount(4);
  await app.setColorScheme("dark");
  await app.expectAccessible();
});
