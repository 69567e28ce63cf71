import { Graph, layout } from "@dagrejs/dagre";
import { sumValues } from "@tuplescope/core";

/** The gap between two nodes of one layer, in pixels. */
export const NODE_GAP = 36;
/** Dagre is too slow above this node count, which includes one dummy node per layer that an edge crosses. */
const MAX_DAGRE_NODE_COUNT = 400;

export type IndexedEdge = [from: number, to: number];

/** A layer's nodes in order. `offset` is the start of the node along the layer, in pixels. */
export type Layer = { node: number; offset: number }[];

/** Returns each node's layer: the maximum layer of its sources plus 1, ignoring back edges. */
function assignLayers(sources: number[][]): number[] {
  const targets = sources.map((): number[] => []);
  for (const [node, nodeSources] of sources.entries()) for (const source of nodeSources) targets[source]!.push(node);
  const visited = new Set<number>();
  const postOrder: number[] = [];
  const visitNode = (node: number) => {
    if (visited.has(node)) return;
    visited.add(node);
    targets[node]!.forEach(visitNode);
    postOrder.push(node);
  };
  const nodes = [...sources.keys()];
  [...nodes.filter((node) => sources[node]!.length === 0), ...nodes].forEach(visitNode);
  const layerIndexes = sources.map(() => -1);
  for (const node of postOrder.reverse())
    layerIndexes[node] = Math.max(-1, ...sources[node]!.map((source) => layerIndexes[source]!)) + 1;
  return layerIndexes;
}

/** Returns a layer with `nodes` in the given order, centered on offset 0. */
export function packLayer(nodes: number[], extents: number[]): Layer {
  let end = -sumValues(nodes.map((node) => extents[node]! + NODE_GAP)) / 2;
  return nodes.map((node) => {
    const offset = end;
    end += extents[node]! + NODE_GAP;
    return { node, offset };
  });
}

/** Sorts each layer by the barycenter of its nodes' sources, without crossing minimization. */
function computeBarycenterLayers(sources: number[][], layerIndexes: number[], extents: number[]): Layer[] {
  const offsets: number[] = [];
  return [...Map.groupBy(sources.keys(), (node) => layerIndexes[node]!)]
    .sort(([a], [b]) => a - b)
    .map(([, nodes]) => {
      const computeBarycenter = (node: number) =>
        sumValues(sources[node]!.map((source) => offsets[source] ?? 0)) / (sources[node]!.length || 1);
      const layer = packLayer(
        nodes.sort((a, b) => computeBarycenter(a) - computeBarycenter(b)),
        extents,
      );
      for (const { node, offset } of layer) offsets[node] = offset;
      return layer;
    });
}

function computeDagreLayers(edges: IndexedEdge[], extents: number[]): Layer[] {
  const graph = new Graph().setGraph({ nodesep: NODE_GAP, ranker: "tight-tree" });
  // Nodes are keyed by index: Dagre stores them in plain objects, where "constructor" collides with the prototype.
  for (const [node, width] of extents.entries()) graph.setNode(`n${node}`, { width, height: 1 });
  for (const [from, to] of edges) graph.setEdge(`n${from}`, `n${to}`, {});
  layout(graph);
  const entries = extents.map((extent, node) => ({ node, offset: graph.node(`n${node}`).x - extent / 2 }));
  return [...Map.groupBy(entries, ({ node }): number => graph.node(`n${node}`).y)]
    .sort(([a], [b]) => a - b)
    .map(([, layer]) => layer.sort((a, b) => a.offset - b.offset));
}

/** Returns the layers of a graph, sources first. `extents` holds each node's size along its layer. */
export function computeLayers(edges: IndexedEdge[], extents: number[]): Layer[] {
  const sources = extents.map((): number[] => []);
  for (const [from, to] of edges) sources[to]!.push(from);
  const layerIndexes = assignLayers(sources);
  const crossedLayerCount = sumValues(edges.map(([from, to]) => Math.abs(layerIndexes[to]! - layerIndexes[from]!)));
  return extents.length + crossedLayerCount <= MAX_DAGRE_NODE_COUNT
    ? computeDagreLayers(edges, extents)
    : computeBarycenterLayers(sources, layerIndexes, extents);
}
