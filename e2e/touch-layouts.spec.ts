import { expect, test } from "./app";
import { openPausedRun, visitDialogs, visitViews } from "./screens";

const MIN_TARGET_SIZE = 24;
const DEVICES = {
  phone: { viewport: { width: 390, height: 844 }, minCanvasHeight: 420 },
  "portrait tablet": { viewport: { width: 768, height: 1024 }, minCanvasHeight: 540 },
};

/** Describes each visible control of the open dialog, or else of the page, that is smaller than `minSize`. */
function findSmallTargets(minSize) {
  const root = document.querySelector("[role=dialog]") ?? document.body;
  const controls = root.querySelectorAll(
    "button, a[href], input, select, textarea, summary, [role=button], hr[tabindex]",
  );
  // WCAG 2.2 exempts a link within a sentence.
  const isInline = (control) => control.matches("p :is(a, .link), .react-flow__attribution a");
  return [...controls]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }) && !isInline(control))
    .filter((control) => getComputedStyle(control).pointerEvents !== "none")
    .map((control) => ({ control, box: (control.closest("label") ?? control).getBoundingClientRect() }))
    .filter(({ box }) => Math.round(Math.min(box.width, box.height)) < minSize)
    .map(({ control, box }) => `${Math.round(box.width)}×${Math.round(box.height)} ${control.outerHTML.slice(0, 120)}`);
}

async function expectTouchLayout(page, name) {
  expect.soft(await page.evaluate(findSmallTargets, MIN_TARGET_SIZE), `small targets in ${name}`).toEqual([]);
  const overflow = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll("[role=dialog]")].map(
      (element) => element.scrollWidth - element.clientWidth,
    ),
  );
  expect.soft(Math.max(...overflow), `horizontal overflow in ${name}`).toBe(0);
}

for (const [device, { viewport, minCanvasHeight }] of Object.entries(DEVICES)) {
  test.describe(`on a ${device}`, () => {
    test.use({ viewport, hasTouch: true, isMobile: true, contextOptions: { reducedMotion: "reduce" } });

    test("what a tap opens is on screen with the canvas", async ({ app, page }) => {
      const expectOnScreen = async (locator, name) => {
        await expect(locator).toBeInViewport({ ratio: 0.99 });
        await expect(page.locator(".canvas")).toBeInViewport({ ratio: 0.99 });
        expect((await page.locator(".canvas").boundingBox()).height).toBeGreaterThanOrEqual(minCanvasHeight);
        await expectTouchLayout(page, name);
      };
      await app.open();
      await expectOnScreen(app.inspector, "the first screen");
      await app.getButton("Run").tap();
      await expect(page.locator(".matrix")).toBeVisible();
      await expectOnScreen(page.getByRole("tabpanel"), "a run");
      await app.getButton("Pause").tap();
      await app.getNode("count").locator(".node-title b").tap();
      await expect(app.inspector.getByRole("heading", { name: "count" })).toBeInViewport();
      await expect(app.getNode("count")).toBeInViewport({ ratio: 0.99 });
      await expectOnScreen(app.inspector, "a bolt's inspector");
      await app.expectAccessible();

      await app.getButton("Add a component").tap();
      await expectTouchLayout(page, "the palette");
      await app.getButton("Table").tap();
      await expect(app.inspector.getByRole("heading", { name: "table" })).toBeInViewport();
      await expectOnScreen(app.inspector, "a table's inspector");
      await app.runCommand("Flux YAML");
      await expect(app.getButton("Close the export")).toBeInViewport();
      await expectTouchLayout(page, "the export");
      await app.runCommand("Lessons");
      await page.locator(".lesson-card").first().tap();
      await expect(app.getButton("Run and see")).toBeInViewport({ ratio: 0.99 });
      await expectTouchLayout(page, "a lesson");
    });

    test("every view and dialog fits, and its targets are at least 24 pixels", async ({ app, page }) => {
      await openPausedRun(app);
      await visitViews(app, (name) => expectTouchLayout(page, name));
      await visitDialogs(app, (name) => expectTouchLayout(page, name));
    });
  });
}
