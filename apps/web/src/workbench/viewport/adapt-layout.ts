import { getCurrentDesign, useDesign } from "../../state/design/store";
import { getGeometryKey, useViewLayout } from "../../state/design/view-layout";
import { createLayoutTransform } from "../../state/layout/auto-layout";
import { useCanvasSize } from "../../state/layout/canvas-size";
import { computeFit, countUnnamedNodes } from "./fit";

/** A canvas narrower than this, in screen pixels, is a phone's or shares the window with a pane. */
const NARROW_CANVAS_WIDTH = 620;
/** Below these zoom factors, a design's own positions may be replaced. */
const MIN_ZOOMS = { narrow: 0.6, wide: 0.3 };
const MIN_ZOOM_GAIN = 1.12;
/** More components than this cannot all show their names in any layout. */
const MAX_COMPONENT_COUNT = 40;

let savedLayoutOpenCount: number | undefined;

/** Displays the open design's own positions from now on. */
export function restoreSavedLayout(): void {
  savedLayoutOpenCount = useDesign.getState().openCount;
  useViewLayout.setState({ viewLayout: undefined });
}

/**
 * Displays an automatic layout if the design's own positions are illegible in the canvas and that layout is not. The
 * design is unchanged. It has no effect after an edit, because the user has then seen and accepted the positions.
 */
export async function adaptLayoutToCanvas(): Promise<void> {
  const { design, undoStack, openCount } = useDesign.getState();
  const componentCount = design.components.length;
  if (undoStack.length > 0 || openCount === savedLayoutOpenCount || componentCount === 0) return;
  const size = useCanvasSize.getState();
  const savedFit = computeFit(size, design);
  const minZoom = MIN_ZOOMS[size.width < NARROW_CANVAS_WIDTH ? "narrow" : "wide"];
  const unnamedCount = countUnnamedNodes(savedFit.scene);
  if (componentCount > MAX_COMPONENT_COUNT || (savedFit.zoom >= minZoom && unnamedCount === 0)) {
    if (useViewLayout.getState().viewLayout) useViewLayout.setState({ viewLayout: undefined });
    return;
  }

  const adaptedDesign = (await createLayoutTransform(design))(design);
  if (design !== getCurrentDesign() || size !== useCanvasSize.getState()) return;
  const { zoom, scene } = computeFit(size, adaptedDesign);
  const isMoreLegible = countUnnamedNodes(scene) === 0 && (unnamedCount > 0 || zoom >= savedFit.zoom * MIN_ZOOM_GAIN);
  const viewLayout = {
    geometryKey: getGeometryKey(design),
    componentPositions: adaptedDesign.components.map(({ position }) => position!),
    notePositions: (adaptedDesign.notes ?? []).map(({ position }) => position),
  };
  useViewLayout.setState({ viewLayout: isMoreLegible ? viewLayout : undefined });
}
