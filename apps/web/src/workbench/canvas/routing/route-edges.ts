import type { Rect } from "@xyflow/react";
import { inflateRect, isOverlapping } from "../../../state/layout/rects";
import type { findDetour } from "./detour";
import { computeDirectRoute, getGap } from "./direct-route";
import { type Axis, isCrossing, type Route } from "./route";

/** An edge between two of the obstacles. */
export interface RoutedEdge {
  source: Rect;
  target: Rect;
  /** Separates parallel edges. It is 0 for a single edge, and -0.5 and 0.5 for two. */
  lane: number;
}

/** A curve needs a gap of this many pixels between its nodes, and this clearance from other nodes. */
const MIN_GAP = 24;
const CURVE_CLEARANCE = 12;
/** A curve that moves sideways by more than this multiple of its gap runs along other nodes, as in a wrapped chain. */
const MAX_CURVE_SLOPE = 7;

/** Returns the axes in order of preference: first the one along which more edges have a gap. */
export function rankAxes(edges: (RoutedEdge | undefined)[]): [Axis, Axis] {
  const countEdges = (axis: Axis) =>
    edges.filter((edge) => edge && getGap(edge.source, edge.target, axis) >= MIN_GAP).length;
  return countEdges("y") > countEdges("x") ? ["y", "x"] : ["x", "y"];
}

/** Returns true if `route` stays `clearance` away from every obstacle but its own ends. */
function isRouteClear(route: Route, { source, target }: RoutedEdge, obstacles: Rect[], clearance: number): boolean {
  return !obstacles.some(
    (obstacle) =>
      obstacle !== source &&
      obstacle !== target &&
      isOverlapping(obstacle, route.bounds, clearance) &&
      isCrossing(route, inflateRect(obstacle, clearance)),
  );
}

/** Returns a curve that passes no obstacle, or undefined if `edge` needs a detour. */
export function findClearCurve(edge: RoutedEdge, axes: Axis[], obstacles: Rect[]): Route | undefined {
  for (const axis of axes) {
    const gap = getGap(edge.source, edge.target, axis);
    if (gap < MIN_GAP) continue;
    const route = computeDirectRoute(edge.source, edge.target, axis, edge.lane);
    const isTooSteep = route.bounds[axis === "x" ? "height" : "width"] > MAX_CURVE_SLOPE * gap;
    if (!isTooSteep && isRouteClear(route, edge, obstacles, CURVE_CLEARANCE)) return route;
  }
  return undefined;
}

/** Returns a function that finds each edge's detour, apart from the earlier detours that share no end with it. */
export function createDetourRouter(obstacles: Rect[], searchDetour: typeof findDetour) {
  const detours: { edge: RoutedEdge; route: Route }[] = [];
  /** `reusableRoute` is the edge's previous detour, if its ends have not moved. */
  return (edge: RoutedEdge, reusableRoute?: Route): Route | undefined => {
    // Edges with exactly one end in common may share a line, as a fan. Parallel edges may not.
    const unrelatedRoutes = detours.flatMap(({ edge: { source, target }, route }) =>
      (source === edge.source) === (target === edge.target) ? route : [],
    );
    const route =
      reusableRoute && isRouteClear(reusableRoute, edge, obstacles, 0)
        ? reusableRoute
        : searchDetour(edge.source, edge.target, obstacles, unrelatedRoutes);
    if (route) detours.push({ edge, route });
    return route;
  };
}
