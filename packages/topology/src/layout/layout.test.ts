import { expect, test } from "vitest";
import { computeLayout } from "./layout";
import { findSideStreams } from "./side-streams";

test.each([8, 500])(
  "lays out %i components left to right without overlap, given long edges and a cycle",
  (componentCount) => {
    const components = Array.from({ length: componentCount }, (_, index) => ({
      id: index === 1 ? "constructor" : `c${index}`,
      type: "count",
    }));
    const createEdge = (from, to) => ({ from: components[from].id, to: components[to].id });
    const forwardEdges = components
      .slice(1)
      .flatMap((_, index) => [
        createEdge(index >> 1, index + 1),
        ...(index < componentCount - 1 ? [createEdge(index, componentCount - 1)] : []),
      ]);
    const size = { width: 200, height: 150 };
    const positions = computeLayout(
      { components, edges: [...forwardEdges, createEdge(componentCount - 1, 1), createEdge(2, 2)] },
      components.map(() => size),
      { width: Infinity, height: Infinity },
    );

    const getPosition = (id) => positions[components.findIndex((component) => component.id === id)];
    expect(forwardEdges.filter(({ from, to }) => getPosition(from).x >= getPosition(to).x).length).toBeLessThanOrEqual(
      componentCount === 8 ? 1 : 0,
    );
    const isOverlapping = (a, b) => a !== b && Math.abs(a.x - b.x) < size.width && Math.abs(a.y - b.y) < size.height;
    expect(positions.filter((a) => positions.some((b) => isOverlapping(a, b)))).toEqual([]);
  },
);

const NODE_SIZE = { width: 200, height: 160 };

/** Lays out a graph in which node `index` has the parent `getParent(index)`, and returns its positions and fitted zoom. */
function layOutTree(nodeCount, getParent, canvasSize) {
  const components = Array.from({ length: nodeCount }, (_, index) => ({ id: `c${index}` }));
  const edges = components.slice(1).map(({ id }, index) => ({ from: `c${getParent(index + 1)}`, to: id }));
  const positions = computeLayout({ components, edges }, Array(nodeCount).fill(NODE_SIZE), canvasSize);
  const width = Math.max(...positions.map(({ x }) => x)) + NODE_SIZE.width;
  const height = Math.max(...positions.map(({ y }) => y)) + NODE_SIZE.height;
  return { positions, zoom: Math.min(canvasSize.width / width, canvasSize.height / height) };
}

test("a chain of 10 wraps into two rows of 5 in a wide canvas, and a chain of 3 stays in one row", () => {
  const { positions } = layOutTree(10, (index) => index - 1, { width: 900, height: 300 });
  expect(positions.map(({ x }) => x)).toEqual([0, 330, 660, 990, 1320, 0, 330, 660, 990, 1320]);
  expect(positions.map(({ y }) => y)).toEqual([0, 0, 0, 0, 0, 270, 270, 270, 270, 270]);
  expect(layOutTree(3, (index) => index - 1, { width: 800, height: 300 }).positions.map(({ y }) => y)).toEqual([
    0, 0, 0,
  ]);
});

test("a chain runs from top to bottom in a portrait canvas", () => {
  const { positions } = layOutTree(3, (index) => index - 1, { width: 300, height: 640 });
  expect(positions).toEqual([0, 270, 540].map((y) => ({ x: 0, y })));
});

test.each([
  ["binary tree", (index) => (index - 1) >> 1],
  ["ternary tree", (index) => Math.floor((index - 1) / 3)],
  ["star", () => 0],
])("every node of a %s of 12 has 80 by 50 screen pixels to itself in a laptop's canvas", (_, getParent) => {
  const { positions, zoom } = layOutTree(12, getParent, { width: 900, height: 340 });
  const isTooClose = (a, b) => a !== b && Math.abs(a.x - b.x) * zoom < 80 && Math.abs(a.y - b.y) * zoom < 50;
  expect(positions.filter((a) => positions.some((b) => isTooClose(a, b)))).toEqual([]);
});

test("side streams are the edges of at least three senders into one sink, beside a main flow", () => {
  const createEdges = (text) => text.split(" ").map(([from, to, stream]) => ({ from, to, stream }));
  expect([...findSideStreams(createEdges("ab bc cd aze bze cze"))]).toEqual([3, 4, 5]);
  expect([...findSideStreams(createEdges("ab bc cd az bz cz dz"))]).toEqual([3, 4, 5]);
  expect([...findSideStreams(createEdges("ab bc aze bze"))]).toEqual([]);
  expect([...findSideStreams(createEdges("az bz cz"))]).toEqual([]);
  expect([...findSideStreams(createEdges("ay by cy az bz cz"))]).toEqual([]);
});
