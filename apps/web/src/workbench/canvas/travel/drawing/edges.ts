import type { CanvasGeometry } from "../geometry/canvas-geometry";
import type { Painter } from "./painter";

/** From this many tuples per second, an edge is drawn as a flow. */
const MIN_FLOW_RATE = 500;
const FLOW_DASHES = [14, 10];
const FLOW_PIXELS_PER_MS = 0.12;
/** The width of the busiest path of an open edge, in flow pixels. */
const MAX_PATH_WIDTH = 18;

export interface WeightedPath {
  edge: number;
  from: number;
  to: number;
  count: number;
}

/** Draws the task-to-task paths of the open edge, each as wide as its share of the traffic. */
export function drawTaskPaths(painter: Painter, geometry: CanvasGeometry, paths: readonly WeightedPath[]): void {
  const { context, theme, viewport } = painter;
  const maxCount = Math.max(...paths.map(({ count }) => count));
  const portCount = Math.max(new Set(paths.map(({ from }) => from)).size, new Set(paths.map(({ to }) => to)).size);
  const maxWidth = MAX_PATH_WIDTH * Math.min(1, 6 / portCount) * viewport.zoom;
  context.globalAlpha = 0.16;
  for (const path of paths) {
    const route = geometry.getRoute(path);
    if (route) painter.strokePolyline(route.points, theme.accent, Math.max(1, (maxWidth * path.count) / maxCount));
  }
  context.globalAlpha = 1;
}

/** Draws each fast edge as a moving band, whose width grows with the logarithm of its rate. Returns true if any is. */
export function drawFlows(
  painter: Painter,
  geometry: CanvasGeometry,
  rates: readonly number[],
  timeMs: number,
): boolean {
  const { context, theme, viewport } = painter;
  let hasFlow = false;
  context.save();
  context.globalAlpha = 0.35;
  context.setLineDash(FLOW_DASHES);
  context.lineDashOffset = -timeMs * FLOW_PIXELS_PER_MS;
  for (const [edge, rate] of rates.entries()) {
    const path = rate >= MIN_FLOW_RATE && !geometry.isQuietEdge(edge) && geometry.getEdgePath(edge);
    if (!path) continue;
    painter.strokePolyline(path, theme.accent, Math.max(2, (6 + 3 * Math.log10(rate / MIN_FLOW_RATE)) * viewport.zoom));
    hasFlow = true;
  }
  context.restore();
  return hasFlow;
}
