import type { PresentRequest } from "@tuplescope/protocol";
import { useRun } from "../../../state/run/store";
import { useUi } from "../../../state/view/store";
import { useLesson } from "../../lessons/store";
import { createSlide } from "../room/slide";

/** Returns what watchers follow apart from the design: the run, the selection, the view settings and the slide. */
export function getViewState(): Omit<PresentRequest, "sharedDesign"> {
  const { selection, task, tab, heatMode } = useUi.getState();
  const { runId, followedKey, errorMessage } = useRun.getState();
  const { activeStep } = useLesson.getState();
  const { components, edges } = selection;
  return {
    runId,
    view: {
      components,
      edges,
      task,
      tab,
      heat: heatMode,
      follow: followedKey,
      slide: activeStep && createSlide(activeStep),
      hasRunError: errorMessage !== undefined,
    },
  };
}
