import { restoreHistory, storeHistory } from "./history";
import { useRun } from "./store";

/** Keeps the charts' history across a reload. The server retains only a run's latest snapshot. */
export function persistHistory(): void {
  addEventListener("pagehide", () => storeHistory(useRun.getState().runId));
  useRun.subscribe(({ runId }, previousState) => {
    if (runId && runId !== previousState.runId) restoreHistory(runId);
  });
}
