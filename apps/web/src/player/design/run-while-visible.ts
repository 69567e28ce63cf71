import { pauseRun, startOrResumeRun } from "../../state/run/controls";
import { useRun } from "../../state/run/store";

/**
 * Starts the run when the page first comes on screen, and suspends it while the page is scrolled away or its tab is
 * hidden. A run that the reader has paused, or that has ended, stays so.
 */
export function runWhileVisible(): void {
  let isIntersecting = false;
  let isSuspended = true;

  function updateRun(): void {
    const { intent, frame } = useRun.getState();
    const isVisible = isIntersecting && !document.hidden;
    if (isVisible && isSuspended) {
      isSuspended = false;
      // The run may have ended before the pause reached it.
      if (frame?.snapshot.status !== "ended") startOrResumeRun();
      else useRun.setState({ intent: "run" });
    } else if (!isVisible && intent === "run" && frame?.snapshot.status !== "ended") {
      isSuspended = true;
      pauseRun();
    }
  }

  // In a frame of any origin, the observer's implicit root is the top-level viewport.
  new IntersectionObserver((entries) => {
    isIntersecting = entries.at(-1)!.isIntersecting;
    updateRun();
  }).observe(document.documentElement);
  document.addEventListener("visibilitychange", updateRun);
}
