import type { Position } from "@tuplescope/topology";
import type { Rect } from "@xyflow/react";
import { computeBounds } from "../../../state/layout/rects";

/** The line of an edge, from the border of its source to the border of its target, in canvas pixels. */
export interface Route {
  /** SVG path data. */
  path: string;
  /** The same line as a polyline. */
  points: Position[];
  bounds: Rect;
  /** The direction in which the line enters its target. */
  endAxis: Axis;
  /** True for an orthogonal route around obstacles, and false for a curve. */
  isDetour: boolean;
}

export type Axis = "x" | "y";

export const createRoute = (path: string, points: Position[], endAxis: Axis, isDetour = false): Route => ({
  path,
  points,
  bounds: computeBounds(points),
  endAxis,
  isDetour,
});

/** Edges leave a node at the middle of its right side (axis "x") or its bottom side (axis "y"). */
export const getSourcePort = ({ x, y, width, height }: Rect, axis: Axis): Position =>
  axis === "x" ? { x: x + width, y: y + height / 2 } : { x: x + width / 2, y: y + height };

/** Edges enter a node at the middle of its left side (axis "x") or its top side (axis "y"). */
export const getTargetPort = ({ x, y, width, height }: Rect, axis: Axis): Position =>
  axis === "x" ? { x, y: y + height / 2 } : { x: x + width / 2, y };

export const getDistance = (a: Position, b: Position) => Math.hypot(b.x - a.x, b.y - a.y);

export const interpolatePoint = (a: Position, b: Position, fraction: number): Position => ({
  x: a.x + (b.x - a.x) * fraction,
  y: a.y + (b.y - a.y) * fraction,
});

/** Tests the bounding box of each segment, which is exact for a horizontal or vertical one and close for a short one. */
export function isCrossing({ points }: Route, { x, y, width, height }: Rect): boolean {
  return points.some((end, index) => {
    const start = points[index - 1];
    return (
      !!start &&
      Math.min(start.x, end.x) < x + width &&
      Math.max(start.x, end.x) > x &&
      Math.min(start.y, end.y) < y + height &&
      Math.max(start.y, end.y) > y
    );
  });
}

/** Returns the point at `fraction` of the length of `route`. */
export function getPointAt({ points }: Route, fraction: number): Position {
  const lengths = points.slice(1).map((point, index) => getDistance(points[index]!, point));
  let remainingLength = fraction * lengths.reduce((total, length) => total + length, 0);
  for (const [index, length] of lengths.entries()) {
    if (remainingLength <= length)
      return interpolatePoint(points[index]!, points[index + 1]!, remainingLength / (length || 1));
    remainingLength -= length;
  }
  return points.at(-1)!;
}
