import type { Design, Position, Size } from "@tuplescope/topology";
import type { ReactFlowInstance, Rect, Viewport } from "@xyflow/react";
import { getCurrentDesign, useDesign } from "../../state/design/store";
import { useViewLayout } from "../../state/design/view-layout";
import { useCanvasSize } from "../../state/layout/canvas-size";
import { computeBounds } from "../../state/layout/rects";
import { useUi } from "../../state/view/store";
import { adaptLayoutToCanvas } from "./adapt-layout";
import { centerBounds, computeFit, computeFitZoom, countUnnamedNodes, FIT_PADDING, ZOOM_LIMITS } from "./fit";
import { computeMinFontSize, isLargeDesign } from "./level-of-detail";
import { toEdgeId, toNodeId } from "./node-ids";
import { computeScene, listBoxes, type Scene, useExtraHeights, useScene } from "./scene";

/** Offsets the origin, where the first node of an empty canvas is added, from the canvas border. */
const EMPTY_VIEWPORT = { x: 24, y: 80, zoom: 1 };
const ANIMATION_DURATION_MS = 200;

let flowInstance: ReactFlowInstance | undefined;
/** The design as it was when the viewport was last fitted. Undefined once the user has panned or zoomed. */
let fittedDesign: Design | undefined;

const isEmpty = () => listBoxes(useScene.getState()).length === 0;
const getAnimationOptions = () => ({
  duration: matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : ANIMATION_DURATION_MS,
  interpolate: "linear" as const,
});

export function computeFittedViewport(): Viewport {
  if (isEmpty()) return EMPTY_VIEWPORT;
  const size = useCanvasSize.getState();
  const { bounds, zoom } = computeFit(size);
  return centerBounds(bounds, size, zoom);
}

async function applyFit(isAnimated = false): Promise<void> {
  fittedDesign = getCurrentDesign();
  await flowInstance?.setViewport(computeFittedViewport(), isAnimated ? getAnimationOptions() : {});
}

/** If the layout cannot be loaded, the design's own positions remain on display. */
const adaptLayout = () => void adaptLayoutToCanvas().catch(() => {});

/** Registers the React Flow instance, so that commands outside the React tree can change the viewport. */
export function setFlowInstance(instance: ReactFlowInstance): void {
  flowInstance = instance;
  void applyFit();
  adaptLayout();
}

/** Stops the automatic fitting that follows a resize of the canvas, until the next `fitView`. */
export function releaseFit(): void {
  fittedDesign = undefined;
}

export function fitView(): void {
  void applyFit(true);
}

export function zoomIn(): void {
  releaseFit();
  void flowInstance?.zoomIn(getAnimationOptions());
}

export function zoomOut(): void {
  releaseFit();
  void flowInstance?.zoomOut(getAnimationOptions());
}

/** Records the size of the canvas in screen pixels, and keeps the fitted design, or else the selection, in view. */
export function resizeViewport({ width, height }: Size): void {
  const size = { width: width - 2 * FIT_PADDING, height: height - 2 * FIT_PADDING };
  const previousSize = useCanvasSize.getState();
  if (size.width <= 0 || size.height <= 0) return;
  if (size.width === previousSize.width && size.height === previousSize.height) return;
  useCanvasSize.setState(size);
  if (fittedDesign) {
    void applyFit();
    adaptLayout();
  } else if (size.height < previousSize.height * 0.85 || size.width < previousSize.width * 0.85) revealSelection();
}

export const getContentBounds = (): Rect => computeBounds(listBoxes(useScene.getState()));

/** Converts client coordinates to canvas coordinates, rounded to integers. */
export function toCanvasPoint({ clientX, clientY }: { clientX: number; clientY: number }): Position {
  const { x, y } = flowInstance!.screenToFlowPosition({ x: clientX, y: clientY });
  return { x: Math.round(x), y: Math.round(y) };
}

function exceedsViewport(rect: Rect): boolean {
  const [{ x, y, zoom }, { width, height }] = [flowInstance!.getViewport(), useCanvasSize.getState()];
  const [left, top] = [rect.x * zoom + x, rect.y * zoom + y];
  const [right, bottom] = [left + rect.width * zoom, top + rect.height * zoom];
  return left < 0 || top < 0 || right > width + 2 * FIT_PADDING || bottom > height + 2 * FIT_PADDING;
}

/** Returns the boxes of the selected notes and components, and of the components at the ends of the selected edges. */
function listSelectedBoxes(scene: Scene) {
  const { components, edges, notes } = useUi.getState().selection;
  const endpointIds = getCurrentDesign().edges.flatMap(({ from, to }, index) =>
    edges.includes(index) ? [from, to] : [],
  );
  return [
    ...[...components, ...endpointIds].flatMap((id) => scene.components.get(id) ?? []),
    ...notes.flatMap((index) => scene.notes[index] ?? []),
  ];
}

/** Centers the selection at full detail, or as close to that as fits. */
async function zoomToSelection(): Promise<void> {
  const boxes = listSelectedBoxes(computeScene(computeMinFontSize(1)));
  const [bounds, size] = [computeBounds(boxes), useCanvasSize.getState()];
  const zoom = Math.min(Math.max(1, flowInstance!.getZoom()), computeFitZoom(bounds, size));
  releaseFit();
  await flowInstance!.setViewport(centerBounds(bounds, size, Math.max(ZOOM_LIMITS.min, zoom)), getAnimationOptions());
}

/**
 * Changes the viewport if a selected element is not fully visible, or has no name. It fits the whole design if that is
 * legible, and otherwise the selection. Resolves when the viewport has stopped moving.
 *
 * @param needsFullDetail Also zooms in on a selection that is visible at reduced detail.
 */
async function showSelection(needsFullDetail: boolean): Promise<void> {
  const boxes = listSelectedBoxes(useScene.getState());
  const needsMoreDetail = (box: (typeof boxes)[number]) =>
    "detail" in box && (needsFullDetail ? box.detail !== "full" : box.detail === "outline");
  if (!flowInstance || !boxes.some((box) => exceedsViewport(box) || needsMoreDetail(box))) return;
  const { scene } = computeFit(useCanvasSize.getState());
  const isFitLegible = countUnnamedNodes(scene) === 0 && !listSelectedBoxes(scene).some(needsMoreDetail);
  await (isFitLegible && !isLargeDesign(useDesign.getState()) ? applyFit(true) : zoomToSelection());
}

/** Brings the selection into view on the next animation frame, by which time an added or resized node has rendered. */
export function revealSelection(): void {
  requestAnimationFrame(() => showSelection(false));
}

/** Shows the selected component or edge at full detail, and focuses it, so that the arrow keys move a component. */
export function goToSelection(): void {
  const { components, edges } = useUi.getState().selection;
  const id = components[0] === undefined ? toEdgeId(edges[0]!) : toNodeId(components[0]);
  // By the next animation frame, a closing dialog has restored the previous focus.
  requestAnimationFrame(async () => {
    await showSelection(true);
    // A large design renders the element only once it is in the viewport.
    requestAnimationFrame(() =>
      document.querySelector<HTMLElement>(`.react-flow [data-id="${CSS.escape(id)}"]`)?.focus({ preventScroll: true }),
    );
  });
}

useViewLayout.subscribe(() => fittedDesign && applyFit());
// Nodes that turn out taller than computed are fitted again, unless that was the result of an edit.
useExtraHeights.subscribe(() => fittedDesign === getCurrentDesign() && applyFit());
