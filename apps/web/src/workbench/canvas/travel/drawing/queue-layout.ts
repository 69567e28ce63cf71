import type { FeedTuple } from "@tuplescope/metrics";
import type { XYPosition as Point } from "@xyflow/react";
import type { CanvasGeometry } from "../geometry/canvas-geometry";
import type { Route } from "../geometry/route";
import type { Painter } from "./painter";

const GAP = 2;
/** How much of a chip is visible behind the one in front of it, once the queue has no room for whole chips. */
const STACK_OFFSET = 5;
const MAX_STACKED_CHIPS = 5;
/** The share of an edge's length that whole chips may cover. */
const MAX_QUEUE_SHARE = 0.7;

const getChipLength = ({ entryDirection }: Route, chipWidth: number, painter: Painter) =>
  entryDirection.x === 0 ? painter.pillHeight : chipWidth;

function getPointBeforePort({ points, entryIndex, entryDirection }: Route, distance: number, painter: Painter): Point {
  const port = painter.projectPoint(points[entryIndex]!);
  return { x: port.x - entryDirection.x * distance, y: port.y - entryDirection.y * distance };
}

/** Returns the screen position of a chip that touches the receiver's node, at the end of `route`. */
export function getQueueHeadCenter(route: Route, chipWidth: number, painter: Painter): Point {
  return getPointBeforePort(route, GAP + getChipLength(route, chipWidth, painter) / 2, painter);
}

/** Lines up `queued` in front of the ports of their receivers. Returns the screen position of each tuple that fits. */
export function layOutQueues(
  queued: readonly FeedTuple[],
  painter: Painter,
  geometry: CanvasGeometry,
  getChipWidth: (tuple: FeedTuple) => number,
): Map<FeedTuple, Point> {
  const centers = new Map<FeedTuple, Point>();
  const queuesByPort = new Map<string, { length: number; stackedCount: number }>();
  for (const tuple of queued) {
    const route = geometry.getRoute(tuple);
    if (!route) continue;
    const { x, y } = route.points[route.entryIndex]!;
    const queue = queuesByPort.getOrInsertComputed(`${Math.round(x)} ${Math.round(y)}`, () => ({
      length: 0,
      stackedCount: 0,
    }));
    const edgeLength = (route.distances[route.entryIndex]! - route.distances[route.exitIndex]!) * painter.viewport.zoom;
    const chipLength = getChipLength(route, getChipWidth(tuple), painter);
    const hasRoom = queue.stackedCount === 0 && queue.length + chipLength <= edgeLength * MAX_QUEUE_SHARE;
    const isStacked = queue.length > 0 && !hasRoom;
    if (isStacked && ++queue.stackedCount > MAX_STACKED_CHIPS) continue;
    queue.length += isStacked ? STACK_OFFSET : GAP + chipLength;
    centers.set(tuple, getPointBeforePort(route, queue.length - chipLength / 2, painter));
  }
  return centers;
}
