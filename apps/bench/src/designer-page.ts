import type { Page } from "@playwright/test";
import type { Design } from "@tuplescope/topology";
import { computeQuantile } from "./measurement";

/**
 * Clicks the button `buttonLabel`, and returns the milliseconds, on the page's clock, until the first frame painted
 * after the JavaScript expression `condition` becomes true.
 */
export function measureClickLatency(page: Page, buttonLabel: string, condition: string): Promise<number> {
  return page.evaluate(`new Promise((resolve, reject) => {
    setTimeout(reject, 60000, "Nothing came of the click.");
    const start = performance.now();
    [...document.querySelectorAll("button")].find((b) => (b.ariaLabel ?? b.textContent) === ${JSON.stringify(buttonLabel)}).click();
    const pollCondition = () => requestAnimationFrame(() => (${condition}) ? setTimeout(() => resolve(performance.now() - start)) : pollCondition());
    pollCondition();
  })`);
}

export const NONZERO_COUNT_CONDITION = `[...document.querySelectorAll(".cell-count")].some((cell) => /[1-9]/.test(cell.textContent))`;
export const createBannerCondition = (text: string) =>
  `document.querySelector(".run-banner").textContent.includes(${JSON.stringify(text)})`;

export async function dropFile(page: Page, name: string, text: string, lastComponentId: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text] as const,
  );
  await page.locator(".react-flow__pane").dispatchEvent("drop", { dataTransfer, clientX: 0, clientY: 0 });
  const isRendered = (id: string) =>
    document.querySelector(`[data-component="${id}"]`)?.checkVisibility({ visibilityProperty: true });
  await page.waitForFunction(isRendered, lastComponentId);
}

export function openDesign(page: Page, design: Design): Promise<void> {
  return dropFile(page, "bench.tuplescope.json", JSON.stringify(design), design.components.at(-1)!.id);
}

/** Returns the 95th percentile of the frame interval while `operation` runs. */
export async function measureFrameMs(page: Page, operation: () => Promise<unknown>): Promise<number> {
  await page.evaluate(
    "window.stamps = []; (function tick(at) { if (window.stamps) { at && stamps.push(at); requestAnimationFrame(tick); } })()",
  );
  await operation();
  const timestamps: number[] = await page.evaluate(
    "(() => { const all = stamps; window.stamps = undefined; return all; })()",
  );
  return computeQuantile(
    timestamps.slice(1).map((timestamp, previousIndex) => timestamp - timestamps[previousIndex]!),
    0.95,
  );
}
