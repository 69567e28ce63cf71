import { createRange } from "@tuplescope/core";
import type { Position } from "../design/schema";
import { type Candidate, fitCandidate } from "./fit-candidate";
import { DEFAULT_CANVAS_SIZE, type Size } from "./geometry";
import { computeLayers, type IndexedEdge, type Layer, NODE_GAP, packLayer } from "./layers";
import { findSideStreams, type StreamEdge } from "./side-streams";

/** The part of a design that determines its layout. */
export interface LayoutGraph {
  components: readonly { id: string }[];
  edges: readonly StreamEdge[];
}

/** `depth` is a node's dimension in the direction of flow, and `extent` its dimension along its layer. */
const DIRECTIONS = [
  { depth: "width", extent: "height", gaps: { width: 130, height: NODE_GAP }, weight: 1 },
  { depth: "height", extent: "width", gaps: { width: NODE_GAP, height: 110 }, weight: 0.9 },
] as const;

type Direction = (typeof DIRECTIONS)[number];

/** The gap between the rows of a wrapped layout, in pixels. */
const BAND_GAP = 110;
/** A wrapped or split layout is harder to follow, so its score is multiplied by one of these weights. */
const WRAPPED_WEIGHT = 0.8;
const SPLIT_WEIGHT = 0.5;

function splitIntoChunks<Item>(items: Item[], chunkSize: number): Item[][] {
  return createRange(Math.ceil(items.length / chunkSize)).map((index) =>
    items.slice(index * chunkSize, (index + 1) * chunkSize),
  );
}

/** Positions the layers of each band in sequence. Every band starts at depth 0, beside the previous band. */
function positionBands(bands: Layer[][], sizes: Size[], { depth, extent, gaps }: Direction): Position[] {
  const positions: Position[] = [];
  let bandStart = 0;
  for (const layers of bands) {
    const minOffset = Math.min(...layers.flat().map(({ offset }) => offset));
    let layerStart = 0;
    for (const layer of layers) {
      const layerDepth = Math.max(...layer.map(({ node }) => sizes[node]![depth]));
      for (const { node, offset } of layer) {
        const [main, cross] = [layerStart, Math.round(bandStart + offset - minOffset)];
        positions[node] = depth === "width" ? { x: main, y: cross } : { x: cross, y: main };
      }
      layerStart += layerDepth + gaps[depth];
    }
    const maxOffset = Math.max(...layers.flat().map(({ node, offset }) => offset + sizes[node]![extent]));
    bandStart += maxOffset - minOffset + BAND_GAP;
  }
  return positions;
}

/** Yields the plain layered layout, every wrapping of its layers into rows, and every split of its longest layers. */
function* generateCandidates(edges: IndexedEdge[], sizes: Size[]): Generator<Candidate> {
  for (const direction of DIRECTIONS) {
    const extents = sizes.map((size) => size[direction.extent]);
    const layers = computeLayers(edges, extents);
    const createCandidate = (bands: Layer[][], weight: number) => ({
      positions: positionBands(bands, sizes, direction),
      weight: direction.weight * weight,
      gaps: direction.gaps,
    });
    yield createCandidate([layers], 1);
    for (let layerCount = 2; direction.depth === "width" && layerCount < layers.length; layerCount++)
      yield createCandidate(splitIntoChunks(layers, layerCount), WRAPPED_WEIGHT);
    const maxLayerLength = Math.max(...layers.map((layer) => layer.length));
    for (let nodeCount = 2; nodeCount < maxLayerLength; nodeCount++) {
      const nodeGroups = layers.flatMap((layer) =>
        splitIntoChunks(
          layer.map(({ node }) => node),
          Math.ceil(layer.length / Math.ceil(layer.length / nodeCount)),
        ),
      );
      yield createCandidate([nodeGroups.map((nodes) => packLayer(nodes, extents))], SPLIT_WEIGHT);
    }
  }
}

/** Returns the edges that shape the layout. Of the side streams into a sink, that is only the last sender's. */
function selectLayoutEdges({ components, edges }: LayoutGraph): IndexedEdge[] {
  const indexById = new Map(components.map(({ id }, index) => [id, index]));
  const validEdges = edges.filter(({ from, to }) => indexById.has(from) && indexById.has(to) && from !== to);
  const sideStreams = findSideStreams(validEdges);
  const indexedEdges = validEdges.map(({ from, to }): IndexedEdge => [indexById.get(from)!, indexById.get(to)!]);
  const sideEdges = indexedEdges.filter((_, index) => sideStreams.has(index)).sort(([a], [b]) => a - b);
  return [
    ...indexedEdges.filter((_, index) => !sideStreams.has(index)),
    ...new Map(sideEdges.map((edge) => [edge[1], edge])).values(),
  ];
}

/**
 * Returns the top-left position of each component, in the layout that is most legible when fitted to `canvasSize`.
 * `sizes` is indexed like `graph.components`.
 */
export function computeLayout(graph: LayoutGraph, sizes: Size[], canvasSize: Size = DEFAULT_CANVAS_SIZE): Position[] {
  if (sizes.length === 0) return [];
  let best = { positions: [] as Position[], score: -1 };
  for (const candidate of generateCandidates(selectLayoutEdges(graph), sizes)) {
    const result = fitCandidate(candidate, sizes, canvasSize);
    if (result.score > best.score) best = result;
  }
  return best.positions;
}
