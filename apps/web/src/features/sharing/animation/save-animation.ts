import { CodedError } from "@tuplescope/core";
import { SNAPSHOT_INTERVAL_MS } from "@tuplescope/protocol";
import { getSettings } from "@tuplescope/topology";
import { getCurrentDesign, useDesign } from "../../../state/design/store";
import { queryRun } from "../../../state/run/controls";
import { useRun } from "../../../state/run/store";
import { useUi } from "../../../state/view/store";
import { WorkerClient } from "../../../state/workers/worker-client";
import { showNotification } from "../../../ui/notifications/notify";
import { downloadFile } from "../../../ui/platform/transfer";
import { readTheme } from "../../../workbench/canvas/travel/drawing/theme";
import { CanvasGeometry } from "../../../workbench/canvas/travel/geometry/canvas-geometry";
import { getOpenEdge, toWeightedPaths } from "../../../workbench/canvas/travel/open-edge";
import { MIN_SCREEN_FONT_SIZE } from "../../../workbench/viewport/level-of-detail";
import { type PictureLayout, renderPicture, runWithPictureLayout } from "../canvas-image";
import type { GifFunctions } from "./gif-service";
import { animationMessages } from "./messages";
import { recordRun } from "./record-run";
import { FRAME_INTERVAL_MS, renderFrames } from "./render-frames";

const DURATION_MS = 4000;
/** The time in which the edges fill with tuples. It is recorded and not shown, so that the loop has no empty start. */
const WARM_UP_MS = 2000;
/** The encoder holds every frame uncompressed, at 4 bytes a pixel. */
const MAX_PIXELS = 800_000;
const MAX_PIXEL_RATIO = 1.5;

let isSaving = false;

/** Records the run, and sends its frames to `encoder`. `CanvasGeometry` needs the canvas to be in `layout` throughout. */
async function recordFrames(layout: PictureLayout, encoder: WorkerClient<GifFunctions>): Promise<void> {
  const zoom = MIN_SCREEN_FONT_SIZE / layout.fontSize;
  const { x, y } = layout.bounds;
  const [width, height] = [Math.round(layout.bounds.width * zoom), Math.round(layout.bounds.height * zoom)];
  const pixelRatio = Math.min(MAX_PIXEL_RATIO, Math.sqrt(MAX_PIXELS / (width * height)));
  if (pixelRatio < 1) throw new CodedError(animationMessages.tooLarge({ width, height, maxPixels: MAX_PIXELS }));

  const flowElement = document.querySelector(".react-flow")!;
  const openEdge = getOpenEdge(useUi.getState());
  const recording = await recordRun(WARM_UP_MS + DURATION_MS, () => renderPicture(layout, zoom * pixelRatio));
  const senders = openEdge === undefined ? null : await queryRun({ type: "senders", edge: openEdge });
  const assignment = useRun.getState().rebalancedAssignment ?? useDesign.getState().assignment;
  const isShort = recording.snapshots.length * SNAPSHOT_INTERVAL_MS < WARM_UP_MS + DURATION_MS;
  const frames = renderFrames(recording, {
    geometry: new CanvasGeometry(flowElement, assignment, openEdge),
    taskPaths: toWeightedPaths(openEdge, senders?.rows, useDesign.getState()),
    theme: readTheme(flowElement),
    viewport: { x: -x * zoom, y: -y * zoom, zoom },
    pixelRatio,
    startMs: isShort ? 0 : WARM_UP_MS,
  });
  await Promise.all(frames.map((frame) => encoder.call("addFrame", frame, FRAME_INTERVAL_MS)));
}

/** Downloads a few seconds of the run as a looping GIF. A call during a recording has no effect. */
export async function saveAnimation(): Promise<void> {
  if (isSaving) return;
  isSaving = true;
  const { name } = getSettings(getCurrentDesign());
  const encoder = new WorkerClient<GifFunctions>(
    new Worker(new URL("./gif.worker.ts", import.meta.url), { type: "module" }),
  );
  let closeNotification = showNotification(animationMessages.recording(), "progress");
  try {
    await runWithPictureLayout((layout) => recordFrames(layout, encoder));
    closeNotification();
    closeNotification = showNotification(animationMessages.encoding(), "progress");
    downloadFile(`${name}.gif`, await encoder.call("finishGif"), "image/gif");
  } finally {
    closeNotification();
    encoder.close();
    isSaving = false;
  }
}
