import { expect, test } from "./app";

/** JVM startup is slow under load, and the first run also downloads Storm. */
const JVM_WAIT_OPTIONS = { timeout: 400_000 };

const design = {
  name: "words",
  components: [
    { id: "reader", type: "lines", config: { text: "The storm is the storm\nsee the ant watch" } },
    { id: "split", type: "split", executors: 2 },
    { id: "count", type: "count", executors: 4 },
  ],
  edges: [
    { from: "reader", to: "split", grouping: "shuffle" },
    { from: "split", to: "count", grouping: "fields", fields: ["word"] },
  ],
};

test("the design runs on the Storm engine, and Verify reports agreement", { tag: "@storm" }, async ({ app, page }) => {
  test.setTimeout(2 * JVM_WAIT_OPTIONS.timeout);
  await app.openDesign(design);
  await page.getByLabel("Engine").selectOption("Storm");
  await expect(app.getButton("Step one tuple")).toBeDisabled();
  await expect(app.getButton("Step one tuple")).toHaveAccessibleDescription(/cannot be stepped/);
  await app.getButton("Run").click();
  await expect(app.banner).toContainText("Starting", JVM_WAIT_OPTIONS);
  await expect(app.banner).toContainText("Finished", JVM_WAIT_OPTIONS);
  await expect.poll(() => app.getTaskCounts("count")).toEqual([5, 1, 3, 0]);

  await app.getButton("Verify against real Storm…").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("The engines agree.", JVM_WAIT_OPTIONS);
  const stormRow = dialog.getByRole("region", { name: "count" }).getByRole("row", { name: "Storm" });
  await expect(stormRow.getByRole("cell")).toHaveText(["5", "1", "3", "0"]);
  await app.expectAccessible();
});

test("Verify names the results that it could not compare", async ({ app, page }) => {
  const uncompared = [{ code: "verify.stateNotCompared", params: {}, defaultText: "The state depends on timing." }];
  const tasks = [{ id: 2, builtin: 3, storm: 0, differences: [] }];
  const components = [{ id: "count", status: "notCompared", tasks, findings: [], uncompared }];
  await page.route("**/api/storm/verify", (route) =>
    route.fulfill({
      body: `${JSON.stringify({ ok: true, value: { status: "notCompared", components, notes: [] } })}\n`,
    }),
  );
  await app.openDesign(design);
  await app.getButton("Verify against real Storm…").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("status")).toContainText("Some results were not compared.");
  await expect(dialog.getByRole("region", { name: "count" })).toContainText(/Not compared.*The state depends on/);
  await app.expectAccessible();
});

test("a project downloads as a zip", async ({ app }) => {
  await app.openDesign(design);
  await app.runCommand("Project for a Storm cluster");
  const { name, bytes } = await app.captureDownload(() => app.getButton("Download zip").click());
  expect(name).toBe("words-flux.zip");
  expect(bytes.includes("topology/pom.xml") && bytes.includes("topology/topology.yaml")).toBe(true);
});

test("a running topology opens with its sampled metrics if Nimbus is configured", async ({ app, page }) => {
  await app.open();
  await app.runCommand("Open a running topology");
  await expect(page.getByRole("dialog")).toContainText("tuplescope --nimbus");
  await page.keyboard.press("Escape");

  const mockStormResponse = (name, value) =>
    page.route(`**/api/storm/${name}`, (route) => route.fulfill({ body: `${JSON.stringify({ ok: true, value })}\n` }));
  const metrics = { executed: 1240, emitted: 1240, transferred: 0, acked: 1220, failed: 20 };
  await mockStormResponse("topologies", {
    nimbus: "localhost:6627",
    topologies: [{ id: "words-1-1", name: "words", status: "ACTIVE", workers: 1, tasks: 8, uptimeSecs: 90 }],
  });
  await mockStormResponse("topology", {
    design,
    executors: [{ component: "count", firstTask: 2, lastTask: 2, address: "node-a:6700", metrics, capacity: 0.25 }],
    sampleRate: 0.05,
    matchesPredictedAssignment: true,
  });
  await app.runCommand("Open a running topology");
  await page.getByRole("button", { name: /words.*active/ }).click();
  await expect(app.getNode("count")).toBeVisible();
  await expect(page.getByRole("tabpanel")).toContainText("sampled at 5%");
  await expect(page.getByRole("row", { name: "count #2" })).toContainText(/node-a:6700.*1,240.*0.250/);
  await app.expectAccessible();
});
