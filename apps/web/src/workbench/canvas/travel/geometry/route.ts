import type { XYPosition as Point, Rect } from "@xyflow/react";

/** The length over which a route blends from a task's port into its lane on the edge's path, in flow pixels. */
const BLEND_LENGTHS = { closed: 56, open: 220 };
/** A lane is offset from the edge's path by this share of the receiving port's offset, up to `MAX_LANE_OFFSET`. */
const LANE_SHARE = 0.4;
const MAX_LANE_OFFSET = 24;
/** A cell that is farther than this from its node's border has another cell in front of it. */
const MAX_BORDER_DISTANCE = 36;
const ROW_GAP_OFFSET = 7;
const LANDING_INSET = 28;
const LANDING_HEIGHT_SHARE = 0.7;
const CURVE_SEGMENT_COUNT = 8;

/** Where a task is drawn, in flow coordinates. */
export interface TaskBounds {
  /** The task's cell, or its slice of the heat strip. */
  cell: Rect;
  node: Rect;
  /** False if `cell` is a slice. */
  hasCell: boolean;
  /** The task's position among those of its component, from 0 to 1. */
  indexFraction: number;
}

/** A polyline from the sending task's cell to the receiving task's. */
export interface Route {
  points: Point[];
  /** The distance of each point from the first. */
  distances: number[];
  length: number;
  /** The indexes of the points at which the route leaves the sender's node, and enters the receiver's. */
  exitIndex: number;
  entryIndex: number;
  /** The unit vector, along one axis, with which the route enters the receiver's node. */
  entryDirection: Point;
}

export const getCenter = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });

export function clampToUnit(value: number): number {
  return Math.max(0, Math.min(1, value));
}

export function computeSmoothstep(value: number): number {
  const fraction = clampToUnit(value);
  return fraction * fraction * (3 - 2 * fraction);
}

function interpolatePoint(from: Point, to: Point, fraction: number): Point {
  return { x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction };
}

function computeDistances(points: readonly Point[]): number[] {
  let distance = 0;
  return points.map(({ x, y }, index) => {
    const previous = points[Math.max(0, index - 1)]!;
    distance += Math.hypot(x - previous.x, y - previous.y);
    return distance;
  });
}

function getAxisDirection(from: Point, to: Point): Point {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return Math.abs(dx) >= Math.abs(dy) ? { x: Math.sign(dx) || 1, y: 0 } : { x: 0, y: Math.sign(dy) };
}

/**
 * Returns the point of a task's cell at which tuples that cross the node's border at `endpoint` start or land. It is in
 * the cell's row of keys and near that border, which leaves the id and the count readable.
 */
function getLandingPoint(endpoint: Point, { cell, hasCell }: TaskBounds): Point {
  if (!hasCell) return getCenter(cell);
  const inset = Math.min(cell.width / 2, LANDING_INSET);
  const x = Math.max(cell.x + inset, Math.min(cell.x + cell.width - inset, endpoint.x));
  return { x, y: cell.y + cell.height * LANDING_HEIGHT_SHARE };
}

/** Returns the point, on the same side of the node as `endpoint`, at which the tuples of one task cross that side. */
function getPort(endpoint: Point, direction: Point, task: TaskBounds): Point {
  const { cell, node, hasCell, indexFraction } = task;
  const sideFraction = 0.1 + 0.8 * indexFraction;
  if (direction.x === 0) return { x: node.x + node.width * sideFraction, y: endpoint.y };
  if (!hasCell) return { x: endpoint.x, y: node.y + node.height * sideFraction };
  const isBehindCell = Math.abs(getCenter(cell).x - endpoint.x) - cell.width / 2 > MAX_BORDER_DISTANCE;
  // A cell that is behind another is reached through the gap below their row.
  return { x: endpoint.x, y: isBehindCell ? cell.y + cell.height + ROW_GAP_OFFSET : getLandingPoint(endpoint, task).y };
}

/** Returns the points after `port` of a cubic curve that starts along the axis of `direction` and ends in the cell. */
function buildCellCurve(port: Point, direction: Point, task: TaskBounds): Point[] {
  const end = getLandingPoint(port, task);
  return Array.from({ length: CURVE_SEGMENT_COUNT }, (_, index) => {
    const fraction = (index + 1) / CURVE_SEGMENT_COUNT;
    const [along, across] = [1 - (1 - fraction) ** 3, fraction ** 3];
    const [xFraction, yFraction] = direction.x === 0 ? [across, along] : [along, across];
    return { x: port.x + (end.x - port.x) * xFraction, y: port.y + (end.y - port.y) * yFraction };
  });
}

/**
 * Builds the route between two tasks along `edgePath`, a polyline of at least two points. The routes of a closed edge
 * converge into a lane for each receiver. Those of an open edge stay apart.
 */
export function buildRoute(edgePath: Point[], sender: TaskBounds, receiver: TaskBounds, isOpen: boolean): Route {
  const [start, end] = [edgePath[0]!, edgePath.at(-1)!];
  const [exitDirection, entryDirection] = [
    getAxisDirection(start, edgePath[1]!),
    getAxisDirection(edgePath.at(-2)!, end),
  ];
  const [exitPort, entryPort] = [getPort(start, exitDirection, sender), getPort(end, entryDirection, receiver)];
  const pathDistances = computeDistances(edgePath);
  const pathLength = pathDistances.at(-1)! || 1;
  const blendLength = isOpen
    ? Math.min(pathLength, BLEND_LENGTHS.open)
    : Math.min(pathLength / 2, BLEND_LENGTHS.closed);

  const shiftedPath = edgePath.map((point, index) => {
    const exitWeight = 1 - computeSmoothstep(pathDistances[index]! / blendLength);
    const entryWeight = 1 - computeSmoothstep((pathLength - pathDistances[index]!) / blendLength);
    const shiftCoordinate = (axis: "x" | "y") => {
      const entryOffset = entryPort[axis] - end[axis];
      const laneOffset = Math.max(-MAX_LANE_OFFSET, Math.min(MAX_LANE_OFFSET, entryOffset * LANE_SHARE));
      return (
        point[axis] +
        (exitPort[axis] - start[axis]) * exitWeight +
        entryOffset * entryWeight +
        laneOffset * (1 - exitWeight - entryWeight)
      );
    };
    return { x: shiftCoordinate("x"), y: shiftCoordinate("y") };
  });
  const points = [
    ...buildCellCurve(exitPort, exitDirection, sender).reverse(),
    ...shiftedPath,
    ...buildCellCurve(entryPort, entryDirection, receiver),
  ];
  const distances = computeDistances(points);
  const entryIndex = points.length - CURVE_SEGMENT_COUNT - 1;
  return { points, distances, length: distances.at(-1)!, exitIndex: CURVE_SEGMENT_COUNT, entryIndex, entryDirection };
}

export function getPointAt({ points, distances }: Route, distance: number): Point {
  let index = 1;
  while (index < points.length - 1 && distances[index]! < distance) index++;
  const segmentLength = distances[index]! - distances[index - 1]!;
  const fraction = segmentLength > 0 ? clampToUnit((distance - distances[index - 1]!) / segmentLength) : 1;
  return interpolatePoint(points[index - 1]!, points[index]!, fraction);
}
