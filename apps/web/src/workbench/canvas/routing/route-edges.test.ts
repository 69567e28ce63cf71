import * as fc from "fast-check";
import { expect, test } from "vitest";
import { inflateRect, isOverlapping } from "../../../state/layout/rects";
import { findDetour } from "./detour";
import { placeLabel } from "./label-placement";
import { isCrossing } from "./route";
import { createDetourRouter, findClearCurve, rankAxes } from "./route-edges";

/** Nodes at any position, as a user may drag them, but at least 40 pixels apart. */
const nodesArbitrary = fc
  .array(
    fc.record({
      x: fc.integer({ min: 0, max: 1400 }),
      y: fc.integer({ min: 0, max: 900 }),
      width: fc.integer({ min: 190, max: 340 }),
      height: fc.integer({ min: 150, max: 300 }),
    }),
    { minLength: 2, maxLength: 25, size: "max" },
  )
  .map((rects) =>
    rects.filter((rect, index) => !rects.slice(0, index).some((other) => isOverlapping(rect, other, 40))),
  );

test("no route passes through a node, and no label overlaps a node or another label", async () => {
  const pairsArbitrary = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 1, maxLength: 10 });
  await fc.assert(
    fc.asyncProperty(nodesArbitrary, pairsArbitrary, async (nodes, pairs) => {
      const edges = pairs.map(([from, to]) => ({
        source: nodes[from % nodes.length],
        target: nodes[to % nodes.length],
        lane: 0,
      }));
      const routeDetour = createDetourRouter(nodes, findDetour);
      const routes = edges.map((edge) => findClearCurve(edge, rankAxes(edges), nodes) ?? routeDetour(edge));
      const obstacles = [...nodes];
      const area = { x: -500, y: -500, width: 3000, height: 3000 };
      for (const [index, route] of routes.entries()) {
        expect(nodes.filter((node) => isCrossing(route, inflateRect(node, -1)))).toEqual([]);
        const toRect = (point) => ({ ...point, width: 0, height: 0 });
        expect(isOverlapping(toRect(route.points[0]), edges[index].source, 0.5)).toBe(true);
        expect(isOverlapping(toRect(route.points.at(-1)), edges[index].target, 0.5)).toBe(true);
        const label = placeLabel(route, [{ width: 90, height: 34 }], { fontSize: 12, area, obstacles, routes });
        if (!label) continue;
        expect(obstacles.filter((obstacle) => isOverlapping(obstacle, label))).toEqual([]);
        obstacles.push(label);
      }
    }),
    { numRuns: 300 },
  );
});
