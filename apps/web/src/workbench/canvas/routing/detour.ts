import type { Position } from "@tuplescope/topology";
import type { Rect } from "@xyflow/react";
import TinyQueue from "tinyqueue";
import { computeBounds, inflateRect, isOverlapping } from "../../../state/layout/rects";
import { buildGrid, type Grid, MIN_CLEARANCE, POINT_STATES } from "./detour-grid";
import {
  type Axis,
  createRoute,
  getDistance,
  getSourcePort,
  getTargetPort,
  interpolatePoint,
  type Route,
} from "./route";

const AXES: Axis[] = ["x", "y"];
/** The search covers the two nodes and a margin around them, in pixels, and widens only if it finds no route. */
const WINDOW_MARGINS = [150, 600, 5000];
/** The cost of a turn, as a length in pixels. */
const TURN_COST = 70;
/**
 * Extra cost per pixel: beside a node, along an unrelated edge, which would look like a junction, and for each pixel of
 * distance outside the bounds of the design, which a fitted viewport would cut off.
 */
const PENALTIES = { near: 0.5, shared: 4, outside: 0.1 };
/** Parallel lines closer than this look like one line. */
const MIN_LINE_DISTANCE = 9;
/** Overestimating the remaining cost gives a nearly shortest route after far fewer steps. */
const HEURISTIC_WEIGHT = 1.15;
const CORNER_RADIUS = 18;

interface SearchState {
  index: number;
  axis: Axis;
  point: Position;
  cost: number;
  priority: number;
  previous: SearchState | undefined;
}

/** Returns the index of the first grid point outside a port, in `direction` along `axis`, or undefined if it is blocked. */
function findPortIndex({ lines, states }: Grid, port: Position, axis: Axis, direction: 1 | -1): number | undefined {
  const isOutside = (line: number) => (line - port[axis]) * direction >= 2 * MIN_CLEARANCE;
  const lineIndex = direction > 0 ? lines[axis].findIndex(isOutside) : lines[axis].findLastIndex(isOutside);
  const [column, row] = axis === "x" ? [lineIndex, lines.y.indexOf(port.y)] : [lines.x.indexOf(port.x), lineIndex];
  const index = row * lines.x.length + column;
  return row < 0 || column < 0 || states[index] === POINT_STATES.blocked ? undefined : index;
}

/** Returns, for each axis, the grid points that lie on a segment of `routes` along that axis. */
function markSharedPoints({ lines }: Grid, routes: Route[]): Record<Axis, Set<number>> {
  const sharedPoints = { x: new Set<number>(), y: new Set<number>() };
  for (const { points } of routes) {
    for (const [index, end] of points.slice(1).entries()) {
      const start = points[index]!;
      const { x, y, width, height } = inflateRect(computeBounds([start, end]), MIN_LINE_DISTANCE);
      const columns = lines.x.flatMap((line, column) => (line > x && line < x + width ? column : []));
      for (const [row, line] of lines.y.entries())
        if (line > y && line < y + height)
          for (const column of columns) sharedPoints[start.y === end.y ? "x" : "y"].add(row * lines.x.length + column);
    }
  }
  return sharedPoints;
}

const getDistanceOutside = ({ x, y, width, height }: Rect, point: Position) =>
  Math.max(0, x - point.x, point.x - x - width, y - point.y, point.y - y - height);

/** Runs A* from either source port to either target port. Returns the last state of the cheapest route. */
function searchGrid(
  grid: Grid,
  source: Rect,
  target: Rect,
  unrelatedRoutes: Route[],
  designBounds: Rect,
): SearchState | undefined {
  const { lines, states } = grid;
  const columnCount = lines.x.length;
  const sharedPoints = markSharedPoints(grid, unrelatedRoutes);
  const targetPorts = { x: getTargetPort(target, "x"), y: getTargetPort(target, "y") };
  const goalIndexes = {
    x: findPortIndex(grid, targetPorts.x, "x", -1),
    y: findPortIndex(grid, targetPorts.y, "y", -1),
  };
  if (goalIndexes.x === undefined && goalIndexes.y === undefined) return undefined;
  const queue = new TinyQueue<SearchState>([], (a, b) => a.priority - b.priority);
  const minCosts = { x: new Map<number, number>(), y: new Map<number, number>() };
  const getGridPoint = (index: number) => ({
    x: lines.x[index % columnCount]!,
    y: lines.y[Math.floor(index / columnCount)]!,
  });
  const getManhattanDistance = (a: Position, b: Position) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

  /** Queues the step from `previous` to `point`. The target's ports have the index -1. */
  const queueStep = (previous: SearchState, index: number, axis: Axis, point = getGridPoint(index)) => {
    const penalty =
      PENALTIES.outside * getDistanceOutside(designBounds, point) +
      (states[index] === POINT_STATES.near ? PENALTIES.near : 0) +
      (sharedPoints[axis].has(index) ? PENALTIES.shared : 0);
    const stepCost = getManhattanDistance(previous.point, point) * (1 + penalty);
    const cost = previous.cost + stepCost + (axis === previous.axis ? 0 : TURN_COST);
    if (cost >= (minCosts[axis].get(index) ?? Number.POSITIVE_INFINITY)) return;
    minCosts[axis].set(index, cost);
    const distance = Math.min(getManhattanDistance(point, targetPorts.x), getManhattanDistance(point, targetPorts.y));
    queue.push({ index, axis, point, cost, priority: cost + HEURISTIC_WEIGHT * distance, previous });
  };

  for (const axis of AXES) {
    const point = getSourcePort(source, axis);
    const index = findPortIndex(grid, point, axis, 1);
    if (index !== undefined) queueStep({ index, axis, point, cost: 0, priority: 0, previous: undefined }, index, axis);
  }
  for (let state = queue.pop(); state; state = queue.pop()) {
    const { index } = state;
    if (index < 0) return state;
    if (state.cost > minCosts[state.axis].get(index)!) continue;
    for (const axis of AXES) {
      if (index === goalIndexes[axis]) queueStep(state, -1, axis, targetPorts[axis]);
      for (const direction of [-1, 1]) {
        const nextIndex = index + direction * (axis === "x" ? 1 : columnCount);
        const isInsideGrid =
          axis === "x" ? lines.x[(index % columnCount) + direction] !== undefined : states[nextIndex] !== undefined;
        if (isInsideGrid && states[nextIndex] !== POINT_STATES.blocked) queueStep(state, nextIndex, axis);
      }
    }
  }
  return undefined;
}

function listCorners(lastState: SearchState): Position[] {
  const corners = [lastState.point];
  for (let state = lastState; state.previous; state = state.previous)
    if (!state.previous.previous || state.previous.axis !== state.axis) corners.push(state.previous.point);
  return corners.reverse();
}

function buildRoundedPath(points: Position[]): string {
  const formatPoint = ({ x, y }: Position) => `${x} ${y}`;
  const formatArcEnd = (corner: Position, neighbor: Position) =>
    formatPoint(
      interpolatePoint(corner, neighbor, Math.min(0.5, CORNER_RADIUS / (getDistance(corner, neighbor) || 1))),
    );
  const arcs = points
    .slice(1, -1)
    .map(
      (corner, index) =>
        `L${formatArcEnd(corner, points[index]!)} Q${formatPoint(corner)} ${formatArcEnd(corner, points[index + 2]!)}`,
    );
  return `M${formatPoint(points[0]!)} ${arcs.join(" ")} L${formatPoint(points.at(-1)!)}`;
}

/**
 * Returns an orthogonal route around `obstacles`, which include `source` and `target`, or undefined if there is none.
 * It avoids running along `unrelatedRoutes`, which are other orthogonal routes.
 */
export function findDetour(source: Rect, target: Rect, obstacles: Rect[], unrelatedRoutes: Route[]): Route | undefined {
  for (const margin of WINDOW_MARGINS) {
    const window = inflateRect(computeBounds([source, target]), margin);
    const grid = buildGrid(
      obstacles.filter((obstacle) => isOverlapping(obstacle, window, MIN_CLEARANCE)),
      window,
    );
    const nearbyRoutes = unrelatedRoutes.filter(({ bounds }) => isOverlapping(bounds, window));
    const lastState = searchGrid(grid, source, target, nearbyRoutes, computeBounds(obstacles));
    if (!lastState) continue;
    const corners = listCorners(lastState);
    return createRoute(buildRoundedPath(corners), corners, lastState.axis, true);
  }
  return undefined;
}
