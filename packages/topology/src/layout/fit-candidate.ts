import { sumValues } from "@tuplescope/core";
import type { Position } from "../design/schema";
import type { Size } from "./geometry";

/** One way to lay out a graph. */
export interface Candidate {
  positions: Position[];
  /** The gaps between adjacent nodes, in pixels. */
  gaps: Size;
  /** From 0 to 1: how easy the structure is to follow. */
  weight: number;
}

/** The zoom factors from which nodes show their task cells, and full detail. */
const ZOOMS = { cells: 0.46, full: 0.8 };
const CELLS_BONUS = 1.2;
/** The space in screen pixels that a node needs for a name and a figure, including the gap to the next node. */
const LEGIBLE_PITCH: Size = { width: 96, height: 58 };
/** Gaps are stretched until they would look as they do at this zoom factor, by at most `MAX_STRETCH`. */
const STRETCH_ZOOM = 0.55;
const MAX_STRETCH: Size = { width: 3, height: 1.6 };
/** At any zoom, spare width goes to the gaps that tuples cross. */
const MIN_PREFERRED_STRETCH: Size = { width: 1.12, height: 1 };
/** The share of the canvas that stretching fills. The rest is for the growth of the last nodes. */
const STRETCH_FILL = 0.93;

/**
 * Scores how legible `candidate` is when fitted to `canvasSize`. From afar a node grows into the gaps around it to hold
 * its name, so the gaps are first stretched along the dimension of the canvas that has space to spare.
 */
export function fitCandidate({ positions, gaps, weight }: Candidate, sizes: Size[], canvasSize: Size) {
  const bounds = {
    width: Math.max(...positions.map(({ x }, node) => x + sizes[node]!.width)),
    height: Math.max(...positions.map(({ y }, node) => y + sizes[node]!.height)),
  };
  const zoom = Math.min(ZOOMS.full, canvasSize.width / bounds.width, canvasSize.height / bounds.height);
  const [horizontal, vertical] = (["width", "height"] as const).map((dimension) => {
    const spareRatio = (STRETCH_FILL * canvasSize[dimension]) / (bounds[dimension] * zoom);
    const preferredStretch = Math.max(STRETCH_ZOOM / zoom, MIN_PREFERRED_STRETCH[dimension]);
    const stretch = Math.max(1, Math.min(spareRatio, preferredStretch, MAX_STRETCH[dimension]));
    const meanSize = sumValues(sizes.map((size) => size[dimension])) / sizes.length;
    return { stretch, legibility: ((meanSize + gaps[dimension]) * stretch * zoom) / LEGIBLE_PITCH[dimension] };
  });
  const legibility = Math.min(1, horizontal!.legibility, vertical!.legibility);
  // Stretching the centers keeps aligned nodes aligned.
  const stretchedPositions = positions.map(({ x, y }, node) => ({
    x: x + (x + sizes[node]!.width / 2) * (horizontal!.stretch - 1),
    y: y + (y + sizes[node]!.height / 2) * (vertical!.stretch - 1),
  }));
  const minX = Math.min(...stretchedPositions.map(({ x }) => x));
  const minY = Math.min(...stretchedPositions.map(({ y }) => y));
  return {
    positions: stretchedPositions.map(({ x, y }) => ({ x: Math.round(x - minX), y: Math.round(y - minY) })),
    score: weight * legibility ** 2 * zoom ** 0.6 * (zoom >= ZOOMS.cells ? CELLS_BONUS : 1),
  };
}
