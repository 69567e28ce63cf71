import type { Rect } from "@xyflow/react";
import type { Axis } from "./route";

/** A detour keeps at least this distance from a node, in pixels. */
export const MIN_CLEARANCE = 8;
/** The distances from a node at which a detour may run. They include half of each gap of the automatic layout. */
const LANE_OFFSETS = [18, 36, 55, 72];
/** With more obstacles than this, only the nearest and the middle lane are searched. */
const MAX_OBSTACLE_COUNT_FOR_ALL_LANES = 40;
/** A point within this distance of a node costs more, so that a detour prefers the middle of a gap. */
const NEAR_DISTANCE = 34;

export const POINT_STATES = { free: 0, near: 1, blocked: 2 };

/** The points at which a detour may turn. A point's index is `row * lines.x.length + column`. */
export interface Grid {
  lines: Record<Axis, number[]>;
  states: Uint8Array;
}

function computeLines(obstacles: Rect[], window: Rect, axis: Axis): number[] {
  const size = axis === "x" ? "width" : "height";
  const offsets =
    obstacles.length > MAX_OBSTACLE_COUNT_FOR_ALL_LANES ? [LANE_OFFSETS[0]!, LANE_OFFSETS[2]!] : LANE_OFFSETS;
  // The center line holds the ports, and makes every obstacle block at least one point of each line that crosses it.
  const lines = obstacles.flatMap((rect) => [
    rect[axis] + rect[size] / 2,
    ...offsets.flatMap((offset) => [rect[axis] - offset, rect[axis] + rect[size] + offset]),
  ]);
  return [...new Set(lines)]
    .filter((line) => line >= window[axis] && line <= window[axis] + window[size])
    .sort((a, b) => a - b);
}

/** Returns the index range of the sorted `lines` that are strictly between `min` and `max`. */
function findLineRange(lines: number[], min: number, max: number): [start: number, end: number] {
  return [lines.findLastIndex((line) => line <= min) + 1, lines.findLastIndex((line) => line < max) + 1];
}

/** Builds the grid inside `window`. */
export function buildGrid(obstacles: Rect[], window: Rect): Grid {
  const lines = { x: computeLines(obstacles, window, "x"), y: computeLines(obstacles, window, "y") };
  const states = new Uint8Array(lines.x.length * lines.y.length);
  for (const [state, margin] of [
    [POINT_STATES.near, NEAR_DISTANCE],
    [POINT_STATES.blocked, MIN_CLEARANCE],
  ] as const) {
    for (const { x, y, width, height } of obstacles) {
      const [startColumn, endColumn] = findLineRange(lines.x, x - margin, x + width + margin);
      const [startRow, endRow] = findLineRange(lines.y, y - margin, y + height + margin);
      for (let row = startRow; row < endRow; row++)
        states.fill(state, row * lines.x.length + startColumn, row * lines.x.length + endColumn);
    }
  }
  return { lines, states };
}
