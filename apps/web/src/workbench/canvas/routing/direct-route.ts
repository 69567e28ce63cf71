import { createRange } from "@tuplescope/core";
import type { Position } from "@tuplescope/topology";
import type { Rect } from "@xyflow/react";
import { type Axis, createRoute, getSourcePort, getTargetPort, interpolatePoint, type Route } from "./route";

const SAMPLE_COUNT = 24;
/** The distance between parallel edges at their middle, in pixels. */
const LANE_SPACING = 56;

/** Returns the distance along `axis` from the end of `source` to the start of `target`. */
export const getGap = (source: Rect, target: Rect, axis: Axis) =>
  getTargetPort(target, axis)[axis] - getSourcePort(source, axis)[axis];

function evaluateBezier(controlPoints: Position[], fraction: number): Position {
  if (controlPoints.length === 1) return controlPoints[0]!;
  const nextPoints = controlPoints
    .slice(1)
    .map((point, index) => interpolatePoint(controlPoints[index]!, point, fraction));
  return evaluateBezier(nextPoints, fraction);
}

/**
 * Returns a curve along `axis` that ignores other nodes.
 *
 * @param lane Separates parallel edges. It is 0 for a single edge, and -0.5 and 0.5 for two.
 */
export function computeDirectRoute(source: Rect, target: Rect, axis: Axis, lane: number): Route {
  const [from, to] = [getSourcePort(source, axis), getTargetPort(target, axis)];
  const [reach, bulge] = [Math.abs(to[axis] - from[axis]) / 2, (lane * LANE_SPACING * 4) / 3];
  const toControlPoint = ({ x, y }: Position, offset: number) =>
    axis === "x" ? { x: x + offset, y: y + bulge } : { x: x + bulge, y: y + offset };
  const controlPoints = [from, toControlPoint(from, reach), toControlPoint(to, -reach), to];
  const [start, ...rest] = controlPoints.map(({ x, y }) => `${x} ${y}`);
  const points = createRange(SAMPLE_COUNT + 1).map((index) => evaluateBezier(controlPoints, index / SAMPLE_COUNT));
  return createRoute(`M${start} C${rest.join(" ")}`, points, axis);
}
