import type { Position, Size } from "@tuplescope/topology";
import type { Rect } from "@xyflow/react";
import { containsRect, inflateRect, isOverlapping } from "../../../state/layout/rects";
import { getPointAt, isCrossing, type Route } from "./route";

/** The fractions of a route's length at which a label may be, in order of preference. */
const ROUTE_FRACTIONS = [0.5, 0.62, 0.38, 0.74, 0.26, 0.85, 0.15];
/** Distances in em: from a label to its own line, to another line, and to a node or label. */
const GAPS_EM = { ownLine: 0.75, otherLine: 0.5, box: 0.2 };

export interface LabelPlacement<Variant> extends Rect {
  variant: Variant;
  /** The distance down to the line, if the label is above it. */
  heightAboveLine?: number | undefined;
}

export interface LabelSurroundings {
  fontSize: number;
  /** What a fitted viewport shows. */
  area: Rect;
  /** The nodes, and the labels that were positioned earlier. */
  obstacles: Rect[];
  /** The routes that a label should not cover. */
  routes: Route[];
}

/** Returns the rectangles of `size` above, right of, below and left of `point`, at a distance of `gap`. */
function listAdjacentRects({ x, y }: Position, { width, height }: Size, gap: number): Rect[] {
  return [
    { x: x - width / 2, y: y - gap - height },
    { x: x + gap, y: y - height / 2 },
    { x: x - width / 2, y: y + gap },
    { x: x - gap - width, y: y - height / 2 },
  ].map((position) => ({ ...position, width, height }));
}

/**
 * Positions the first of `variants` that has room beside `route`, or else on it. A label never overlaps an obstacle,
 * and covers another route only if nothing else fits.
 *
 * @param preferredY The preferred top of the label, above the middle of the route.
 */
export function placeLabel<Variant extends Size>(
  route: Route,
  variants: Variant[],
  { fontSize, area, obstacles, routes }: LabelSurroundings,
  preferredY?: number,
): LabelPlacement<Variant> | undefined {
  const searchMargin = Math.max(...variants.flatMap(({ width, height }) => [width, height])) + 2 * fontSize;
  const nearbyObstacles = obstacles.filter((obstacle) => isOverlapping(obstacle, route.bounds, searchMargin));
  const otherRoutes = routes.filter(
    (other) => other !== route && isOverlapping(other.bounds, route.bounds, searchMargin),
  );
  const isFree = (rect: Rect) =>
    containsRect(area, rect) &&
    !nearbyObstacles.some((obstacle) => isOverlapping(obstacle, rect, GAPS_EM.box * fontSize));
  const coversOtherRoute = (rect: Rect, gapEm: number) =>
    otherRoutes.some((other) => isCrossing(other, inflateRect(rect, gapEm * fontSize)));
  const points = ROUTE_FRACTIONS.map((fraction) => getPointAt(route, fraction));

  const placeAtPreferredY = (variant: Variant) => {
    if (preferredY === undefined) return undefined;
    const rect = { x: points[0]!.x - variant.width / 2, y: preferredY, width: variant.width, height: variant.height };
    const heightAboveLine = points[0]!.y - preferredY - variant.height;
    const isClear = isFree(rect) && !coversOtherRoute({ ...rect, height: points[0]!.y - preferredY }, 0);
    return isClear && heightAboveLine >= GAPS_EM.ownLine * fontSize ? { ...rect, variant, heightAboveLine } : undefined;
  };
  const placeBeside = (variant: Variant) => {
    for (const point of points)
      for (const [index, rect] of listAdjacentRects(point, variant, GAPS_EM.ownLine * fontSize).entries())
        if (isFree(rect) && !isCrossing(route, rect) && !coversOtherRoute(rect, GAPS_EM.otherLine))
          return { ...rect, variant, heightAboveLine: index === 0 ? GAPS_EM.ownLine * fontSize : undefined };
    return undefined;
  };
  const placeOnRoute = (variant: Variant, mayCoverRoutes: boolean) => {
    const { width, height } = variant;
    const rect = points
      .map(({ x, y }) => ({ x: x - width / 2, y: y - height / 2, width, height }))
      .find((candidate) => isFree(candidate) && (mayCoverRoutes || !coversOtherRoute(candidate, 0)));
    return rect && { ...rect, variant };
  };

  for (const variant of variants) {
    const placement = placeAtPreferredY(variant) ?? placeBeside(variant) ?? placeOnRoute(variant, false);
    if (placement) return placement;
  }
  return placeOnRoute(variants.at(-1)!, true);
}
