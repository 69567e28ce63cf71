import { SNAPSHOT_INTERVAL_MS } from "@tuplescope/protocol";
import { getSettings } from "@tuplescope/topology";
import type { Viewport } from "@xyflow/react";
import { getCurrentDesign } from "../../../state/design/store";
import { drawTaskPaths, type WeightedPath } from "../../../workbench/canvas/travel/drawing/edges";
import { LABEL_FONT_SIZE, Painter } from "../../../workbench/canvas/travel/drawing/painter";
import type { Theme } from "../../../workbench/canvas/travel/drawing/theme";
import type { CanvasGeometry } from "../../../workbench/canvas/travel/geometry/canvas-geometry";
import { TravelScene } from "../../../workbench/canvas/travel/travel-scene";
import type { Recording } from "./record-run";

/** A GIF's delays are multiples of 10 ms. */
export const FRAME_INTERVAL_MS = 50;
const MAX_FRAME_COUNT = 120;

export interface FrameOptions {
  geometry: CanvasGeometry;
  taskPaths: WeightedPath[];
  theme: Theme;
  /** Maps flow coordinates to those of the picture as it is displayed. */
  viewport: Viewport;
  /** The picture's pixels for each displayed pixel. */
  pixelRatio: number;
  /** The time of the first frame. Earlier snapshots only fill the edges with tuples. */
  startMs: number;
}

/** Limits drawing to the area outside the nodes. */
function clipNodes(painter: Painter, geometry: CanvasGeometry): void {
  const { context } = painter;
  context.beginPath();
  context.rect(0, 0, context.canvas.width, context.canvas.height);
  for (const id of geometry.assignment.components.keys()) {
    const bounds = geometry.getNodeBounds(id);
    if (!bounds) continue;
    const { x, y, width, height } = painter.projectRect(bounds);
    context.rect(x, y, width, height);
  }
  context.clip("evenodd");
}

/** Replays `recording` at an even frame rate. After the end of a run, it continues until the last tuple has landed. */
export function* renderFrames({ snapshots, pictures }: Recording, options: FrameOptions): Generator<ImageData> {
  const { geometry, taskPaths, theme, viewport, pixelRatio, startMs } = options;
  const { width, height } = pictures[0]!.canvas;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true })!;
  context.scale(pixelRatio, pixelRatio);
  const painter = new Painter(context, viewport, theme, LABEL_FONT_SIZE);
  const scene = new TravelScene(getSettings(getCurrentDesign()).queueSize, false);
  const hasEnded = snapshots.at(-1)!.status === "ended";

  for (let timeMs = 0; timeMs < startMs + MAX_FRAME_COUNT * FRAME_INTERVAL_MS; timeMs += FRAME_INTERVAL_MS) {
    const snapshotIndex = timeMs / SNAPSHOT_INTERVAL_MS;
    if (snapshotIndex >= snapshots.length && !hasEnded) return;
    if (snapshots[snapshotIndex]) scene.addSnapshot(snapshots[snapshotIndex], timeMs);
    const picture = pictures.findLast((candidate) => candidate.snapshotIndex <= snapshotIndex) ?? pictures[0]!;
    context.drawImage(picture.canvas, 0, 0, width / pixelRatio, height / pixelRatio);
    context.save();
    clipNodes(painter, geometry);
    drawTaskPaths(painter, geometry, taskPaths);
    context.restore();
    const isAnimating = scene.drawFrame(painter, geometry, timeMs);
    if (timeMs >= startMs) yield context.getImageData(0, 0, width, height);
    if (snapshotIndex >= snapshots.length && timeMs >= startMs && !isAnimating) return;
  }
}
