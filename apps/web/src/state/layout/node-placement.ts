import { computeNodeSizes, type Design, type Position } from "@tuplescope/topology";
import type { Rect } from "@xyflow/react";
import { getCurrentDesign } from "../design/store";
import { applyViewLayout } from "../design/view-layout";
import { useUi } from "../view/store";
import { useCanvasSize } from "./canvas-size";
import { computeBounds, isOverlapping } from "./rects";

const NOTE_SIZE = { width: 440, height: 80 };
const NEW_NODE_SIZE = { width: 200, height: 170 };
const NODE_GAP = { x: 130, y: 40 };
/** The gap above a new row, in pixels, which leaves room for an edge and its label. */
const ROW_GAP = 110;
/** A row of added nodes wraps before it needs a lower zoom factor than this to fit the canvas. */
const MIN_ROW_ZOOM = 0.55;

/** Returns the bounding box of each component and note, computed from `design` without DOM measurement. */
function getBoundingBoxes(design: Design): (Rect & { id?: string })[] {
  const sizes = computeNodeSizes(design);
  return [
    ...design.components.map(({ id, position = { x: 0, y: 0 } }, index) => ({ id, ...position, ...sizes[index]! })),
    ...(design.notes ?? []).map(({ position }) => ({ ...position, ...NOTE_SIZE })),
  ];
}

const getOccupiedBoxes = () => getBoundingBoxes(applyViewLayout(getCurrentDesign()));

/** Returns the first position at or below that of `rect` where it overlaps none of `occupiedBoxes`. */
function findFreePositionBelow(rect: Rect, occupiedBoxes: Rect[]): Position {
  let { y } = rect;
  for (const box of occupiedBoxes.toSorted((a, b) => a.y - b.y))
    if (isOverlapping({ ...rect, y }, box)) y = box.y + box.height + NODE_GAP.y;
  return { x: rect.x, y };
}

/**
 * Returns an unoccupied position. A bolt goes right of the selected or last component, or starts a new row if that
 * would make the design too wide for the canvas. Anything else goes in the leftmost column.
 */
export function findFreePosition(kind: "spout" | "bolt" | "note"): Position {
  const occupiedBoxes = getOccupiedBoxes();
  if (occupiedBoxes.length === 0) return { x: 0, y: 0 };
  const bounds = computeBounds(occupiedBoxes);
  const selectedId = useUi.getState().selection.components[0];
  const componentBoxes = occupiedBoxes.filter(({ id }) => id !== undefined);
  const predecessor = kind === "bolt" && (componentBoxes.find(({ id }) => id === selectedId) ?? componentBoxes.at(-1));
  const size = kind === "note" ? NOTE_SIZE : NEW_NODE_SIZE;
  if (!predecessor) return findFreePositionBelow({ ...bounds, ...size }, occupiedBoxes);
  const x = predecessor.x + predecessor.width + NODE_GAP.x;
  const maxWidth = Math.max(bounds.width + NODE_GAP.x, useCanvasSize.getState().width / MIN_ROW_ZOOM);
  const position =
    x + size.width - bounds.x <= maxWidth
      ? { x, y: predecessor.y }
      : { x: bounds.x, y: predecessor.y + predecessor.height + ROW_GAP };
  return findFreePositionBelow({ ...position, ...size }, occupiedBoxes);
}

/** Returns the smallest downward offset at which the bounds of `fragment` cover nothing in the current design. */
export function findFreeOffset(fragment: Design): Position {
  const fragmentBoxes = getBoundingBoxes(fragment);
  if (fragmentBoxes.length === 0) return { x: 0, y: 0 };
  const bounds = computeBounds(fragmentBoxes);
  return { x: 0, y: findFreePositionBelow(bounds, getOccupiedBoxes()).y - bounds.y };
}
