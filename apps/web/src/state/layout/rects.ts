import type { Rect } from "@xyflow/react";

/** Returns true if `a` and `b` overlap, or are less than `margin` apart. */
export function isOverlapping(a: Rect, b: Rect, margin = 0): boolean {
  return (
    a.x < b.x + b.width + margin &&
    b.x < a.x + a.width + margin &&
    a.y < b.y + b.height + margin &&
    b.y < a.y + a.height + margin
  );
}

/** Returns the smallest rectangle that contains all `items`, which are rectangles or points. */
export function computeBounds(items: readonly (Partial<Rect> & { x: number; y: number })[]): Rect {
  const [x, y] = [Math.min(...items.map((item) => item.x)), Math.min(...items.map((item) => item.y))];
  return {
    x,
    y,
    width: Math.max(...items.map((item) => item.x + (item.width ?? 0))) - x,
    height: Math.max(...items.map((item) => item.y + (item.height ?? 0))) - y,
  };
}

export function inflateRect({ x, y, width, height }: Rect, margin: number): Rect {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function containsRect(outer: Rect, { x, y, width, height }: Rect): boolean {
  return x >= outer.x && y >= outer.y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height;
}
