import { getSettings } from "@tuplescope/topology";
import type { Rect } from "@xyflow/react";
import { domToCanvas } from "modern-screenshot";
import { getCurrentDesign } from "../../state/design/store";
import { computeBounds, inflateRect } from "../../state/layout/rects";
import { downloadFile } from "../../ui/platform/transfer";
import { useEdgeGeometry } from "../../workbench/canvas/edge-geometry";
import { computeSceneBounds, countUnnamedNodes } from "../../workbench/viewport/fit";
import { MIN_SCREEN_FONT_SIZE, useDetail } from "../../workbench/viewport/level-of-detail";
import { computeScene, listBoxes, useScene } from "../../workbench/viewport/scene";
import { drawLegend, LEGEND_SIZE_EM } from "./picture-legend";

/** The width at which a pull request shows a picture, in pixels, less an allowance for edges around the nodes. */
const DISPLAY_WIDTH = 760;
const MARGIN_EM = 1.6;
const FONT_SIZE_STEP = 1.05;
/** The picture has this many pixels for each pixel of its smallest text at `MIN_SCREEN_FONT_SIZE`, which suits slides. */
const PIXEL_RATIO = 2.5;
/** Browsers reject larger canvas elements. */
const MAX_DIMENSION_PX = 8192;

/**
 * Returns the smallest font size, in canvas pixels, that is legible when the picture is `DISPLAY_WIDTH` wide. If the
 * design is too large for that, returns the largest at which every node has its name.
 */
function findPictureFontSize(): number {
  let fontSize = MIN_SCREEN_FONT_SIZE;
  for (;;) {
    const width = computeSceneBounds(computeScene(fontSize)).width + 2 * MARGIN_EM * fontSize;
    const isLegible = (fontSize * DISPLAY_WIDTH) / width >= MIN_SCREEN_FONT_SIZE;
    if (isLegible || countUnnamedNodes(computeScene(fontSize * FONT_SIZE_STEP)) > 0) return fontSize;
    fontSize *= FONT_SIZE_STEP;
  }
}

async function waitUntilRendered(): Promise<void> {
  // One animation frame each to render the nodes, measure them, and render their edges.
  for (let frameCount = 0; frameCount < 3 || !useEdgeGeometry.getState().isSettled; frameCount++)
    await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
}

/** Returns the bounds of every node, edge and label, with a margin, and with room for the legend below. */
function computePictureBounds(fontSize: number): Rect {
  const { routes, labels } = useEdgeGeometry.getState();
  const rects = [...listBoxes(useScene.getState()), ...routes.map((route) => route?.bounds), ...labels];
  const bounds = inflateRect(computeBounds(rects.filter((rect) => rect !== undefined)), MARGIN_EM * fontSize);
  const width = Math.max(bounds.width, LEGEND_SIZE_EM.width * fontSize);
  return {
    ...bounds,
    x: bounds.x - (width - bounds.width) / 2,
    width,
    height: bounds.height + LEGEND_SIZE_EM.height * fontSize,
  };
}

export interface PictureLayout {
  /** The area that a picture shows, and the size of its smallest text, in canvas pixels. */
  bounds: Rect;
  fontSize: number;
}

/** Lays out the canvas for a picture, without controls or the selection, until `callback` settles. */
export async function runWithPictureLayout<Result>(
  callback: (layout: PictureLayout) => Promise<Result>,
): Promise<Result> {
  const fontSize = findPictureFontSize();
  useDetail.setState({ pictureFontSize: fontSize });
  try {
    await waitUntilRendered();
    return await callback({ bounds: computePictureBounds(fontSize), fontSize });
  } finally {
    useDetail.setState({ pictureFontSize: undefined });
  }
}

/** Renders the whole design with a legend, regardless of the viewport, at `scale` pixels per canvas pixel. */
export async function renderPicture({ bounds, fontSize }: PictureLayout, scale: number): Promise<HTMLCanvasElement> {
  const { x, y, width, height } = bounds;
  const canvas = await domToCanvas(document.querySelector<HTMLElement>(".react-flow__viewport")!, {
    width,
    height,
    scale,
    backgroundColor: getComputedStyle(document.querySelector(".canvas")!).backgroundColor,
    // Each edge overflows its own SVG element, which would clip it in the clone.
    onCloneNode(clonedNode) {
      for (const svg of (clonedNode as Element).querySelectorAll("svg")) svg.style.overflow = "visible";
    },
    style: { transform: `translate(${-x}px, ${-y}px)` },
  });
  drawLegend(canvas, fontSize * scale, MARGIN_EM);
  return canvas;
}

export async function saveCanvasImage(): Promise<void> {
  const canvas = await runWithPictureLayout((layout) => {
    const maxScale = MAX_DIMENSION_PX / Math.max(layout.bounds.width, layout.bounds.height);
    return renderPicture(layout, Math.min((PIXEL_RATIO * MIN_SCREEN_FONT_SIZE) / layout.fontSize, maxScale));
  });
  const imageBlob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  downloadFile(`${getSettings(getCurrentDesign()).name}.png`, imageBlob!, "image/png");
}
