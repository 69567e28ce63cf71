import { expect, test } from "./app";

/** One word has 20% of the tuples, and 80 others have 1% each. */
const words = [...Array(20).fill("the"), ...Array.from({ length: 80 }, (_, index) => `word${index}`)];
const design = {
  name: "words",
  components: [
    {
      id: "words",
      type: "lines",
      rate: 500,
      outputFields: ["word"],
      config: { text: `${words.join("\n")}\n`.repeat(20) },
    },
    { id: "count", type: "count", costMs: 1, executors: 1, tasks: 16 },
  ],
  edges: [{ from: "words", to: "count", grouping: "fields", fields: ["word"] }],
};

test("a plan is found, charted, lifted past a hot key, and applied as one undo step", async ({ app, page }) => {
  test.slow();
  await app.openDesign(design);
  await app.runCommand("Plan");
  const dialog = page.getByRole("dialog", { name: "Plan for a rate" });
  const planButton = dialog.getByRole("button", { name: "Plan", exact: true });
  const planRate = async (rate) => {
    await dialog.getByLabel("Tuples a second from words").fill(String(rate));
    await planButton.click();
  };

  await planRate(1500);
  await dialog.getByRole("button", { name: "Cancel" }).click();
  await expect(dialog.getByRole("progressbar")).toBeHidden();

  await planButton.click();
  const longTimeout = { timeout: 60_000 };
  await expect(dialog.getByLabel("Rebalance command")).toHaveValue(/^storm rebalance words -e count=\d$/, longTimeout);
  await expect(dialog).toContainText('The cost of "words" is the default');
  const curves = dialog.getByRole("region", { name: "As the offered rate rises" });
  await expect(curves).toHaveAttribute("aria-busy", "false", longTimeout);
  await expect(curves).toContainText('Design Up to 1,000 tuples a second, limited by the busiest executor of "count".');
  await curves.getByText("Latencies as a table").click();
  await expect(curves.getByRole("row")).toHaveCount(11);
  await app.expectAccessible();

  await planRate(6000);
  await expect(dialog.getByRole("alert")).toContainText(/the cap is 5,000.*The key “the”/, longTimeout);
  await app.expectAccessible();
  await dialog.getByRole("button", { name: /^Try it: Group "count" by partial key/ }).click();
  await expect(dialog.getByRole("heading", { name: /^A plan for 6,000 tuples/ })).toBeVisible(longTimeout);
  await dialog.getByRole("button", { name: "Use this" }).click();
  await expect(app.getNode("merge")).toBeVisible();
  expect((await app.getSavedDesign()).components[0].rate).toBe(6000);
  await page.keyboard.press("Control+z");
  await expect(app.getNode("merge")).toBeHidden();
  expect(await app.getSavedDesign()).toMatchObject({ components: design.components, edges: design.edges });
});
