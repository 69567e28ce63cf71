import type { Locator, Page } from "@playwright/test";

export interface CanvasLabel {
  text: string;
  /** The center, in client coordinates. */
  x: number;
  y: number;
  fontSize: number;
  color: string;
}

/** Records the labels that are drawn over the diagram, which has no DOM for them. Call it before the page loads. */
export async function recordCanvasLabels(page: Page) {
  await page.addInitScript(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { clearRect, fill, fillText } = prototype;
    const isOverlay = (context) => context.canvas.className === "travel-overlay";
    let color: string;
    Object.assign(window, { labelFrames: [[]] });
    prototype.clearRect = function (...args) {
      if (isOverlay(this)) labelFrames.push([]);
      clearRect.apply(this, args);
    };
    prototype.fill = function (...args) {
      color = this.fillStyle;
      fill.apply(this, args);
    };
    prototype.fillText = function (text, x, y) {
      const [origin, fontSize] = [this.canvas.getBoundingClientRect(), Number(/([\d.]+)px/.exec(this.font)[1])];
      if (isOverlay(this))
        labelFrames.at(-1).push({ text, x: origin.x + x, y: origin.y + y - fontSize / 3, fontSize, color });
      fillText.call(this, text, x, y);
    };
  });
  return {
    getCurrentLabels: (): Promise<CanvasLabel[]> => page.evaluate("labelFrames.at(-1)"),
    /** Returns the labels of every frame since the last `clearLabels`. */
    getAllLabels: (): Promise<CanvasLabel[]> => page.evaluate("labelFrames.flat()"),
    clearLabels: () => page.evaluate("labelFrames = [[]]"),
  };
}

/** Returns the distinct texts of the `labels` that are centered within `element`, sorted. */
export async function listTextsWithin(element: Locator, labels: CanvasLabel[]): Promise<string[]> {
  const { x, y, width, height } = await element.boundingBox();
  const isWithin = (label) => label.x >= x && label.x <= x + width && label.y >= y && label.y <= y + height;
  return [...new Set(labels.filter(isWithin).map(({ text }) => text))].sort();
}
