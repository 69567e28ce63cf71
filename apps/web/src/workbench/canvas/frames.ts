import { create } from "zustand";
import { useDesign } from "../../state/design/store";
import { type RunFrame, throttleSnapshotUpdates, useRun } from "../../state/run/store";

/** The approximate number of cells that can be re-rendered at 10 Hz without dropping frames. */
const CELLS_PER_SNAPSHOT = 250;
const SNAPSHOT_INTERVAL_MS = 100;
/** Less than the interval of throttled snapshots, so that each of those is rendered. */
const MAX_RENDER_INTERVAL_MS = 350;
/** Longer than the interval between pointer events during a drag. */
const MOVE_IDLE_TIMEOUT_MS = 250;

/** The run's frames as rendered by the canvas, throttled for large designs. */
export const useCanvasFrames = create<{ frame: RunFrame | undefined; baselineFrame: RunFrame | undefined }>(() => ({
  frame: undefined,
  baselineFrame: undefined,
}));

let renderedAtMs = 0;

const getCellCount = () => useDesign.getState().assignment.taskCount;

useRun.subscribe(({ frame, baselineFrame }, previousState) => {
  if (frame === previousState.frame) return;
  const isSkippable = frame?.snapshot.status === "running" && previousState.frame !== undefined;
  const minIntervalMs = (getCellCount() / CELLS_PER_SNAPSHOT - 1) * SNAPSHOT_INTERVAL_MS;
  if (isSkippable && performance.now() - renderedAtMs < Math.min(minIntervalMs, MAX_RENDER_INTERVAL_MS)) return;
  renderedAtMs = performance.now();
  useCanvasFrames.setState({ frame, baselineFrame });
});

/** Throttles snapshot updates while the user pans, zooms or drags in a large design. */
export function onMove(): void {
  if (getCellCount() > CELLS_PER_SNAPSHOT) throttleSnapshotUpdates(MOVE_IDLE_TIMEOUT_MS);
}
