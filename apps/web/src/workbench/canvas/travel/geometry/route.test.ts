import * as fc from "fast-check";
import { expect, test } from "vitest";
import { buildRoute, getPointAt } from "./route";

/** Returns the bounds of task `index` in a node of 300 × 200 with a grid of 2 × 2 cells. */
const createTaskBounds = (x, y, index) => ({
  node: { x, y, width: 300, height: 200 },
  cell: { x: x + 10 + (index % 2) * 144, y: y + 60 + (index >> 1) * 60, width: 136, height: 44 },
  hasCell: true,
  indexFraction: (index + 0.5) / 4,
});

const createLine = (from, to) =>
  Array.from({ length: 51 }, (_, index) => ({
    x: from.x + ((to.x - from.x) * index) / 50,
    y: from.y + ((to.y - from.y) * index) / 50,
  }));

const containsPoint = ({ x, y, width, height }, point) =>
  point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;

test("a route starts in the sender's cell, ends in the receiver's, and enters no other cell of a row", async () => {
  const taskIndex = fc.nat(3);
  await fc.assert(
    fc.property(taskIndex, taskIndex, fc.integer({ min: 60, max: 900 }), fc.boolean(), (from, to, gap, isOpen) => {
      const [sender, receiver] = [createTaskBounds(0, 0, from), createTaskBounds(300 + gap, 0, to)];
      const route = buildRoute(createLine({ x: 300, y: 100 }, { x: 300 + gap, y: 100 }), sender, receiver, isOpen);
      expect(containsPoint(sender.cell, getPointAt(route, 0))).toBe(true);
      expect(containsPoint(receiver.cell, getPointAt(route, route.length))).toBe(true);
      const neighbor = createTaskBounds(300 + gap, 0, to ^ 1).cell;
      expect(route.points.filter((point) => containsPoint(neighbor, point))).toEqual([]);
    }),
  );
});

test("an edge that enters from above has a separate port for each task", () => {
  const path = createLine({ x: 150, y: 200 }, { x: 150, y: 400 });
  const routes = [0, 1, 2, 3].map((to) =>
    buildRoute(path, createTaskBounds(0, 0, 0), createTaskBounds(0, 400, to), true),
  );
  expect(routes.map(({ points, entryIndex }) => Math.round(points[entryIndex].x))).toEqual([60, 120, 180, 240]);
});
