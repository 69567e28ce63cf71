import type { Feed, FeedTuple } from "@tuplescope/metrics";
import type { XYPosition as Point } from "@xyflow/react";
import type { CanvasGeometry } from "../geometry/canvas-geometry";
import { computeSmoothstep, getPointAt, type Route } from "../geometry/route";
import { type Flight, LEG_DURATIONS_MS } from "../model/flights";
import type { ChipCache } from "./chips";
import type { Painter } from "./painter";
import { getQueueHeadCenter, layOutQueues } from "./queue-layout";

/** Returns the screen position of a step's flight, one end of which is `queueCenter`. */
function getStepPosition(
  { leg, elapsedMs, isReversed }: Flight,
  route: Route,
  queueCenter: Point,
  painter: Painter,
): Point {
  const progress = computeSmoothstep(elapsedMs / LEG_DURATIONS_MS[leg]);
  const fraction = isReversed ? 1 - progress : progress;
  const port = painter.projectPoint(route.points[route.entryIndex]!);
  const portGap = Math.hypot(port.x - queueCenter.x, port.y - queueCenter.y) / painter.viewport.zoom;
  const queueDistance = Math.max(0, route.distances[route.entryIndex]! - portGap);
  const distance =
    leg === "toQueue" ? queueDistance * fraction : queueDistance + (route.length - queueDistance) * fraction;
  // A queue is straight, and the route is not, so their offset is blended in.
  const weight = (leg === "toQueue" ? fraction : 1 - fraction) ** 3;
  const [point, queuePoint] = [distance, queueDistance].map((value) =>
    painter.projectPoint(getPointAt(route, value)),
  ) as [Point, Point];
  return { x: point.x + (queueCenter.x - queuePoint.x) * weight, y: point.y + (queueCenter.y - queuePoint.y) * weight };
}

/** Draws the queued tuples in front of their tasks, the last input in its cell, and the flights between them. */
export function drawStep(
  painter: Painter,
  geometry: CanvasGeometry,
  chips: ChipCache,
  { queued, executed }: NonNullable<Feed["stepping"]>,
  flights: readonly Flight[],
): void {
  const flightsByTuple = new Map(flights.map((flight) => [flight.tuple, flight]));
  const getChip = (tuple: FeedTuple) => chips.getChip(tuple, flightsByTuple.get(tuple)?.isReplay);
  const queueCenters = layOutQueues(queued, painter, geometry, (tuple) => getChip(tuple).width);
  for (const [tuple, center] of [...queueCenters].reverse())
    if (!flightsByTuple.has(tuple)) painter.drawPill(center, getChip(tuple));

  const executedRoute = executed && geometry.getRoute(executed);
  const isUndoing = flights.some(({ isReversed }) => isReversed);
  if (executedRoute && !flightsByTuple.has(executed) && !isUndoing)
    painter.drawPill(painter.projectPoint(executedRoute.points.at(-1)!), getChip(executed));

  for (const flight of flights) {
    const { tuple, leg, elapsedMs, isReversed } = flight;
    const route = geometry.getRoute(tuple);
    // Before its departure, only a tuple that waits in a queue is visible.
    if (!route || (elapsedMs < 0 && !(isReversed && leg === "toQueue"))) continue;
    const chip = getChip(tuple);
    const queueCenter = queueCenters.get(tuple) ?? getQueueHeadCenter(route, chip.width, painter);
    painter.drawPill(getStepPosition(flight, route, queueCenter, painter), chip);
  }
}
