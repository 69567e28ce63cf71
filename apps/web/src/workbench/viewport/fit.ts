import type { Design, Size } from "@tuplescope/topology";
import type { Rect, Viewport } from "@xyflow/react";
import { getCurrentDesign } from "../../state/design/store";
import { computeBounds, inflateRect } from "../../state/layout/rects";
import { useUi } from "../../state/view/store";
import { computeMinFontSize } from "./level-of-detail";
import { computeScene, listBoxes, type Scene } from "./scene";

export const ZOOM_LIMITS = { min: 0.02, max: 2.5 };
const MAX_FIT_ZOOM = 1.25;
/** The space around a fitted design, in screen pixels. */
export const FIT_PADDING = 14;
/** Room for the edges that are routed around the outermost nodes, in canvas pixels. A tree that flows forward has none. */
const DETOUR_MARGIN = 30;
const MAX_FIT_STEP_COUNT = 12;

/** Returns the bounds of the nodes and edges of `scene`, which must not be empty. */
export function computeSceneBounds(scene: Scene): Rect {
  const { components, edges } = getCurrentDesign();
  const hasBackwardEdge = edges.some(({ from, to }) => {
    const [source, target] = [scene.components.get(from), scene.components.get(to)];
    return source && target && target.x < source.x + source.width && target.y < source.y + source.height;
  });
  return inflateRect(
    computeBounds(listBoxes(scene)),
    hasBackwardEdge || edges.length >= components.length ? DETOUR_MARGIN : 0,
  );
}

export const computeFitZoom = (bounds: Rect, size: Size) =>
  Math.min(size.width / bounds.width, size.height / bounds.height);

/** Returns the viewport that shows `bounds` at `zoom` in the center of an area of `size` inside `FIT_PADDING`. */
export function centerBounds(bounds: Rect, size: Size, zoom: number): Viewport {
  return {
    x: FIT_PADDING + size.width / 2 - (bounds.x + bounds.width / 2) * zoom,
    y: FIT_PADDING + size.height / 2 - (bounds.y + bounds.height / 2) * zoom,
    zoom,
  };
}

/**
 * Finds the highest zoom at which the whole design fits `size`. A lower zoom enlarges text, and with it some boxes, so
 * the search lowers the zoom until the scene for that zoom fits.
 *
 * @param design The current design with other positions. Defaults to the displayed positions.
 */
export function computeFit(size: Size, design?: Design): { zoom: number; scene: Scene; bounds: Rect } {
  let zoom = useUi.getState().largeText ? ZOOM_LIMITS.max : MAX_FIT_ZOOM;
  for (let stepCount = 1; ; stepCount++) {
    const scene = computeScene(computeMinFontSize(zoom), design);
    const bounds = computeSceneBounds(scene);
    zoom = Math.max(ZOOM_LIMITS.min, Math.min(zoom, computeFitZoom(bounds, size)));
    if (computeMinFontSize(zoom) === scene.fontSize || stepCount === MAX_FIT_STEP_COUNT) return { zoom, scene, bounds };
  }
}

/** Returns the number of components whose name is not shown in `scene`. */
export const countUnnamedNodes = ({ components }: Scene) =>
  [...components.values()].filter(({ detail }) => detail === "outline").length;
