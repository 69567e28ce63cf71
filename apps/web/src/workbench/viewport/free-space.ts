import type { Rect } from "@xyflow/react";

/** Returns how wide `rect` can become, growing to the right, before it is within `gap` of an obstacle. */
export function findMaxWidth(rect: Rect, obstacles: Rect[], gap: number): number {
  let maxWidth = Number.POSITIVE_INFINITY;
  for (const { x, y, height } of obstacles)
    if (x > rect.x && y < rect.y + rect.height && rect.y < y + height) maxWidth = Math.min(maxWidth, x - rect.x - gap);
  return maxWidth;
}

/** Returns how far above and below its top edge `rect` can extend before it is within `gap` of an obstacle. */
export function findVerticalSpace(rect: Rect, obstacles: Rect[], gap: number): { above: number; below: number } {
  let [above, below] = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
  for (const { x, y, width, height } of obstacles) {
    if (x >= rect.x + rect.width || rect.x >= x + width) continue;
    if (y > rect.y) below = Math.min(below, y - rect.y - gap);
    else if (y + height <= rect.y) above = Math.min(above, rect.y - y - height - gap);
  }
  return { above: Math.max(0, above), below: Math.max(0, below) };
}
