import { CodedError } from "@tuplescope/core";
import { SNAPSHOT_INTERVAL_MS, type Snapshot } from "@tuplescope/protocol";
import { hasErrors } from "../../../state/design/store";
import { pauseRun, startOrResumeRun } from "../../../state/run/controls";
import { useRun } from "../../../state/run/store";
import { animationMessages } from "./messages";

/** Rendering a picture takes far longer than a frame, so the counts are refreshed only after this many snapshots. */
const SNAPSHOTS_PER_PICTURE = 10;

export interface Recording {
  /** One for each `SNAPSHOT_INTERVAL_MS`. Their arrival times are not used, because rendering delays them. */
  snapshots: Snapshot[];
  /** Pictures of the canvas, each with the index of the snapshot that it shows. */
  pictures: { snapshotIndex: number; canvas: HTMLCanvasElement }[];
}

function waitForRunChange(): Promise<void> {
  return new Promise((resolve) => {
    const unsubscribe = useRun.subscribe(() => {
      unsubscribe();
      resolve();
    });
  });
}

/**
 * Records `durationMs` of the run from its next tuple, or until it ends or is paused. It starts or resumes a run that is
 * not running, and afterwards pauses one that was paused.
 *
 * @throws CodedError if the run cannot start, is lost, or is restarted.
 */
export async function recordRun(
  durationMs: number,
  renderPicture: () => Promise<HTMLCanvasElement>,
): Promise<Recording> {
  const { snapshots, pictures }: Recording = { snapshots: [], pictures: [] };
  const wasPaused = useRun.getState().frame?.snapshot.status === "paused";
  startOrResumeRun();
  let [isComplete, isInterrupted] = [false, hasErrors()];
  const unsubscribe = useRun.subscribe(({ frame, intent, offline }, previous) => {
    if (isComplete) return;
    isInterrupted ||= intent === "idle" || offline || (!frame && !!previous.frame);
    if (!frame || frame === previous.frame) return;
    const { snapshot } = frame;
    if (snapshot.status === "running" && snapshot.handledCount === 0) return;
    snapshots.push(snapshot);
    isComplete = snapshot.status !== "running" || snapshots.length * SNAPSHOT_INTERVAL_MS >= durationMs;
  });
  try {
    for (;;) {
      if (isInterrupted) throw new CodedError(useRun.getState().errorMessage ?? animationMessages.interrupted());
      const snapshotIndex = snapshots.length - 1;
      const unrenderedCount = snapshotIndex - (pictures.at(-1)?.snapshotIndex ?? -SNAPSHOTS_PER_PICTURE);
      if (
        isComplete &&
        (unrenderedCount === 0 || snapshots[snapshotIndex]!.status === "running") &&
        pictures.length > 0
      )
        return { snapshots, pictures };
      if (isComplete || unrenderedCount >= SNAPSHOTS_PER_PICTURE)
        pictures.push({ snapshotIndex, canvas: await renderPicture() });
      else await waitForRunChange();
    }
  } finally {
    unsubscribe();
    if (wasPaused && isComplete) pauseRun();
  }
}
